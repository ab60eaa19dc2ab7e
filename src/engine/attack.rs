//! The rows of garbage that a clear sends.

use super::clear::Clear;
use super::lookup::Lookup;
use super::pressure::{MILLION, Multiplier};
use super::scoring::ByClear;
use super::spin::Spin;

/// ln(1 + 1.25 c) in millionths, for c from 2 on: the least that a multiplied combo sends.
const LEAST_OF_A_COMBO: [u64; 40] = [
    1_252_762, 1_558_144, 1_791_759, 1_981_001, 2_140_066, 2_277_267, 2_397_895, 2_505_525,
    2_602_689, 2_691_243, 2_772_588, 2_847_812, 2_917_770, 2_983_153, 3_044_522, 3_102_342,
    3_157_000, 3_208_825, 3_258_096, 3_305_053, 3_349_904, 3_392_829, 3_433_987, 3_473_518,
    3_511_545, 3_548_179, 3_583_518, 3_617_651, 3_650_658, 3_682_609, 3_713_572, 3_743_604,
    3_772_760, 3_801_091, 3_828_641, 3_855_452, 3_881_563, 3_907_010, 3_931_825, 3_956_039,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum ComboAttack {
    /// Adds an entry of a table.
    Table,
    /// Adds a quarter of the attack for each earlier clear.
    Multiplier,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AttackRules {
    /// Without it, no clear sends garbage.
    pub is_on: bool,
    pub clears: ByClear,
    pub back_to_back: u32,
    pub combo: ComboAttack,
    /// By the number of earlier clears in the combo.
    pub combo_table: Lookup<u32>,
    pub perfect_clear: u32,
    /// It is sent besides the clear's own attack, and not in its place.
    pub perfect_clear_is_extra: bool,
    /// It starts or keeps back-to-back.
    pub perfect_clear_is_difficult: bool,
    /// More for a quad or a spin that clears garbage.
    pub garbage_bonus: u32,
    /// To end a run of this many difficult clears sends one row fewer than the run was long. With 0, none does.
    pub surge_from: u32,
}

/// The attacks of one lock, in order: three of a surge, the clear's, and a perfect clear's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attacks(pub(super) [u8; 5]);

impl Attacks {
    #[inline]
    pub fn rows(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    /// The rows of each. It has a hole of its own.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        self.0.into_iter().filter(|&rows| rows > 0)
    }
}

impl AttackRules {
    /// The rows that ending a run of so many difficult clears would send.
    #[inline]
    pub fn surge(&self, chain: u32) -> u32 {
        if self.surge_from > 0 && chain >= self.surge_from { chain - 1 } else { 0 }
    }

    /// Of a lock that cleared a row at least.
    #[inline]
    pub(super) fn attacks(&self, clear: &Clear, multiplier: Multiplier) -> Attacks {
        let whole = |rows: u32| multiplier.rows(u64::from(rows) * MILLION);
        let surge = whole(self.surge(clear.broken_chain));
        let third = (surge + 1) / 3;
        let has_bonus = clear.cleared_garbage && (clear.rows >= 4 || clear.spin != Spin::None);
        let own = match clear.perfect_clear && !self.perfect_clear_is_extra {
            true => 0,
            false => {
                multiplier.rows(self.millionths(clear))
                    + u64::from(self.garbage_bonus) * u64::from(has_bonus)
            }
        };
        let perfect_clear = if clear.perfect_clear { whole(self.perfect_clear) } else { 0 };
        let rows = [third, third, surge - 2 * third, own, perfect_clear];
        Attacks(rows.map(|rows| rows.try_into().unwrap_or(u8::MAX)))
    }

    /// The clear's own attack, before it is rounded down.
    #[inline]
    fn millionths(&self, clear: &Clear) -> u64 {
        let base = self.clears.at(clear) + self.back_to_back * u32::from(clear.back_to_back);
        let earlier = clear.combo.saturating_sub(1);
        match self.combo {
            ComboAttack::Table => u64::from(base + self.combo_table.at(earlier)) * MILLION,
            ComboAttack::Multiplier => {
                let least = earlier.checked_sub(2).map_or(0, |place| {
                    LEAST_OF_A_COMBO[(place as usize).min(LEAST_OF_A_COMBO.len() - 1)]
                });
                (u64::from(base) * (4 + u64::from(earlier)) * (MILLION / 4)).max(least)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_the_logarithm() {
        for (earlier, least) in (2..).zip(LEAST_OF_A_COMBO) {
            assert_eq!(((1.25 * f64::from(earlier)).ln_1p() * 1e6) as u64, least);
        }
    }
}
