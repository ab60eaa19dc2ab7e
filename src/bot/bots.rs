//! The bots that can be asked for.

use std::fmt;
use std::sync::LazyLock;
use std::sync::Weak;
use std::time::Duration;

use super::budget::Budget;
use super::built_in::BuiltIn;
use super::chooser::MoveChooser;
use super::error::BotError;
use super::strength::Strength;
use super::tbp::{Client, Program};
use crate::engine::{Micros, RuleSet, RuleSetName, Seed};
use crate::i18n::{Message, ToMessage, msg, verbatim};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bot {
    BuiltIn(Strength),
    Program(Program),
}

impl Bot {
    /// The time that it takes over a piece in a match.
    pub fn pace(&self) -> Micros {
        if let Self::BuiltIn(strength) = self { *strength } else { Strength::FULL }.skill().pace
    }

    /// The bot protocol can describe only the modern rules.
    pub fn can_play(&self, rules: &RuleSet) -> bool {
        matches!(self, Self::BuiltIn(_)) || *rules == *RuleSetName::MODERN.original()
    }

    /// A program thinks for `time` over each move. `budget` replaces that of our own bot at full
    /// strength, and `seed` picks the mistakes of the weaker ones.
    pub fn start(
        &self,
        time: Duration,
        budget: Option<Budget>,
        seed: Seed,
    ) -> Result<Box<dyn MoveChooser>, BotError> {
        self.start_while(None, time, budget, seed)
    }

    /// The same, but no program is waited for once `wanted` has gone.
    pub(super) fn start_while(
        &self,
        wanted: Option<Weak<()>>,
        time: Duration,
        budget: Option<Budget>,
        seed: Seed,
    ) -> Result<Box<dyn MoveChooser>, BotError> {
        Ok(match self {
            Self::BuiltIn(strength) => Box::new(BuiltIn::new(*strength, budget, seed)),
            Self::Program(program) => Box::new(Client::start(program, time, wanted)?),
        })
    }
}

impl ToMessage for Bot {
    fn to_message(&self) -> Message {
        match self {
            Self::BuiltIn(Strength::FULL) => msg!("bot-name-full"),
            Self::BuiltIn(strength) => msg!("bot-name", strength = strength.name()),
            Self::Program(program) => verbatim(program),
        }
    }
}

impl Strength {
    /// The bot that a replay names so.
    pub fn of_stored_name(name: &str) -> Option<Self> {
        static NAMES: LazyLock<[String; Strength::ALL.len()]> =
            LazyLock::new(|| Strength::ALL.map(|it| Bot::BuiltIn(it).to_string()));
        NAMES.iter().position(|known| known == name).map(|place| Self::ALL[place])
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_message().fmt(out)
    }
}
