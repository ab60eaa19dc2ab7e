//! Finds the evaluation's weights by self-play, from nothing. `scripts/tune` runs it.
//!
//! Each round plays some games with the weights so far, and fits the network to what the latest
//! rounds' states turned out to be worth. Each set has one thread, so the result does not depend on
//! the number of cores.

mod augmentation;
mod games;
mod learner;
mod schedule;
mod self_play;
mod shaping;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::thread;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use self::learner::Learner;
pub use self::schedule::blocks;
use self::schedule::{TrainingStage, schedule};
use self::self_play::SelfPlay;
use super::cpu::{Avx2, at_full_speed};
use super::eval::{NeuralNet, Weights};

const REMEMBERED_SAMPLES: usize = 400_000;
const BATCH: usize = 256;

fn tune(weights: Weights, stages: &[TrainingStage]) -> Vec<i16> {
    let mut random = Pcg32::seed_from_u64(weights as u64);
    let mut self_play = SelfPlay::new(weights, random.random());
    let (mut learner, mut samples) = (Learner::new(blocks(weights), &mut random), VecDeque::new());
    for stage in stages {
        let (mut squares, mut learnt) = (0.0, 0);
        for round in 0..stage.rounds {
            let network = Arc::new(NeuralNet::from_parts(&learner.parts()));
            let fresh = self_play.play(&network, &learner, stage);
            let batches = fresh.len() * stage.reuse / BATCH;
            samples.extend(fresh);
            samples.drain(..samples.len().saturating_sub(REMEMBERED_SAMPLES));
            for _ in 0..batches {
                let batch = Vec::from_iter(
                    (0..BATCH).map(|_| &samples[random.random_range(..samples.len())]),
                );
                let rate = stage.rate_at(round);
                squares += f64::from(at_full_speed(
                    Avx2::detect(),
                    #[inline(always)]
                    || learner.learn(&batch, rate),
                ));
                learnt += BATCH;
            }
        }
        let (stats, error) =
            (std::mem::take(&mut self_play.stats), (squares / learnt as f64).sqrt());
        println!("{weights}: {stats}, error {error:.2}");
    }
    learner.parts()
}

#[test]
#[ignore = "rewrites the weights; run by scripts/tune"]
fn retune() {
    let names = std::env::var("WEIGHTS").expect("the weights to tune");
    let named =
        names.split_whitespace().map(|name| name.parse().expect("the name of a set of weights"));
    let waiting = Mutex::new(Vec::<Weights>::from_iter(named).into_iter());
    let next = || waiting.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(weights) = next() {
                    let bytes = postcard::to_stdvec(&tune(weights, &schedule(weights))).unwrap();
                    std::fs::write(format!("src/bot/eval/weights/{weights}.bin"), bytes).unwrap();
                }
            });
        }
    });
}

#[test]
fn tuning_is_repeatable_and_moves_the_weights() {
    let after = |rounds| {
        tune(Weights::Lines, &[TrainingStage { rounds, ..schedule(Weights::Lines).remove(0) }])
    };
    let weights = after(1);
    assert!(weights == after(1) && weights != after(0));
}
