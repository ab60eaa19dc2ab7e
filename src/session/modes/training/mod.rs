//! The modes under Learn. Nothing falls by itself in them, and they leave no replay.

mod finesse;
mod openers;
mod perfect_clears;
mod sandbox;
mod scorecard;
mod start;
mod trainer;
mod tutorial;
mod tutorial_steps;

pub use finesse::{FinesseMiss, FinesseTrainer};
pub use openers::OpenerExercise;
pub use perfect_clears::{ChanceGone, PcExercise, PcSolutions, STANDARD_PC_SETUPS};
pub use sandbox::{Sandbox, SandboxStart};
pub use trainer::{Attempt, Exercise, Trainer};
pub use tutorial::{Tutorial, TutorialPhase};
pub use tutorial_steps::TUTORIAL_STEPS;
