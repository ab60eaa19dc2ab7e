//! The time that motion is drawn by. It is the wall clock's, and never a game's.

mod clock;
pub mod ease;
mod glide;

pub use self::clock::{Ambient, Clock};
pub use self::glide::Glides;
