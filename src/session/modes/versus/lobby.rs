//! A connection, until the two sides have said hello.

use super::mode::Versus;
use super::rounds::Participant;
use crate::bot::Bot;
use crate::formats::{MOST_ROUNDS_TO_WIN, player_name};
use crate::net::{
    Address, Code, Listener, MatchConfig, Message, Misbehaviour, NetError, NetEvent, Peer,
};
use crate::session::game_session::Session;
use crate::session::seats::SeatId;

/// How to find the other player.
pub enum Connect {
    Host(Listener, Code, MatchConfig),
    Join(Address, Code),
}

/// Who plays on this machine.
#[derive(Default)]
pub struct LocalPlayer {
    /// In place of the one in the settings.
    pub name: Option<String>,
    pub bot: Option<Bot>,
}

/// A connection that waits for the other side's hello.
pub struct Lobby {
    connection: Peer,
    /// Only a host has them.
    config: Option<MatchConfig>,
    /// What the last caller who was turned away was told.
    pub turned_away: Option<NetError>,
}

/// What the two sides have agreed.
pub struct Meeting {
    their_name: String,
    config: MatchConfig,
}

impl Lobby {
    pub fn new(connection: Peer, name: &str, config: Option<MatchConfig>) -> Self {
        connection.send(vec![Message::Hello { name: name.to_owned(), config }]);
        Self { connection, config, turned_away: None }
    }

    pub fn meeting(&mut self) -> Result<Option<Meeting>, NetError> {
        loop {
            match self.connection.next_event() {
                None => return Ok(None),
                Some(NetEvent::TurnedAway(cause)) => self.turned_away = Some(cause),
                Some(NetEvent::Ended(cause)) => return Err(cause),
                Some(NetEvent::Message(Message::Hello { name, config })) => {
                    let config = self
                        .config
                        .or(config)
                        .filter(|config| (1..=MOST_ROUNDS_TO_WIN).contains(&config.first_to));
                    let their_name = player_name(&name).unwrap_or_else(|| "Opponent".to_owned());
                    return Ok(Some(Meeting {
                        their_name,
                        config: config
                            .ok_or(NetError::Misbehaved(Misbehaviour::UnplayableMatch))?,
                    }));
                }
                Some(NetEvent::Message(_)) => {
                    return Err(NetError::Misbehaved(Misbehaviour::NoHello));
                }
            }
        }
    }

    pub fn begin(
        self,
        Meeting { their_name, config }: Meeting,
        own: Participant,
    ) -> Session<Versus> {
        let host = if self.config.is_some() { SeatId::FIRST } else { SeatId::SECOND };
        Session::network_match(own, their_name, config, host, self.connection)
    }
}
