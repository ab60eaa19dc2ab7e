//! The bot: it finds every placement, searches the best, and plays it by the game's own buttons.

mod arena;
mod assembly;
mod brain;
mod budget;

mod columns;
mod controller;
mod cpu;
mod error;
mod eval;
mod lockstep;
mod movegen;
mod objective;
mod perft;
mod route;
mod search;
mod situation;
mod solver;
mod state;
mod strength;
mod tbp;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tuning;
mod worker;

pub use arena::{Arena, Standings};
pub use assembly::assembly_order;
pub use brain::Bot;
pub use budget::{Budget, Meter};
pub use columns::Columns;
pub use controller::BotController;
pub use error::BotError;
#[cfg(test)]
pub use lockstep::{Seat, end_round};
pub use objective::{Evaluation, Objective};
pub use perft::perft;
pub use route::{is_within_reach, play_at_once};
pub use search::{Search, Variation};
pub use situation::{Placement, Situation};
pub use solver::{Verdict, solve};
pub use strength::Strength;
pub use tbp::{Program, serve};
pub use worker::BotWorker;
