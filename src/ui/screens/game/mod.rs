//! One screen for every game, live or replayed. A view for each mode says what is particular to it.

mod ending;
mod mode_view;
mod pause;
mod sandbox_tool;
mod screen;
mod views;

pub use self::mode_view::ModeView;
pub use self::screen::GameScreen;
pub use self::views::*;
