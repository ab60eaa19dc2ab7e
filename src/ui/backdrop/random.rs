//! Chance that gives the same answer in every frame.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// Numbers from 0 up to 1, which depend only on the two that are given.
pub fn shares<const N: usize>(seed: u64, turn: u64) -> [f32; N] {
    let mut random = Pcg32::seed_from_u64(seed << 32 ^ turn);
    [(); N].map(|()| random.random())
}
