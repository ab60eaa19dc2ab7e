//! What is being played, with no window.

mod autosave;
mod background;
mod clock;
mod draft;
mod hint;
mod history;
mod plan;
mod playback;
mod player;
mod review;
mod run;
mod script;
mod solo;

mod state;
mod stats;
#[cfg(test)]
mod tests;
mod versus;

pub use autosave::Autosave;
pub use background::{BackgroundTask, SOLVING_TIMEOUT};
pub use clock::{Clock, FROZEN};
pub use draft::Draft;
pub use hint::Hint;
pub use history::MOST_PIECES_IN_A_REPLAY;
pub use plan::Plan;
pub use playback::Playback;
pub use review::{Appraisal, MoveNumber, Review, Turns, puzzle_of};
pub use run::{Ranking, Scoreboard};
pub use script::Script;
pub use solo::Solo;
pub use state::{LockState, PieceState, State};
pub use stats::ClearKind;
#[cfg(any(test, fuzzing))]
pub use versus::Online;
pub use versus::{
    Connect, ForfeitReason, Lobby, Local, LocalPlayer, Match, MatchDriver, MatchPlayback,
    MatchState, Outcome, Participant, Remote, Totals,
};
