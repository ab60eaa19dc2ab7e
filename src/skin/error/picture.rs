//! Why a picture cannot be used.

use crate::i18n::{Message, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum PictureError {
    NotAPicture,
    TooLarge {
        width: usize,
        height: usize,
        megapixels: usize,
        side: usize,
    },
    Damaged {
        detail: String,
    },
    NoEnd,
    NoPixels,
    Transparent,
    TooManyShapes {
        limit: usize,
    },
    UnknownSheet {
        width: u32,
        height: u32,
    },
    NotAGhostSheet {
        width: u32,
        height: u32,
    },
    TooManyFrames {
        limit: usize,
    },
    AnimationTooLarge {
        megapixels: usize,
    },
    /// The rest of an animation cannot be used, for this cause.
    FirstFrameOnly(Box<Self>),
    TooSmallForSheet {
        sheet_format: &'static str,
    },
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
            Self::NotAGhostSheet { width, height } => msg!(
                "picture-not-a-ghost-sheet",
                width = width.to_string(),
                height = height.to_string()
            ),
            Self::TooManyFrames { limit } => msg!("picture-too-many-frames", limit),
            Self::AnimationTooLarge { megapixels } => {
                msg!("picture-animation-too-large", megapixels)
            }
            Self::FirstFrameOnly(cause) => {
                msg!("picture-first-frame-only", cause = cause.to_message())
            }
            Self::TooSmallForSheet { sheet_format } => {
                msg!("picture-too-small-for-sheet", sheet_format)
            }
        }
    }
}
