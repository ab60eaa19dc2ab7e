//! What is being played, with no window.

mod achievements;
mod clock;
mod draft;
mod draft_file;
mod game_session;
mod hint;
mod history;
mod mode;
mod modes;
mod pc_rate;
mod plan;
mod playback;
mod review;
mod run;
mod script;
mod seat;
mod seats;
mod solving;
mod state;
mod stats;
#[cfg(test)]
mod tests;
mod verified;

pub use draft::Draft;
pub use draft_file::{Clash, DraftFile, DraftStatus};
pub use game_session::{Session, SessionEvent};
pub use hint::Hint;
pub use history::MOST_PIECES_IN_A_REPLAY;
pub use mode::{Finish, SessionMode, Status};
pub use modes::*;
pub use pc_rate::{PcCount, PcError, PcQuestion, PcRate, USUAL_PC_ROWS};
pub use plan::Plan;
pub use playback::Playback;
pub use review::{Appraisal, MoveNumber, Review, Turns, puzzle_of};
pub use run::{Run, Scoreboard};
pub use script::Script;
pub use seat::{Controller, Seat};
pub use seats::SeatId;
pub use solving::{SOLVING_TIMEOUT, solve_in_background};
pub use state::{LockState, PieceState, State};
pub use stats::{ClearKind, Section, sections};
pub use verified::{PlayedBy, VerifiedReplay};
