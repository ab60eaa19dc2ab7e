//! Values as players read them.

pub mod coach;
mod game;
mod values;

pub use self::game::*;
pub use self::values::*;
