//! What a game's events look and sound like. Effects run on the animation clock, over a game that
//! has already moved on. They lie under the piece in play, and never feed back into the game.

mod attack;
mod banner;
mod board;
mod callout;
mod chain;
mod countdown;
mod cues;
mod finish_line;
mod hidden_stack;
mod landing;
mod lettering;
mod level_up;
mod light;
mod line_clear;
mod particles;
mod perfect_clear;
mod row_motion;
mod session;
#[cfg(test)]
mod tests;
mod top_out;

pub use self::board::{Effects, in_danger};
pub use self::hidden_stack::is_stack_hidden;
pub use self::session::SessionEffects;
