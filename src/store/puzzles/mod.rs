//! The player's puzzles, which puzzles are solved, and the editor's draft.

mod files;
mod store;
#[cfg(test)]
mod tests;

pub use files::PuzzleEntry;
pub use store::{EarlierDraft, OpenedPuzzle, PuzzleSave, PuzzleStore};
