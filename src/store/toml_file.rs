//! A TOML file that a person typed: parsed once, with faults that name their line.

use std::ops::Range;

use toml_edit::Document;

use super::text::{is_invisible, plain_text};

/// Of one file. Past this many, they are only counted.
const MOST_FAULTS: usize = 20;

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
    /// Its error is one line that names the line at fault.
    pub fn parse(text: &str) -> Result<Self, String> {
        let lines = Lines(text.match_indices('\n').map(|found| found.0).collect());
        match Document::parse(text.to_owned()) {
            Ok(document) => Ok(Self { document, lines }),
            Err(error) => {
                let number = lines.number_at(error.span());
                let wrong = text.lines().nth(number - 1).and_then(wrong_character);
                Err(format!("line {number}: {}", wrong.as_deref().unwrap_or(error.message())))
            }
        }
    }

    /// The number of the line where a span of bytes begins, from 1.
    pub fn line_of(&self, span: Option<Range<usize>>) -> usize {
        self.lines.number_at(span)
    }
}

/// Names a character that only looks like the one that TOML needs, outside quotes and comments.
fn wrong_character(line: &str) -> Option<String> {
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
    let code = format!("U+{:04X}", u32::from(wrong));
    match plain_form(wrong) {
        Some(' ') => Some(format!("there is a special space ({code}); type an ordinary one")),
        Some(plain) => {
            Some(format!("{wrong} ({code}) is the wrong character; type {plain} instead"))
        }
        None => is_invisible(wrong)
            .then(|| format!("there is an invisible character ({code}); type the line again")),
    }
}

fn plain_form(letter: char) -> Option<char> {
    plain_text(letter.encode_utf8(&mut [0; 4])).parse().ok().filter(char::is_ascii)
}

/// The first of a file's faults, and a count of the rest.
pub fn first_faults(mut faults: Vec<String>, file: impl std::fmt::Display) -> Vec<String> {
    if faults.len() > MOST_FAULTS {
        let more = faults.len() - MOST_FAULTS;
        faults.truncate(MOST_FAULTS);
        faults.push(format!("{file} has {more} more lines like these"));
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
            assert_eq!(error, Some(format!("line 2: {message}")));
        }
    }

    #[test]
    fn a_character_that_is_only_text_is_not_blamed() {
        for line in ["name = 小明，好", "name = \"“a”\" b # ，", "name = \"a，b"] {
            let error = TomlFile::parse(line).err().unwrap();
            assert!(error.starts_with("line 1: ") && !error.contains("U+"), "{error}");
        }
    }
}
