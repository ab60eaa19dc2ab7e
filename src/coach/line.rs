//! Some moves in a row, as they were or would be played.

use super::stack::Stack;
use crate::bot::{Placement, play_at_once};
use crate::engine::{Cell, Ending, Event, Game, Lock, Spin};

/// One piece of a game: what the player faced, and what they did.
#[derive(Clone)]
pub struct Turn {
    /// With the piece where it appeared, the board that it locked on, and the garbage that had time to be seen.
    pub game: Game,
    pub lock: Lock,
}

#[derive(Clone)]
pub struct Line {
    /// One at least.
    pub locks: Vec<Lock>,
    /// Of a line that is known to end the game.
    pub ending: Option<Ending>,
    /// A planned line could not be played to its end, for garbage rose otherwise than the search took it to.
    pub is_cut_short: bool,
}

/// What becomes of an empty cell, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fate {
    NeverCovered,
    /// A full spin filled it, or cleared what lay over it.
    UsedBySpin,
    /// A clear took away what lay over it.
    Reopened,
    /// A piece was brought in under what lay over it.
    Filled,
    StaysCovered,
}

impl Line {
    /// As far as it can be played.
    pub fn planned(game: &Game, placements: &[Placement]) -> Option<Self> {
        let mut game = game.with_buttons_up().with_gravity(false);
        let play = |&placement: &Placement| {
            play_at_once(&mut game, placement);
            let lock = game.take_events().iter().find_map(Event::lock).cloned();
            game.await_piece();
            lock
        };
        let locks = Vec::from_iter(placements.iter().map_while(play));
        let is_cut_short = locks.len() < placements.len() && game.ending().is_none();
        (!locks.is_empty()).then(|| Self { locks, ending: game.ending(), is_cut_short })
    }

    /// `ending` is the game's, if the last of them was its last move.
    pub fn of(turns: &[Turn], ending: Option<Ending>) -> Option<Self> {
        Some(Self {
            ending,
            ..Self::of_locks(turns.iter().map(|turn| turn.lock.clone()).collect())?
        })
    }

    pub(super) fn of_locks(locks: Vec<Lock>) -> Option<Self> {
        (!locks.is_empty()).then_some(Self { locks, ending: None, is_cut_short: false })
    }

    pub(super) fn first(&self) -> &Lock {
        &self.locks[0]
    }

    /// After a move and its clear, and before any garbage rises.
    pub(super) fn stack(&self, step: usize) -> Stack {
        let lock = &self.locks[step];
        Stack::of(lock.before.rows()).after(lock.piece)
    }

    pub fn tops_out(&self) -> bool {
        self.ending.is_some_and(Ending::is_top_out)
    }

    /// Where a cell of one move's board is on the next one's, unless its row is cleared.
    pub fn carry(&self, step: usize, cell: Cell) -> Option<Cell> {
        let lock = &self.locks[step];
        let cells = |lock: &Lock| Stack::of(lock.before.rows()).cells();
        // Rows can rise by the clock too, so they are counted by their cells.
        let risen = self
            .locks
            .get(step + 1)
            .map_or(0, |next| cells(next).saturating_sub(self.stack(step).cells()) / 9);
        after_clear(lock, cell).map(|cell| Cell { y: cell.y + risen as i8, ..cell })
    }

    /// Of a cell on the first move's board.
    pub(super) fn fate(&self, cell: Cell) -> Fate {
        self.fate_within(self.locks.len(), cell)
    }

    /// The cells that were open before it, and that its first moves leave covered.
    pub(super) fn mess(&self, moves: usize) -> usize {
        let before = Stack::of(self.first().before.rows());
        let open = before
            .empty_cells()
            .filter(|&cell| !before.is_covered(cell) && cell.y <= before.height() + 4);
        open.filter(|&cell| self.fate_within(moves, cell) == Fate::StaysCovered).count()
    }

    /// How many cells lie over a hole of the first move's board after each move, until its row clears.
    pub(super) fn lids(&self, hole: Cell) -> impl Iterator<Item = i8> {
        let steps = (0..self.locks.len()).scan(Some(hole), |cell, step| {
            let here = cell.take()?;
            *cell = self.carry(step, here);
            after_clear(&self.locks[step], here)
                .map(|left| self.stack(step).top_of(left.x) - left.y - 1)
        });
        steps.map(|lid| lid.max(0))
    }

    pub(super) fn fate_within(&self, moves: usize, mut cell: Cell) -> Fate {
        let mut fate = Fate::NeverCovered;
        for (step, lock) in self.locks.iter().enumerate().take(moves) {
            let is_left =
                after_clear(lock, cell).filter(|_| lock.piece.cells().all(|own| own != cell));
            if is_left.is_some_and(|cell| self.stack(step).is_covered(cell)) {
                fate = Fate::StaysCovered;
            } else if fate == Fate::StaysCovered {
                let is_spin = lock.clear.spin == Spin::Full && lock.clear.rows > 0;
                return match is_left {
                    _ if is_spin || lock.clear.perfect_clear => Fate::UsedBySpin,
                    Some(_) => Fate::Reopened,
                    None => Fate::Filled,
                };
            }
            let Some(next) = is_left.and_then(|_| self.carry(step, cell)) else { break };
            cell = next;
        }
        fate
    }
}

pub(super) fn after_clear(lock: &Lock, Cell { x, y }: Cell) -> Option<Cell> {
    let below = lock.rows.iter().filter(|&row| row < y).count() as i8;
    lock.rows.iter().all(|row| row != y).then_some(Cell { x, y: y - below })
}
