//! What a puzzle asks for.

use super::game::task;
use crate::engine::{SpinRule, TaskKind};
use crate::formats::Puzzle;
use crate::i18n::{Message, msg};

pub fn puzzle_goal(puzzle: &Puzzle) -> Message {
    match (puzzle.task.kind, puzzle.rules.original().spins) {
        (TaskKind::SpinLines, SpinRule::AllMini | SpinRule::All) => {
            msg!("task-any-spin-lines", count = puzzle.task.count)
        }
        _ => task(puzzle.task),
    }
}
