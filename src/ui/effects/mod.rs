//! What a game's events look and sound like. Effects run on the game's clock, so a pause
//! freezes them. They lie under the piece in play, and never feed back into the game.

mod board;
mod callout;
mod cues;
mod flashes;
mod progress;
mod session;

pub use self::board::{Effects, in_danger};
pub use self::session::SessionEffects;
