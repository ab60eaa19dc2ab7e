//! A guest's connection, until the host's hello says what it has joined.

use super::config::MatchConfig;
use super::mode::Versus;
use super::room::{LocalPlayer, RoomPlan, SpawnBot};
use super::transport::Transport;
use crate::formats::MOST_ROUNDS_TO_WIN;
use crate::net::{
    Destination, Listener, Message, MessageVersion, Misbehaviour, NetCommand, NetError, NetEvent,
    PeerId, WireConfig,
};
use crate::session::game_session::Session;

/// How to find the other players.
pub enum Connect {
    Host(Listener, Box<RoomPlan>),
    Join(Destination),
}

pub struct Joining {
    /// Until it goes to a session.
    transport: Option<Box<dyn Transport>>,
    player: LocalPlayer,
    spawn: SpawnBot,
}

impl Joining {
    pub fn new(mut transport: Box<dyn Transport>, player: LocalPlayer, spawn: SpawnBot) -> Self {
        let hello = Message::Hello {
            name: player.name.clone(),
            config: None,
            version: MessageVersion::NEWEST,
        };
        transport.execute(vec![NetCommand::Send(PeerId::FIRST, hello)]);
        Self { transport: Some(transport), player, spawn }
    }

    /// None until the host has answered.
    pub fn poll(&mut self) -> Result<Option<Session<Versus>>, NetError> {
        let (name, config, version) =
            match self.transport.as_mut().and_then(|transport| transport.receive()) {
                Some(NetEvent::Message(_, Message::Hello { name, config, version })) => {
                    (name, config, version)
                }
                Some(NetEvent::Message(..)) => return Err(Misbehaviour::NoHello.into()),
                Some(NetEvent::Ended(_, cause)) => return Err(cause),
                Some(NetEvent::TurnedAway(_)) | None => return Ok(None),
            };
        let Some(WireConfig { first_to: first_to @ 1..=MOST_ROUNDS_TO_WIN, seed }) = config else {
            return Err(Misbehaviour::UnplayableMatch.into());
        };
        let (player, spawn) = (self.player.clone(), self.spawn.clone());
        Ok(self.transport.take().map(|transport| match version {
            MessageVersion::FIRST => Session::guest_of_first_release(
                player.participant(&spawn),
                &name,
                MatchConfig::of_first_release(first_to, seed),
                transport,
            ),
            _ => Session::guest_of_room(player, spawn, transport),
        }))
    }
}
