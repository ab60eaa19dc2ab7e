//! A game's review, which fills in as the coach works.

mod habit_panel;
mod move_panel;
mod overview;
mod player;
mod screen;
mod shown_move;

pub use self::screen::ReviewScreen;
