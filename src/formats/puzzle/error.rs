//! What can be wrong with a puzzle and with its file.

use std::path::PathBuf;

use strum::VariantNames;

use crate::engine::{BoardError, Level, RuleSetName, SetupError, TaskKind, UnknownRules};
use crate::formats::toml_file::SyntaxError;

/// In the order that they are written.
pub(super) const KEYS: [&str; 10] =
    ["version", "name", "hint", "rules", "level", "gravity", "queue", "hold", "goal", "board"];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("{}, line {line}: {cause}", path.display())]
    AtLine { path: PathBuf, line: usize, cause: PuzzleLineError },
    #[error(
        "{}: it has no goal; add a line such as goal = {{ lines = 2 }} above any [table]",
        path.display()
    )]
    NoGoal { path: PathBuf },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleLineError {
    #[error(transparent)]
    Syntax(SyntaxError),
    #[error("it is from a newer Minofall (format {version})")]
    Newer { version: u32 },
    #[error("{key} is given twice")]
    Repeated { key: String },
    #[error("{key:.40}: {cause}")]
    Value { key: String, cause: PuzzleValueError },
    #[error(transparent)]
    Board(BoardError),
    #[error("level: the {rules} rules start at levels {first} to {last}")]
    Level { rules: RuleSetName, first: Level, last: Level },
    #[error(transparent)]
    Unplayable(Unplayable),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleValueError {
    #[error("it must be text in quotes")]
    NotText,
    #[error("it is longer than the limit of {limit} characters")]
    TooLong { limit: usize },
    #[error("it must be a whole number from {least} to {most}")]
    NotANumber { least: u32, most: u32 },
    #[error("it must be true or false")]
    NotASwitch,
    #[error("it must be one of {}, such as {{ lines = 2 }}", TaskKind::VARIANTS.join(", "))]
    NotAGoal,
    #[error("{goal} must be true")]
    GoalNotTrue { goal: TaskKind },
    #[error(transparent)]
    Queue(#[from] QueueError),
    #[error("only one piece can be held")]
    SeveralHeld,
    #[error(transparent)]
    Rules(#[from] UnknownRules),
    #[error("a puzzle has no such key; the keys are {}", KEYS.join(", "))]
    UnknownKey,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum QueueError {
    #[error("{letter:?} is no piece; use I O T S Z J L")]
    NoSuchPiece { letter: char },
    #[error("it is longer than the limit of {limit} pieces")]
    TooLong { limit: usize },
}

/// Why a puzzle cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error("the {rules} rules have no hold")]
    NoHold { rules: RuleSetName },
    #[error("the {rules} rules have no T-spins")]
    NoSpins { rules: RuleSetName },
    #[error("the board has no garbage to clear")]
    NoGarbage,
    #[error("the goal is to place {wanted} pieces, but there are only {pieces}")]
    TooFewPieces { wanted: u32, pieces: usize },
    #[error(transparent)]
    Queue(SetupError),
    #[error(transparent)]
    Hold(SetupError),
    #[error("the board leaves the first piece no room to appear")]
    NoRoom,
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
