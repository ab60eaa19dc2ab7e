//! Puzzles: choosing one, and making your own.

mod browser;
mod chapters;
mod editor;

pub use self::browser::PuzzleBrowser;
pub use self::editor::EditorScreen;
