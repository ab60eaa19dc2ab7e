//! A host and its guests on a pretend network, with delay, jitter, split messages and cuts.

use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::endpoint::{Endpoint, NetEvent};
use super::frame::PeerRole;
use super::io::{ConnectionId, IoAction};
use crate::engine::Micros;

pub const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

enum Delivery {
    Opening,
    Bytes(Vec<u8>),
    Closing,
}

/// Between the host and one guest.
#[derive(Default)]
struct Path {
    /// On the way to the host and to the guest, in order.
    deliveries: [VecDeque<(Micros, ConnectionId, Delivery)>; 2],
    /// The last one that the guest made, and the last that carries nothing any more.
    connection: usize,
    last_cut: usize,
    down_until: Micros,
    /// Bytes and sends, in both directions.
    carried: (usize, usize),
}

pub struct Network {
    /// The host, and then the guests.
    pub ends: Vec<Endpoint>,
    /// The start of what has been sent.
    pub overheard: Vec<u8>,
    /// The chance that a piece of a message has a bit flipped.
    pub damage: f64,
    pub shortest_delay: Micros,
    longest_delay: Micros,
    random: Pcg32,
    /// By end. The host's is not used.
    paths: Vec<Path>,
    /// By connection, from 1, the guest that made it.
    callers: Vec<usize>,
}

impl Network {
    /// The host has the first code, and a guest each of the others.
    pub fn new(codes: &[&str], longest_delay: Micros, seed: u64) -> Self {
        let mut network = Self {
            ends: vec![Endpoint::new(PeerRole::Host, codes[0].parse().unwrap())],
            overheard: Vec::new(),
            damage: 0.0,
            shortest_delay: Micros(longest_delay.0 / 4),
            longest_delay,
            random: Pcg32::seed_from_u64(seed),
            paths: vec![Path::default()],
            callers: vec![0],
        };
        codes[1..].iter().for_each(|code| network.add_guest(code));
        network
    }

    pub fn add_guest(&mut self, code: &str) {
        self.ends.push(Endpoint::new(PeerRole::Guest, code.parse().unwrap()));
        self.paths.push(Path::default());
    }

    pub fn take_events(&mut self) -> Vec<Vec<NetEvent>> {
        self.ends.iter_mut().map(Endpoint::take_events).collect()
    }

    /// To and from a guest, with the headers of TCP over IPv4 on each send and on its acknowledgement.
    pub fn bytes_carried(&self, guest: usize) -> usize {
        const HEADERS: usize = 52;
        let (bytes, sends) = self.paths[guest].carried;
        bytes + 2 * HEADERS * sends
    }

    /// Loses what is on the way to and from a guest. Each end may or may not be told.
    pub fn cut(&mut self, guest: usize, now: Micros, span: Micros) {
        let path = &mut self.paths[guest];
        (path.deliveries, path.last_cut, path.down_until) =
            (Default::default(), path.connection, now + span);
        for end in [0, guest] {
            if self.random.random_bool(0.5) {
                self.ends[end].closed(ConnectionId(path.connection), now);
            }
        }
    }

    fn post(&mut self, from: usize, id: ConnectionId, delivery: Delivery, now: Micros) {
        let path = &mut self.paths[self.callers[id.0]];
        if id.0 > path.last_cut {
            let due = now
                + Micros(self.random.random_range(self.shortest_delay.0..=self.longest_delay.0));
            path.deliveries[usize::from(from == 0)].push_back((due, id, delivery));
        }
    }

    pub fn advance(&mut self, now: Micros) {
        for end in 0..self.ends.len() {
            let paths = if end == 0 { &mut self.paths[..] } else { &mut self.paths[end..=end] };
            for deliveries in
                paths.iter_mut().map(|path| &mut path.deliveries[usize::from(end > 0)])
            {
                while deliveries.front().is_some_and(|delivery| delivery.0 <= now) {
                    match deliveries.pop_front().unwrap() {
                        (_, id, Delivery::Opening) => self.ends[end].opened(id, LOOPBACK, now),
                        (_, id, Delivery::Bytes(bytes)) => self.ends[end].received(id, &bytes, now),
                        (_, id, Delivery::Closing) => self.ends[end].closed(id, now),
                    }
                }
            }
            for action in self.ends[end].actions(now) {
                self.carry_out(end, action, now);
            }
        }
    }

    fn carry_out(&mut self, end: usize, action: IoAction, now: Micros) {
        const MOST_OVERHEARD: usize = 100_000;
        match action {
            IoAction::Dial if now < self.paths[end].down_until => {
                self.ends[end].dial_failed(super::NetError::Lost, now)
            }
            IoAction::Dial => {
                let id = ConnectionId(self.callers.len());
                self.callers.push(end);
                self.paths[end].connection = id.0;
                self.post(end, id, Delivery::Opening, now);
                self.ends[end].opened(id, LOOPBACK, now);
            }
            IoAction::Close(id) => self.post(end, id, Delivery::Closing, now),
            IoAction::Send(id, mut bytes) => {
                if self.overheard.len() < MOST_OVERHEARD {
                    self.overheard.extend(&bytes);
                }
                let carried = &mut self.paths[self.callers[id.0]].carried;
                *carried = (carried.0 + bytes.len(), carried.1 + 1);
                while !bytes.is_empty() {
                    let mut piece: Vec<_> = bytes
                        .drain(..self.random.random_range(1..=2 * bytes.len()).min(bytes.len()))
                        .collect();
                    if self.random.random_bool(self.damage) {
                        let place = self.random.random_range(..piece.len());
                        piece[place] ^= 1 << self.random.random_range(0..8);
                    }
                    self.post(end, id, Delivery::Bytes(piece), now);
                }
            }
        }
    }
}

impl Endpoint {
    /// To the host, or to the first guest.
    pub fn send(&mut self, message: super::Message) {
        self.execute(super::NetCommand::Send(super::PeerId::FIRST, message));
    }
}
