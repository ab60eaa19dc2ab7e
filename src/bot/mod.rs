//! The bot: it finds every placement, searches the best, and plays it by the game's own buttons.

mod aim;
mod arena;
mod assembly;
mod brain;
mod budget;
mod coach;
mod columns;
mod cpu;
mod eval;
mod lockstep;
mod movegen;
mod perft;
mod pilot;
mod route;
mod search;
mod situation;
mod solver;
mod state;
mod strength;
mod tbp;
#[cfg(test)]
mod tests;
mod thinker;
#[cfg(test)]
mod tuning;

pub use aim::{Aim, Worth};
pub use arena::{Arena, Tally};
pub use assembly::assembly_order;
pub use brain::{Bot, Forfeit};
pub use budget::Budget;
#[cfg(test)]
pub use coach::trials;
pub use coach::{Accuracy, Coach, Grade, Judgement, Reason, forecast};
pub use perft::perft;
pub use pilot::Pilot;
pub use situation::Placement;
pub use solver::Verdict;
pub use solver::solve;
pub use strength::Strength;
pub use tbp::{Program, serve};
pub use thinker::Thinker;
