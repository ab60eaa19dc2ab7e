//! What the stores have to tell the player.

use std::fmt;
use std::path::PathBuf;

use super::error::StoreError;
use crate::formats::{GameId, SettingsFault};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    File(#[from] StoreError),
    #[error("{0}; its last good copy is used")]
    SpareUsed(StoreError),
    #[error("{damage}, and is set aside as {}", aside.display())]
    SetAside { damage: StoreError, aside: PathBuf },
    #[error("{damage}, and is set aside as {}; its last good copy is used", aside.display())]
    SetAsideForSpare { damage: StoreError, aside: PathBuf },
    #[error("The game goes on, but its replay starts here: {0}")]
    EarlierMovesLost(StoreError),
    #[error("The default settings are used: {0}")]
    DefaultSettings(StoreError),
    #[error(transparent)]
    Setting(#[from] SettingsFault),
    #[error(transparent)]
    NotWritten(FailedWrite),
    #[error("An empty save was not removed: {0}")]
    EmptySaveLeft(StoreError),
    #[error("Old replays are not removed: {0}")]
    NotPruned(StoreError),
    #[error("The copy is not saved: {0}")]
    CopyNotSaved(StoreError),
    #[error("The puzzle is not saved: {0}")]
    PuzzleNotSaved(StoreError),
    #[error("Your earlier draft is not kept: {0}")]
    DraftNotArchived(StoreError),
}

/// What a write stores. Writes of one target keep their order, even through failures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteTarget {
    Scores,
    Game(GameId),
    Replay(GameId),
    Stars,
    Settings,
    Solved,
    Practice,
    Draft,
    Pads,
}

/// A write that has not worked yet, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FailedWrite {
    pub subject: WriteTarget,
    pub cause: StoreError,
}

impl fmt::Display for FailedWrite {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = &self.cause;
        match self.subject {
            WriteTarget::Scores => write!(out, "Scores are not kept: {cause}"),
            WriteTarget::Game(_) => write!(out, "The game is not saved: {cause}"),
            WriteTarget::Replay(_) => write!(out, "The replay is not kept: {cause}"),
            WriteTarget::Stars => write!(out, "The star is not kept: {cause}"),
            WriteTarget::Settings => write!(out, "Settings are not kept: {cause}"),
            WriteTarget::Solved => write!(out, "The puzzle is not marked as solved: {cause}"),
            WriteTarget::Practice => write!(out, "Your practice is not kept: {cause}"),
            WriteTarget::Draft => write!(out, "The draft is not kept: {cause}"),
            WriteTarget::Pads => write!(out, "The pad's set-up is not kept: {cause}"),
        }
    }
}

/// A list of faults, for work that goes on past them.
pub(super) trait Faults {
    /// Adds the error, if there is one.
    fn note<T>(&mut self, outcome: Result<T, impl Into<Fault>>) -> Option<T>;
}

impl Faults for Vec<Fault> {
    fn note<T>(&mut self, outcome: Result<T, impl Into<Fault>>) -> Option<T> {
        outcome.map_err(|error| self.push(error.into())).ok()
    }
}
