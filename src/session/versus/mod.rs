//! Matches between two wells: on one machine, over the network, and played again.

mod contest;
mod local;
mod mirror;
mod online;
mod playback;
mod remote;
#[cfg(test)]
mod tests;

pub use contest::{ForfeitReason, Match, MatchState, Outcome, Participant, Totals};
pub use local::Local;
#[cfg(any(test, fuzzing))]
pub use online::Online;
pub use playback::MatchPlayback;
pub use remote::{Connect, Lobby, LocalPlayer, Remote};

use crate::controls::Side;
use crate::engine::Micros;

/// What runs a contest. Times are on a clock of the caller's, which starts at zero.
pub trait MatchDriver {
    fn contest(&self) -> &Match;
    fn contest_mut(&mut self) -> &mut Match;

    /// Call it after every press too.
    fn advance(&mut self, now: Micros);

    /// When something next happens by itself.
    fn deadline(&self) -> Option<Micros>;

    /// Whether this side's game takes inputs from this machine now.
    fn is_live(&self, side: Side) -> bool;

    /// Whether a rematch has been asked for here, and not yet there.
    fn is_waiting(&self) -> bool {
        false
    }

    /// Once it is over: another begins as soon as both sides want it.
    fn ask_for_rematch(&mut self, now: Micros);

    /// The left player gives up.
    fn leave(&mut self);
}
