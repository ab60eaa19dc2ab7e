//! How large each network is, and how long it is tuned for.

use crate::bot::eval::Weights;

#[derive(Clone, Copy)]
pub struct TrainingStage {
    pub rounds: u32,
    /// Of each move's search, with many previews. With one, it looks no further than the move.
    pub layers: usize,
    pub nodes: u64,
    /// How often each sample is learnt from, on average.
    pub reuse: usize,
    /// At the first round and at the last.
    pub rates: [f32; 2],
    /// How far a state's value is taken from what came of it, and not from the next state's value.
    pub lambda: f32,
    /// It learns a rule of thumb, and not what came of its games.
    pub is_pretraining: bool,
    /// Where only rows score: a piece's cost for a lowest column that is not the last.
    pub right_well: f32,
}

impl TrainingStage {
    pub fn rate_at(&self, round: u32) -> f32 {
        let [first, last] = self.rates;
        first + (last - first) * round as f32 / self.rounds as f32
    }
}

/// Each block makes a network more accurate, and a search slower.
pub fn blocks(weights: Weights) -> usize {
    match weights {
        Weights::Attack | Weights::League | Weights::Classic | Weights::RowPoints => 2,
        _ => 1,
    }
}

/// Many games with a small search teach more than few with a large one.
pub fn schedule(weights: Weights) -> Vec<TrainingStage> {
    let (rounds, (layers, nodes), reuse) = match weights {
        Weights::Attack => (1700, (3, 300), 2),
        Weights::League => (2400, (3, 300), 2),
        Weights::Dig => (1200, (3, 300), 2),
        Weights::Points => (600, (3, 300), 2),
        Weights::Lines | Weights::Quads => (400, (2, 150), 1),
        Weights::Classic => (1800, (1, 0), 1),
        Weights::RowPoints | Weights::DigOnePreview => (1000, (1, 0), 1),
        Weights::Master => (600, (1, 0), 1),
    };
    // Under league, what comes of a state depends more on the opponent's bursts than on the state.
    let lambda = if weights == Weights::League { 0.5 } else { 0.7 };
    let stage = |rounds, rates, right_well| TrainingStage {
        rounds,
        layers,
        nodes,
        reuse,
        rates,
        lambda,
        is_pretraining: false,
        right_well,
    };
    vec![
        TrainingStage {
            layers: 1,
            reuse: 2,
            is_pretraining: true,
            ..stage(10, [0.004, 0.002], 0.0)
        },
        TrainingStage { layers: layers.min(2), nodes: 0, ..stage(80, [0.003, 0.002], 0.1) },
        stage(rounds / 4, [0.002, 0.0015], 0.05),
        stage(rounds / 2, [0.0015, 0.0005], 0.03),
        stage(rounds / 4, [0.0005, 0.000_02], 0.03),
    ]
}
