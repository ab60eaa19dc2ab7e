//! What can be wrong in a player's translation.

use super::message::{Message, ToMessage, list, msg};

/// An entry that is left out, so that English takes its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TranslationFault {
    pub line: usize,
    pub id: String,
    pub cause: EntryError,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntryError {
    NoEquals,
    NoText,
    Brace,
    NoDefaultVariant,
    /// In the parser's own words.
    Syntax(String),
    TooLong {
        limit: usize,
    },
    TooIntricate {
        limit: usize,
    },
    Repeated {
        first_line: usize,
    },
    Unknown,
    NearMiss {
        meant: String,
    },
    UnknownVariable {
        name: String,
        known: Vec<String>,
    },
    /// Outside braces, so that it would be shown as it is.
    BareVariable(String),
    PluralForm(String),
    Function(String),
    LongNumber {
        limit: usize,
    },
    /// It quotes a message or a term that is missing, or that quotes it.
    Reference,
}

/// Why none of a file is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TranslationError {
    Newer { version: u64 },
    TooManyEntries { limit: usize },
}

impl ToMessage for TranslationFault {
    fn to_message(&self) -> Message {
        let Self { line, id, cause } = self;
        msg!("translation-fault", line = line.to_string(), id = format!("{id:.40}"), cause)
    }
}

impl ToMessage for EntryError {
    fn to_message(&self) -> Message {
        match self {
            Self::NoEquals => msg!("translation-no-equals"),
            Self::NoText => msg!("translation-no-text"),
            Self::Brace => msg!("translation-brace"),
            Self::NoDefaultVariant => msg!("translation-no-default"),
            Self::Syntax(detail) => msg!("translation-syntax", detail),
            Self::TooLong { limit } => msg!("longer-than-characters", limit),
            Self::TooIntricate { limit } => msg!("translation-too-intricate", limit),
            Self::Repeated { first_line } => {
                msg!("translation-repeated", line = first_line.to_string())
            }
            Self::Unknown => msg!("translation-unknown"),
            Self::NearMiss { meant } => msg!("translation-near-miss", meant),
            Self::UnknownVariable { name, known } if known.is_empty() => {
                msg!("translation-no-variables", name)
            }
            Self::UnknownVariable { name, known } => {
                msg!("translation-unknown-variable", name, known = list(known))
            }
            Self::BareVariable(name) => msg!("translation-bare-variable", name),
            Self::PluralForm(name) => msg!("translation-plural-form", name),
            Self::Function(name) => msg!("translation-function", name),
            Self::LongNumber { limit } => msg!("translation-long-number", limit),
            Self::Reference => msg!("translation-reference"),
        }
    }
}

impl ToMessage for TranslationError {
    fn to_message(&self) -> Message {
        match self {
            Self::Newer { version } => msg!("from-newer-game", version = version.to_string()),
            Self::TooManyEntries { limit } => msg!("translation-too-many", limit),
        }
    }
}
