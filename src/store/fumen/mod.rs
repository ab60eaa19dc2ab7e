//! Fumen, the community's format for sharing boards: pages of a field, a piece and a comment.

mod comment;
mod digits;
mod goal;
mod pages;
mod puzzle;
mod quiz;
mod search;
#[cfg(test)]
mod tests;

use crate::engine::{Board, Piece};

/// A thousand pages of dense fields come to half of this.
const LONGEST_TEXT: usize = 1 << 20;
const MOST_PAGES: usize = 10_000;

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
    #[error("page {0} of the fumen is {1}")]
    Page(usize, Damage),
    #[error("a fumen cannot hold {0}")]
    CannotHold(&'static str),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("cut short")]
    CutShort,
    #[error("damaged in its field")]
    Field,
    #[error("damaged: its piece is outside the field")]
    Piece,
    #[error("damaged in its comment")]
    Comment,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub board: Board,
    pub piece: Option<Piece>,
    /// The piece becomes part of the next page's field.
    locks: bool,
    /// A page with no comment of its own has the one before, and a quiz moves on as pieces lock.
    pub comment: std::rc::Rc<str>,
}

/// It has one page at least.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fumen {
    pub pages: Vec<Page>,
}

impl Fumen {
    /// Takes the first in a text, whatever is around it. Nothing is fetched.
    pub fn read(text: &str) -> Result<Self, FumenError> {
        if text.len() > LONGEST_TEXT {
            return Err(FumenError::TooLong);
        }
        let search::Found { digits, rows, stray } = search::first_fumen(text)?;
        match (pages::decode(digits, rows), stray) {
            (Err(FumenError::Page(_, Damage::CutShort)), Some(stray)) => {
                Err(FumenError::Stray(stray))
            }
            (pages, _) => Ok(Self { pages: pages? }),
        }
    }
}
