//! Finds a fumen in whatever was pasted: a link, a chat message, a line of a table.

use super::digits::{DigitReader, value_of};
use super::error::FumenError;
use crate::formats::text::plain_text;

/// A fumen's version as it is written, and the rows of its field.
const VERSIONS: [(&str, usize); 2] = [("115@", 23), ("110@", 21)];
/// A run of digits this long is no word of a sentence.
const LONGEST_WORD: usize = 20;

pub struct Found {
    pub digits: DigitReader,
    pub rows: usize,
    /// The character that ended it, if more digits follow that at once.
    pub stray: Option<char>,
}

/// Where the first mark begins, and the rows that it stands for.
fn first_mark(text: &str) -> Option<(usize, usize)> {
    let marks = VERSIONS.into_iter().filter_map(|(version, rows)| {
        let mut places = text.match_indices(version).map(|found| found.0);
        let place = places.find(|&at| text[..at].ends_with(['v', 'm', 'd', 'V', 'M', 'D']))?;
        Some((place - 1, rows))
    });
    marks.min()
}

/// White space may wrap a long fumen or may end it, so each gap is only a place where it can end.
pub fn first_fumen(text: &str) -> Result<Found, FumenError> {
    // Chat programs and browsers escape these in a link.
    let escapes = [("%40", "@"), ("%2B", "+"), ("%2F", "/"), ("%3F", "?"), ("%20", " ")];
    let text = escapes.iter().fold(plain_text(text), |text, (escape, letter)| {
        text.replace(escape, letter).replace(&escape.to_lowercase(), letter)
    });
    let (mark, rows) = first_mark(&text).ok_or(FumenError::Unmarked)?;
    let text = &text[mark + "v115@".len()..];
    let text = &text[..first_mark(text).map_or(text.len(), |next| next.0)];
    // Question marks only break up long lines.
    let belongs =
        |letter: char| value_of(letter).is_some() || letter == '?' || letter.is_whitespace();
    let (data, rest) = text.split_at(text.find(|letter| !belongs(letter)).unwrap_or(text.len()));
    let (mut digits, mut gaps) = (Vec::new(), Vec::new());
    for word in data.split_whitespace() {
        gaps.extend((word.len() <= LONGEST_WORD).then_some(digits.len()));
        digits.extend(word.chars().filter_map(value_of));
    }
    let mut rest = rest.chars();
    let stray = rest.next().filter(|_| rest.next().and_then(value_of).is_some());
    Ok(Found { digits: DigitReader::new(digits, gaps), rows, stray })
}
