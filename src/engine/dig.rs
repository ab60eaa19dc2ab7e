//! The garbage that a mode brings by itself, with no opponent.

use super::board::{Board, WIDTH};
use super::goal::Goal;
use super::random::{Purpose, RandomStream, Seed};
use super::time::Micros;

const GARBAGE_SHOWING: u32 = 10;
const ROWS_AT_START_OF_SURVIVAL: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DigGarbage {
    /// Those that have yet to rise into the board.
    pub rows: u32,
    pub last_hole: i8,
    pub holes: RandomStream,
    /// When a row next rises by the clock, since the first piece.
    pub next_rise: Option<Micros>,
}

/// A row every five seconds at first, and twelve more rows a minute after each minute.
pub fn rise_interval(elapsed: Micros) -> Micros {
    const SHORTEST: Micros = Micros::from_millis(50);
    Micros::from_millis(300_000_000 / (60_000 + elapsed.as_millis())).max(SHORTEST)
}

impl DigGarbage {
    pub fn new(goal: Goal, seed: Seed) -> Self {
        let mut holes = RandomStream::new(seed, Purpose::Garbage);
        let (rows, next_rise) = match goal {
            Goal::Garbage(rows) => (rows, None),
            Goal::RisingGarbage => (ROWS_AT_START_OF_SURVIVAL, Some(rise_interval(Micros::ZERO))),
            _ => (0, None),
        };
        Self { rows, last_hole: holes.below(WIDTH as usize) as i8, holes, next_rise }
    }

    /// Raises rows until enough show.
    pub fn top_up(&mut self, board: &mut Board) {
        while self.rows > 0 && board.garbage_rows().len() < GARBAGE_SHOWING {
            self.raise(board);
            self.rows -= 1;
        }
    }

    /// No two holes are in line.
    pub fn raise(&mut self, board: &mut Board) {
        self.last_hole = (self.last_hole + 1 + self.holes.below(WIDTH as usize - 1) as i8) % WIDTH;
        board.raise(self.last_hole);
    }
}
