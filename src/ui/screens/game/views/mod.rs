//! A file for each of the session's modes.

mod bot_game;
mod puzzle;
mod replay;
mod solo;
mod trial;
mod versus;

pub use self::bot_game::BotView;
pub use self::puzzle::PuzzleView;
pub use self::replay::ReplayView;
pub use self::solo::SoloView;
pub use self::trial::TrialView;
pub use self::versus::VersusView;
