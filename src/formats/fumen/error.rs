//! Why a text is no fumen, or a puzzle cannot be one.

use crate::i18n::{Message, ToMessage, msg};

/// A thousand pages of dense fields come to half of this.
pub const LONGEST_TEXT: usize = 1 << 20;
pub const MOST_PAGES: usize = 10_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum FumenError {
    Unmarked,
    TooLong,
    TooManyPages,
    Stray(char),
    CutShort { page: usize },
    DamagedField { page: usize },
    PieceOutside { page: usize },
    DamagedComment { page: usize },
    VPiece,
    BoardTooTall,
    CommentTooLong,
}

impl ToMessage for FumenError {
    fn to_message(&self) -> Message {
        match self {
            Self::Unmarked => msg!("fumen-unmarked"),
            Self::TooLong => msg!("fumen-too-long", limit = LONGEST_TEXT),
            Self::TooManyPages => msg!("fumen-too-many-pages", limit = MOST_PAGES),
            Self::Stray(letter) => msg!("fumen-stray", letter = format!("{letter:?}")),
            Self::CutShort { page } => msg!("fumen-cut-short", page),
            Self::DamagedField { page } => msg!("fumen-damaged-field", page),
            Self::PieceOutside { page } => msg!("fumen-piece-outside", page),
            Self::DamagedComment { page } => msg!("fumen-damaged-comment", page),
            Self::VPiece => msg!("fumen-v-piece"),
            Self::BoardTooTall => msg!("fumen-board-too-tall"),
            Self::CommentTooLong => msg!("fumen-comment-too-long"),
        }
    }
}

/// What is wrong with the page that is being read.
pub enum PageDamage {
    CutShort,
    Field,
    Piece,
    Comment,
}

impl PageDamage {
    /// Pages count from 1.
    pub fn on(self, page: usize) -> FumenError {
        match self {
            Self::CutShort => FumenError::CutShort { page },
            Self::Field => FumenError::DamagedField { page },
            Self::Piece => FumenError::PieceOutside { page },
            Self::Comment => FumenError::DamagedComment { page },
        }
    }
}
