//! The network in floats, and the descent that fits it to samples.

use std::array::from_fn;

use arrayvec::ArrayVec;
use rand::RngExt;
use rand_pcg::Pcg32;

use crate::bot::eval::features::{ALWAYS, FEATURES, Feature, PARTS, RELIEF, SharedFeatures};
use crate::bot::eval::{BEND, MOST_BLOCKS, ONE, UNITS};

type FloatRow = [f32; UNITS];

/// A state, as the stored rows that it adds up.
pub struct Sample {
    inputs: ArrayVec<u16, 96>,
    outputs: ArrayVec<u16, 12>,
    /// In rows.
    evaluation: f32,
}

impl Sample {
    pub fn worth(self, evaluation: f32) -> Self {
        Self { evaluation, ..self }
    }
}

/// A stored row, with the gradient of the error since the last step.
#[derive(Clone, Default)]
#[repr(align(64))]
struct Part {
    now: FloatRow,
    gradient: FloatRow,
}

pub struct Learner {
    /// Each block's parts.
    blocks: Vec<Vec<Part>>,
    /// Of each weight's gradient.
    mean_squares: Vec<Vec<FloatRow>>,
    is_touched: Vec<bool>,
    of_feature: Vec<ArrayVec<u16, 3>>,
}

impl Learner {
    pub fn new(blocks: usize, random: &mut Pcg32) -> Self {
        let part = |feature: Feature| feature.parts()[0];
        let mut block = |_| {
            let mut parts = vec![Part::default(); PARTS];
            for part in &mut parts[..=part(RELIEF.at(u32::MAX, u32::MAX))] {
                part.now = from_fn(|_| random.random_range(-0.03..0.033));
            }
            let output = &mut parts[part(ALWAYS.at(0, 0).output())];
            output.now = from_fn(|unit| if unit % 3 == 0 { 0.3 } else { -0.3 });
            parts
        };
        let parts =
            |feature| Feature(feature).parts().into_iter().map(|part| part as u16).collect();
        Self {
            blocks: (0..blocks).map(&mut block).collect(),
            mean_squares: vec![vec![[0.0; UNITS]; PARTS]; blocks],
            is_touched: vec![false; PARTS],
            of_feature: (0..FEATURES as u32).map(parts).collect(),
        }
    }

    pub fn sample(
        &self,
        state: impl Iterator<Item = Feature>,
        shared_inputs: &SharedFeatures,
    ) -> Sample {
        let parts = |feature: Feature| self.of_feature[feature.0 as usize].iter().copied();
        Sample {
            inputs: state.chain(shared_inputs.iter().copied()).flat_map(parts).collect(),
            outputs: shared_inputs.iter().flat_map(|feature| parts(feature.output())).collect(),
            evaluation: 0.0,
        }
    }

    /// As `NeuralNet::from_parts` reads them.
    pub fn parts(&self) -> Vec<i16> {
        let whole = |weight: f32| (weight * ONE as f32 + 0.5f32.copysign(weight)) as i16;
        Vec::from_iter(self.blocks.iter().flatten().map(|part| part.now.map(whole)))
            .into_flattened()
    }

    /// Takes one step, and gives the sum of the squared errors before it.
    #[inline(always)]
    pub fn learn(&mut self, batch: &[&Sample], rate: f32) -> f32 {
        let mut squares = 0.0;
        for sample in batch {
            squares += self.add_gradients(sample).powi(2);
        }
        for (block, mean_squares) in self.blocks.iter_mut().zip(&mut self.mean_squares) {
            for part in (0..PARTS).filter(|&part| self.is_touched[part]) {
                block[part].step(&mut mean_squares[part], rate);
            }
        }
        self.is_touched.fill(false);
        squares
    }

    /// Gives the error, on the scale of the network's output.
    #[inline(always)]
    fn add_gradients(&mut self, sample: &Sample) -> f32 {
        let (mut layers, mut products) = (ArrayVec::<_, MOST_BLOCKS>::new(), [0.0; UNITS]);
        for block in &self.blocks {
            let (mut sums, weights) = (sum(block, &sample.inputs), sum(block, &sample.outputs));
            for unit in 0..UNITS {
                sums[unit] = if sums[unit] > 0.0 { sums[unit] } else { 0.0 };
                products[unit] += sums[unit] * weights[unit];
            }
            layers.push((sums, weights));
        }
        let output: f32 = products.iter().sum();
        let bend = output.min(0.0) / BEND as f32;
        // Dividing by the bend's slope, and not multiplying, keeps the mean as the best guess while
        // desperate states get no more than their share of the network.
        let error = (output * (1.0 - bend) - sample.evaluation) / (1.0 - 2.0 * bend);
        for (block, (sums, weights)) in self.blocks.iter_mut().zip(&layers) {
            let (mut of_inputs, mut of_outputs) = ([0.0; UNITS], [0.0; UNITS]);
            for unit in 0..UNITS {
                of_inputs[unit] = if sums[unit] > 0.0 { weights[unit] * error } else { 0.0 };
                of_outputs[unit] = sums[unit] * error;
            }
            for (parts, gradient) in
                [(&sample.inputs[..], of_inputs), (&sample.outputs[..], of_outputs)]
            {
                for &part in parts {
                    add(&mut block[usize::from(part)].gradient, &gradient);
                    self.is_touched[usize::from(part)] = true;
                }
            }
        }
        error
    }
}

#[inline(always)]
fn sum(block: &[Part], parts: &[u16]) -> FloatRow {
    let mut sums = [0.0; UNITS];
    for &part in parts {
        add(&mut sums, &block[usize::from(part)].now);
    }
    sums
}

#[inline(always)]
fn add(sums: &mut FloatRow, row: &FloatRow) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += weight;
    }
}

impl Part {
    /// By the RMSProp method.
    #[inline(always)]
    fn step(&mut self, mean_squares: &mut FloatRow, rate: f32) {
        /// Keeps the means clear of the tiny floats that processors are slow with.
        const EPSILON: f32 = 1e-20;
        /// Keeps one sample from moving a rare row far.
        const DAMPING: f32 = 0.3;
        for (unit, mean_square) in mean_squares.iter_mut().enumerate() {
            let gradient = std::mem::take(&mut self.gradient[unit]);
            *mean_square = 0.98 * *mean_square + 0.02 * gradient * gradient + EPSILON;
            self.now[unit] -= rate * gradient / (mean_square.sqrt() + DAMPING);
        }
    }
}
