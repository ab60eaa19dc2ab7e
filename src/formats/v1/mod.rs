//! Version 1 of each file that only the game writes. **It is frozen**: players have these files, so
//! no stored type here gains, loses or reorders a field, and tests/fixtures/ holds one of each.
//!
//! The stored types are apart from the values that they open into, which are free to change. What
//! version 1 cannot hold needs a folder `v2` beside this one, and this reader stays.

mod input_log;
mod lists;
mod match_replay;
mod practice;
mod replay;
mod save;
mod scores;
#[cfg(test)]
mod tests;
mod totals;
mod window_place;

pub use lists::{PlayOrder, SolvedPuzzles};
pub use save::{SaveEncoder, SaveFile, SavePart};
pub use window_place::WindowPlace;
