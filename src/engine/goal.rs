//! What a game is played for.

use super::board::{Board, WIDTH};
use super::random::{Purpose, RandomStream, Seed};
use super::task::Task;
use super::time::Micros;

/// When a game ends, other than by topping out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Only topping out ends it.
    Survive,
    Lines(u32),
    Time(Micros),
    /// Clear this many rows of garbage.
    Garbage(u32),
    /// Nothing ends it: a full board is emptied, and the level stays.
    Endless,
    /// Stay alive longer than an opponent who sends garbage.
    Versus,
    /// With what is left of its task.
    Puzzle(Task),
}

impl Goal {
    /// The progress that wins a race, in which the shortest time is best.
    pub fn finish_line(self) -> Option<u32> {
        match self {
            Self::Lines(count) | Self::Garbage(count) => Some(count),
            _ => None,
        }
    }

    /// Whether the clock matters, so that the start is counted down.
    pub fn is_timed(self) -> bool {
        !matches!(self, Self::Survive | Self::Endless | Self::Puzzle(_))
    }

    pub fn countdown(self) -> Micros {
        Micros::from_millis(if self.is_timed() { 1500 } else { 0 })
    }
}

const GARBAGE_SHOWING: u32 = 10;

/// The garbage that has yet to rise into the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DigGarbage {
    pub rows: u32,
    pub last_hole: i8,
    pub holes: RandomStream,
}

impl DigGarbage {
    pub fn new(goal: Goal, seed: Seed) -> Self {
        let mut holes = RandomStream::new(seed, Purpose::Garbage);
        let rows = if let Goal::Garbage(rows) = goal { rows } else { 0 };
        Self { rows, last_hole: holes.below(WIDTH as usize) as i8, holes }
    }

    /// Raises rows until enough show. No two holes are in line.
    pub fn top_up(&mut self, board: &mut Board) {
        while self.rows > 0 && board.garbage_rows().len() < GARBAGE_SHOWING {
            self.last_hole =
                (self.last_hole + 1 + self.holes.below(WIDTH as usize - 1) as i8) % WIDTH;
            board.raise(self.last_hole);
            self.rows -= 1;
        }
    }
}
