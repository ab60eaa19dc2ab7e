//! Values as players read them.

mod advice;
pub mod coach;
mod game;
mod network;
mod progress;
mod puzzle;
mod records;
pub mod stored;
mod time;

pub use self::advice::advice;
pub use self::game::*;
pub use self::network::relay_notice;
pub use self::progress::*;
pub use self::puzzle::puzzle_goal;
pub use self::records::*;
pub use self::time::*;
