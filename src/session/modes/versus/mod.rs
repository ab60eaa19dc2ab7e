//! Matches: on one machine, in a room, and against the first release.

mod config;
mod duel;
mod joining;
mod local;
mod mode;
mod outcome;
mod remote_game;
mod reporter;
mod room;
mod rounds;
mod targets;
#[cfg(test)]
mod tests;
mod transport;

pub use config::{BotPlayer, MatchConfig};
pub use joining::{Connect, Joining};
pub use mode::{Rematch, Versus};
pub use outcome::{ForfeitReason, Outcome, SeatTotals};
pub use room::{ChatLine, LocalPlayer, Room, RoomAction, RoomPlan, RoomState, SpawnBot};
pub use rounds::{Match, Participant};
pub use targets::Targeting;
#[cfg(any(test, fuzzing))]
pub use transport::Pipe;
#[cfg(test)]
pub use transport::Transport;
