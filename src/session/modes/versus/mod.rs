//! Matches: between any number of seats on one machine, and between two over the network.

mod config;
mod lobby;
mod local;
mod mirror;
mod mode;
mod online;
mod outcome;
mod rounds;
mod terms;
#[cfg(test)]
mod tests;
mod transport;

pub use config::{BotPlayer, MatchConfig};
pub use lobby::{Connect, Lobby, LocalPlayer};
pub use mode::{Rematch, Versus};
pub use outcome::{ForfeitReason, Outcome, Totals};
pub use rounds::Participant;
#[cfg(any(test, fuzzing))]
pub use transport::Pipe;
