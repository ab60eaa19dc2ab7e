//! What a game reports.

use serde::Serialize;

use crate::engine::attack::Attacks;
use crate::engine::board::{Board, RowSet};
use crate::engine::clear::Clear;
use crate::engine::piece::Piece;
use crate::engine::spin::Spin;
use crate::engine::time::Micros;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// A new piece had no room, or locked where it overlapped the stack.
    BlockOut,
    /// A piece locked wholly above the visible board.
    LockOut,
    /// Garbage pushed a cell out of the top.
    GarbageOut,
    /// A race or a marathon was run to its end, or a puzzle solved.
    Finished,
    OutOfPieces,
    TimeUp,
    Forfeit,
}

impl Ending {
    pub fn is_top_out(self) -> bool {
        matches!(self, Self::BlockOut | Self::LockOut | Self::GarbageOut)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    pub at: Micros,
    pub piece: Piece,
    /// Where the piece appeared.
    pub spawned: Piece,
    /// The time that it took to fall a row by itself. Its lock may bring another level.
    pub fall_interval: Option<Micros>,
    /// The rows that a hard drop took it down, if one locked it.
    pub dropped: Option<i8>,
    /// The board that the piece locked on.
    pub before: Board,
    /// Where the full rows were.
    pub rows: RowSet,
    pub clear: Clear,
    pub attack: u32,
    /// What is left of the attack after it has cancelled waiting garbage.
    pub sent: Attacks,
    /// The rows of garbage that rose after it.
    pub risen: u32,
    /// The rows of a dig's garbage that came in under the stack.
    pub refilled: u32,
    /// For its clear, with none for the drop.
    pub points: u64,
    /// The game's score after it.
    pub score: u64,
    /// The wait until the next piece.
    pub delay: Micros,
}

impl Lock {
    pub fn garbage_cleared(&self) -> u32 {
        self.before.garbage_rows().and(self.rows).len()
    }
}

/// Something to show or sound. The game's state never depends on who listens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Shifted,
    /// With the spin that the piece would count if it locked there.
    Rotated(Spin),
    Held,
    Locked(Box<Lock>),
    /// Or its section, where it rises with every piece.
    LevelRose,
    /// A row came in under the stack by the clock, with no lock.
    GarbageRose,
    /// An endless game filled its board, which is now empty.
    BoardReset,
    Ended(Ending),
}

impl Event {
    pub fn lock(&self) -> Option<&Lock> {
        if let Self::Locked(lock) = self { Some(lock) } else { None }
    }
}
