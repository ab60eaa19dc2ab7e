//! What is wrong in `skin.toml`.

use crate::formats::{NotUtf8, TomlError};
use crate::i18n::{Message, ToMessage, list, msg};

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
