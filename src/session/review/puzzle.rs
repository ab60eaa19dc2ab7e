//! A mistake, made into a puzzle whose goal is what the better line achieves.

use crate::bot::Placement;
use crate::coach::forecast;
use crate::engine::{Game, Handling, Lock, Spin, Task, TaskKind};
use crate::formats::Puzzle;

const MOST_MOVES: usize = 16;

/// None if the line clears nothing soon enough.
pub fn puzzle_of(game: &Game, better: &[Placement]) -> Option<Puzzle> {
    let pieces = [game.piece()?.kind()].into_iter().chain(game.position().upcoming(MOST_MOVES));
    let task = Task { kind: TaskKind::Survive, count: MOST_MOVES as u32 };
    let mut puzzle = Puzzle { queue: pieces.collect(), task, ..Puzzle::of_game(game) };
    let (mut locks, games): (Vec<_>, Vec<_>) =
        forecast(&puzzle.start(Handling::default()).ok()?, better).unzip();

    let clears = |lock: &Lock| lock.clear.rows > 0;
    let last = locks
        .iter()
        .take(better.len())
        .rposition(clears)
        .or_else(|| locks.iter().position(clears))?;
    locks.truncate(last + 1);
    let lines =
        |counts: fn(&&Lock) -> bool| locks.iter().filter(counts).map(|lock| lock.clear.rows).sum();
    puzzle.task = match lines(|lock| lock.clear.spin != Spin::None) {
        _ if locks[last].clear.perfect_clear => Task { kind: TaskKind::PerfectClear, count: 1 },
        0 => Task { kind: TaskKind::Lines, count: lines(|_| true) },
        count => Task { kind: TaskKind::SpinLines, count },
    };
    let filled_hold = puzzle.hold.is_none() && games[last].position().hold.is_some();
    puzzle.queue.truncate(locks.len() + usize::from(filled_hold));
    Some(puzzle)
}
