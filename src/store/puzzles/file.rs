//! A puzzle's file, which people type as well.

use std::collections::HashSet;
use std::ops::Range;
use std::path::Path;

use strum::VariantNames;
use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::Puzzle;
use crate::engine::{Board, BoardError, Handling, Kind, Level, RuleSetName, Task, TaskKind};
use crate::store::disk::read_limited;
use crate::store::{TomlFile, decode_text, plain_text, single_spaced};

const VERSION: i64 = 1;
pub(super) const MAX_MEGABYTES: u64 = 1;
const KEYS: [&str; 10] =
    ["version", "name", "hint", "rules", "level", "gravity", "queue", "hold", "goal", "board"];

/// It names the file and, where there is one, the line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PuzzleError(String);

/// By its name. A skin's manifest is TOML too.
pub fn is_puzzle(path: &Path) -> bool {
    let is = |extension: &str| {
        path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
    };
    (is("toml") || is("puzzle"))
        && path.file_stem().is_none_or(|stem| !stem.eq_ignore_ascii_case("skin"))
}

fn plain(key: &str) -> String {
    key.trim().to_lowercase().replace('-', "_")
}

/// Letters in any case, with or without spaces or commas.
pub fn parse_queue(text: &str) -> Result<Vec<Kind>, String> {
    let text = plain_text(text);
    let letters = text.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
    let kind = |letter: char| {
        letter.to_string().parse().map_err(|_| format!("{letter:?} is no piece; use I O T S Z J L"))
    };
    let kinds: Vec<_> =
        letters.take(Puzzle::LONGEST_QUEUE + 1).map(kind).collect::<Result<_, _>>()?;
    if kinds.len() > Puzzle::LONGEST_QUEUE {
        Err(format!("it is longer than the limit of {} pieces", Puzzle::LONGEST_QUEUE))
    } else {
        Ok(kinds)
    }
}

fn text(item: &Item) -> Result<String, String> {
    match item.as_value() {
        Some(Value::String(text)) => Ok(text.value().clone()),
        Some(Value::Array(list)) => list
            .iter()
            .map(|value| text(&Item::Value(value.clone())))
            .collect::<Result<Vec<_>, _>>()
            .map(|lines| lines.join("\n")),
        Some(Value::Integer(number)) => Ok(number.value().to_string()),
        Some(Value::Boolean(on)) => Ok(on.value().to_string()),
        _ => Err("it must be text in quotes".to_owned()),
    }
}

fn words(item: &Item, longest: usize) -> Result<String, String> {
    let words = single_spaced(&text(item)?);
    if words.chars().count() > longest {
        Err(format!("it is longer than the limit of {longest} characters"))
    } else {
        Ok(words)
    }
}

fn number(item: &Item, range: std::ops::RangeInclusive<u32>) -> Result<u32, String> {
    let number = text(item)
        .ok()
        .and_then(|text| plain_text(&text).trim().parse().ok())
        .filter(|number| range.contains(number));
    number.ok_or_else(|| {
        format!("it must be a whole number from {} to {}", range.start(), range.end())
    })
}

fn switch(item: &Item) -> Result<bool, String> {
    text(item)
        .ok()
        .and_then(|text| plain_text(&text).trim().to_lowercase().parse().ok())
        .ok_or_else(|| "it must be true or false".to_owned())
}

fn task(item: &Item) -> Result<Task, String> {
    let wanted =
        || format!("it must be one of {}, such as {{ lines = 2 }}", TaskKind::VARIANTS.join(", "));
    let entries: Vec<_> = item.as_table_like().ok_or_else(wanted)?.iter().collect();
    let &[(name, value)] = &entries[..] else { return Err(wanted()) };
    let kind: TaskKind = plain(name).parse().map_err(|_| wanted())?;
    match kind.is_counted() {
        true => number(value, 1..=Puzzle::HIGHEST_COUNT).map(|count| Task { kind, count }),
        false if switch(value) == Ok(true) => Ok(Task { kind, count: 1 }),
        false => Err(format!("{kind} must be true")),
    }
}

/// An error comes with the row that is at fault, as a line of the text from 0.
fn board(text: &str) -> Result<Board, (usize, String)> {
    let lines: Vec<_> = plain_text(text)
        .lines()
        .map(|line| {
            line.replace(|letter: char| letter.is_whitespace() || letter == '|', "")
                .replace('_', ".")
        })
        .collect();
    let first = lines.iter().take_while(|line| line.is_empty()).count();
    let end = lines.iter().rposition(|line| !line.is_empty()).map_or(first, |last| last + 1);
    Board::from_text(&lines[first..end]).map_err(|error| match error {
        BoardError::WrongWidth { row, .. } | BoardError::UnknownLetter { row, .. } => {
            (first + row - 1, error.to_string())
        }
        BoardError::TooTall(_) => (0, error.to_string()),
    })
}

/// Rows as a puzzle's file has them, or as solvers do: under a line with their height.
pub fn parse_rows(text: &str) -> Option<Board> {
    let rows = text.trim_start();
    let has_height = |first: &str| plain_text(first).trim().parse::<u8>().is_ok();
    let rows =
        rows.split_once('\n').filter(|split| has_height(split.0)).map_or(rows, |split| split.1);
    board(rows).ok().filter(|_| !rows.trim().is_empty())
}

/// The line of the file that holds a line of a value's text.
fn line_within(file: &TomlFile, item: &Item, line: usize) -> usize {
    if let Some(list) = item.as_array() {
        return file.line_of(list.get(line).and_then(Value::span).or(item.span()));
    }
    let raw = file.document.raw().get(item.span().unwrap_or_default()).unwrap_or_default();
    let opens_with_a_break = raw.get(3..).is_some_and(|rest| rest.starts_with('\n'));
    file.line_of(item.span())
        + (line + usize::from(opens_with_a_break)).min(raw.matches('\n').count())
}

fn comments_in(table: &dyn TableLike) -> Vec<String> {
    let mut comments = Vec::new();
    for (key, item) in table.iter().filter_map(|entry| table.get_key_value(entry.0)) {
        let decors = [
            Some(key.leaf_decor()),
            item.as_value().map(Value::decor),
            item.as_table().map(Table::decor),
        ];
        let around = decors
            .into_iter()
            .flatten()
            .flat_map(|decor| [decor.prefix(), decor.suffix()])
            .filter_map(|raw| raw?.as_str());
        comments.extend(
            around
                .flat_map(str::lines)
                .map(str::trim)
                .filter(|line| !line.is_empty())
                .map(str::to_owned),
        );
        comments.extend(item.as_table_like().map(comments_in).unwrap_or_default());
    }
    comments
}

impl Puzzle {
    /// One that can be played.
    pub fn load(path: &Path) -> Result<Self, PuzzleError> {
        Self::parse(&Self::read(path)?, path, true)
    }

    /// One to work on, which may not be playable yet.
    pub fn load_unfinished(path: &Path) -> Result<Self, PuzzleError> {
        Self::parse(&Self::read(path)?, path, false)
    }

    pub(super) fn read(path: &Path) -> Result<String, PuzzleError> {
        log::debug!("puzzle: {}", path.display());
        read_limited(path, MAX_MEGABYTES)
            .and_then(|bytes| decode_text(&bytes).map_err(std::io::Error::other))
            .map_err(|cause| PuzzleError(format!("cannot read {}: {cause}", path.display())))
    }

    pub(in crate::store) fn parse(
        source: &str,
        path: &Path,
        must_be_playable: bool,
    ) -> Result<Self, PuzzleError> {
        let file = TomlFile::parse(source).map_err(|cause| {
            let advice = if cause.contains("invalid") { "; text goes in quotes" } else { "" };
            PuzzleError(format!("{}, {cause}{advice}", path.display()))
        })?;
        let document = &file.document;
        let at = |line: usize, cause: String| {
            PuzzleError(format!("{}, line {line}: {cause}", path.display()))
        };
        let find = |wanted: &str| {
            document.iter().find(|entry| plain(entry.0) == wanted).map(|entry| entry.1)
        };
        let span = |item: &Item| -> Option<Range<usize>> {
            item.span().or_else(|| item.as_table_like()?.iter().next()?.1.span())
        };
        let line = |item: Option<&Item>| file.line_of(item.and_then(span));
        if let Some(version) = find("version")
            .and_then(|item| number(item, 0..=u32::MAX).ok())
            .filter(|&version| i64::from(version) > VERSION)
        {
            return Err(at(
                line(find("version")),
                format!("it is from a newer Minofall (format {version})"),
            ));
        }
        let name = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .chars()
            .take(Self::LONGEST_NAME)
            .collect();
        let mut puzzle = Self { name, gravity: true, ..Self::default() };
        for (key, item) in document.iter() {
            match plain(key).as_str() {
                name if find(name).is_some_and(|first| !std::ptr::eq(first, item)) => {
                    return Err(at(line(Some(item)), format!("{name} is given twice")));
                }
                "board" => {
                    let rows = text(item)
                        .map_err(|cause| at(line(Some(item)), format!("{key}: {cause}")))?;
                    puzzle.board = board(&rows)
                        .map_err(|(row, cause)| at(line_within(&file, item, row), cause))?;
                }
                known => puzzle
                    .read_key(known, item)
                    .map_err(|cause| at(line(Some(item)), format!("{key:.40}: {cause}")))?,
            }
        }
        let levels = &puzzle.rules.original().starting_levels;
        match (find("goal"), find("level")) {
            (None, _) => {
                return Err(PuzzleError(format!(
                    "{}: it has no goal; add a line such as goal = {{ lines = 2 }} above any [table]",
                    path.display()
                )));
            }
            (_, None) => puzzle.level = *levels.start(),
            (_, level) if !levels.contains(&puzzle.level) => {
                return Err(at(
                    line(level),
                    format!(
                        "level: the {} rules start at levels {} to {}",
                        puzzle.rules.as_str(),
                        levels.start(),
                        levels.end()
                    ),
                ));
            }
            _ => {}
        }
        match puzzle.start(Handling::default()) {
            Err(flaw) if must_be_playable => Err(at(line(find(flaw.key)), flaw.cause)),
            _ => Ok(puzzle),
        }
    }

    fn read_key(&mut self, key: &str, item: &Item) -> Result<(), String> {
        match key {
            "version" => _ = number(item, 1..=VERSION as u32)?,
            "name" => self.name = words(item, Self::LONGEST_NAME)?,
            "hint" => self.hint = words(item, Self::LONGEST_HINT)?,
            "rules" => {
                self.rules = plain_text(&words(item, 40)?)
                    .parse::<RuleSetName>()
                    .map_err(|error| error.to_string())?
            }
            "level" => self.level = Level(number(item, 0..=99)?),
            "gravity" => self.gravity = switch(item)?,
            "queue" => self.queue = parse_queue(&text(item)?)?,
            "hold" => match parse_queue(&text(item)?)?[..] {
                [_, _, ..] => return Err("only one piece can be held".to_owned()),
                ref held => self.hold = held.first().copied(),
            },
            "goal" => self.task = task(item)?,
            _ => return Err(format!("a puzzle has no such key; the keys are {}", KEYS.join(", "))),
        }
        Ok(())
    }

    fn value_of(&self, key: &str) -> Option<Value> {
        let letters = |kinds: &[Kind]| {
            (!kinds.is_empty())
                .then(|| kinds.iter().map(Kind::to_string).collect::<String>().into())
        };
        match key {
            "version" => Some(VERSION.into()),
            "name" => Some(self.name.as_str().into()),
            "hint" => (!self.hint.is_empty()).then(|| self.hint.as_str().into()),
            "rules" => Some(self.rules.as_str().into()),
            "level" => (self.level != self.rules.original().first_level())
                .then(|| i64::from(self.level.0).into()),
            "gravity" => (!self.gravity).then(|| false.into()),
            "queue" => letters(&self.queue),
            "hold" => letters(self.hold.as_slice()),
            "goal" => {
                let value = if self.task.kind.is_counted() {
                    Value::from(i64::from(self.task.count))
                } else {
                    true.into()
                };
                Some(InlineTable::from_iter([(self.task.kind.to_string(), value)]).into())
            }
            _ => format!(
                "\"\"\"\n{}\"\"\"",
                self.board.to_text().iter().map(|row| format!("{row}\n")).collect::<String>()
            )
            .parse()
            .ok(),
        }
    }

    /// Its file. The comments of the text that it replaces, if that is given, stay.
    pub fn to_text(&self, replaced: Option<&str>) -> String {
        let mut document: DocumentMut =
            replaced.and_then(|text| text.parse().ok()).unwrap_or_default();
        let comments = comments_in(document.as_table());
        document.retain(|key, item| KEYS.contains(&key) && item.is_value());
        for key in KEYS {
            match (self.value_of(key), document.get_mut(key).and_then(Item::as_value_mut)) {
                (Some(mut value), Some(old)) => {
                    *value.decor_mut() = old.decor().clone();
                    *old = value;
                }
                (Some(value), None) => document[key] = Item::Value(value),
                (None, _) => _ = document.remove(key),
            }
        }
        let (text, kept) =
            (document.to_string(), HashSet::<_>::from_iter(comments_in(document.as_table())));
        // Those whose key has gone, or is now written another way, go to the end.
        let loose: String = comments
            .iter()
            .filter(|comment| !kept.contains(*comment))
            .map(|comment| format!("{comment}\n"))
            .collect();
        text + &loose
    }
}
