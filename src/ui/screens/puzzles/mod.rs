//! Puzzles: choosing one, playing it, and making your own.

mod browser;
mod editor;
mod play;

pub use self::browser::PuzzleBrowser;
pub use self::editor::EditorScreen;
pub use self::play::PuzzleScreen;
