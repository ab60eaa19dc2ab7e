//! The editor: tools on the left, the board in the middle, and the puzzle's settings on the right.

mod dialog;
mod form;
mod screen;
mod state;
mod tools;
mod view;

pub use self::screen::EditorScreen;
