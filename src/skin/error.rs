//! Why a skin's file cannot be used, installed or exported.

use std::io;
use std::path::{Path, PathBuf};

use crate::formats::{NotUtf8, TomlError};
use crate::i18n::{Message, ToMessage, list, msg, verbatim};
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
    AlreadyThere,
    Zip(#[from] ZipError),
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
pub enum PictureError {
    NotAPicture,
    TooLarge { width: usize, height: usize, megapixels: usize, side: usize },
    Damaged { detail: String },
    NoEnd,
    NoPixels,
    Transparent,
    TooManyShapes { limit: usize },
    UnknownSheet { width: u32, height: u32 },
    GhostSheet,
    TooSmallForSheet { sheet_format: &'static str },
}

impl ToMessage for PictureError {
    fn to_message(&self) -> Message {
        match self {
            Self::NotAPicture => msg!("picture-not-a-picture"),
            Self::TooLarge { width, height, megapixels, side } => msg!(
                "picture-too-large",
                width = width.to_string(),
                height = height.to_string(),
                megapixels,
                side = side.to_string()
            ),
            Self::Damaged { detail } => msg!("picture-damaged", detail),
            Self::NoEnd => msg!("picture-no-end"),
            Self::NoPixels => msg!("picture-no-pixels"),
            Self::TooManyShapes { limit } => msg!("picture-too-many-shapes", limit),
            Self::Transparent => msg!("picture-transparent"),
            Self::UnknownSheet { width, height } => msg!(
                "picture-unknown-sheet",
                width = width.to_string(),
                height = height.to_string()
            ),
            Self::GhostSheet => msg!("picture-ghost-sheet"),
            Self::TooSmallForSheet { sheet_format } => {
                msg!("picture-too-small-for-sheet", sheet_format)
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum SoundError {
    CutShort,
    UnknownFormat,
    TooLong { seconds: u64, limit: u64 },
    UnplayableSound { detail: String },
    UnplayableMusic { detail: String },
}

impl ToMessage for SoundError {
    fn to_message(&self) -> Message {
        match self {
            Self::CutShort => msg!("sound-cut-short"),
            Self::UnknownFormat => msg!("sound-unknown-format"),
            Self::TooLong { seconds, limit } => msg!("sound-too-long", seconds, limit),
            Self::UnplayableSound { detail } => msg!("sound-unplayable", detail),
            Self::UnplayableMusic { detail } => msg!("sound-unplayable-music", detail),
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
pub enum ManifestError {
    TooLarge { kilobytes: usize },
    NotUtf8(#[from] NotUtf8),
    Syntax(#[from] TomlError),
    BadValue { line: usize, key: String, cause: BadValue },
}

impl ToMessage for ManifestError {
    fn to_message(&self) -> Message {
        match self {
            Self::TooLarge { kilobytes } => msg!("manifest-too-large", kilobytes),
            Self::NotUtf8(cause) => cause.to_message(),
            Self::Syntax(cause) => cause.to_message(),
            Self::BadValue { line, key, cause } => {
                msg!("manifest-bad-value", line = line.to_string(), key, cause)
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum BadValue {
    NotText,
    NotAColour,
    NotOneOf(&'static [&'static str]),
    Newer,
}

impl ToMessage for BadValue {
    fn to_message(&self) -> Message {
        match self {
            Self::NotText => msg!("manifest-not-text"),
            Self::NotAColour => msg!("manifest-not-a-colour"),
            Self::NotOneOf(names) => msg!("manifest-not-one-of", choices = list(*names)),
            Self::Newer => msg!("manifest-newer"),
        }
    }
}
