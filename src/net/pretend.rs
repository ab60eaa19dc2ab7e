//! Two endpoints joined by a pretend network, with delay, jitter, split messages and cuts.

use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::endpoint::{Deed, Endpoint, LineId};
use super::frame::Role;
use crate::engine::Micros;

pub const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

enum Parcel {
    Opening,
    Bytes(Vec<u8>),
    Closing,
}

pub struct Network {
    /// The host and the guest.
    pub ends: [Endpoint; 2],
    /// Everything that either has sent.
    pub overheard: Vec<u8>,
    /// The chance that a piece of a message has a bit flipped.
    pub damage: f64,
    pub shortest_delay: Micros,
    longest_delay: Micros,
    random: Pcg32,
    /// On the way to each end, in order.
    parcels: [VecDeque<(Micros, LineId, Parcel)>; 2],
    lines: usize,
    /// Lines up to this one carry nothing any more.
    last_cut_line: usize,
    down_until: Micros,
}

impl Network {
    pub fn new(codes: [&str; 2], longest_delay: Micros, seed: u64) -> Self {
        Self {
            ends: [(Role::Host, codes[0]), (Role::Guest, codes[1])]
                .map(|(role, code)| Endpoint::new(role, code.parse().unwrap())),
            overheard: Vec::new(),
            damage: 0.0,
            shortest_delay: Micros(longest_delay.0 / 4),
            longest_delay,
            random: Pcg32::seed_from_u64(seed),
            parcels: Default::default(),
            lines: 0,
            last_cut_line: 0,
            down_until: Micros::ZERO,
        }
    }

    /// Loses what is on the way. Each end may or may not be told.
    pub fn cut(&mut self, now: Micros, span: Micros) {
        (self.parcels, self.last_cut_line, self.down_until) =
            (Default::default(), self.lines, now + span);
        for end in &mut self.ends {
            if self.random.random_bool(0.5) {
                end.closed(LineId(self.lines), now);
            }
        }
    }

    fn post(&mut self, to: usize, id: LineId, parcel: Parcel, now: Micros) {
        if id.0 > self.last_cut_line {
            let due = now
                + Micros(self.random.random_range(self.shortest_delay.0..=self.longest_delay.0));
            self.parcels[to].push_back((due, id, parcel));
        }
    }

    pub fn advance(&mut self, now: Micros) {
        for end in 0..2 {
            while self.parcels[end].front().is_some_and(|parcel| parcel.0 <= now) {
                let (_, id, parcel) = self.parcels[end].pop_front().unwrap();
                match parcel {
                    Parcel::Opening => self.ends[end].opened(id, LOOPBACK, now),
                    Parcel::Bytes(bytes) => self.ends[end].received(id, &bytes, now),
                    Parcel::Closing => self.ends[end].closed(id, now),
                }
            }
            for deed in self.ends[end].deeds(now) {
                self.carry_out(end, deed, now);
            }
        }
    }

    fn carry_out(&mut self, end: usize, deed: Deed, now: Micros) {
        match deed {
            Deed::Dial if now < self.down_until => {
                self.ends[end].dial_failed(super::NetError::Lost, now)
            }
            Deed::Dial => {
                self.lines += 1;
                self.post(1 - end, LineId(self.lines), Parcel::Opening, now);
                self.ends[end].opened(LineId(self.lines), LOOPBACK, now);
            }
            Deed::Close(id) => self.post(1 - end, id, Parcel::Closing, now),
            Deed::Send(id, mut bytes) => {
                self.overheard.extend(&bytes);
                while !bytes.is_empty() {
                    let mut piece: Vec<_> = bytes
                        .drain(..self.random.random_range(1..=2 * bytes.len()).min(bytes.len()))
                        .collect();
                    if self.random.random_bool(self.damage) {
                        let place = self.random.random_range(..piece.len());
                        piece[place] ^= 1 << self.random.random_range(0..8);
                    }
                    self.post(1 - end, id, Parcel::Bytes(piece), now);
                }
            }
        }
    }
}
