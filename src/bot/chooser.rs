//! Whatever chooses placements: our own search, or another program.

use super::error::BotError;
use super::observation::{Observation, Placement};

pub trait MoveChooser: Send {
    fn choose(&mut self, observation: &Observation) -> Result<Placement, BotError>;

    /// Nothing has been asked for a while, as in a pause.
    fn rest(&mut self) {}
}
