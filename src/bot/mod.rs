//! The bot: it finds every placement, searches the best, and plays it by the game's own buttons.

mod arena;
mod assembly;
mod brain;
mod budget;
mod coach;
mod columns;
mod controller;
mod cpu;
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

pub use arena::{Arena, Tally};
pub use assembly::assembly_order;
pub use brain::{Bot, Forfeit};
pub use budget::Budget;
#[cfg(test)]
pub use coach::trials;
pub use coach::{Accuracy, Coach, Grade, Judgement, Reason, forecast};
pub use controller::BotController;
pub use objective::{Evaluation, Objective};
pub use perft::perft;
pub use situation::Placement;
pub use solver::Verdict;
pub use solver::solve;
pub use strength::Strength;
pub use tbp::{Program, serve};
pub use worker::BotWorker;
