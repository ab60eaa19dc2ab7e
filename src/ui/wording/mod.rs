//! Values as players read them.

mod advice;
pub mod coach;
mod game;
pub mod stored;
mod time;

pub use self::advice::advice;
pub use self::game::*;
pub use self::time::*;
