//! What two games say to each other. These types are protocol 1: a change to them needs a new number.

use serde::{Deserialize, Serialize};

use crate::engine::{Attack, Button, HandlingSwitches, Input, RuleSetName, Seed, StoredHandling};
use crate::i18n::ToMessage;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RulesId {
    pub name: String,
    pub revision: u16,
}

impl RulesId {
    /// The first release knows no other, and the protocol has no way to agree on one.
    pub fn ours() -> Self {
        let rules = RuleSetName::MODERN.original();
        Self { name: rules.name.to_string(), revision: rules.revision }
    }
}

/// What the host decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchConfig {
    pub first_to: u8,
    pub seed: Seed,
}

/// Times are microseconds on the sender's clock for the round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// First from each side. Only the host's has a config.
    Hello {
        name: String,
        config: Option<MatchConfig>,
    },
    /// For the next round or, once a match is over, for another match.
    Ready,
    Input {
        at: u64,
        input: WireInput,
    },
    Lock {
        at: u64,
        checksum: [u8; 2],
    },
    /// Nothing was pressed until now.
    Clock {
        at: u64,
    },
    /// The last message of a round: its game has ended, or has outlasted the other.
    Done {
        at: u64,
        topped_out: bool,
    },
    Leave,
    /// The match cannot go on, and has no result.
    Abandon(ProtocolError),
}

impl Message {
    /// Its sender wants nothing more.
    pub(super) fn is_last(&self) -> bool {
        matches!(self, Self::Leave | Self::Abandon(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum ProtocolError {
    Diverged,
    Garbage,
    Clock,
    Unexpected,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WireInput {
    /// By the button's place in the order of saves.
    Press(u8),
    Release(u8),
    SetHandling(StoredHandling),
    Garbage {
        rows: u8,
        hole: i8,
    },
    Forfeit,
}

impl From<Input> for WireInput {
    fn from(input: Input) -> Self {
        match input {
            Input::Press(button) => Self::Press(button as u8),
            Input::Release(button) => Self::Release(button as u8),
            Input::SetHandling(handling) => Self::SetHandling(handling.into()),
            Input::Garbage(Attack { rows, hole }) => Self::Garbage { rows, hole },
            Input::Forfeit => Self::Forfeit,
        }
    }
}

impl WireInput {
    /// None if no game could have sent it.
    pub fn open(self) -> Option<Input> {
        let button =
            |place: u8| <Button as strum::VariantArray>::VARIANTS.get(usize::from(place)).copied();
        match self {
            Self::Press(place) => button(place).map(Input::Press),
            Self::Release(place) => button(place).map(Input::Release),
            Self::SetHandling(handling) => {
                handling.open(HandlingSwitches::default()).ok().map(Input::SetHandling)
            }
            Self::Garbage { rows, hole } => Attack::checked(rows, hole).map(Input::Garbage),
            Self::Forfeit => Some(Input::Forfeit),
        }
    }
}
