//! Messages once each and in order, over one connection after another.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::error::{Misbehaviour, NetError};
use super::message::Message;
use crate::engine::Micros;

const PING_EVERY: Micros = Micros::from_millis(250);
/// The fastest bot sends a quarter of this.
const PACKETS_A_SECOND: u64 = 2000;
/// At once, as after a cut.
const BURST: u64 = 30_000;
const MOST_UNCONFIRMED: usize = 100_000;

#[derive(Debug, Serialize, Deserialize)]
pub enum Packet {
    Message(Message),
    /// Each says how many messages its sender has received.
    Ping {
        sent_at: u64,
        received: u64,
    },
    Pong {
        ping_sent_at: u64,
        received: u64,
    },
}

#[derive(Default)]
pub struct ReliableLink {
    pub received: u64,
    /// There and back, smoothed.
    pub ping: Option<Micros>,
    /// Kept to be sent again, and how many came before them.
    unconfirmed: VecDeque<Message>,
    confirmed: u64,
    /// How many of the unconfirmed have gone out on this connection.
    sent: usize,
    next_ping: Micros,
    pong: Option<u64>,
    /// When the packets so far would have taken until, at the highest rate.
    busy_until: Micros,
}

impl ReliableLink {
    pub fn is_settled(&self) -> bool {
        self.unconfirmed.is_empty()
    }

    pub fn send(&mut self, message: Message) -> Result<(), NetError> {
        self.unconfirmed.push_back(message);
        if self.unconfirmed.len() > MOST_UNCONFIRMED {
            Err(NetError::Misbehaved(Misbehaviour::NotConfirming))
        } else {
            Ok(())
        }
    }

    /// On a new connection, all that the other side lacks goes out again.
    pub fn resume(&mut self, they_received: u64) -> Result<(), NetError> {
        (self.sent, self.next_ping, self.pong) = (self.unconfirmed.len(), Micros::ZERO, None);
        self.confirm(they_received)?;
        self.sent = 0;
        Ok(())
    }

    fn confirm(&mut self, they_received: u64) -> Result<(), NetError> {
        let newly =
            they_received.checked_sub(self.confirmed).filter(|&newly| newly <= self.sent as u64);
        let newly = newly.ok_or(NetError::Misbehaved(Misbehaviour::LostCount))? as usize;
        self.unconfirmed.drain(..newly);
        (self.confirmed, self.sent) = (they_received, self.sent - newly);
        Ok(())
    }

    pub fn on_received(
        &mut self,
        packet: Packet,
        now: Micros,
    ) -> Result<Option<Message>, NetError> {
        let each = 1_000_000 / PACKETS_A_SECOND;
        self.busy_until = self.busy_until.max(now) + Micros(each);
        if self.busy_until > now + Micros(each * BURST) {
            return Err(NetError::Misbehaved(Misbehaviour::Flooding));
        }
        match packet {
            Packet::Message(message) => {
                self.received += 1;
                return Ok(Some(message));
            }
            Packet::Ping { sent_at, received } => {
                self.pong = Some(sent_at);
                self.confirm(received)?;
            }
            Packet::Pong { ping_sent_at, received } => {
                let trip = now - Micros(ping_sent_at);
                self.ping = Some(Micros((self.ping.unwrap_or(trip).0 * 3 + trip.0) / 4));
                self.confirm(received)?;
            }
        }
        Ok(None)
    }

    /// The next packets will end with a ping, which confirms what has come and asks the same.
    pub fn ping_now(&mut self) {
        self.next_ping = Micros::ZERO;
    }

    /// What is due to go out.
    pub fn packets(&mut self, now: Micros) -> Vec<Packet> {
        let (mut packets, received) = (
            Vec::from_iter(self.unconfirmed.range(self.sent..).cloned().map(Packet::Message)),
            self.received,
        );
        self.sent = self.unconfirmed.len();
        packets
            .extend(self.pong.take().map(|ping_sent_at| Packet::Pong { ping_sent_at, received }));
        if now >= self.next_ping {
            self.next_ping = now + PING_EVERY;
            packets.push(Packet::Ping { sent_at: now.0, received });
        }
        packets
    }
}
