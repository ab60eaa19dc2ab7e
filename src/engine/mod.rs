//! The rules of play. Nothing here reads a clock, does I/O or uses a float, so the same
//! inputs give the same game on every machine.

mod blocks;
mod board;
mod finesse;
mod game;
mod garbage;
mod handling;
mod lock_delay;
mod mode;
mod piece;
mod position;
#[cfg(test)]
mod properties;
mod random;
mod replay;
mod rotation;
mod rules;
mod scoring;
mod shift;
mod sides;
mod speed;
mod task;
mod time;

pub use blocks::{Cell, Form, Kind, Orientation, Shape};
pub use board::{
    Board, BoardError, Colour, HEIGHT, Joins, RowSet, Rows, Tile, VISIBLE_HEIGHT, WIDTH,
};
pub use finesse::{Stroke, fewest_presses, shortest_strokes};
pub use game::{Ending, Event, Game, Lock, Snapshot, StoredHandling};
pub use garbage::{Attack, GarbageHoles, MOST_RISING};
pub use handling::{Button, Handling, Input};
pub use mode::{Goal, Mode};
pub use piece::Piece;
pub use position::{PlacedPiece, Position, Setup};
pub use random::{Purpose, Seed, Stream};
pub use replay::{Checksum, Move, Replay, Step};
pub use rotation::{Kicks, SPIN_CORNERS, SPIN_TEST, Spin, Turn};
pub use rules::Rules;
pub use scoring::{Chain, Clear};
pub use sides::{Side, Sides};
pub use speed::Level;
pub use task::{Task, TaskKind};
pub use time::Micros;
