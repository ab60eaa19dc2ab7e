//! The first screen: one key plays.

mod demo;
mod entry;
mod screen;

pub use self::screen::HomeScreen;
