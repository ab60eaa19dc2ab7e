//! A connection, until the two sides have agreed on a match.

use super::config::{BotPlayer, MatchConfig};
use super::mode::Versus;
use super::rounds::Participant;
use super::terms::{TermsReader, terms_of};
use super::transport::{CLOSE_TIMEOUT, Transport};
use crate::bot::Bot;
use crate::formats::{MOST_ROUNDS_TO_WIN, player_name};
use crate::net::{
    Address, Code, Listener, Message, MessageVersion, Misbehaviour, NetError, NetEvent, Peer,
    ProtocolError, WireConfig,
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
    pub bot: Option<BotPlayer>,
}

/// Each side says hello. Then, unless one is the first release, the host tells its terms.
pub struct Lobby<T = Peer> {
    connection: T,
    /// Only a host has it.
    wanted: Option<MatchConfig>,
    /// If one is to play here.
    bot: Option<Bot>,
    their_name: String,
    /// A guest's, after the host's hello.
    terms: Option<TermsReader>,
    /// What the last caller who was turned away was told.
    pub turned_away: Option<NetError>,
}

impl<T: Transport + 'static> Lobby<T> {
    pub fn new(
        mut connection: T,
        name: &str,
        bot: Option<Bot>,
        wanted: Option<MatchConfig>,
    ) -> Self {
        let config = wanted
            .as_ref()
            .map(|&MatchConfig { first_to, seed, .. }| WireConfig { first_to, seed });
        let (name, version) = (name.to_owned(), MessageVersion::NEWEST);
        connection.send(vec![Message::Hello { name, config, version }]);
        Self { connection, wanted, bot, their_name: String::new(), terms: None, turned_away: None }
    }

    /// What will be played, once that is known.
    pub fn agreement(&mut self) -> Result<Option<MatchConfig>, NetError> {
        while let Some(event) = self.connection.receive() {
            match event {
                NetEvent::TurnedAway(cause) => self.turned_away = Some(cause),
                NetEvent::Ended(cause) => return Err(cause),
                NetEvent::Message(message) => {
                    if let Some(config) = self.on_message(message).inspect_err(|_| self.refuse())? {
                        return Ok(Some(config));
                    }
                }
            }
        }
        Ok(None)
    }

    fn on_message(&mut self, message: Message) -> Result<Option<MatchConfig>, NetError> {
        match (&mut self.terms, message) {
            (None, Message::Hello { name, config, version }) => {
                self.their_name = player_name(&name).unwrap_or_else(|| "Opponent".to_owned());
                self.on_hello(config, version)
            }
            (None, _) => Err(Misbehaviour::NoHello.into()),
            (Some(terms), message) => match (terms.read(message)?, &self.bot) {
                (Some(config), Some(bot)) if !bot.can_play(&config.rules) => {
                    Err(NetError::ProgramNeedsModern)
                }
                (config, _) => Ok(config),
            },
        }
    }

    fn on_hello(
        &mut self,
        theirs: Option<WireConfig>,
        version: MessageVersion,
    ) -> Result<Option<MatchConfig>, NetError> {
        let config = match (&self.wanted, theirs) {
            (Some(wanted), _) => wanted.clone(),
            (None, Some(WireConfig { first_to: first_to @ 1..=MOST_ROUNDS_TO_WIN, seed })) => {
                MatchConfig::new(first_to, seed)
            }
            (None, _) => return Err(Misbehaviour::UnplayableMatch.into()),
        };
        Ok(if version == MessageVersion::FIRST {
            Some(MatchConfig::of_first_release(config.first_to, config.seed))
        } else if self.wanted.is_some() {
            self.connection.send(terms_of(&config));
            Some(config)
        } else {
            self.terms = Some(TermsReader::new(config));
            None
        })
    }

    /// A host that has told its terms is waiting in the match, and would blame the network.
    fn refuse(&mut self) {
        if self.terms.is_some() {
            self.connection.send(vec![Message::Abandon(ProtocolError::Rules)]);
            self.connection.finish(CLOSE_TIMEOUT);
        }
    }

    /// Whether we host, and asked for rules or a handicap that the guest could not be given.
    pub fn has_given_way(&self, agreed: &MatchConfig) -> bool {
        let differs = |wanted: &MatchConfig| {
            wanted.rules != agreed.rules || wanted.is_even() != agreed.is_even()
        };
        self.wanted.as_ref().is_some_and(differs)
    }

    pub fn begin(self, agreed: MatchConfig, own: Participant) -> Session<Versus> {
        let host = if self.wanted.is_some() { SeatId::FIRST } else { SeatId::SECOND };
        Session::network_match(own, self.their_name, agreed, host, self.connection)
    }
}
