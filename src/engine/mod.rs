//! The rules of play. Nothing here reads a clock, does I/O or uses a float, so the same
//! inputs give the same game on every machine.

#[cfg(test)]
pub mod arbitrary;
mod attack;
mod blocks;
mod board;
mod clear;
mod dig;
mod fields;
mod finesse;
mod game;
mod garbage;
mod goal;
mod grade;
mod handling;
mod kicks;
mod level;
mod lock_delay;
mod logarithm;
mod lookup;
mod mode;
mod modes;
mod piece;
mod position;
mod pressure;
#[cfg(test)]
mod properties;
mod random;
mod replay;
mod rotation;
mod rule_name;
mod rule_set;
mod rules;
mod scoring;
mod setup;
mod shift;
mod spin;
mod task;
#[cfg(test)]
mod testing;
mod tile;
mod time;
mod timing;
mod validate;

pub use attack::Attacks;
pub use blocks::{Cell, Form, Kind, MODERN as MODERN_PIECES, Orientation, PieceSet, Shape};
pub use board::{Board, BoardError, HEIGHT, RowSet, Rows, VISIBLE_HEIGHT, WIDTH};
pub use clear::{Chain, Clear};
pub use dig::rise_interval;
pub use fields::{Bounds, RuleField, RuleSection, RuleValue, ValueKind};
pub use finesse::{FinesseInput, FinesseSearch, fewest_presses, finesse_inputs};
pub use game::{
    Ending, Event, Game, Lock, Snapshot, SnapshotAdditions, SnapshotError, StoredHandling,
};
pub use garbage::{Attack, GarbageHoles, Handicap};
pub use goal::{Goal, Measure};
pub use grade::Grade;
#[cfg(test)]
pub use grade::Split;
pub use handling::{Button, Handling, HandlingSwitches, ImportedInput, Input};
#[cfg(test)]
pub use kicks::KickSystem;
pub use kicks::{KickTests, Kicks, Offset, Rotation};
pub use level::{Level, LevelProgress, LevelUnit, least_count};
pub use mode::{LengthUnit, Mode};
pub use piece::Piece;
pub use position::Position;
pub use pressure::Multiplier;
pub use random::{Purpose, RandomStream, RandomizerKind, Seed};
pub use replay::{Checksum, Move, Replay, Step};
pub use rotation::Climb;
pub use rule_name::{CustomId, CustomName, RuleSetName, RulesId};
pub use rule_set::{BlockedSpawn, HoldRule, RuleSet, StackRule};
pub use rules::UnknownRules;
pub use setup::{PlacedPiece, Setup, SetupError};
pub use shift::Direction;
pub use spin::{SPIN_TEST, Spin, SpinRule, t_corners};
pub use task::{Task, TaskKind};
pub use tile::{Colour, Joins, Tile};
pub use time::Micros;
pub use timing::{ShiftKind, SoftDropKind};
pub use validate::RuleError;
