//! What is played, and for how long.

use crate::bot::objective::Objective;
use crate::engine::RuleSetName;

/// At revision 1: one for each `RuleClass`. Only the first has spins.
pub const TRAINING_RULES: [RuleSetName; 5] = [
    RuleSetName::MODERN,
    RuleSetName::CLASSIC,
    RuleSetName::STEADY,
    RuleSetName::RUSH,
    RuleSetName::POCKET,
];

pub struct TrainingStage {
    pub rounds: u32,
    /// What each move's search sees, and may weigh.
    pub previews: usize,
    pub nodes: u64,
    pub rate: f32,
    /// A piece's gain for each empty cell fewer under the top of the stack. It teaches a beginner to
    /// clear rows at all, and is gone from the later stages.
    pub tidiness: f32,
}

pub fn schedule(objective: Objective) -> Vec<TrainingStage> {
    let stage = |rounds, previews, nodes, rate, tidiness| TrainingStage {
        rounds,
        previews,
        nodes,
        rate,
        tidiness,
    };
    let first_steps = [
        stage(15, 0, 0, 0.005, 0.02),
        stage(15, 1, 0, 0.005, 0.02),
        stage(20, 1, 300, 0.005, 0.01),
        stage(20, 2, 500, 0.004, 0.004),
    ];
    let later = match objective {
        Objective::Attack => [
            (150, 3, 1000, 0.003),
            (100, 5, 2500, 0.002),
            (40, 5, 4000, 0.001),
            (40, 5, 4000, 0.0003),
        ],
        Objective::Points => [
            (80, 3, 1000, 0.003),
            (50, 3, 1000, 0.002),
            (30, 5, 2500, 0.001),
            (25, 5, 2500, 0.0003),
        ],
        Objective::RowPoints => {
            [(70, 1, 400, 0.003), (50, 1, 400, 0.002), (30, 1, 700, 0.001), (25, 1, 700, 0.0003)]
        }
        Objective::Dig => [
            (150, 2, 500, 0.003),
            (100, 2, 500, 0.002),
            (50, 5, 1000, 0.001),
            (40, 5, 1000, 0.0003),
        ],
        Objective::Lines => {
            [(40, 2, 500, 0.003), (40, 2, 500, 0.002), (25, 5, 1000, 0.001), (25, 5, 1000, 0.0003)]
        }
    };
    first_steps
        .into_iter()
        .chain(
            later.map(|(rounds, previews, nodes, rate)| stage(rounds, previews, nodes, rate, 0.0)),
        )
        .collect()
}
