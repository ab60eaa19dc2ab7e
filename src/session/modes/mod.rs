//! A file for each way to play.

mod bot_game;
mod free_play;
mod puzzle;
mod replay;
mod solo;
mod training;
mod trial;
mod versus;

pub use bot_game::BotGame;
pub use free_play::FreePlay;
pub use puzzle::{PuzzleMode, SolutionSearch};
pub use replay::{ReplayMode, Seek};
pub use solo::{Ranking, Solo, Unranked};
pub use training::*;
pub use trial::{Trial, TrialPhase, TrialSource};
pub use versus::*;
