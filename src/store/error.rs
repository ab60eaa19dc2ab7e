//! Why a file could not be read or written.

use std::io;
use std::path::{Path, PathBuf};

use crate::formats::tetrio::ImportError;
use crate::formats::{Damage, FormatError, NotUtf8, PuzzleError};
use crate::i18n::{Message, SystemMessage, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum DiskError {
    NotAFile,
    TooLarge { megabytes: u64 },
    FileInPlaceOfFolder,
    NotUtf8(#[from] NotUtf8),
    System(SystemMessage),
}

impl ToMessage for DiskError {
    fn to_message(&self) -> Message {
        match self {
            Self::NotAFile => msg!("disk-not-a-file"),
            Self::TooLarge { megabytes } => msg!("larger-than-megabytes", megabytes),
            Self::FileInPlaceOfFolder => msg!("disk-file-in-place-of-folder"),
            Self::NotUtf8(cause) => cause.to_message(),
            Self::System(cause) => cause.to_message(),
        }
    }
}

impl From<io::Error> for DiskError {
    fn from(error: io::Error) -> Self {
        Self::System(SystemMessage::from(&error))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum StoreError {
    Unreadable { path: PathBuf, cause: DiskError },
    Unwritable { path: PathBuf, cause: DiskError },
    Damaged { path: PathBuf, cause: Damage },
    InUse { path: PathBuf },
    Newer { path: PathBuf, version: u64 },
    NewerRules { path: PathBuf },
    NotImported { path: PathBuf, cause: Box<ImportError> },
    Puzzle(#[from] PuzzleError),
}

impl ToMessage for StoreError {
    fn to_message(&self) -> Message {
        match self {
            Self::Unreadable { path, cause } => msg!("store-unreadable", path, cause),
            Self::Unwritable { path, cause } => msg!("store-unwritable", path, cause),
            Self::Damaged { path, cause } => msg!("store-damaged", path, cause),
            Self::InUse { path } => msg!("store-in-use", path),
            Self::Newer { path, version } => {
                msg!("store-newer", path, version = version.to_string())
            }
            Self::NewerRules { path } => msg!("store-newer-rules", path),
            Self::NotImported { path, cause } => msg!("not-imported", path, cause = &**cause),
            Self::Puzzle(cause) => cause.to_message(),
        }
    }
}

impl StoreError {
    pub(super) fn unreadable(path: &Path, cause: impl Into<DiskError>) -> Self {
        Self::Unreadable { path: path.to_owned(), cause: cause.into() }
    }

    pub(super) fn unwritable(path: &Path, cause: impl Into<DiskError>) -> Self {
        Self::Unwritable { path: path.to_owned(), cause: cause.into() }
    }

    pub(super) fn in_content(path: &Path, error: impl Into<FormatError>) -> Self {
        let path = path.to_owned();
        match error.into() {
            FormatError::Damaged(cause) => Self::Damaged { path, cause },
            FormatError::NewerVersion(version) => Self::Newer { path, version },
            FormatError::NewerRules => Self::NewerRules { path },
        }
    }
}
