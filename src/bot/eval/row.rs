//! Rows of weights, and the two sums that the network makes of them.

use super::features::Feature;
use crate::bot::cpu::Avx2;

pub const UNITS: usize = 32;

/// A cache line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub struct WeightRow(pub [i16; UNITS]);

impl WeightRow {
    #[inline(always)]
    pub fn plus(mut self, other: &Self) -> Self {
        for (sum, weight) in self.0.iter_mut().zip(&other.0) {
            *sum = sum.wrapping_add(*weight);
        }
        self
    }

    /// Of the features' rows.
    #[inline(always)]
    pub fn sum(avx2: Option<Avx2>, rows: &[Self], features: impl Iterator<Item = Feature>) -> Self {
        match avx2 {
            // SAFETY: an `Avx2` exists only where AVX2 does.
            #[cfg(target_arch = "x86_64")]
            Some(_) => unsafe { avx2::sum(rows, features) },
            _ => features.fold(Self::default(), |sum, feature| sum.plus(&rows[feature.0 as usize])),
        }
    }

    /// The sums that are positive with their bias, each times its weight.
    #[inline(always)]
    pub fn output(&self, avx2: Option<Avx2>, bias: &Self, weights: &Self) -> i32 {
        match avx2 {
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Some(_) => unsafe { avx2::output(self, bias, weights) },
            _ => {
                let product = |(sum, weight): (i16, i16)| i32::from(sum.max(0)) * i32::from(weight);
                self.plus(bias).0.into_iter().zip(weights.0).map(product).fold(0, i32::wrapping_add)
            }
        }
    }
}

/// Written out, so that builds with little optimisation are quick too.
#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Feature, WeightRow};

    #[inline(always)]
    fn halves(row: &WeightRow) -> [__m256i; 2] {
        // SAFETY: both are 64 bytes, of which any are valid.
        unsafe { transmute(*row) }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn sum(rows: &[WeightRow], features: impl Iterator<Item = Feature>) -> WeightRow {
        let [mut low, mut high] = [_mm256_setzero_si256(); 2];
        for feature in features {
            let row = halves(&rows[feature.0 as usize]);
            (low, high) = (_mm256_add_epi16(low, row[0]), _mm256_add_epi16(high, row[1]));
        }
        // SAFETY: as in `halves`.
        unsafe { transmute([low, high]) }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn output(sums: &WeightRow, bias: &WeightRow, weights: &WeightRow) -> i32 {
        let (sums, bias, weights) = (halves(sums), halves(bias), halves(weights));
        let zero = _mm256_setzero_si256();
        let low = _mm256_max_epi16(_mm256_add_epi16(sums[0], bias[0]), zero);
        let high = _mm256_max_epi16(_mm256_add_epi16(sums[1], bias[1]), zero);
        let eight = _mm256_add_epi32(
            _mm256_madd_epi16(low, weights[0]),
            _mm256_madd_epi16(high, weights[1]),
        );
        let four =
            _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
        let two = _mm_add_epi32(four, _mm_srli_si128::<8>(four));
        _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_si128::<4>(two)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::arbitrary::seeded;

    proptest! {
        #![proptest_config(seeded(100, 6))]

        #[test]
        fn every_processor_makes_the_same_sums(rows: [[i16; UNITS]; 3], picks in prop::collection::vec(0..3u32, 0..9)) {
            let (rows, features) = (rows.map(WeightRow), picks.into_iter().map(Feature));
            let by = |avx2| {
                (WeightRow::sum(avx2, &rows, features.clone()), rows[0].output(avx2, &rows[1], &rows[2]))
            };
            prop_assert_eq!(by(Avx2::detect()), by(None));
        }
    }
}
