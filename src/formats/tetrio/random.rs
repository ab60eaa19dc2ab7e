//! TETR.IO's generator, and the pieces that it deals.

use crate::engine::Kind;

const MODULUS: u64 = (1 << 31) - 1;

pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        // A state of 0 would stay there.
        Self(Some(seed % MODULUS).filter(|&state| state > 0).unwrap_or(MODULUS - 1))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0 = self.0 * 16807 % MODULUS;
        ((self.0 - 1) * count as u64 / (MODULUS - 1)) as usize
    }
}

pub fn bags(seed: u64) -> impl Iterator<Item = [Kind; 7]> {
    use Kind::*;
    let mut random = Random::new(seed);
    std::iter::repeat_with(move || {
        let mut bag = [Z, L, O, S, I, J, T];
        (1..bag.len()).rev().for_each(|place| bag.swap(place, random.below(place + 1)));
        bag
    })
}
