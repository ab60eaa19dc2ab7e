//! A file for each of the session's modes.

mod bot_game;
mod finesse;
mod lobby;
mod opener;
mod perfect_clear;
mod puzzle;
mod replay;
mod sandbox;
mod solo;
mod trainer;
mod trial;
mod tutorial;
mod versus;

pub use self::bot_game::BotView;
pub use self::finesse::FinesseView;
pub use self::puzzle::PuzzleView;
pub use self::replay::ReplayView;
pub use self::sandbox::SandboxView;
pub use self::solo::SoloView;
pub use self::trainer::{ExerciseView, TrainerView};
pub use self::trial::TrialView;
pub use self::tutorial::TutorialView;
pub use self::versus::VersusView;
