//! The network in floats, and the descent that fits it to samples.

use std::array::from_fn;

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::bot::eval::features::{FEATURES, Feature, SURFACE, VIEWS};
use crate::bot::eval::{ONE, UNITS};
use crate::bot::objective::Evaluation;

/// After the features: the sums' weights, and then one row for each view. The surface features
/// with the same view share that row, so that rare ones learn from common ones.
const OUTPUT: usize = FEATURES;
const ROWS: usize = OUTPUT + 1 + VIEWS as usize;

type FloatRow = [f32; UNITS];

#[derive(Clone)]
pub struct Sample {
    pub features: Vec<Feature>,
    /// In rows.
    pub evaluation: f32,
}

fn shared_row(feature: usize) -> Option<usize> {
    (feature < SURFACE.end() as usize).then(|| OUTPUT + 1 + feature % VIEWS as usize)
}

/// A row with what the Adam method keeps for it.
#[derive(Clone, Default)]
struct Weights {
    now: FloatRow,
    slope: FloatRow,
    mean_slope: FloatRow,
    mean_square: FloatRow,
    is_touched: bool,
}

pub struct Learner {
    rows: Vec<Weights>,
    touched: Vec<usize>,
}

impl Learner {
    pub fn new(random: &mut Pcg32) -> Self {
        let mut rows = vec![Weights::default(); ROWS];
        for row in &mut rows[SURFACE.end() as usize..] {
            row.now = from_fn(|_| random.random_range(-0.05..0.06));
        }
        rows[OUTPUT].now = from_fn(|unit| if unit % 3 == 0 { 0.5 } else { -0.5 });
        Self { rows, touched: Vec::new() }
    }

    /// As `NeuralNet::from_bytes` reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let whole = |row: usize| {
            let scale = if row == OUTPUT { Evaluation::ROW.0 } else { ONE } as f32;
            let shared = shared_row(row).map_or([0.0; UNITS], |shared| self.rows[shared].now);
            from_fn::<_, UNITS, _>(|unit| {
                ((self.rows[row].now[unit] + shared[unit]) * scale).round() as i16
            })
        };
        (0..=OUTPUT).flat_map(whole).flat_map(i16::to_le_bytes).collect()
    }

    /// Takes one step, and gives the mean squared error before it.
    #[inline(always)]
    pub fn learn<'a>(
        &mut self,
        batch: impl ExactSizeIterator<Item = &'a Sample>,
        rate: f32,
    ) -> f32 {
        let (count, mut squares, mut rows) = (batch.len() as f32, 0.0, Vec::new());
        for sample in batch {
            rows.clear();
            rows.extend(sample.features.iter().map(|feature| feature.0 as usize));
            rows.extend(
                sample.features.iter().filter_map(|feature| shared_row(feature.0 as usize)),
            );
            let (mut sums, output) = ([0.0f32; UNITS], self.rows[OUTPUT].now);
            for &row in &rows {
                add(&mut sums, &self.rows[row].now);
            }
            let sums = sums.map(|sum| sum.max(0.0));
            let error = sums.iter().zip(output).map(|(sum, weight)| sum * weight).sum::<f32>()
                - sample.evaluation;
            squares += error * error;
            self.push(OUTPUT, &sums.map(|sum| sum * error / count));
            let slope =
                from_fn(|unit| if sums[unit] > 0.0 { output[unit] * error / count } else { 0.0 });
            for &row in &rows {
                self.push(row, &slope);
            }
        }
        for row in self.touched.drain(..) {
            self.rows[row].step(rate);
        }
        squares / count
    }

    #[inline(always)]
    fn push(&mut self, row: usize, slope: &FloatRow) {
        if !std::mem::replace(&mut self.rows[row].is_touched, true) {
            self.touched.push(row);
        }
        add(&mut self.rows[row].slope, slope);
    }
}

#[inline(always)]
fn add(sums: &mut FloatRow, row: &FloatRow) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += weight;
    }
}

impl Weights {
    #[inline(always)]
    fn step(&mut self, rate: f32) {
        /// Keeps the means clear of the tiny floats that processors are slow with.
        const SPECK: f32 = 1e-20;
        for unit in 0..UNITS {
            let slope = std::mem::take(&mut self.slope[unit]);
            self.mean_slope[unit] = 0.9 * self.mean_slope[unit] + 0.1 * slope + SPECK;
            self.mean_square[unit] = 0.995 * self.mean_square[unit] + 0.005 * slope * slope + SPECK;
            self.now[unit] -= rate * self.mean_slope[unit] / (self.mean_square[unit].sqrt() + 1e-3);
        }
        self.is_touched = false;
    }
}
