//! A TOML file that a person typed: parsed once, with faults that name their line.

use std::ops::Range;

use toml_edit::Document;

use super::text::{is_invisible, plain_text};
use crate::i18n::{Message, SystemMessage, ToMessage, msg};

/// Of one file. Past this many, they are only counted.
const MOST_FAULTS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub struct TomlError {
    pub line: usize,
    pub cause: SyntaxError,
}

impl ToMessage for TomlError {
    fn to_message(&self) -> Message {
        let Self { line, cause } = self;
        msg!("toml-error", line = line.to_string(), cause)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum SyntaxError {
    SpecialSpace(char),
    LookAlike { typed: char, plain: char },
    Invisible(char),
    Unquoted(SystemMessage),
    Other(SystemMessage),
}

impl ToMessage for SyntaxError {
    fn to_message(&self) -> Message {
        match self {
            Self::SpecialSpace(space) => msg!("toml-special-space", code = code_of(*space)),
            Self::LookAlike { typed, plain } => {
                msg!("toml-look-alike", typed, code = code_of(*typed), plain)
            }
            Self::Invisible(letter) => msg!("toml-invisible", code = code_of(*letter)),
            Self::Unquoted(cause) => msg!("toml-unquoted", cause),
            Self::Other(cause) => cause.to_message(),
        }
    }
}

fn code_of(letter: char) -> String {
    format!("U+{:04X}", u32::from(letter))
}

pub struct TomlFile {
    pub document: Document<String>,
    lines: Lines,
}

/// Where each line ends, so that a file of many keys is not counted through for each.
struct Lines(Vec<usize>);

impl Lines {
    fn number_at(&self, span: Option<Range<usize>>) -> usize {
        1 + self.0.partition_point(|&end| end < span.as_ref().map_or(0, |span| span.start))
    }
}

impl TomlFile {
    pub fn parse(text: &str) -> Result<Self, TomlError> {
        let lines = Lines(text.match_indices('\n').map(|found| found.0).collect());
        match Document::parse(text.to_owned()) {
            Ok(document) => Ok(Self { document, lines }),
            Err(error) => {
                let line = lines.number_at(error.span());
                let typed = text.lines().nth(line - 1).unwrap_or_default();
                let cause = match (wrong_character(typed), SystemMessage::of(error.message())) {
                    (Some(cause), _) => cause,
                    (None, message) if has_bare_word(typed) => SyntaxError::Unquoted(message),
                    (None, message) => SyntaxError::Other(message),
                };
                Err(TomlError { line, cause })
            }
        }
    }

    /// The number of the line where a span of bytes begins, from 1.
    pub fn line_of(&self, span: Option<Range<usize>>) -> usize {
        self.lines.number_at(span)
    }
}

/// Names a character that only looks like the one that TOML needs, outside quotes and comments.
fn wrong_character(line: &str) -> Option<SyntaxError> {
    let mut rest = line;
    let wrong = loop {
        let (before, after) = rest.split_at(rest.find(['"', '\'', '#']).unwrap_or(rest.len()));
        if let Some(letter) = before.chars().find(|letter| !letter.is_ascii()) {
            break letter;
        }
        let quote = after.chars().next().filter(|&mark| mark != '#')?;
        match after[1..].split_once(quote) {
            Some((_, beyond)) => rest = beyond,
            None => break after[1..].chars().rfind(|&letter| plain_form(letter) == Some(quote))?,
        }
    };
    match plain_form(wrong) {
        Some(' ') => Some(SyntaxError::SpecialSpace(wrong)),
        Some(plain) => Some(SyntaxError::LookAlike { typed: wrong, plain }),
        None => is_invisible(wrong).then_some(SyntaxError::Invisible(wrong)),
    }
}

/// Whether the line's value begins with a word that TOML does not have.
fn has_bare_word(line: &str) -> bool {
    let word = line.split_once('=').and_then(|(_, value)| value.split_whitespace().next());
    word.is_some_and(|word| word.starts_with(char::is_alphabetic) && word.parse::<bool>().is_err())
}

fn plain_form(letter: char) -> Option<char> {
    plain_text(letter.encode_utf8(&mut [0; 4])).parse().ok().filter(char::is_ascii)
}

/// The first of a file's faults, and then what `more` makes of the count of the rest.
pub fn first_faults<T>(mut faults: Vec<T>, more: impl FnOnce(usize) -> T) -> Vec<T> {
    if faults.len() > MOST_FAULTS {
        let rest = faults.drain(MOST_FAULTS..).count();
        faults.push(more(rest));
    }
    faults
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_character_that_only_looks_right_is_named_with_its_line() {
        for (line, message) in [
            ("name = “Roof”", "“ (U+201C) is the wrong character; type \" instead"),
            ("name = \"屋顶，好”", "” (U+201D) is the wrong character; type \" instead"),
            ("name = ‘a b’", "‘ (U+2018) is the wrong character; type ' instead"),
            ("goal = { lines = ２ }", "２ (U+FF12) is the wrong character; type 2 instead"),
            ("name ＝ \"a\"", "＝ (U+FF1D) is the wrong character; type = instead"),
            ("【game】", "【 (U+3010) is the wrong character; type [ instead"),
            ("keys = [\"，\"， \"b\"]", "， (U+FF0C) is the wrong character; type , instead"),
            ("das_ms\u{a0}= 1", "there is a special space (U+00A0); type an ordinary one"),
            ("\u{200b}a = 1", "there is an invisible character (U+200B); type the line again"),
        ] {
            let error = TomlFile::parse(&format!("# “a”\n{line}\n")).err();
            assert_eq!(error.unwrap().to_string(), format!("line 2: {message}"));
        }
    }

    #[test]
    fn a_bare_word_is_told_from_other_faults() {
        let is_unquoted =
            |line| matches!(TomlFile::parse(line).err().unwrap().cause, SyntaxError::Unquoted(_));
        assert!(["queue = tio", "queue = IOT", "name = Low roof"].into_iter().all(is_unquoted));
        assert!(!["grid = true x", "name = 'x", "[game", "a = 1x"].into_iter().any(is_unquoted));
    }

    #[test]
    fn a_character_that_is_only_text_is_not_blamed() {
        for line in ["name = 小明，好", "name = \"“a”\" b # ，", "name = \"a，b"] {
            let error = TomlFile::parse(line).err().unwrap().to_string();
            assert!(error.starts_with("line 1: ") && !error.contains("U+"), "{error}");
        }
    }
}
