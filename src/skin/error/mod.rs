//! Why a skin's file cannot be used, installed or exported.

mod manifest;
mod picture;
mod sound;

use std::io;
use std::path::{Path, PathBuf};

pub use self::manifest::{BadValue, ManifestError};
pub use self::picture::PictureError;
pub use self::sound::SoundError;
use crate::formats::NotUtf8;
use crate::i18n::{Message, ToMessage, msg, verbatim};
use crate::store::{DiskError, StoreError};

/// A file that could not be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub struct Problem {
    pub path: PathBuf,
    pub cause: SkinError,
}

impl ToMessage for Problem {
    fn to_message(&self) -> Message {
        let Self { path, cause } = self;
        msg!("with-cause", subject = path, cause)
    }
}

impl Problem {
    pub fn new(path: &Path, cause: impl Into<SkinError>) -> Self {
        Self { path: path.to_owned(), cause: cause.into() }
    }
}

/// A `detail` is in the words of the library that failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum SkinError {
    Disk(#[from] DiskError),
    Store(#[from] StoreError),
    Library { detail: String },
    Empty,
    NothingToUse,
    TooManyFiles { limit: usize },
    SkinTooLarge { megabytes: u64 },
    CannotInstall(DiskError),
    CannotRemove(DiskError),
    CannotOpenFolder(DiskError),
    AlreadyThere,
    Zip(#[from] ZipError),
    Tpse(#[from] TpseError),
    Picture(#[from] PictureError),
    Sound(#[from] SoundError),
    Font(#[from] FontError),
    Manifest(#[from] ManifestError),
}

impl ToMessage for SkinError {
    fn to_message(&self) -> Message {
        match self {
            Self::Disk(cause) => cause.to_message(),
            Self::Store(cause) => cause.to_message(),
            Self::Library { detail } => verbatim(detail),
            Self::Empty => msg!("skin-empty"),
            Self::NothingToUse => msg!("skin-nothing-to-use"),
            Self::TooManyFiles { limit } => msg!("skin-too-many-files", limit),
            Self::SkinTooLarge { megabytes } => msg!("skin-too-large", megabytes),
            Self::CannotInstall(cause) => msg!("skin-cannot-install", cause),
            Self::AlreadyThere => msg!("skin-already-there"),
            Self::Zip(cause) => cause.to_message(),
            Self::Tpse(cause) => cause.to_message(),
            Self::CannotRemove(cause) => msg!("skin-cannot-remove", cause),
            Self::CannotOpenFolder(cause) => msg!("skin-cannot-open-folder", cause),
            Self::Picture(cause) => cause.to_message(),
            Self::Sound(cause) => cause.to_message(),
            Self::Font(cause) => cause.to_message(),
            Self::Manifest(cause) => cause.to_message(),
        }
    }
}

impl SkinError {
    pub(super) fn library(error: impl ToString) -> Self {
        Self::Library { detail: error.to_string() }
    }
}

impl From<io::Error> for SkinError {
    fn from(error: io::Error) -> Self {
        Self::Disk(error.into())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum ZipError {
    Damaged { detail: String },
    WrongSize,
    TooLarge { megabytes: u64 },
    UnpacksTooLarge { megabytes: u64 },
    TooManyEntries { limit: usize },
    CannotUnpack { detail: String },
}

impl ToMessage for ZipError {
    fn to_message(&self) -> Message {
        match self {
            Self::Damaged { detail } => msg!("zip-damaged", detail),
            Self::WrongSize => msg!("zip-wrong-size"),
            Self::TooLarge { megabytes } => msg!("zip-too-large", megabytes),
            Self::UnpacksTooLarge { megabytes } => msg!("zip-unpacks-too-large", megabytes),
            Self::TooManyEntries { limit } => msg!("zip-too-many-entries", limit),
            Self::CannotUnpack { detail } => msg!("zip-cannot-unpack", detail),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum FontError {
    CutShort,
    Undrawable { detail: String },
    Blank,
    PathNotUtf8,
}

impl ToMessage for FontError {
    fn to_message(&self) -> Message {
        match self {
            Self::CutShort => msg!("font-cut-short"),
            Self::Undrawable { detail } => msg!("font-undrawable", detail),
            Self::Blank => msg!("font-blank"),
            Self::PathNotUtf8 => msg!("font-path-not-utf8"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum TpseError {
    NotUtf8(NotUtf8),
    Damaged { line: usize },
    NoSkin,
    NotEmbedded { key: &'static str },
}

impl ToMessage for TpseError {
    fn to_message(&self) -> Message {
        match self {
            Self::NotUtf8(cause) => cause.to_message(),
            Self::Damaged { line } => msg!("tpse-damaged", line = line.to_string()),
            Self::NoSkin => msg!("tpse-no-skin"),
            Self::NotEmbedded { key } => msg!("tpse-not-embedded", key),
        }
    }
}
