//! Two endpoints joined by a pretend network, with delay, jitter, split messages and cuts.

use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::endpoint::Endpoint;
use super::frame::PeerRole;
use super::io::{ConnectionId, IoAction};
use crate::engine::Micros;

pub const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

enum Delivery {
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
    deliveries: [VecDeque<(Micros, ConnectionId, Delivery)>; 2],
    connections: usize,
    /// Lines up to this one carry nothing any more.
    last_cut: usize,
    down_until: Micros,
}

impl Network {
    pub fn new(codes: [&str; 2], longest_delay: Micros, seed: u64) -> Self {
        Self {
            ends: [(PeerRole::Host, codes[0]), (PeerRole::Guest, codes[1])]
                .map(|(role, code)| Endpoint::new(role, code.parse().unwrap())),
            overheard: Vec::new(),
            damage: 0.0,
            shortest_delay: Micros(longest_delay.0 / 4),
            longest_delay,
            random: Pcg32::seed_from_u64(seed),
            deliveries: Default::default(),
            connections: 0,
            last_cut: 0,
            down_until: Micros::ZERO,
        }
    }

    /// Loses what is on the way. Each end may or may not be told.
    pub fn cut(&mut self, now: Micros, span: Micros) {
        (self.deliveries, self.last_cut, self.down_until) =
            (Default::default(), self.connections, now + span);
        for end in &mut self.ends {
            if self.random.random_bool(0.5) {
                end.closed(ConnectionId(self.connections), now);
            }
        }
    }

    fn post(&mut self, to: usize, id: ConnectionId, delivery: Delivery, now: Micros) {
        if id.0 > self.last_cut {
            let due = now
                + Micros(self.random.random_range(self.shortest_delay.0..=self.longest_delay.0));
            self.deliveries[to].push_back((due, id, delivery));
        }
    }

    pub fn advance(&mut self, now: Micros) {
        for end in 0..2 {
            while self.deliveries[end].front().is_some_and(|delivery| delivery.0 <= now) {
                let (_, id, delivery) = self.deliveries[end].pop_front().unwrap();
                match delivery {
                    Delivery::Opening => self.ends[end].opened(id, LOOPBACK, now),
                    Delivery::Bytes(bytes) => self.ends[end].received(id, &bytes, now),
                    Delivery::Closing => self.ends[end].closed(id, now),
                }
            }
            for action in self.ends[end].actions(now) {
                self.carry_out(end, action, now);
            }
        }
    }

    fn carry_out(&mut self, end: usize, action: IoAction, now: Micros) {
        match action {
            IoAction::Dial if now < self.down_until => {
                self.ends[end].dial_failed(super::NetError::Lost, now)
            }
            IoAction::Dial => {
                self.connections += 1;
                self.post(1 - end, ConnectionId(self.connections), Delivery::Opening, now);
                self.ends[end].opened(ConnectionId(self.connections), LOOPBACK, now);
            }
            IoAction::Close(id) => self.post(1 - end, id, Delivery::Closing, now),
            IoAction::Send(id, mut bytes) => {
                self.overheard.extend(&bytes);
                while !bytes.is_empty() {
                    let mut piece: Vec<_> = bytes
                        .drain(..self.random.random_range(1..=2 * bytes.len()).min(bytes.len()))
                        .collect();
                    if self.random.random_bool(self.damage) {
                        let place = self.random.random_range(..piece.len());
                        piece[place] ^= 1 << self.random.random_range(0..8);
                    }
                    self.post(1 - end, id, Delivery::Bytes(piece), now);
                }
            }
        }
    }
}
