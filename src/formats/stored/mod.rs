//! Each file that only the game writes. **The stored types are frozen**: players have these files,
//! so none gains, loses or reorders a field, and tests/fixtures/ holds a file of each version.
//!
//! They are apart from the values that they open into, which are free to change. Every version is
//! read, and only the newest is written.

mod category;
mod game;
mod input_log;
mod lists;
mod match_replay;
mod practice;
mod progress;
mod replay;
mod review_log;
mod save;
mod scores;
#[cfg(test)]
mod tests;
mod totals;
mod window_place;

pub use lists::{PlayOrder, SolvedPuzzles};
pub use save::{SaveEncoder, SaveFile, SavePart};
pub use window_place::WindowPlace;
