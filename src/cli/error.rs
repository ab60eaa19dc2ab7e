//! How a command fails, and what the commands themselves refuse.

use std::io;
use std::path::PathBuf;

use crate::bot::{BotError, Program, Strength};
use crate::engine::{Kind, LengthUnit, Level};
use crate::i18n::{Message, SystemMessage, ToMessage, msg};
use crate::net::{ListenError, NetError, RelayError};

pub type Result<T, E = Failure> = std::result::Result<T, E>;

pub enum Failure {
    /// The exit status is 2.
    Usage(Message),
    /// A reader such as `head` has had all it wants.
    BrokenPipe,
    Other(Message),
}

impl Failure {
    pub fn usage(cause: impl ToMessage) -> Self {
        Self::Usage(cause.to_message())
    }

    /// `subject` is usually a file.
    pub fn about(subject: impl ToMessage, cause: impl ToMessage) -> Self {
        Self::Other(msg!("with-cause", subject, cause))
    }
}

impl<E: ToMessage> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Other(error.to_message())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::BrokenPipe,
            _ => SystemMessage::from(&error).into(),
        }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        io::Error::from(error).into()
    }
}

/// Arguments that are wrong, or do not go together.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum UsageError {
    GravityNeeded,
    NoLength(LengthUnit),
    ProgramNeedsModern,
    Level { level: Level, rules: String, first: Level, last: Level },
    NoLevels { level: Level, rules: String },
    Strength,

    NotModern(Kind),
    QueueLength { most: usize },
}

impl ToMessage for UsageError {
    fn to_message(&self) -> Message {
        match self {
            Self::GravityNeeded => msg!("usage-gravity-needed"),
            Self::NoLength(LengthUnit::Lines) => msg!("usage-no-lines"),
            Self::NoLength(LengthUnit::Seconds) => msg!("usage-no-seconds"),
            Self::ProgramNeedsModern => msg!("usage-program-needs-modern"),
            Self::Level { level, rules, first, last } => msg!(
                "usage-level",
                level = level.to_string(),
                rules,
                first = first.to_string(),
                last = last.to_string()
            ),
            Self::NoLevels { level, rules } => {
                msg!("usage-no-levels", level = level.to_string(), rules)
            }
            Self::Strength => msg!("usage-strength", full = Strength::FULL.number()),

            Self::NotModern(kind) => msg!("usage-not-modern", kind = kind.to_string()),
            Self::QueueLength { most } => msg!("usage-queue-length", most = most.to_string()),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum CliError {
    NoSuchProgram(Program),
    BotNotStarted(BotError),
    CannotWrite(PathBuf, SystemMessage),
    ListenSetting(ListenError),
    RelaySetting(RelayError),
    NoResult(NetError),
    NothingToResume,
    NoSuchPage { page: u16, last: usize },
    LongLine { megabytes: usize },
    NotUtf8,
    BadLine(usize),
    BadLines { count: usize, first: usize },
}

impl ToMessage for CliError {
    fn to_message(&self) -> Message {
        match self {
            Self::NoSuchProgram(program) => {
                msg!("cli-no-such-program", program = program.to_string())
            }
            Self::BotNotStarted(cause) => cause.to_message(),
            Self::CannotWrite(path, cause) => msg!("cli-cannot-write", path, cause),
            Self::ListenSetting(cause) => msg!("cli-listen-setting", cause),
            Self::RelaySetting(cause) => msg!("relay-bad-setting", cause),
            Self::NoResult(cause) => msg!("cli-no-result", cause),
            Self::NothingToResume => msg!("cli-nothing-to-resume"),
            Self::NoSuchPage { page, last } => {
                msg!("cli-no-such-page", page, last = last.to_string())
            }
            Self::LongLine { megabytes } => msg!("cli-long-line", megabytes),
            Self::NotUtf8 => msg!("cli-not-utf8"),
            Self::BadLine(line) => msg!("cli-bad-line", line = line.to_string()),
            Self::BadLines { count, first } => {
                msg!("cli-bad-lines", count, first = first.to_string())
            }
        }
    }
}
