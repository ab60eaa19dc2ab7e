//! Why a skin's file cannot be used, installed or exported.

use std::io;
use std::path::{Path, PathBuf};

use crate::formats::{NotUtf8, TomlError};
use crate::store::{DiskError, StoreError};

/// A file that could not be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct Problem {
    pub path: PathBuf,
    pub cause: SkinError,
}

impl Problem {
    pub fn new(path: &Path, cause: impl Into<SkinError>) -> Self {
        Self { path: path.to_owned(), cause: cause.into() }
    }
}

/// A `detail` is in the words of the library that failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SkinError {
    #[error(transparent)]
    Disk(#[from] DiskError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{detail}")]
    Library { detail: String },
    #[error("it is empty")]
    Empty,
    #[error("it holds nothing that a skin is made of")]
    NothingToUse,
    #[error("it holds more than the limit of {limit} files")]
    TooManyFiles { limit: usize },
    #[error("the skin is larger than the limit of {megabytes} MB")]
    SkinTooLarge { megabytes: u64 },
    #[error("the skin cannot be installed here: {0}")]
    CannotInstall(DiskError),
    #[error("it is there already, so nothing was written; choose a new folder")]
    AlreadyThere,
    #[error(transparent)]
    Zip(#[from] ZipError),
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error(transparent)]
    Sound(#[from] SoundError),
    #[error(transparent)]
    Font(#[from] FontError),
    #[error(transparent)]
    Manifest(#[from] ManifestError),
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
pub enum ZipError {
    #[error("the zip is damaged or cut short ({detail})")]
    Damaged { detail: String },
    #[error("the zip is damaged or cut short (a file is not the size that it says)")]
    WrongSize,
    #[error("the zip is larger than the limit of {megabytes} MB")]
    TooLarge { megabytes: u64 },
    #[error("the zip unpacks to more than the limit of {megabytes} MB")]
    UnpacksTooLarge { megabytes: u64 },
    #[error("the zip holds more than the limit of {limit} entries")]
    TooManyEntries { limit: usize },
    #[error("it cannot be unpacked ({detail})")]
    CannotUnpack { detail: String },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("it is not a picture, or is cut short")]
    NotAPicture,
    #[error(
        "it is {width} × {height}, and the limit is {megapixels} megapixels and {side} pixels a side"
    )]
    TooLarge { width: usize, height: usize, megapixels: usize, side: usize },
    #[error("the picture is damaged or cut short ({detail})")]
    Damaged { detail: String },
    #[error("the picture is damaged or cut short (it has no end)")]
    NoEnd,
    #[error("the picture has no pixels")]
    NoPixels,
    #[error("the picture is wholly transparent")]
    Transparent,
    #[error(
        "{width} × {height} is the shape of no known sheet; name a background background.png, or set sheet_format in skin.toml"
    )]
    UnknownSheet { width: u32, height: u32 },
    #[error(
        "it is a TETR.IO ghost sheet, which has no tiles for the pieces; use the skin's main sheet"
    )]
    GhostSheet,
    #[error("it is too small for a {sheet_format} sheet")]
    TooSmallForSheet { sheet_format: &'static str },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SoundError {
    #[error("the sound is cut short")]
    CutShort,
    #[error("it is not a WAV, OGG, MP3, FLAC, Opus or AIFF sound of known length")]
    UnknownFormat,
    #[error("it lasts {seconds} seconds, and the limit is {limit}")]
    TooLong { seconds: u64, limit: u64 },
    #[error("it is not a sound that can be played ({detail})")]
    UnplayableSound { detail: String },
    #[error("it is not music that can be played ({detail})")]
    UnplayableMusic { detail: String },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FontError {
    #[error("the font is cut short")]
    CutShort,
    #[error("it is not a font that can be drawn ({detail})")]
    Undrawable { detail: String },
    #[error("it is not a font that can be drawn (its letters are blank)")]
    Blank,
    #[error("its path is not UTF-8")]
    PathNotUtf8,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ManifestError {
    #[error("it is larger than the limit of {kilobytes} KB")]
    TooLarge { kilobytes: usize },
    #[error(transparent)]
    NotUtf8(#[from] NotUtf8),
    #[error(transparent)]
    Syntax(#[from] TomlError),
    #[error("line {line}: {key} {cause}")]
    BadValue { line: usize, key: String, cause: BadValue },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadValue {
    #[error("must be text in quotes")]
    NotText,
    #[error("must be a colour such as \"#ffcc00\"")]
    NotAColour,
    #[error("must be one of {}", .0.join(", "))]
    NotOneOf(&'static [&'static str]),
    #[error("is newer than this Minofall knows")]
    Newer,
}
