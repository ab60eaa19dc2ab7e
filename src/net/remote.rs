//! Another machine, over one connection after another.

use super::error::NetError;
use super::frame::{Cipher, FrameReader, Garbled, framed};
use super::handshake::{Exchange, Handshake, Proof, Ticket};
use super::io::{ConnectionId, IoAction, PathKind};
use super::link::ReliableLink;
use super::message::Message;
use crate::engine::Micros;

/// A guest gives up on a connection that has been silent for this long, and makes another.
const STALE: Micros = Micros::from_millis(2500);
/// For the answer to a code, which may have to wait its turn.
const VERDICT_WITHIN: Micros = Micros::from_millis(6000);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Health {
    pub ping: Option<Micros>,
    pub path: PathKind,
    /// Since the other side was last heard.
    pub silence: Micros,
}

/// How far a connection has come. A host's is open from the start.
pub enum ConnectionState {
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

pub struct Remote {
    /// The guest's, of the two.
    pub ticket: Ticket,
    pub link: ReliableLink,
    pub path: PathKind,
    /// None until the two have met.
    pub heard_at: Option<Micros>,
    pub has_left: bool,
    /// From then on it is only told what it is still owed.
    pub dismissed_at: Option<Micros>,
    connection: Option<Connection>,
}

impl Remote {
    pub fn new(ticket: Ticket) -> Self {
        Self {
            ticket,
            link: ReliableLink::default(),
            path: PathKind::Direct,
            heard_at: None,
            has_left: false,
            dismissed_at: None,
            connection: None,
        }
    }

    pub fn health(&self, now: Micros) -> Health {
        Health {
            ping: self.link.ping,
            path: self.path,
            silence: now - self.heard_at.unwrap_or(now),
        }
    }

    /// Whether anything sent may yet be waited for.
    pub fn is_owed_messages(&self) -> bool {
        self.heard_at.is_some() && !self.has_left && !self.link.is_settled()
    }

    pub fn is_on(&self, id: ConnectionId) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.id == id)
    }

    pub fn is_stale(&self, now: Micros) -> bool {
        self.connection.as_ref().is_some_and(|Connection { state, heard_at, .. }| {
            now > *heard_at
                + if matches!(state, Some(ConnectionState::Proved(_))) {
                    VERDICT_WITHIN
                } else {
                    STALE
                }
        })
    }

    pub fn connect(&mut self, id: ConnectionId, state: ConnectionState, now: Micros) {
        self.connection = Some(Connection {
            id,
            frames: FrameReader::default(),
            state: Some(state),
            heard_at: now,
        });
    }

    pub fn disconnect(&mut self) -> Option<IoAction> {
        self.connection.take().map(|connection| IoAction::Close(connection.id))
    }

    /// Adds the messages that these bytes complete, up to any fault.
    pub fn receive(
        &mut self,
        bytes: &[u8],
        now: Micros,
        messages: &mut Vec<Message>,
        actions: &mut Vec<IoAction>,
    ) -> Result<(), NetError> {
        self.connection.iter_mut().for_each(|connection| connection.frames.add(bytes));
        while let Some(frame) =
            self.connection.as_mut().and_then(|connection| connection.frames.take().transpose())
        {
            let message = self.on_frame(&frame.or(Err(NetError::Stranger))?, now, actions)?;
            messages.extend(message.filter(|_| self.dismissed_at.is_none()));
        }
        Ok(())
    }

    fn on_frame(
        &mut self,
        frame: &[u8],
        now: Micros,
        actions: &mut Vec<IoAction>,
    ) -> Result<Option<Message>, NetError> {
        let Some(connection) = &mut self.connection else { return Ok(None) };
        let (strange, mut message) = (|Garbled| NetError::Stranger, None);
        connection.heard_at = now;
        let state = match connection.state.take() {
            Some(ConnectionState::Open(mut cipher)) => {
                message = self.link.on_received(cipher.open(frame).map_err(strange)?, now)?;
                ConnectionState::Open(cipher)
            }
            state => match (state, Handshake::read(frame)?) {
                (Some(ConnectionState::Greeted(exchange)), Handshake::Greeting(_, half)) => {
                    let mut cipher = exchange.finish(&half).map_err(strange)?;
                    let proof = Handshake::Proof(
                        cipher.seal(&Proof { ticket: self.ticket, received: self.link.received }),
                    );
                    actions.push(IoAction::Send(connection.id, proof.to_frame()));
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
        if message.as_ref().is_some_and(Message::is_last) {
            self.has_left = true;
            self.link.ping_now();
        }
        connection.state = Some(state);
        Ok(message)
    }

    /// What is due to go out.
    pub fn outgoing(&mut self, now: Micros) -> Option<IoAction> {
        let Some(Connection { id, state: Some(ConnectionState::Open(cipher)), .. }) =
            &mut self.connection
        else {
            return None;
        };
        let bytes = Vec::from_iter(
            self.link.packets(now).iter().flat_map(|packet| framed(&cipher.seal(packet))),
        );
        (!bytes.is_empty()).then_some(IoAction::Send(*id, bytes))
    }
}
