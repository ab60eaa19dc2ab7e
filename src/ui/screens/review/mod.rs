//! A game's review, which fills in as the coach works.

mod move_panel;
mod overview;
mod player;
mod screen;

pub use self::screen::ReviewScreen;
