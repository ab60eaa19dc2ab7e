//! The evaluation of a state: a small network, in whole numbers.
//!
//! Each feature adds its row of weights to the sums. The sums that are positive, each times a
//! weight of its own, add up to the value.

pub mod features;
mod rule_class;

use std::array::from_fn;
use std::sync::{Arc, OnceLock};

use strum::VariantArray;

use self::features::{BATCH, Batch, FEATURES, Feature};
use super::objective::{Evaluation, Objective};
use super::observation::Bag;

use crate::engine::{Kind, RuleSet};

pub const UNITS: usize = 32;
/// A feature's weight of 1.
pub const ONE: i32 = 512;

/// A cache line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct WeightRow(pub [i16; UNITS]);

impl WeightRow {
    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for (sum, weight) in self.0.iter_mut().zip(&other.0) {
            *sum = sum.wrapping_add(*weight);
        }
    }
}

/// A row for each feature, and then the sums' own weights, in `Evaluation`.
#[derive(Debug, PartialEq, Eq)]
pub struct NeuralNet(pub [WeightRow; FEATURES + 1]);

/// Written by `scripts/tune`: the rows in order, as little-endian numbers.
fn weights(objective: Objective) -> &'static [u8] {
    match objective {
        Objective::Attack => include_bytes!("weights/attack.bin"),
        Objective::Points => include_bytes!("weights/points.bin"),
        Objective::RowPoints => include_bytes!("weights/row-points.bin"),
        Objective::Lines => include_bytes!("weights/lines.bin"),
        Objective::Dig => include_bytes!("weights/dig.bin"),
    }
}

impl NeuralNet {
    pub fn of(objective: Objective) -> Arc<Self> {
        static LOADED: [OnceLock<Arc<NeuralNet>>; Objective::VARIANTS.len()] =
            [const { OnceLock::new() }; _];
        LOADED[objective as usize].get_or_init(|| Self::from_bytes(weights(objective))).clone()
    }

    pub fn from_bytes(bytes: &[u8]) -> Arc<Self> {
        let mut weights = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut network = Arc::new(Self([WeightRow([0; UNITS]); FEATURES + 1]));
        for row in Arc::get_mut(&mut network).into_iter().flat_map(|network| &mut network.0) {
            *row = WeightRow(from_fn(|_| weights.next().unwrap_or(0)));
        }
        network
    }

    #[inline(always)]
    fn row(&self, feature: Feature) -> &WeightRow {
        &self.0[feature.0 as usize]
    }

    /// The sums that all states with the same pieces to come begin from.
    pub fn outlook(
        &self,
        rules: &RuleSet,
        objective: Objective,
        queue: &[Kind],
        bag: Option<Bag>,
    ) -> WeightRow {
        let mut sums = WeightRow([0; UNITS]);
        features::of_outlook(rules, objective, queue, bag, |feature| sums.add(self.row(feature)));
        sums
    }

    /// Of the first `count` states in a batch.
    #[inline(always)]
    pub fn evaluations(
        &self,
        batch: &mut Batch,
        count: usize,
        outlook: &WeightRow,
    ) -> [Evaluation; BATCH] {
        batch.look();
        let (mut sums, mut evaluations) = ([*outlook; BATCH], [Evaluation(0); BATCH]);
        for (lane, sums) in sums.iter_mut().enumerate().take(count) {
            let mut row = *outlook;
            for feature in batch.features(lane) {
                row.add(self.row(feature));
            }
            *sums = row;
        }
        for (evaluation, sums) in evaluations.iter_mut().zip(&sums).take(count) {
            let products = sums
                .0
                .iter()
                .zip(&self.0[FEATURES].0)
                .map(|(&sum, &weight)| i32::from(sum.max(0)) * i32::from(weight));
            *evaluation = Evaluation(products.fold(0, i32::wrapping_add) / ONE);
        }
        evaluations
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_file_of_weights_was_tuned_for_these_features() {
        for &objective in Objective::VARIANTS {
            assert_eq!(weights(objective).len(), size_of::<NeuralNet>(), "{objective}");
        }
    }
}
