//! Why some bytes are not the file that they should be.

use super::text::{NotUtf8, SystemMessage};
use super::toml_file::TomlError;
use crate::engine::SnapshotError;

/// A file from a later release is whole, and must never be repaired, replaced or set aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormatError {
    Damaged(Damage),
    NewerVersion(u64),
    /// It names a rule set, a revision or a mode that this release lacks.
    NewerRules,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("it is larger than the limit of {megabytes} MB")]
    TooLarge { megabytes: u64 },
    #[error(transparent)]
    NotUtf8(#[from] NotUtf8),
    #[error(transparent)]
    Toml(#[from] TomlError),
    #[error("line {line}, column {column}")]
    Json { line: usize, column: usize },
    #[error("it is not a Minofall replay")]
    NotAReplay,
    #[error("it is not a Minofall save")]
    NotASave,
    #[error("it is not a Minofall part")]
    NotAPart,
    #[error("it is not a Minofall practice file")]
    NotAPracticeFile,
    #[error("it has no version")]
    NoVersion,
    #[error("it is cut short")]
    CutShort,
    #[error("its checksum is wrong")]
    Checksum,
    #[error(transparent)]
    Undecodable(SystemMessage),
    #[error(transparent)]
    Snapshot(SnapshotError),
    #[error("its date is out of range")]
    Date,
    #[error("its score is out of range")]
    Score,
    #[error("its inputs are malformed")]
    Inputs,
    #[error("it is longer than the limit of {pieces} pieces and {inputs} inputs")]
    GameTooLong { pieces: usize, inputs: usize },
    #[error("it is longer than the limit of {pieces} pieces and {rounds} rounds")]
    MatchTooLong { pieces: usize, rounds: usize },
    #[error("its part {name} is gone")]
    PartGone { name: String },
    #[error("it is not the part that the save names")]
    WrongPart,
    #[error("its moves do not match its pieces")]
    MoveCount,
    #[error("a game has no id")]
    GameId,
    #[error("{section} must be a section: write [{section}]")]
    NotASection { section: &'static str },
    #[error("{key} must be a value, not a table")]
    NotAValue { key: String },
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
