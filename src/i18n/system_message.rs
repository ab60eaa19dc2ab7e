//! What the system or a library has said.

use std::io::{self, ErrorKind};

use super::message::{Message, ToMessage, msg, verbatim};

/// It is only ever shown. The usual failures are translated, and the rest stay in their own words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub struct SystemMessage {
    kind: ErrorKind,
    words: String,
}

impl SystemMessage {
    pub fn of(error: impl ToString) -> Self {
        Self { kind: ErrorKind::Other, words: error.to_string() }
    }
}

impl From<&io::Error> for SystemMessage {
    fn from(error: &io::Error) -> Self {
        Self { kind: error.kind(), words: error.to_string() }
    }
}

impl ToMessage for SystemMessage {
    fn to_message(&self) -> Message {
        match self.kind {
            ErrorKind::NotFound => msg!("system-not-found"),
            ErrorKind::PermissionDenied => msg!("system-not-allowed"),
            ErrorKind::AlreadyExists => msg!("system-exists"),
            ErrorKind::IsADirectory => msg!("system-is-a-folder"),
            ErrorKind::NotADirectory => msg!("system-not-a-folder"),
            ErrorKind::ReadOnlyFilesystem => msg!("system-read-only"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("system-disk-full"),
            ErrorKind::FileTooLarge => msg!("system-file-too-large"),
            ErrorKind::InvalidFilename => msg!("system-bad-name"),
            ErrorKind::TimedOut => msg!("system-timed-out"),
            ErrorKind::HostUnreachable | ErrorKind::NetworkUnreachable | ErrorKind::NetworkDown => {
                msg!("system-no-route")
            }
            ErrorKind::AddrNotAvailable => msg!("system-foreign-address"),
            ErrorKind::ConnectionReset | ErrorKind::ConnectionAborted => msg!("system-reset"),
            _ => verbatim(&self.words),
        }
    }
}
