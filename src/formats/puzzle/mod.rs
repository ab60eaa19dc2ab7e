//! Puzzles: what one is, and its file, which people type as well.

mod definition;
mod draft;
mod error;
mod reader;
#[cfg(test)]
mod tests;
mod values;
mod writer;

pub use definition::{Puzzle, PuzzleId};
pub use draft::{Origin, StoredDraft};
pub use error::{PuzzleError, QueueError, Unplayable};
pub use reader::is_puzzle;
pub use values::{parse_board, parse_queue, parse_rows};
