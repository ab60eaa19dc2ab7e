//! Reads a puzzle's file. It has one version so far, and every puzzle that has opened always will.

use std::path::Path;

use toml_edit::{Item, Value};

use super::definition::Puzzle;
use super::error::{PuzzleError, PuzzleLineError, PuzzleValueError};
use super::values::{self, parse_queue, usual_name};
use crate::engine::{Handling, Level};
use crate::formats::text::has_extension;
use crate::formats::text::plain_text;
use crate::formats::toml_file::{TomlError, TomlFile};
use crate::i18n::Message;

pub(super) const VERSION: u32 = 1;
/// Each begins with a comment that gives the id of its name and hint.
const LESSONS: &str = include_str!("lessons.txt");

/// By its name. A skin's manifest is TOML too.
pub fn is_puzzle(path: &Path) -> bool {
    (has_extension(path, "toml") || has_extension(path, "puzzle"))
        && path.file_stem().is_none_or(|stem| !stem.eq_ignore_ascii_case("skin"))
}

impl Puzzle {
    /// One to work on, which may not be playable yet. `path` names it, unless it has a name.
    pub fn parse(text: &str, path: &Path) -> Result<Self, PuzzleError> {
        PuzzleDocument::parse(text, path)?.puzzle()
    }

    pub fn parse_playable(text: &str, path: &Path) -> Result<Self, PuzzleError> {
        let document = PuzzleDocument::parse(text, path)?;
        let puzzle = document.puzzle()?;
        match puzzle.start(Handling::default()) {
            Ok(_) => Ok(puzzle),
            Err(cause) => Err(document.at_key(cause.key(), PuzzleLineError::Unplayable(cause))),
        }
    }

    /// The built-in ones, in the order that they teach.
    pub fn lessons() -> impl Iterator<Item = Result<Self, PuzzleError>> {
        LESSONS.split("\n---\n").zip(Self::lesson_texts()).map(|(text, [name, hint])| {
            let puzzle = Self::parse_playable(text, Path::new("lessons"))?;
            Ok(Self { name: name.to_string(), hint: hint.to_string(), ..puzzle })
        })
    }

    /// The name and the hint of each, which the puzzle itself holds in English.
    pub fn lesson_texts() -> impl Iterator<Item = [Message; 2]> {
        let ids = LESSONS.lines().filter_map(|line| line.strip_prefix("# "));
        ids.map(|id| [format!("lesson-{id}"), format!("lesson-{id}-hint")].map(Message::named))
    }

    fn read_key(&mut self, key: &str, item: &Item) -> Result<(), PuzzleValueError> {
        match key {
            "version" => _ = values::number(item, 1..=VERSION)?,
            "name" => self.name = values::words(item, Self::LONGEST_NAME)?,
            "hint" => self.hint = values::words(item, Self::LONGEST_HINT)?,
            "rules" => self.rules = plain_text(&values::words(item, 40)?).parse()?,
            "level" => self.level = Level(values::number(item, 0..=99)?),
            "gravity" => self.gravity = values::switch(item)?,
            "queue" => self.queue = parse_queue(&values::text(item)?)?,
            "hold" => match parse_queue(&values::text(item)?)?[..] {
                [_, _, ..] => return Err(PuzzleValueError::SeveralHeld),
                ref held => self.hold = held.first().copied(),
            },
            "goal" => self.task = values::task(item)?,
            _ => return Err(PuzzleValueError::UnknownKey),
        }
        Ok(())
    }
}

struct PuzzleDocument<'a> {
    file: TomlFile,
    path: &'a Path,
}

impl<'a> PuzzleDocument<'a> {
    fn parse(text: &str, path: &'a Path) -> Result<Self, PuzzleError> {
        let file =
            TomlFile::parse(text).map_err(|TomlError { line, cause }| PuzzleError::AtLine {
                path: path.to_owned(),
                line,
                cause: PuzzleLineError::Syntax(cause),
            })?;
        Ok(Self { file, path })
    }

    fn puzzle(&self) -> Result<Puzzle, PuzzleError> {
        let version = self.find("version").and_then(|item| values::number(item, 0..=u32::MAX).ok());
        if let Some(version) = version.filter(|&version| version > VERSION) {
            return Err(self.at_key("version", PuzzleLineError::Newer { version }));
        }
        let mut puzzle = Puzzle { gravity: true, ..Puzzle::for_file(self.path) };
        for (key, item) in self.file.document.iter() {
            self.read_entry(&mut puzzle, key, item)?;
        }
        if self.find("goal").is_none() {
            return Err(PuzzleError::NoGoal { path: self.path.to_owned() });
        }
        let (rules, original) = (puzzle.rules, puzzle.rules.original());
        let (first, last) = (original.first_level, original.last_starting_level);
        if self.find("level").is_none() {
            puzzle.level = first;
        } else if !(first..=last).contains(&puzzle.level) {
            return Err(self.at_key("level", PuzzleLineError::Level { rules, first, last }));
        }
        Ok(puzzle)
    }

    fn read_entry(&self, puzzle: &mut Puzzle, key: &str, item: &Item) -> Result<(), PuzzleError> {
        let name = usual_name(key);
        if self.find(&name).is_some_and(|first| !std::ptr::eq(first, item)) {
            return Err(self.at(self.line_of(item), PuzzleLineError::Repeated { key: name }));
        }
        let bad_value = |cause| {
            self.at(self.line_of(item), PuzzleLineError::Value { key: key.to_owned(), cause })
        };
        if name != "board" {
            return puzzle.read_key(&name, item).map_err(bad_value);
        }
        puzzle.board = values::parse_board(&values::text(item).map_err(bad_value)?).map_err(
            |(row, cause)| self.at(self.line_within(item, row), PuzzleLineError::Board(cause)),
        )?;
        Ok(())
    }

    fn find(&self, name: &str) -> Option<&Item> {
        self.file.document.iter().find(|entry| usual_name(entry.0) == name).map(|entry| entry.1)
    }

    fn at(&self, line: usize, cause: PuzzleLineError) -> PuzzleError {
        PuzzleError::AtLine { path: self.path.to_owned(), line, cause }
    }

    fn at_key(&self, name: &str, cause: PuzzleLineError) -> PuzzleError {
        self.at(self.find(name).map_or(1, |item| self.line_of(item)), cause)
    }

    fn line_of(&self, item: &Item) -> usize {
        self.file.line_of(item.span().or_else(|| item.as_table_like()?.iter().next()?.1.span()))
    }

    /// The line of the file that holds a line of a value's text.
    fn line_within(&self, item: &Item, line: usize) -> usize {
        let file = &self.file;
        if let Some(list) = item.as_array() {
            return file.line_of(list.get(line).and_then(Value::span).or(item.span()));
        }
        let raw = file.document.raw().get(item.span().unwrap_or_default()).unwrap_or_default();
        let opens_with_a_break = raw.get(3..).is_some_and(|rest| rest.starts_with('\n'));
        file.line_of(item.span())
            + (line + usize::from(opens_with_a_break)).min(raw.matches('\n').count())
    }
}
