//! Choosing a game for one: its mode, length, rules and starting level.

mod card;
mod number_prompt;
mod screen;
mod speed;

pub use self::screen::ModesScreen;
