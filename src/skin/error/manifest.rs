//! What is wrong in `skin.toml`, or in a picture of the interface.

use std::ops::RangeInclusive;

use crate::formats::{NotUtf8, TomlError};
use crate::i18n::{Message, ToMessage, list, msg};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum ManifestError {
    TooLarge { kilobytes: usize },
    NotUtf8(#[from] NotUtf8),
    Syntax(#[from] TomlError),
    BadValue { line: usize, key: String, cause: BadValue },
    More { count: usize },
    TooThinToSlice,
}

impl ToMessage for ManifestError {
    fn to_message(&self) -> Message {
        match self {
            Self::TooLarge { kilobytes } => msg!("manifest-too-large", kilobytes),
            Self::NotUtf8(cause) => cause.to_message(),
            Self::Syntax(cause) => cause.to_message(),
            Self::More { count } => msg!("manifest-more-faults", count),
            Self::TooThinToSlice => msg!("decoration-too-thin"),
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
    NotColours { most: usize },
    NotANumber(RangeInclusive<u8>),
    NotAWholeNumber(RangeInclusive<u8>),
    NotPalettes,
    TooManyPalettes { most: usize },
    InPalette,
    Newer,
}

impl ToMessage for BadValue {
    fn to_message(&self) -> Message {
        match self {
            Self::NotText => msg!("manifest-not-text"),
            Self::NotAColour => msg!("manifest-not-a-colour"),
            Self::NotOneOf(names) => msg!("manifest-not-one-of", choices = list(*names)),
            Self::NotColours { most } => msg!("manifest-not-colours", most),
            Self::NotANumber(range) => msg!(
                "manifest-not-a-number",
                least = u32::from(*range.start()),
                most = u32::from(*range.end())
            ),
            Self::NotAWholeNumber(range) => msg!(
                "manifest-not-a-whole-number",
                least = u32::from(*range.start()),
                most = u32::from(*range.end())
            ),
            Self::NotPalettes => msg!("manifest-not-palettes"),
            Self::TooManyPalettes { most } => msg!("manifest-too-many-palettes", most),
            Self::InPalette => msg!("manifest-in-palette"),
            Self::Newer => msg!("manifest-newer"),
        }
    }
}
