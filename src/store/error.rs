//! Why a file could not be read or written.

use std::io;
use std::path::{Path, PathBuf};

use crate::formats::{Damage, FormatError, NotUtf8, PuzzleError, SystemMessage};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiskError {
    #[error("it is not a file")]
    NotAFile,
    #[error("it is larger than the limit of {megabytes} MB")]
    TooLarge { megabytes: u64 },
    #[error("a file is in the place of its folder")]
    FileInPlaceOfFolder,
    #[error(transparent)]
    NotUtf8(#[from] NotUtf8),
    #[error(transparent)]
    System(SystemMessage),
}

impl From<io::Error> for DiskError {
    fn from(error: io::Error) -> Self {
        Self::System(SystemMessage::of(error))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: DiskError },
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: DiskError },
    #[error("{} is damaged ({cause})", path.display())]
    Damaged { path: PathBuf, cause: Damage },
    #[error("{} is being played in another window", path.display())]
    InUse { path: PathBuf },
    #[error("{} is from a newer Minofall (format {version}) and is left as it is", path.display())]
    Newer { path: PathBuf, version: u64 },
    #[error("{} has rules from a newer Minofall and is left as it is", path.display())]
    NewerRules { path: PathBuf },
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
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
