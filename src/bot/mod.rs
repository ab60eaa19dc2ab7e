//! The bot: it finds every placement, searches the best, and plays it by the game's own buttons.

mod arena;
mod assembly;
mod bots;
mod budget;
mod built_in;
mod choices;
mod chooser;
mod columns;
mod controller;
mod cpu;
mod descent;
mod error;
mod eval;
mod input_speed;
mod movegen;
mod objective;
mod observation;
mod odds;
mod pc_solver;
mod perft;
mod placement_finder;
mod planner;
mod route;
mod search;
mod solver;
mod speed;
mod state;
mod strength;
mod supply;
mod tbp;
#[cfg(test)]
mod tests;
mod timeline;
#[cfg(test)]
mod tuning;
mod turn_based;
mod worker;

pub use arena::{Arena, Standings};
pub use assembly::assembly_order;
pub use bots::Bot;
pub use budget::{Budget, Meter};
pub use columns::Columns;
pub use controller::BotController;
pub use cpu::{Avx2, at_full_speed};
pub use descent::Descent;
pub use error::BotError;
pub use objective::{Evaluation, Objective, Share};
pub use observation::{Observation, Placement};
pub use pc_solver::{MOST_PC_ROWS, PcSolver, Unanswered, pc_heights};
pub use perft::perft;
pub use placement_finder::PlacementFinder;
pub use route::play_at_once;
pub use search::{PlayerLimits, Search, SearchResult};
pub use solver::{Verdict, solve};
pub use speed::{BotSpeed, NotASpeed};
pub use strength::{Skill, Strength};
pub use supply::{HoldUse, Supply};
pub use tbp::{Program, serve};
pub use timeline::is_within_reach;
#[cfg(test)]
pub use turn_based::{TurnPlayer, end_round};
pub use worker::BotWorker;
