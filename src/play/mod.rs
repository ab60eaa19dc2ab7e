//! What is being played, with no window.

mod clock;
mod draft;
mod history;
mod plan;
mod playback;
mod player;
mod run;
mod script;
mod solo;
mod solving;
mod state;
mod stats;
#[cfg(test)]
mod tests;
mod versus;

pub use clock::{Clock, FROZEN};
pub use draft::Draft;
pub use plan::Plan;
pub use playback::Playback;
pub use run::Scoreboard;
pub use script::Script;
pub use solo::Solo;
pub use solving::Solving;
pub use state::{LockState, State};
pub use stats::ClearKind;
pub use versus::{
    Contest, Entrant, Lobby, Local, Match, MatchPlayback, Outcome, Remote, Stage, Totals,
};
