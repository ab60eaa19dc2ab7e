//! Who comes into a room from this machine, and how a host sets one up.

use std::sync::Arc;

use crate::bot::Strength;
use crate::net::{MemberKind, Role};
use crate::session::modes::versus::config::{BotPlayer, MatchConfig};
use crate::session::modes::versus::rounds::Participant;
use crate::session::seat::Controller;

/// Starts a bot for a match.
pub type SpawnBot = Arc<dyn Fn(&BotPlayer) -> Controller + Send + Sync>;

#[derive(Clone, Default)]
pub struct LocalPlayer {
    pub name: String,
    pub bot: Option<BotPlayer>,
    pub role: Role,
}

impl LocalPlayer {
    pub(super) fn kind(&self) -> MemberKind {
        if self.bot.is_some() { MemberKind::Program } else { MemberKind::Person }
    }

    pub fn participant(&self, spawn: &SpawnBot) -> Participant {
        Participant {
            name: self.name.clone(),
            controller: self.bot.as_ref().map_or(Controller::Keys, |bot| spawn(bot)),
        }
    }
}

#[derive(Clone)]
pub struct RoomPlan {
    /// Its first handicap is the host's, and its second is what each guest starts with.
    pub config: MatchConfig,
    /// As in `RoomOptions`.
    pub players: Option<u8>,
    pub has_teams: bool,
    pub bots: Vec<Strength>,
}

impl From<MatchConfig> for RoomPlan {
    fn from(config: MatchConfig) -> Self {
        Self { config, players: None, has_teams: false, bots: Vec::new() }
    }
}
