//! Finds the evaluation's weights by self-play, from nothing. `scripts/tune` runs it.
//!
//! Each round plays some games with the weights so far, and fits the network to what the latest
//! rounds' states turned out to be worth. The result does not depend on the number of cores.

mod learner;
mod schedule;
mod self_play;

use std::collections::VecDeque;
use std::thread;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use self::learner::Learner;
pub use self::schedule::TRAINING_RULES;
use self::schedule::{TrainingStage, schedule};
use self::self_play::{SelfPlay, SelfPlayStats};
use super::cpu::{Avx2, at_full_speed};
use super::eval::NeuralNet;
use super::objective::Objective;

const RUNS: u64 = 16;
const MOVES_A_RUN: usize = 400;
const REMEMBERED_SAMPLES: usize = 400_000;
const BATCH: usize = 256;
const BATCHES_A_ROUND: usize = 100;

fn tune(objective: Objective, stages: &[TrainingStage]) -> Vec<u8> {
    let mut random = Pcg32::seed_from_u64(objective as u64);
    let mut runs: Vec<_> = (0..RUNS).map(|_| SelfPlay::new(objective, random.random())).collect();
    let (mut learner, mut samples) = (Learner::new(&mut random), VecDeque::new());
    let cores = thread::available_parallelism().map_or(1, usize::from);
    for stage @ &TrainingStage { rounds, nodes, rate, .. } in stages {
        let mut squares = 0.0;
        for _ in 0..rounds {
            let network = NeuralNet::from_bytes(&learner.to_bytes());
            thread::scope(|scope| {
                for runs in runs.chunks_mut((RUNS as usize).div_ceil(cores)) {
                    scope.spawn(|| {
                        runs.iter_mut().for_each(|run| run.play(&network, stage, MOVES_A_RUN))
                    });
                }
            });
            samples.extend(runs.iter_mut().flat_map(|run| run.samples.drain(..)));
            samples.drain(..samples.len().saturating_sub(REMEMBERED_SAMPLES));
            for _ in 0..BATCHES_A_ROUND {
                let batch: Vec<_> =
                    (0..BATCH).map(|_| &samples[random.random_range(..samples.len())]).collect();
                squares += at_full_speed(
                    Avx2::detect(),
                    #[inline(always)]
                    || learner.learn(batch.into_iter(), rate),
                );
            }
        }
        let tallies: Vec<SelfPlayStats> =
            runs.iter_mut().map(|run| std::mem::take(&mut run.stats)).collect();
        let total = |part: fn(&SelfPlayStats) -> f32| tallies.iter().map(part).sum::<f32>();
        let moves = total(|stats| stats.moves as f32);
        println!(
            "{objective}: {rounds} rounds at {nodes} nodes: {:+.3} a piece against par, {:.2} top-outs in 1000 pieces, error {:.2}",
            total(|stats| stats.gain) / moves,
            1000.0 * total(|stats| stats.top_outs as f32) / moves,
            (squares / (rounds as usize * BATCHES_A_ROUND) as f32).sqrt()
        );
    }
    learner.to_bytes()
}

#[test]
#[ignore = "rewrites the weights; run by scripts/tune"]
fn retune() {
    for name in std::env::var("OBJECTIVES").expect("the objectives to tune").split_whitespace() {
        let objective: Objective = name.parse().expect("the name of an objective");
        let path = format!("src/bot/eval/weights/{objective}.bin");
        std::fs::write(path, tune(objective, &schedule(objective))).unwrap();
    }
}

#[test]
fn tuning_is_repeatable_and_moves_the_weights() {
    let after = |rounds| {
        tune(Objective::Lines, &[TrainingStage { rounds, ..schedule(Objective::Lines).remove(0) }])
    };
    let weights = after(1);
    assert!(weights == after(1) && weights != after(0));
}
