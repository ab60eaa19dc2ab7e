//! Why a file, or one round of it, cannot be imported.

use crate::formats::error::Damage;
use crate::i18n::{Message, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum ImportError {
    Damaged(Damage),
    Unexpected {
        line: usize,
        column: usize,
    },
    NotAMatch,
    Solo,
    OlderFormat,
    Empty,
    NotTwoPlayers,
    TooLong {
        rounds: usize,
        hours: u64,
    },
    /// With the first round's cause.
    NoRound(LeftOut),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeftOut {
    /// From 1.
    pub round: usize,
    /// Of the player whose game is the cause.
    pub name: String,
    pub cause: RoundError,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoundError {
    OlderVersion {
        version: u64,
        oldest: u64,
    },
    /// With its value as the file has it.
    Option {
        name: &'static str,
        value: String,
    },
    TooManyPieces {
        limit: u32,
    },
    UnreadableAttack,
    NoTopOut,
    Differs {
        total: Total,
        ours: u32,
        theirs: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Total {
    Pieces,
    Lines,
    Attack,
    GarbageCleared,
}

impl ToMessage for ImportError {
    fn to_message(&self) -> Message {
        match self {
            Self::Damaged(cause) => cause.to_message(),
            Self::Unexpected { line, column } => {
                msg!("import-unexpected", line = line.to_string(), column = column.to_string())
            }
            Self::NotAMatch => msg!("import-not-a-match"),
            Self::Solo => msg!("import-solo"),
            Self::OlderFormat => msg!("import-older-format"),
            Self::Empty => msg!("replay-empty"),
            Self::NotTwoPlayers => msg!("import-not-two-players"),
            Self::TooLong { rounds, hours } => msg!("import-too-long", rounds, hours),
            Self::NoRound(LeftOut { round, name, cause }) => {
                msg!("import-no-round", round, name, cause)
            }
        }
    }
}

impl ToMessage for LeftOut {
    fn to_message(&self) -> Message {
        let Self { round, name, cause } = self;
        msg!("import-left-out", round, name, cause)
    }
}

impl ToMessage for RoundError {
    fn to_message(&self) -> Message {
        match self {
            Self::OlderVersion { version, oldest } => {
                msg!(
                    "import-older-version",
                    version = version.to_string(),
                    oldest = oldest.to_string()
                )
            }
            Self::Option { name, value } => msg!("import-option", option = name, value),
            Self::TooManyPieces { limit } => msg!("import-too-many-pieces", limit),
            Self::UnreadableAttack => msg!("import-unreadable-attack"),
            Self::NoTopOut => msg!("import-no-top-out"),
            Self::Differs { total, ours, theirs } => match total {
                Total::Pieces => msg!("import-pieces-differ", ours, theirs),
                Total::Lines => msg!("import-lines-differ", ours, theirs),
                Total::Attack => msg!("import-attack-differs", ours, theirs),
                Total::GarbageCleared => msg!("import-garbage-differs", ours, theirs),
            },
        }
    }
}
