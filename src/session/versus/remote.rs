//! A match over a real connection, from the first hello on.

use std::time::Duration;

use super::MatchDriver;
use super::contest::{Match, Participant};
use super::online::Online;
use crate::bot::Bot;
use crate::controls::Side;
use crate::engine::Micros;
use crate::net::{
    Address, Code, Listener, MatchConfig, Message, Misbehaviour, NetError, NetEvent, Peer,
};
use crate::store::{MOST_ROUNDS_TO_WIN, player_name};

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

    pub fn begin(self, Meeting { their_name, config }: Meeting, own: Participant) -> Remote {
        Remote {
            online: Online::new(own, their_name, config, self.config.is_some()),
            connection: self.connection,
        }
    }
}

pub struct Remote {
    pub online: Online,
    pub connection: Peer,
}

impl Remote {
    /// Leaves, and waits for so long at most until the other side has heard everything.
    pub fn hang_up(&mut self, patience: Duration) {
        self.leave();
        self.connection.finish(patience);
    }
}

impl MatchDriver for Remote {
    fn contest(&self) -> &Match {
        self.online.contest()
    }

    fn contest_mut(&mut self) -> &mut Match {
        self.online.contest_mut()
    }

    fn advance(&mut self, now: Micros) {
        while let Some(news) = self.connection.next_event() {
            match news {
                NetEvent::Message(message) => self.online.hear(message),
                NetEvent::TurnedAway(cause) => log::debug!("a caller was told: {cause}"),
                NetEvent::Ended(cause) => {
                    // What was heard before counts, unless it is we who slept through it.
                    if cause != NetError::Away {
                        self.online.advance(now);
                    }

                    self.online.lose_touch(&cause);
                }
            }
        }
        self.online.advance(now);
        self.connection.send(self.online.take_messages());
    }

    fn deadline(&self) -> Option<Micros> {
        self.online.deadline()
    }

    fn is_live(&self, side: Side) -> bool {
        self.online.is_live(side)
    }

    fn is_waiting(&self) -> bool {
        self.online.is_waiting()
    }

    fn ask_for_rematch(&mut self, now: Micros) {
        self.online.ask_for_rematch(now);
        self.advance(now);
    }

    fn leave(&mut self) {
        self.online.leave();
        self.connection.send(self.online.take_messages());
    }
}
