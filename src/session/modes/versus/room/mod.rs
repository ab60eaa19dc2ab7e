//! A room: a host, its guests and its bots, who play one round after another.
//!
//! The host checks each game's reports on its own copy, and passes on only those that hold. So every
//! guest sees the same games, and one that strays costs nobody but itself. The host calls each round.

mod action;
mod chat;
mod guest;
mod host;
mod machine;
mod player;
mod round;
mod seating;
mod state;

pub use self::action::RoomAction;
pub use self::chat::ChatLine;
pub use self::machine::Room;
pub use self::player::{LocalPlayer, RoomPlan, SpawnBot};
pub use self::state::RoomState;
