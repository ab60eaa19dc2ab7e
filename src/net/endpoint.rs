//! One side of a connection, as a host or a guest. It is told what happens on the network and
//! when, and answers with what to do there.

use std::net::IpAddr;

use super::acceptor::{Acceptor, Admitted};
use super::code::Code;
use super::error::NetError;
use super::frame::{Cipher, FrameReader, Garbled, PeerRole, framed};
use super::handshake::{Exchange, Handshake, Proof, Ticket};
use super::io::{ConnectionId, IoAction};
use super::link::ReliableLink;
use super::message::Message;
use crate::engine::Micros;

/// The longest cut that a match survives.
pub const RESUME_WITHIN: Micros = Micros::from_millis(15_000);
/// Besides that, for the handshake of a connection that has just come back.
const GRACE: Micros = Micros::from_millis(1500);
/// A guest gives up on a connection that has been silent for this long, and makes another.
const STALE: Micros = Micros::from_millis(2500);
/// For the answer to a code, which may have to wait its turn.
const VERDICT_WITHIN: Micros = Micros::from_millis(6000);
const REDIAL_AFTER: Micros = Micros::from_millis(250);
/// For a guest to be let in at first.
const JOIN_WITHIN: Micros = Micros::from_millis(10_000);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetEvent {
    Message(Message),
    /// Someone else than the guest called, and this is what they were told.
    TurnedAway(NetError),
    /// Nothing more will come.
    Ended(NetError),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Health {
    pub ping: Option<Micros>,
    /// Since the other side was last heard.
    pub silence: Micros,
}

/// How far the connection to the other player has come. A host's is open from the start.
enum ConnectionState {
    Greeted(Exchange),
    Proved(Cipher),
    Open(Cipher),
}

struct Connection {
    id: ConnectionId,
    frames: FrameReader,
    state: Option<ConnectionState>,
    heard_at: Micros,
}

pub struct Endpoint {
    role: PeerRole,
    code: Code,
    /// The guest's. A host has none until one is let in.
    ticket: Option<Ticket>,
    acceptor: Acceptor,
    connection: Option<Connection>,
    /// For a guest with no connection and none on the way.
    dial_at: Option<Micros>,
    link: ReliableLink,
    first_opened_at: Option<Micros>,
    /// None until the two have met.
    heard_at: Option<Micros>,
    /// When it was last told the time.
    awake_at: Micros,
    /// A connection was given up because its answer was too slow.
    has_timed_out: bool,
    they_left: bool,
    has_ended: bool,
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
            ticket: is_guest.then(|| Ticket(rand::random())),
            acceptor: Acceptor::default(),
            connection: None,
            dial_at: is_guest.then_some(Micros::ZERO),
            link: ReliableLink::default(),
            first_opened_at: None,
            heard_at: None,
            awake_at: Micros::ZERO,
            has_timed_out: false,
            they_left: false,
            has_ended: false,
            actions: Vec::new(),
            events: Vec::new(),
        }
    }

    pub fn health(&self, now: Micros) -> Health {
        Health { ping: self.link.ping, silence: now - self.heard_at.unwrap_or(now) }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether anything sent may yet be waited for.
    pub fn owes_messages(&self) -> bool {
        self.heard_at.is_some() && !self.has_ended && !self.they_left && !self.link.is_settled()
    }

    pub fn take_events(&mut self) -> Vec<NetEvent> {
        std::mem::take(&mut self.events)
    }

    /// It is kept until the other side has it.
    pub fn send(&mut self, message: Message) {
        if message.is_last() {
            self.link.ping_now();
        }
        self.link.send(message).unwrap_or_else(|cause| self.end(cause));
    }

    pub fn opened(&mut self, id: ConnectionId, from: IpAddr, now: Micros) {
        if self.role == PeerRole::Host {
            return self.acceptor.open(id, from, now, &mut self.actions);
        }
        self.first_opened_at.get_or_insert(now);
        let (exchange, greeting) = Exchange::begin(&self.code, PeerRole::Guest);
        self.actions.push(IoAction::Send(id, greeting.to_frame()));
        self.connection = Some(Connection {
            id,
            frames: FrameReader::default(),
            state: Some(ConnectionState::Greeted(exchange)),
            heard_at: now,
        });
    }

    pub fn dial_failed(&mut self, cause: NetError, now: Micros) {
        self.drop_connection(now);
        self.end_unless_met(cause);
    }

    pub fn closed(&mut self, id: ConnectionId, now: Micros) {
        self.acceptor.forget(id);
        if self.connection.as_ref().is_some_and(|connection| connection.id == id) {
            self.drop_connection(now);
        }
    }

    pub fn received(&mut self, id: ConnectionId, bytes: &[u8], now: Micros) {
        self.wake(now);
        let Some(connection) = self.connection.as_mut().filter(|connection| connection.id == id)
        else {
            let refusal = self.acceptor.on_received(id, bytes, &self.code, &mut self.actions).err();
            return self.events.extend(
                refusal.filter(|cause| *cause != NetError::Stranger).map(NetEvent::TurnedAway),
            );
        };
        connection.frames.add(bytes);
        while let Some(frame) =
            self.connection.as_mut().and_then(|connection| connection.frames.take().transpose())
        {
            match frame.or(Err(NetError::Stranger)).and_then(|frame| self.on_received(&frame, now))
            {
                Ok(()) => {}
                Err(cause @ NetError::Misbehaved(_)) => self.end(cause),
                // Once the two have met, damage on the way is only a cut.
                Err(cause) => {
                    self.drop_connection(now);
                    self.end_unless_met(cause);
                }
            }
        }
    }

    fn on_received(&mut self, frame: &[u8], now: Micros) -> Result<(), NetError> {
        let (Some(connection), Some(ticket)) = (&mut self.connection, self.ticket) else {
            return Ok(());
        };
        let strange = |Garbled| NetError::Stranger;
        connection.heard_at = now;
        let state = match connection.state.take() {
            Some(ConnectionState::Open(mut cipher)) => {
                let message = self.link.on_received(cipher.open(frame).map_err(strange)?, now)?;
                if message.as_ref().is_some_and(Message::is_last) {
                    self.they_left = true;
                    self.link.ping_now();
                }
                self.events.extend(message.map(NetEvent::Message));
                ConnectionState::Open(cipher)
            }
            state => match (state, Handshake::read(frame)?) {
                (Some(ConnectionState::Greeted(exchange)), Handshake::Greeting(_, half)) => {
                    let mut cipher = exchange.finish(&half).map_err(strange)?;
                    let proof = Handshake::Proof(
                        cipher.seal(&Proof { ticket, received: self.link.received }),
                    );
                    self.actions.push(IoAction::Send(connection.id, proof.to_frame()));
                    ConnectionState::Proved(cipher)
                }
                (Some(ConnectionState::Proved(mut cipher)), Handshake::Welcome(sealed)) => {
                    self.link.resume(cipher.open(&sealed).map_err(strange)?)?;
                    ConnectionState::Open(cipher)
                }
                (_, Handshake::WrongCode) => return Err(NetError::WrongCode),
                (_, Handshake::Busy) => return Err(NetError::Busy),
                _ => return Err(NetError::Stranger),
            },
        };
        if matches!(state, ConnectionState::Open(_)) {
            self.heard_at = Some(now);
        }
        connection.state = Some(state);
        Ok(())
    }

    fn admit(&mut self, Admitted { id, mut cipher, proof }: Admitted, now: Micros) {
        // A new guest has heard nothing yet; one that has is looking for another match.
        if self.ticket.map_or(proof.received > 0, |ticket| ticket != proof.ticket) {
            self.events.push(NetEvent::TurnedAway(NetError::Busy));
            return self
                .actions
                .extend([IoAction::Send(id, Handshake::Busy.to_frame()), IoAction::Close(id)]);
        }
        self.drop_connection(now);
        self.ticket = Some(proof.ticket);
        self.actions.push(IoAction::Send(
            id,
            Handshake::Welcome(cipher.seal(&self.link.received)).to_frame(),
        ));
        self.connection = Some(Connection {
            id,
            frames: FrameReader::default(),
            state: Some(ConnectionState::Open(cipher)),
            heard_at: now,
        });
        self.heard_at = Some(now);
        self.link.resume(proof.received).unwrap_or_else(|cause| self.end(cause));
    }

    fn drop_connection(&mut self, now: Micros) {
        self.actions
            .extend(self.connection.take().map(|connection| IoAction::Close(connection.id)));
        self.dial_at =
            (self.role == PeerRole::Guest && !self.they_left).then_some(now + REDIAL_AFTER);
    }

    fn end_unless_met(&mut self, cause: NetError) {
        if self.heard_at.is_none() {
            self.end(cause);
        }
    }

    fn end(&mut self, cause: NetError) {
        self.actions
            .extend(self.connection.take().map(|connection| IoAction::Close(connection.id)));
        if !std::mem::replace(&mut self.has_ended, true) {
            self.events.push(NetEvent::Ended(cause));
        }
    }

    /// A game that was stopped for longer than a cut may last knows that it was the one to drop out.
    fn wake(&mut self, now: Micros) {
        if now > std::mem::replace(&mut self.awake_at, now) + RESUME_WITHIN + GRACE
            && self.heard_at.is_some()
        {
            self.end(NetError::Away);
        }
    }

    fn watch_the_clock(&mut self, now: Micros) {
        match self.heard_at {
            Some(heard) if now > heard + RESUME_WITHIN + GRACE => return self.end(NetError::Lost),
            None if self.first_opened_at.is_some_and(|opened| now > opened + JOIN_WITHIN) => {
                return self.end(if self.has_timed_out {
                    NetError::TimedOut
                } else {
                    NetError::Stranger
                });
            }
            _ => {}
        }
        let timeout = |connection: &Connection| {
            if matches!(connection.state, Some(ConnectionState::Proved(_))) {
                VERDICT_WITHIN
            } else {
                STALE
            }
        };
        if self.role == PeerRole::Guest
            && self
                .connection
                .as_ref()
                .is_some_and(|connection| now > connection.heard_at + timeout(connection))
        {
            self.has_timed_out = true;
            self.drop_connection(now);
        }
        self.actions.extend(self.dial_at.take_if(|due| *due <= now).map(|_| IoAction::Dial));
        while let Some(tried) =
            self.acceptor.try_next(self.ticket.is_some(), now, &mut self.actions)
        {
            match tried {
                Ok(admitted) => self.admit(admitted, now),
                Err(cause) => self.events.push(NetEvent::TurnedAway(cause)),
            }
        }
    }

    /// What is to be done now. Ask after everything that it is told, and twenty times a second.
    pub fn actions(&mut self, now: Micros) -> Vec<IoAction> {
        self.wake(now);
        if !self.has_ended {
            self.watch_the_clock(now);
        }
        if let Some(Connection { id, state: Some(ConnectionState::Open(cipher)), .. }) =
            &mut self.connection
        {
            let bytes: Vec<_> = self
                .link
                .packets(now)
                .iter()
                .flat_map(|packet| framed(&cipher.seal(packet)))
                .collect();
            self.actions.extend((!bytes.is_empty()).then_some(IoAction::Send(*id, bytes)));
        }
        std::mem::take(&mut self.actions)
    }
}
