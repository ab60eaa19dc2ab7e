//! What stands round the boards of a game, and its results. A mode names those that it wants.

pub mod boards;
pub mod brief;
pub mod game_results;
pub mod headline;
pub mod hud;
pub mod match_panels;
pub mod match_results;
pub mod match_terms;
mod rule_figures;
pub mod scorecard;
pub mod small_boards;
pub mod spectator;
pub mod standings;
