//! What two games say to each other. Never change or reorder a variant: add one at the end, with a
//! new `MessageVersion`.

use serde::{Deserialize, Deserializer, Serialize};

use crate::engine::{
    Attack, Button, HandlingSwitches, Input, RuleSet, RuleSetName, Seed, StoredHandling,
};
use crate::i18n::ToMessage;

/// A built-in rule set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WireRules {
    pub name: String,
    pub revision: u16,
}

impl WireRules {
    pub fn of(rules: &RuleSet) -> Self {
        Self { name: rules.name.to_string(), revision: rules.revision }
    }

    /// What the handshake names, whatever will be played: the first release hangs up on any other.
    pub(super) fn ours() -> Self {
        Self::of(&RuleSetName::MODERN.original())
    }
}

/// Which messages a game knows. Two games use the lower of their versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct MessageVersion(pub u16);

impl MessageVersion {
    pub const FIRST: Self = Self(1);
    pub const NEWEST: Self = Self(2);
}

/// It ends a hello. The first release sends none, and ignores the bytes after a message.
impl<'de> Deserialize<'de> for MessageVersion {
    fn deserialize<D: Deserializer<'de>>(bytes: D) -> Result<Self, D::Error> {
        Ok(u16::deserialize(bytes).map_or(Self::FIRST, Self).max(Self::FIRST))
    }
}

/// What the host decides, in every version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WireConfig {
    pub first_to: u8,
    pub seed: Seed,
}

/// Times are microseconds on the sender's clock for the round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// First from each side. Only the host's has a config.
    Hello {
        name: String,
        config: Option<WireConfig>,
        version: MessageVersion,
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
    /// Version 2, from the host after both hellos: the next part of its own rules' text.
    RuleFile(Vec<u8>),
    /// Version 2, from the host after any `RuleFile`.
    Terms {
        /// None for those of the rule file.
        rules: Option<WireRules>,
        /// The percentage of each attack that is received, by seat from the host's.
        handicaps: Vec<u8>,
    },
}

impl Message {
    /// In parts that each fit in a frame.
    pub fn rule_file(text: &str) -> impl Iterator<Item = Self> {
        const PART: usize = 400;
        text.as_bytes().chunks(PART).map(|part| Self::RuleFile(part.to_vec()))
    }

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
    /// Version 2: the guest cannot play by the host's rules.
    Rules,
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
    /// Version 2, in place of `SetHandling` if any switch is on.
    SetHandlingAndSwitches(StoredHandling, u8),
}

impl WireInput {
    /// None for what no live game is given.
    pub fn of(input: Input) -> Option<Self> {
        Some(match input {
            Input::Press(button) => Self::Press(button as u8),
            Input::Release(button) => Self::Release(button as u8),
            Input::SetHandling(handling) => match handling.switches.bits() {
                0 => Self::SetHandling(handling.into()),
                bits => Self::SetHandlingAndSwitches(handling.into(), bits),
            },
            Input::Garbage(Attack { rows, hole }) => Self::Garbage { rows, hole },
            Input::Forfeit => Self::Forfeit,
            Input::Imported(_) => return None,
        })
    }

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
            Self::SetHandlingAndSwitches(handling, bits) => {
                let input =
                    Input::SetHandling(handling.open(HandlingSwitches::from_bits(bits)).ok()?);
                // A switch that we do not know would make the games diverge.
                (Self::of(input) == Some(self)).then_some(input)
            }
        }
    }
}
