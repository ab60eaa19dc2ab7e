//! Values as players read them.

pub mod coach;
mod game;
pub mod stored;
mod time;

pub use self::game::*;
pub use self::time::*;
