//! What the stores have to tell the player.

use std::path::PathBuf;

use super::error::StoreError;
use crate::formats::{GameId, SettingsFault};
use crate::i18n::{Message, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum Fault {
    File(#[from] StoreError),
    BackupUsed(StoreError),
    SetAside { damage: StoreError, aside: PathBuf },
    SetAsideForBackup { damage: StoreError, aside: PathBuf },
    EarlierMovesLost(StoreError),
    DefaultSettings(StoreError),
    Setting(#[from] SettingsFault),
    NotWritten(FailedWrite),
    EmptySaveLeft(StoreError),
    NotPruned(StoreError),
    CopyNotSaved(StoreError),
    PuzzleNotSaved(StoreError),
    DraftNotArchived(StoreError),
}

impl ToMessage for Fault {
    fn to_message(&self) -> Message {
        match self {
            Self::File(cause) => cause.to_message(),
            Self::BackupUsed(cause) => msg!("fault-backup-used", cause),
            Self::SetAside { damage, aside } => msg!("fault-set-aside", damage, path = aside),
            Self::SetAsideForBackup { damage, aside } => {
                msg!("fault-set-aside-for-backup", damage, path = aside)
            }
            Self::EarlierMovesLost(cause) => msg!("fault-earlier-moves-lost", cause),
            Self::DefaultSettings(cause) => msg!("fault-default-settings", cause),
            Self::Setting(cause) => cause.to_message(),
            Self::NotWritten(cause) => cause.to_message(),
            Self::EmptySaveLeft(cause) => msg!("fault-empty-save-left", cause),
            Self::NotPruned(cause) => msg!("fault-not-pruned", cause),
            Self::CopyNotSaved(cause) => msg!("fault-copy-not-saved", cause),
            Self::PuzzleNotSaved(cause) => msg!("fault-puzzle-not-saved", cause),
            Self::DraftNotArchived(cause) => msg!("fault-draft-not-archived", cause),
        }
    }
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
    Reviews,
    Progress,
    Draft,
    Pads,
    Rules,
}

/// A write that has not worked yet, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub struct FailedWrite {
    pub subject: WriteTarget,
    pub cause: StoreError,
}

impl ToMessage for FailedWrite {
    fn to_message(&self) -> Message {
        let cause = &self.cause;
        match self.subject {
            WriteTarget::Scores => msg!("unwritten-scores", cause),
            WriteTarget::Game(_) => msg!("unwritten-game", cause),
            WriteTarget::Replay(_) => msg!("unwritten-replay", cause),
            WriteTarget::Stars => msg!("unwritten-star", cause),
            WriteTarget::Settings => msg!("unwritten-settings", cause),
            WriteTarget::Solved => msg!("unwritten-solved", cause),
            WriteTarget::Practice => msg!("unwritten-practice", cause),
            WriteTarget::Reviews => msg!("unwritten-reviews", cause),
            WriteTarget::Progress => msg!("unwritten-progress", cause),
            WriteTarget::Draft => msg!("unwritten-draft", cause),
            WriteTarget::Rules => msg!("unwritten-rules", cause),
            WriteTarget::Pads => msg!("unwritten-pads", cause),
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
