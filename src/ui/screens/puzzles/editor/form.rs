//! A puzzle's settings, other than its board.

use strum::VariantArray;

use crate::engine::{Button, Kind, Level, RuleSetName, Task, TaskKind};
use crate::formats::{Puzzle, QueueError, parse_queue, single_spaced};
use crate::i18n::{Locale, Message, ToMessage, msg};
use crate::session::Draft;
use crate::ui::prelude::*;
use crate::ui::widgets::text_field::TextField;
use crate::ui::wording::stored;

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
#[error("{}", self.to_message())]
pub enum AnswerError {
    NoName,
    Queue(#[from] QueueError),
}

impl ToMessage for AnswerError {
    fn to_message(&self) -> Message {
        match self {
            Self::NoName => msg!("editor-no-name"),
            Self::Queue(cause) => cause.to_message(),
        }
    }
}

impl Setting {
    pub fn row(self, puzzle: &Puzzle) -> MenuRow {
        let or = |text: Message, none| if text.is_empty() { none } else { text };
        match self {
            Self::Name => MenuRow::Item(msg!("name"), stored::puzzle_name(&puzzle.name)),
            Self::Hint => MenuRow::Item(
                msg!("action-hint"),
                or(stored::puzzle_hint(&puzzle.hint), msg!("none")),
            ),
            Self::Queue => MenuRow::Item(
                msg!("editor-queue"),
                or(verbatim(letters(&puzzle.queue)), msg!("editor-endless")),
            ),
            Self::Hold => MenuRow::Choice(
                msg!("hold-box"),
                or(
                    verbatim(letters(puzzle.hold.as_slice())),
                    if puzzle.rules.original().has(Button::Hold) {
                        msg!("editor-empty")
                    } else {
                        msg!("none")
                    },
                ),
            ),
            Self::Goal => MenuRow::Choice(msg!("goal"), wording::task_kind(puzzle.task.kind)),
            Self::Count => MenuRow::Choice(
                msg!("editor-count"),
                if puzzle.task.kind.is_counted() {
                    number(puzzle.task.count)
                } else {
                    verbatim('–')
                },
            ),
            Self::Rules => MenuRow::Choice(msg!("rules"), puzzle.rules.to_message()),
            Self::Gravity => MenuRow::Choice(
                msg!("editor-gravity"),
                if puzzle.gravity {
                    msg!("level-number", level = puzzle.level.0)
                } else {
                    msg!("off")
                },
            ),
        }
    }

    /// For one that is typed: its title, what to type, and the text so far.
    pub fn question(
        self,
        puzzle: &Puzzle,
        locale: &Locale,
    ) -> Option<(Message, Message, TextField)> {
        match self {
            Self::Name => Some((
                msg!("name"),
                msg!("editor-name-help"),
                TextField::holding(
                    &locale.text(&stored::puzzle_name(&puzzle.name)),
                    Puzzle::LONGEST_NAME,
                ),
            )),
            Self::Hint => Some((
                msg!("action-hint"),
                msg!("editor-hint-help"),
                TextField::holding(
                    &locale.text(&stored::puzzle_hint(&puzzle.hint)),
                    Puzzle::LONGEST_HINT,
                ),
            )),
            Self::Queue => Some((
                msg!("editor-queue"),
                msg!("editor-queue-help"),
                TextField::holding(&letters(&puzzle.queue), Puzzle::LONGEST_QUEUE),
            )),
            _ => None,
        }
    }

    pub fn answer(self, text: &str, draft: &mut Draft, locale: &Locale) -> Result<(), AnswerError> {
        let words = single_spaced(text);
        match self {
            Self::Name if words.is_empty() => return Err(AnswerError::NoName),
            // Text of ours that was only looked at is not stored in translation.
            Self::Name if words == locale.text(&stored::puzzle_name(&draft.puzzle().name)) => {}
            Self::Hint if words == locale.text(&stored::puzzle_hint(&draft.puzzle().hint)) => {}
            Self::Name => draft.change(|puzzle| puzzle.name = words),
            Self::Hint => draft.change(|puzzle| puzzle.hint = words),
            _ => parse_queue(text).map(|queue| draft.change(|puzzle| puzzle.queue = queue))?,
        }
        Ok(())
    }

    pub fn change(self, step: isize, draft: &mut Draft) {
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
                let levels = (rules.original().first_level.0
                    ..=rules.original().last_starting_level.0)
                    .map(|level| Some(Level(level)));
                let speed = cycled(
                    &[None].into_iter().chain(levels).collect::<Vec<_>>(),
                    gravity.then_some(level),
                    step,
                );
                draft.change(|puzzle| {
                    (puzzle.gravity, puzzle.level) =
                        (speed.is_some(), speed.unwrap_or(rules.original().first_level))
                });
            }
            _ => {}
        }
    }
}

fn letters(kinds: &[Kind]) -> String {
    kinds.iter().map(Kind::to_string).collect()
}
