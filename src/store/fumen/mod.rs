//! Fumen, the community's format for sharing boards: pages of a field, a piece and a comment.

mod comment;
mod digits;
mod pages;
mod puzzle;
mod quiz;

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
    /// Takes the string alone, or anything that has it inside, such as a URL. Nothing is fetched.
    pub fn read(text: &str) -> Result<Self, FumenError> {
        if text.len() > LONGEST_TEXT {
            return Err(FumenError::TooLong);
        }
        // Chat programs and browsers escape these in a link.
        let escapes = [("%40", "@"), ("%2B", "+"), ("%2F", "/"), ("%3F", "?"), ("%20", " ")];
        let text = escapes.iter().fold(text.to_owned(), |text, (escape, letter)| {
            text.replace(escape, letter).replace(&escape.to_lowercase(), letter)
        });
        let marks = [("115@", 23), ("110@", 21)].into_iter().flat_map(|(version, rows)| {
            ['v', 'm', 'd', 'V', 'M', 'D'].map(|prefix| (format!("{prefix}{version}"), rows))
        });
        let (start, rows) = marks
            .filter_map(|(mark, rows)| Some((text.find(&mark)? + mark.len(), rows)))
            .min()
            .ok_or(FumenError::Unmarked)?;
        let data = text[start..]
            .split(['&', '#', '"', '\'', '>', ')', ']', '`'])
            .next()
            .unwrap_or_default();
        let data = data.trim_end().trim_end_matches(['.', ',']);
        pages::decode(digits::Reader::new(data)?, rows).map(|pages| Self { pages })
    }
}
