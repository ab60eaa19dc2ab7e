//! The first screen: one key plays.

mod demo;
mod entry;
mod screen;
mod suggestion;

pub use self::screen::HomeScreen;
