//! The achievements that the moves of a game earn.

use super::run::Scoreboard;
use super::stats::{ClearKind, judges_finesse};
use crate::engine::{Ending, Mode};
use crate::formats::{Achievement, Category};

const COMBO: u32 = 5;
const LINES_FOR_QUAD_RATE: u32 = 40;
const QUAD_RATE: f64 = 0.7;

/// Of a game that has ended, and was played with no help.
pub fn earned_in(
    scoreboard: Scoreboard,
    Category { rules, mode }: Category,
) -> impl Iterator<Item = Achievement> + use<> {
    let (game, counters) = (scoreboard.game, scoreboard.counters);
    let has = |kind: ClearKind| counters.clears[kind as usize] > 0;
    let has_quad_rate = game.position().tally.lines >= LINES_FOR_QUAD_RATE
        && scoreboard.quad_rate() >= Some(QUAD_RATE);
    // At speed, finesse is not judged, and so no fault is counted.
    let is_judged = judges_finesse(game.fall_interval());
    let is_clean_sprint = mode == Mode::SPRINT
        && game.ending() == Some(Ending::Finished)
        && counters.faults == 0
        && is_judged;
    let earned = [
        (Achievement::Quad, has(ClearKind::Quad)),
        (Achievement::BackToBack, counters.longest_chain >= 2),
        (Achievement::Combo, counters.longest_combo >= COMBO),
        (Achievement::SpinDouble, has(ClearKind::SpinDouble)),
        (Achievement::SpinTriple, has(ClearKind::SpinTriple)),
        (Achievement::PerfectClear, has(ClearKind::PerfectClear)),
        (Achievement::QuadRate, has_quad_rate),
        (Achievement::CleanSprint, is_clean_sprint),
    ];
    let counts = rules.built_in().is_some();
    earned.into_iter().filter(move |earned| earned.1 && counts).map(|earned| earned.0)
}
