//! Why some bytes are not the file that they should be.

use super::text::NotUtf8;
use super::toml_file::TomlError;
use crate::engine::SnapshotError;
use crate::i18n::{Message, SystemMessage, ToMessage, msg};

/// A file from a later release is whole, and must never be repaired, replaced or set aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormatError {
    Damaged(Damage),
    NewerVersion(u64),
    /// It names a rule set, a revision or a mode that this release lacks.
    NewerRules,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum Damage {
    TooLarge { megabytes: u64 },
    NotUtf8(#[from] NotUtf8),
    Toml(#[from] TomlError),
    Json { line: usize, column: usize },
    NotAReplay,
    NotASave,
    NotAPart,
    NotAPracticeFile,
    NoVersion,
    CutShort,
    Checksum,
    Undecodable(SystemMessage),
    Snapshot(SnapshotError),
    Rules,
    Date,
    Score,
    Inputs,
    GameTooLong { pieces: usize, inputs: usize },
    MatchTooLong { pieces: usize, rounds: usize },
    PartGone { name: String },
    WrongPart,
    MoveCount,
    GameId,
    Drill,
    NotASection { section: &'static str },
    NotAValue { key: String },
}

impl ToMessage for Damage {
    fn to_message(&self) -> Message {
        match self {
            Self::TooLarge { megabytes } => msg!("larger-than-megabytes", megabytes),
            Self::NotUtf8(cause) => cause.to_message(),
            Self::Toml(cause) => cause.to_message(),
            Self::Json { line, column } => {
                msg!("damage-json", line = line.to_string(), column = column.to_string())
            }
            Self::NotAReplay => msg!("damage-not-a-replay"),
            Self::NotASave => msg!("damage-not-a-save"),
            Self::NotAPart => msg!("damage-not-a-part"),
            Self::NotAPracticeFile => msg!("damage-not-practice"),
            Self::NoVersion => msg!("damage-no-version"),
            Self::CutShort => msg!("damage-cut-short"),
            Self::Checksum => msg!("damage-checksum"),
            Self::Undecodable(cause) => cause.to_message(),
            Self::Snapshot(cause) => cause.to_message(),
            Self::Rules => msg!("damage-rules"),
            Self::Date => msg!("damage-date"),
            Self::Score => msg!("damage-score"),
            Self::Inputs => msg!("damage-inputs"),
            Self::GameTooLong { pieces, inputs } => msg!("damage-game-too-long", pieces, inputs),
            Self::MatchTooLong { pieces, rounds } => msg!("damage-match-too-long", pieces, rounds),
            Self::PartGone { name } => msg!("damage-part-gone", name),
            Self::WrongPart => msg!("damage-wrong-part"),
            Self::MoveCount => msg!("damage-move-count"),
            Self::Drill => msg!("damage-drill"),
            Self::GameId => msg!("damage-game-id"),
            Self::NotASection { section } => msg!("damage-not-a-section", section),
            Self::NotAValue { key } => msg!("not-a-value", key),
        }
    }
}

impl<T: Into<Damage>> From<T> for FormatError {
    fn from(damage: T) -> Self {
        Self::Damaged(damage.into())
    }
}

impl From<SnapshotError> for FormatError {
    fn from(error: SnapshotError) -> Self {
        match error {
            SnapshotError::NewerRules { .. } => Self::NewerRules,
            damage => Self::Damaged(Damage::Snapshot(damage)),
        }
    }
}
