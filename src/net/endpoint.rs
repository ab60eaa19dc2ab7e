//! One machine's connections, as a host or a guest. It is told what happens on the network and
//! when, and answers with what to do there.

use std::collections::BTreeMap;

use super::acceptor::{Acceptor, Admitted};
use super::code::Code;
use super::error::NetError;
use super::frame::PeerRole;
use super::handshake::{Exchange, Handshake, Ticket};
use super::io::{ConnectionId, IoAction, Origin};
use super::message::Message;
use super::remote::{ConnectionState, Health, Remote};
use crate::engine::Micros;

/// The longest cut that a match survives.
pub const RESUME_WITHIN: Micros = Micros::from_millis(15_000);
/// Besides that, for the handshake of a connection that has just come back.
const GRACE: Micros = Micros::from_millis(1500);
const REDIAL_AFTER: Micros = Micros::from_millis(250);
/// For a guest to be let in at first.
const JOIN_WITHIN: Micros = Micros::from_millis(10_000);
/// For a guest who is dismissed to hear why.
const LAST_WORDS: Micros = Micros::from_millis(2000);
/// A full room, and one more to be told so.
const MOST_GUESTS: usize = 16;

/// Another machine. A host numbers its guests as they come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PeerId(pub u32);

impl PeerId {
    /// To a guest, the host.
    pub const FIRST: Self = Self(0);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetEvent {
    Message(PeerId, Message),
    /// Someone who is not a guest called, and this is what they were told.
    TurnedAway(NetError),
    /// Nothing more will come from this one.
    Ended(PeerId, NetError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetCommand {
    /// It is kept until the other side has it.
    Send(PeerId, Message),
    Dismiss(PeerId),
    /// Lets nobody new in.
    Shut,
}

pub struct Endpoint {
    role: PeerRole,
    code: Code,
    peers: BTreeMap<PeerId, Remote>,
    guests_admitted: u32,
    is_shut: bool,
    acceptor: Acceptor,
    /// For a guest with no connection and none on the way.
    dial_at: Option<Micros>,
    first_opened_at: Option<Micros>,
    /// When it was last told the time.
    awake_at: Micros,
    /// A connection was given up because its answer was too slow.
    has_timed_out: bool,
    actions: Vec<IoAction>,
    events: Vec<NetEvent>,
}

impl Endpoint {
    /// Its clock starts at zero.
    pub fn new(role: PeerRole, code: Code) -> Self {
        let is_guest = role == PeerRole::Guest;
        Self {
            role,
            code,
            peers: BTreeMap::from_iter(
                is_guest.then(|| (PeerId::FIRST, Remote::new(Ticket(rand::random())))),
            ),
            guests_admitted: 0,
            is_shut: false,
            acceptor: Acceptor::default(),
            dial_at: is_guest.then_some(Micros::ZERO),
            first_opened_at: None,
            awake_at: Micros::ZERO,
            has_timed_out: false,
            actions: Vec::new(),
            events: Vec::new(),
        }
    }

    pub fn health(&self, now: Micros) -> BTreeMap<PeerId, Health> {
        self.peers.iter().map(|(&id, peer)| (id, peer.health(now))).collect()
    }

    /// A host never has.
    pub fn has_ended(&self) -> bool {
        self.role == PeerRole::Guest && self.peers.is_empty()
    }

    /// Whether anything sent may yet be waited for.
    pub fn owes_messages(&self) -> bool {
        self.peers.values().any(Remote::is_owed_messages)
    }

    pub fn take_events(&mut self) -> Vec<NetEvent> {
        std::mem::take(&mut self.events)
    }

    pub fn execute(&mut self, command: NetCommand) {
        match command {
            NetCommand::Send(id, message) => {
                let Some(peer) = self.peers.get_mut(&id) else { return };
                if message.is_last() {
                    peer.link.ping_now();
                }
                peer.link.send(message).unwrap_or_else(|cause| self.end(id, cause));
            }
            NetCommand::Dismiss(id) => {
                _ = self
                    .peers
                    .get_mut(&id)
                    .map(|peer| peer.dismissed_at.get_or_insert(self.awake_at))
            }
            NetCommand::Shut => self.is_shut = true,
        }
    }

    pub fn opened(&mut self, id: ConnectionId, from: impl Into<Origin>, now: Micros) {
        if self.role == PeerRole::Host {
            return self.acceptor.open(id, from.into(), now, &mut self.actions);
        }
        self.first_opened_at.get_or_insert(now);
        let (exchange, greeting) = Exchange::begin(&self.code, PeerRole::Guest);
        self.actions.push(IoAction::Send(id, greeting.to_frame()));
        if let Some(host) = self.peers.get_mut(&PeerId::FIRST) {
            host.connect(id, ConnectionState::Greeted(exchange), now);
        }
    }

    #[cfg(feature = "internet")]
    pub fn path_changed(&mut self, id: ConnectionId, path: super::io::PathKind) {
        self.peers.values_mut().filter(|peer| peer.is_on(id)).for_each(|peer| peer.path = path);
    }

    pub fn dial_failed(&mut self, cause: NetError, now: Micros) {
        self.fail(PeerId::FIRST, cause, now);
    }

    fn peer_on(&self, connection: ConnectionId) -> Option<PeerId> {
        self.peers.iter().find(|(_, peer)| peer.is_on(connection)).map(|(&id, _)| id)
    }

    pub fn closed(&mut self, id: ConnectionId, now: Micros) {
        self.acceptor.forget(id);
        self.peer_on(id).into_iter().for_each(|peer| self.disconnect(peer, now));
    }

    pub fn received(&mut self, connection: ConnectionId, bytes: &[u8], now: Micros) {
        self.wake(now);
        let Some((&id, peer)) = self.peers.iter_mut().find(|(_, peer)| peer.is_on(connection))
        else {
            let refusal =
                self.acceptor.on_received(connection, bytes, &self.code, &mut self.actions).err();
            return self.events.extend(
                refusal.filter(|cause| *cause != NetError::Stranger).map(NetEvent::TurnedAway),
            );
        };
        let mut messages = Vec::new();
        let heard = peer.receive(bytes, now, &mut messages, &mut self.actions);
        self.events.extend(messages.into_iter().map(|message| NetEvent::Message(id, message)));
        match heard {
            Ok(()) => {}
            Err(cause @ NetError::Misbehaved(_)) => self.end(id, cause),
            Err(cause) => self.fail(id, cause, now),
        }
    }

    fn is_full(&self) -> bool {
        self.is_shut || self.peers.len() >= MOST_GUESTS
    }

    fn admit(&mut self, Admitted { id: connection, mut cipher, proof }: Admitted, now: Micros) {
        let id = match self.peers.iter().find(|(_, peer)| peer.ticket == proof.ticket) {
            Some((&id, _)) => id,
            // A new guest has heard nothing yet; one that has is looking for another room.
            None if self.is_full() || proof.received > 0 => {
                self.events.push(NetEvent::TurnedAway(NetError::Busy));
                return self.actions.extend([
                    IoAction::Send(connection, Handshake::Busy.to_frame()),
                    IoAction::Close(connection),
                ]);
            }
            None => {
                self.guests_admitted += 1;
                PeerId(self.guests_admitted - 1)
            }
        };
        let peer = self.peers.entry(id).or_insert_with(|| Remote::new(proof.ticket));
        self.actions.extend(peer.disconnect());
        self.actions.push(IoAction::Send(
            connection,
            Handshake::Welcome(cipher.seal(&peer.link.received)).to_frame(),
        ));
        peer.connect(connection, ConnectionState::Open(cipher), now);
        peer.heard_at = Some(now);
        peer.link.resume(proof.received).unwrap_or_else(|cause| self.end(id, cause));
    }

    fn disconnect(&mut self, id: PeerId, now: Micros) {
        if let Some(peer) = self.peers.get_mut(&id) {
            self.actions.extend(peer.disconnect());
            self.dial_at =
                (self.role == PeerRole::Guest && !peer.has_left).then_some(now + REDIAL_AFTER);
        }
    }

    /// Once the two have met, a fault on the way is only a cut.
    fn fail(&mut self, id: PeerId, cause: NetError, now: Micros) {
        self.disconnect(id, now);
        if self.peers.get(&id).is_some_and(|peer| peer.heard_at.is_none()) {
            self.end(id, cause);
        }
    }

    fn end(&mut self, id: PeerId, cause: NetError) {
        if let Some(mut peer) = self.peers.remove(&id) {
            self.actions.extend(peer.disconnect());
            self.events.extend(peer.dismissed_at.is_none().then_some(NetEvent::Ended(id, cause)));
        }
    }

    fn end_where(&mut self, cause: &NetError, has_ended: impl Fn(&Remote) -> bool) {
        let ended = Vec::from_iter(
            self.peers.iter().filter(|(_, peer)| has_ended(peer)).map(|(&id, _)| id),
        );
        ended.into_iter().for_each(|id| self.end(id, cause.clone()));
    }

    /// A game that was stopped for longer than a cut may last knows that it was the one to drop out.
    fn wake(&mut self, now: Micros) {
        if now > std::mem::replace(&mut self.awake_at, now) + RESUME_WITHIN + GRACE {
            self.end_where(&NetError::Away, |peer| peer.heard_at.is_some());
        }
    }

    fn keep_calling(&mut self, now: Micros) {
        if self.first_opened_at.is_some_and(|opened| now > opened + JOIN_WITHIN) {
            let cause = if self.has_timed_out { NetError::TimedOut } else { NetError::Stranger };
            self.end_where(&cause, |host| host.heard_at.is_none());
        }
        if self.peers.values().any(|host| host.is_stale(now)) {
            self.has_timed_out = true;
            self.disconnect(PeerId::FIRST, now);
        }
        if !self.has_ended() {
            self.actions.extend(self.dial_at.take_if(|due| *due <= now).map(|_| IoAction::Dial));
        }
    }

    /// What is to be done now. Ask after everything that it is told, and twenty times a second.
    pub fn actions(&mut self, now: Micros) -> Vec<IoAction> {
        self.wake(now);
        self.end_where(&NetError::Lost, |peer| {
            peer.heard_at.is_some_and(|heard| now > heard + RESUME_WITHIN + GRACE)
                || peer.dismissed_at.is_some_and(|dismissed| now > dismissed + LAST_WORDS)
        });
        if self.role == PeerRole::Guest {
            self.keep_calling(now);
        }
        while let Some(tried) = self.acceptor.try_next(self.is_full(), now, &mut self.actions) {
            match tried {
                Ok(admitted) => self.admit(admitted, now),
                Err(cause) => self.events.push(NetEvent::TurnedAway(cause)),
            }
        }
        self.actions.extend(self.peers.values_mut().filter_map(|peer| peer.outgoing(now)));
        std::mem::take(&mut self.actions)
    }
}
