//! The evaluation of a state: a small network, in whole numbers.
//!
//! Each feature adds its row of weights to the sums. The sums that are positive, each times a
//! weight of its own, add up to the value. The shared inputs, such as the pieces to come, add
//! to both the sums and their weights, so one state is cheap to evaluate for each piece that may follow.

pub mod batch;
pub mod features;
mod row;
mod rule_class;
mod weights;

use std::sync::{Arc, OnceLock};

use arrayvec::ArrayVec;
use strum::EnumCount;

use self::batch::Batch;
use self::features::{FEATURES, Feature, PARTS};
use self::row::WeightRow;
use super::cpu::Avx2;
use super::objective::Evaluation;

pub use self::row::UNITS;
pub use self::rule_class::RuleClass;
pub use self::weights::Weights;

/// A weight of 1.
pub const ONE: i32 = 256;
/// A network has up to so many blocks of `UNITS` sums.
pub const MOST_BLOCKS: usize = 4;
/// Danger grows faster than any sum does, so an output under zero loses its square over this too.
pub const BEND: i32 = 8;

/// A row for each block.
pub type Sums = ArrayVec<WeightRow, MOST_BLOCKS>;

pub struct SharedInputs {
    bias: Sums,
    weights: Sums,
}

pub struct NeuralNet {
    /// Each has a row for each feature.
    blocks: Vec<Vec<WeightRow>>,
    avx2: Option<Avx2>,
}

impl NeuralNet {
    pub fn of(weights: Weights) -> Arc<Self> {
        static LOADED: [OnceLock<Arc<NeuralNet>>; Weights::COUNT] = [const { OnceLock::new() }; _];
        LOADED[weights as usize]
            .get_or_init(|| Arc::new(Self::from_parts(&weights.parts())))
            .clone()
    }

    /// For each block, the rows that `Feature::parts` names.
    pub fn from_parts(parts: &[i16]) -> Self {
        let block = |parts: &[[i16; UNITS]]| {
            let row = |feature| {
                let own = Feature(feature).parts().into_iter();
                own.fold(WeightRow::default(), |row, part| row.plus(&WeightRow(parts[part])))
            };
            (0..FEATURES as u32).map(row).collect()
        };
        Self {
            blocks: parts.as_chunks().0.chunks_exact(PARTS).map(block).collect(),
            avx2: Avx2::detect(),
        }
    }

    #[inline(always)]
    fn sum(&self, features: impl Iterator<Item = Feature> + Clone) -> Sums {
        let mut sums = Sums::new();
        for rows in &self.blocks {
            sums.push(WeightRow::sum(self.avx2, rows, features.clone()));
        }
        sums
    }

    pub fn shared_inputs(&self, features: &[Feature]) -> SharedInputs {
        let features = features.iter().copied();
        SharedInputs {
            bias: self.sum(features.clone()),
            weights: self.sum(features.map(Feature::output)),
        }
    }

    /// Of one state, as of the batch's last `extract_features`.
    #[inline(always)]
    pub fn sums(&self, batch: &Batch, lane: usize) -> Sums {
        self.sum(batch.features(lane))
    }

    #[inline(always)]
    pub fn evaluation(&self, sums: &Sums, shared_inputs: &SharedInputs) -> Evaluation {
        /// Its square fits.
        const LOWEST: i32 = -45 * Evaluation::ROW.0;
        let mut output = 0i32;
        for ((sums, bias), weights) in
            sums.iter().zip(&shared_inputs.bias).zip(&shared_inputs.weights)
        {
            output = output.wrapping_add(sums.output(self.avx2, bias, weights));
        }
        let output = (output / (ONE * ONE / Evaluation::ROW.0)).max(LOWEST);
        Evaluation(output - output.min(0).pow(2) / (BEND * Evaluation::ROW.0))
    }
}
