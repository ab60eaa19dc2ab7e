//! What can be wrong with a puzzle and with its file.

use std::path::PathBuf;

use strum::VariantNames;

use crate::engine::{BoardError, Level, RuleSetName, SetupError, TaskKind, UnknownRules};
use crate::formats::toml_file::SyntaxError;
use crate::i18n::{Message, ToMessage, list, msg};

/// In the order that they are written.
pub(super) const KEYS: [&str; 10] =
    ["version", "name", "hint", "rules", "level", "gravity", "queue", "hold", "goal", "board"];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum PuzzleError {
    AtLine { path: PathBuf, line: usize, cause: PuzzleLineError },
    NoGoal { path: PathBuf },
}

impl ToMessage for PuzzleError {
    fn to_message(&self) -> Message {
        match self {
            Self::AtLine { path, line, cause } => {
                msg!("at-line", path, line = line.to_string(), cause)
            }
            Self::NoGoal { path } => msg!("puzzle-no-goal", path),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum PuzzleLineError {
    Syntax(SyntaxError),
    Newer { version: u32 },
    Repeated { key: String },
    Value { key: String, cause: PuzzleValueError },
    Board(BoardError),
    Level { rules: RuleSetName, first: Level, last: Level },
    Unplayable(Unplayable),
}

impl ToMessage for PuzzleLineError {
    fn to_message(&self) -> Message {
        match self {
            Self::Syntax(cause) => cause.to_message(),
            Self::Newer { version } => msg!("from-newer-game", version = version.to_string()),
            Self::Repeated { key } => msg!("puzzle-repeated", key),
            Self::Value { key, cause } => msg!("with-cause", subject = format!("{key:.40}"), cause),
            Self::Board(cause) => cause.to_message(),
            Self::Level { rules, first, last } => {
                msg!("puzzle-level", rules, first = first.to_string(), last = last.to_string())
            }
            Self::Unplayable(cause) => cause.to_message(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum PuzzleValueError {
    NotText,
    TooLong { limit: usize },
    NotANumber { least: u32, most: u32 },
    NotASwitch,
    NotAGoal,
    GoalNotTrue { goal: TaskKind },
    Queue(#[from] QueueError),
    SeveralHeld,
    Rules(#[from] UnknownRules),
    UnknownKey,
}

impl ToMessage for PuzzleValueError {
    fn to_message(&self) -> Message {
        match self {
            Self::NotText => msg!("puzzle-not-text"),
            Self::TooLong { limit } => msg!("longer-than-characters", limit),
            Self::NotANumber { least, most } => {
                msg!("not-a-whole-number", least = least.to_string(), most = most.to_string())
            }
            Self::NotASwitch => msg!("puzzle-not-a-switch"),
            Self::NotAGoal => msg!("puzzle-not-a-goal", choices = list(TaskKind::VARIANTS)),
            Self::GoalNotTrue { goal } => msg!("puzzle-goal-not-true", goal = goal.to_string()),
            Self::Queue(cause) => cause.to_message(),
            Self::SeveralHeld => msg!("puzzle-several-held"),
            Self::Rules(cause) => cause.to_message(),
            Self::UnknownKey => msg!("puzzle-unknown-key", keys = list(KEYS)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum QueueError {
    NoSuchPiece { letter: char },
    TooLong { limit: usize },
}

impl ToMessage for QueueError {
    fn to_message(&self) -> Message {
        match self {
            Self::NoSuchPiece { letter } => {
                msg!("queue-no-such-piece", letter = format!("{letter:?}"))
            }
            Self::TooLong { limit } => msg!("queue-too-long", limit),
        }
    }
}

/// Why a puzzle cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum Unplayable {
    NoHold { rules: RuleSetName },
    NoSpins { rules: RuleSetName },
    NoGarbage,
    TooFewPieces { wanted: u32, pieces: usize },
    Queue(SetupError),
    Hold(SetupError),
    NoRoom,
}

impl ToMessage for Unplayable {
    fn to_message(&self) -> Message {
        match self {
            Self::NoHold { rules } => msg!("unplayable-no-hold", rules),
            Self::NoSpins { rules } => msg!("unplayable-no-spins", rules),
            Self::NoGarbage => msg!("unplayable-no-garbage"),
            Self::TooFewPieces { wanted, pieces } => {
                msg!("unplayable-too-few-pieces", wanted, pieces)
            }
            Self::Queue(cause) => cause.to_message(),
            Self::Hold(cause) => cause.to_message(),
            Self::NoRoom => msg!("unplayable-no-room"),
        }
    }
}

impl Unplayable {
    /// The key of its file that is at fault.
    pub(super) fn key(&self) -> &'static str {
        match self {
            Self::NoHold { .. } | Self::Hold(_) => "hold",
            Self::NoSpins { .. } | Self::NoGarbage | Self::TooFewPieces { .. } => "goal",
            Self::Queue(_) => "queue",
            Self::NoRoom => "board",
        }
    }
}
