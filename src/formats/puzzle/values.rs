//! The values of a puzzle's file, in all the ways that people type them.

use std::ops::RangeInclusive;

use toml_edit::{Item, Value};

use super::definition::Puzzle;
use super::error::{PuzzleValueError, QueueError};
use crate::engine::{Board, BoardError, Kind, Task, TaskKind};
use crate::formats::text::{plain_text, single_spaced};

pub fn usual_name(key: &str) -> String {
    key.trim().to_lowercase().replace('-', "_")
}

/// Letters in any case, with or without spaces or commas.
pub fn parse_queue(text: &str) -> Result<Vec<Kind>, QueueError> {
    let text = plain_text(text);
    let letters = text.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
    let kind =
        |letter: char| letter.to_string().parse().map_err(|_| QueueError::NoSuchPiece { letter });
    let kinds: Vec<_> =
        letters.take(Puzzle::LONGEST_QUEUE + 1).map(kind).collect::<Result<_, _>>()?;
    if kinds.len() > Puzzle::LONGEST_QUEUE {
        Err(QueueError::TooLong { limit: Puzzle::LONGEST_QUEUE })
    } else {
        Ok(kinds)
    }
}

pub fn text(item: &Item) -> Result<String, PuzzleValueError> {
    match item.as_value() {
        Some(Value::String(text)) => Ok(text.value().clone()),
        Some(Value::Array(list)) => list
            .iter()
            .map(|value| text(&Item::Value(value.clone())))
            .collect::<Result<Vec<_>, _>>()
            .map(|lines| lines.join("\n")),
        Some(Value::Integer(number)) => Ok(number.value().to_string()),
        Some(Value::Boolean(on)) => Ok(on.value().to_string()),
        _ => Err(PuzzleValueError::NotText),
    }
}

pub fn words(item: &Item, longest: usize) -> Result<String, PuzzleValueError> {
    let words = single_spaced(&text(item)?);
    if words.chars().count() > longest {
        Err(PuzzleValueError::TooLong { limit: longest })
    } else {
        Ok(words)
    }
}

pub fn number(item: &Item, range: RangeInclusive<u32>) -> Result<u32, PuzzleValueError> {
    let number = text(item)
        .ok()
        .and_then(|text| plain_text(&text).trim().parse().ok())
        .filter(|number| range.contains(number));
    number.ok_or(PuzzleValueError::NotANumber { least: *range.start(), most: *range.end() })
}

pub fn switch(item: &Item) -> Result<bool, PuzzleValueError> {
    text(item)
        .ok()
        .and_then(|text| plain_text(&text).trim().to_lowercase().parse().ok())
        .ok_or(PuzzleValueError::NotASwitch)
}

pub fn task(item: &Item) -> Result<Task, PuzzleValueError> {
    let wanted = || PuzzleValueError::NotAGoal;
    let entries: Vec<_> = item.as_table_like().ok_or_else(wanted)?.iter().collect();
    let &[(name, value)] = &entries[..] else { return Err(wanted()) };
    let kind: TaskKind = usual_name(name).parse().map_err(|_| wanted())?;
    match kind.is_counted() {
        true => number(value, 1..=Puzzle::HIGHEST_COUNT).map(|count| Task { kind, count }),
        false if switch(value) == Ok(true) => Ok(Task { kind, count: 1 }),
        false => Err(PuzzleValueError::GoalNotTrue { goal: kind }),
    }
}

/// An error comes with the row that is at fault, as a line of the text from 0.
pub fn parse_board(text: &str) -> Result<Board, (usize, BoardError)> {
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
            (first + row - 1, error)
        }
        BoardError::TooTall(_) => (0, error),
    })
}

/// Rows as a puzzle's file has them, or as solvers do: under a line with their height.
pub fn parse_rows(text: &str) -> Option<Board> {
    let rows = text.trim_start();
    let has_height = |first: &str| plain_text(first).trim().parse::<u8>().is_ok();
    let rows =
        rows.split_once('\n').filter(|split| has_height(split.0)).map_or(rows, |split| split.1);
    parse_board(rows).ok().filter(|_| !rows.trim().is_empty())
}
