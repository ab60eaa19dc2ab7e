//! Why a sound or a piece of music cannot be used.

use crate::i18n::{Message, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum SoundError {
    CutShort,
    UnknownFormat,
    TooLong { seconds: u64, limit: u64 },
    TooLargeTogether { megabytes: usize },
    TooManySongs { limit: usize },
    UnplayableSound { detail: String },
    UnplayableMusic { detail: String },
}

impl ToMessage for SoundError {
    fn to_message(&self) -> Message {
        match self {
            Self::CutShort => msg!("sound-cut-short"),
            Self::UnknownFormat => msg!("sound-unknown-format"),
            Self::TooLong { seconds, limit } => msg!("sound-too-long", seconds, limit),
            Self::TooLargeTogether { megabytes } => msg!("sound-too-large-together", megabytes),
            Self::TooManySongs { limit } => msg!("sound-too-many-songs", limit),
            Self::UnplayableSound { detail } => msg!("sound-unplayable", detail),
            Self::UnplayableMusic { detail } => msg!("sound-unplayable-music", detail),
        }
    }
}
