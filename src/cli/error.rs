//! What the commands themselves refuse.

use std::path::PathBuf;

use crate::bot::{BotError, Program, ProgramError, Strength};
use crate::engine::{Kind, Level, RuleSetName};
use crate::net::{ListenError, ProtocolError};

/// Arguments that are wrong, or do not go together. The exit status is 2.
#[derive(Debug, thiserror::Error)]
pub enum UsageError {
    #[error("--no-gravity needs --mode zen")]
    GravityNeeded,
    #[error("another program can play only --rules modern")]
    ProgramNeedsModern,
    #[error("--level {level}: the {rules} rules start at levels {first} to {last}")]
    Level { level: Level, rules: RuleSetName, first: Level, last: Level },
    #[error("--level {level}: the {rules} rules have no levels")]
    NoLevels { level: Level, rules: RuleSetName },
    #[error("the strengths are 1 to {full}", full = Strength::FULL)]
    Strength,
    #[error(transparent)]
    Program(#[from] ProgramError),
    #[error("'{0}' is no piece of the modern rules; use I O T S Z J L")]
    NotModern(Kind),
    #[error("give 1 to {most} pieces")]
    QueueLength { most: usize },
}

#[derive(Debug, thiserror::Error)]
pub enum CliError {
    #[error("{0}: there is no such program")]
    NoSuchProgram(Program),
    #[error(transparent)]
    BotNotStarted(BotError),
    #[error("cannot write in {0}")]
    CannotWrite(PathBuf),
    #[error("listen, in the settings, is not valid")]
    ListenSetting(#[source] ListenError),
    #[error("The match has no result. {0}")]
    NoResult(ProtocolError),
    #[error("there is no unfinished game to resume")]
    NothingToResume,
    #[error("--page {page}: the fumen's last page is {last}")]
    NoSuchPage { page: u16, last: usize },
    #[error("the line is longer than {megabytes} MB")]
    LongLine { megabytes: usize },
    #[error("the line is not UTF-8")]
    NotUtf8,
    #[error("line {0} could not be played")]
    BadLine(usize),
    #[error("{count} lines could not be played, from line {first}")]
    BadLines { count: usize, first: usize },
}
