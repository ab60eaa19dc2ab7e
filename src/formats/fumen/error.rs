//! Why a text is no fumen, or a puzzle cannot be one.

/// A thousand pages of dense fields come to half of this.
pub const LONGEST_TEXT: usize = 1 << 20;
pub const MOST_PAGES: usize = 10_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FumenError {
    #[error("it is no fumen: a fumen has v115@ or v110@ in it")]
    Unmarked,
    #[error("the fumen is longer than the limit of {LONGEST_TEXT} characters")]
    TooLong,
    #[error("the fumen has more than the limit of {MOST_PAGES} pages")]
    TooManyPages,
    #[error("the fumen has {0:?} in it, which no fumen has")]
    Stray(char),
    #[error("page {page} of the fumen is cut short")]
    CutShort { page: usize },
    #[error("page {page} of the fumen is damaged in its field")]
    DamagedField { page: usize },
    #[error("page {page} of the fumen is damaged: its piece is outside the field")]
    PieceOutside { page: usize },
    #[error("page {page} of the fumen is damaged in its comment")]
    DamagedComment { page: usize },
    #[error("a fumen cannot hold the V piece")]
    VPiece,
    #[error("a fumen cannot hold a board of more than 23 rows")]
    BoardTooTall,
    #[error("a fumen cannot hold so long a name and hint")]
    CommentTooLong,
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
