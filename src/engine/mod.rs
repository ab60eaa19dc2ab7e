//! The rules of play. Nothing here reads a clock, does I/O or uses a float, so the same
//! inputs give the same game on every machine.

#[cfg(test)]
pub mod arbitrary;
mod blocks;
mod board;
mod clear;
mod finesse;
mod game;
mod garbage;
mod goal;
mod handling;
mod level;
mod lock_delay;
mod lookup;
mod mode;
mod modes;
mod piece;
mod position;
#[cfg(test)]
mod properties;
mod random;
mod replay;
mod rotation;
mod rule_set;
mod rules;
mod scoring;
mod shift;

mod task;
mod tile;
mod time;
mod validate;

pub use blocks::{Cell, Form, Kind, MODERN as MODERN_PIECES, Orientation, PieceSet, Shape};
pub use board::{Board, BoardError, HEIGHT, RowSet, Rows, VISIBLE_HEIGHT, WIDTH};
pub use clear::{Chain, Clear};
pub use finesse::{FinesseInput, fewest_presses, finesse_inputs};
pub use game::{Ending, Event, Game, Lock, Snapshot, SnapshotError, StoredHandling};
pub use garbage::{Attack, GarbageHoles};
pub use goal::Goal;
pub use handling::{Button, Handling, Input};
pub use mode::Mode;
pub use piece::Piece;
pub use position::{PlacedPiece, Position, Setup, SetupError};
pub use random::{Purpose, RandomStream, RandomizerKind, Seed};
pub use replay::{Checksum, Move, Replay, Step};
pub use rotation::{Climb, Kicks, Rotation, SPIN_CORNERS, SPIN_TEST, Spin};
pub use rule_set::{RuleSet, RuleSetName};
pub use rules::UnknownRules;
pub use tile::{Colour, Joins, Tile};

pub use level::{Level, LevelProgress, LevelUnit};
pub use task::{Task, TaskKind};
pub use time::Micros;
