//! A puzzle's settings, other than its board.

use strum::VariantArray;

use crate::engine::{Button, Kind, Level, RuleSetName, Task, TaskKind};
use crate::formats::{Puzzle, QueueError, parse_queue, single_spaced};
use crate::session::Draft;
use crate::ui::prelude::*;
use crate::ui::widgets::text_field::TextField;

#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum Setting {
    Name,
    Hint,
    Queue,
    Hold,
    Goal,
    Count,
    Rules,
    Gravity,
}

#[derive(Debug, thiserror::Error)]
pub enum AnswerError {
    #[error("A puzzle needs a name.")]
    NoName,
    #[error(transparent)]
    Queue(#[from] QueueError),
}

impl Setting {
    pub fn row(self, puzzle: &Puzzle) -> MenuRow<'static> {
        let or = |text: String, none: &str| if text.is_empty() { none.to_owned() } else { text };
        match self {
            Self::Name => MenuRow::Item("Name".into(), puzzle.name.clone()),
            Self::Hint => MenuRow::Item("Hint".into(), or(puzzle.hint.clone(), "None")),
            Self::Queue => MenuRow::Item("Queue".into(), or(letters(&puzzle.queue), "Endless")),
            Self::Hold => MenuRow::Choice(
                "Hold",
                or(
                    letters(puzzle.hold.as_slice()),
                    if puzzle.rules.original().has(Button::Hold) { "Empty" } else { "None" },
                ),
            ),
            Self::Goal => MenuRow::Choice("Goal", wording::task_kind(puzzle.task.kind).to_owned()),
            Self::Count => MenuRow::Choice(
                "How many",
                if puzzle.task.kind.is_counted() {
                    puzzle.task.count.to_string()
                } else {
                    "–".to_owned()
                },
            ),
            Self::Rules => MenuRow::Choice("Rules", wording::capitalised(puzzle.rules.as_str())),
            Self::Gravity => MenuRow::Choice(
                "Gravity",
                if puzzle.gravity { format!("Level {}", puzzle.level) } else { "Off".to_owned() },
            ),
        }
    }

    /// For one that is typed: its title, what to type, and the text so far.
    pub fn question(self, puzzle: &Puzzle) -> Option<(&'static str, &'static str, TextField)> {
        match self {
            Self::Name => Some((
                "Name",
                "It is also the name of a new file.",
                TextField::holding(&puzzle.name, Puzzle::LONGEST_NAME),
            )),
            Self::Hint => Some((
                "Hint",
                "The player sees it only on asking.",
                TextField::holding(&puzzle.hint, Puzzle::LONGEST_HINT),
            )),
            Self::Queue => Some((
                "Queue",
                "Letters such as TSZO. With none, pieces never run out.",
                TextField::holding(&letters(&puzzle.queue), Puzzle::LONGEST_QUEUE),
            )),
            _ => None,
        }
    }

    pub fn answer(self, text: &str, draft: &mut Draft) -> Result<(), AnswerError> {
        let words = single_spaced(text);
        match self {
            Self::Name if words.is_empty() => return Err(AnswerError::NoName),
            Self::Name => draft.change(|puzzle| puzzle.name = words),
            Self::Hint => draft.change(|puzzle| puzzle.hint = words),
            _ => parse_queue(text).map(|queue| draft.change(|puzzle| puzzle.queue = queue))?,
        }
        Ok(())
    }

    pub fn turn(self, step: isize, draft: &mut Draft) {
        let Puzzle { rules, hold, task, level, gravity, .. } = *draft.puzzle();
        match self {
            Self::Hold if rules.original().has(Button::Hold) || hold.is_some() => {
                let choices: Vec<_> = [None]
                    .into_iter()
                    .chain(rules.original().pieces.forms.iter().map(|form| Some(form.kind)))
                    .collect();
                draft.change(|puzzle| puzzle.hold = cycled(&choices, hold, step));
            }
            Self::Goal => {
                let kind = cycled(TaskKind::VARIANTS, task.kind, step);
                draft.change(|puzzle| {
                    puzzle.task =
                        Task { kind, count: if kind.is_counted() { task.count } else { 1 } }
                });
            }
            Self::Count if task.kind.is_counted() => draft.change(|puzzle| {
                puzzle.task.count =
                    task.count.saturating_add_signed(step as i32).clamp(1, Puzzle::HIGHEST_COUNT)
            }),
            Self::Rules => draft.set_rules(cycled(&RuleSetName::all(), rules, step)),
            Self::Gravity => {
                let levels = (rules.original().first_level().0
                    ..=rules.original().last_starting_level().0)
                    .map(|level| Some(Level(level)));
                let speed = cycled(
                    &[None].into_iter().chain(levels).collect::<Vec<_>>(),
                    gravity.then_some(level),
                    step,
                );
                draft.change(|puzzle| {
                    (puzzle.gravity, puzzle.level) =
                        (speed.is_some(), speed.unwrap_or(rules.original().first_level()))
                });
            }
            _ => {}
        }
    }
}

fn letters(kinds: &[Kind]) -> String {
    kinds.iter().map(Kind::to_string).collect()
}
