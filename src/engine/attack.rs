//! The rows of garbage that a clear sends.

use super::clear::Clear;
use super::logarithm::logarithms;
use super::lookup::Lookup;
use super::pressure::{MILLION, Multiplier};
use super::scoring::ByClear;
use super::spin::Spin;

/// ln(1 + 1.25 c): the least that a multiplied combo sends, after c clears, from 2 on.
const LEAST_OF_A_COMBO: [u64; 42] = logarithms(125);
/// ln(1 + 0.8 b), after b difficult clears.
const CHAIN_LENGTH: [u64; 200] = logarithms(80);

fn at(table: &[u64], place: u32) -> u64 {
    table[(place as usize).min(table.len() - 1)]
}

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
    /// That bonus is multiplied by a number that grows with the run of difficult clears.
    pub back_to_back_grows: bool,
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
        let surge = whole(self.surge(clear.broken_chain()));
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
        let base = u64::from(self.clears.at(clear)) * MILLION + self.back_to_back_bonus(clear);
        let earlier = clear.combo.saturating_sub(1);
        match self.combo {
            ComboAttack::Table => base + u64::from(self.combo_table.at(earlier)) * MILLION,
            ComboAttack::Multiplier => {
                let least = if earlier < 2 { 0 } else { at(&LEAST_OF_A_COMBO, earlier) };
                (base * (4 + u64::from(earlier)) / 4).max(least)
            }
        }
    }

    /// In millionths.
    #[inline]
    fn back_to_back_bonus(&self, clear: &Clear) -> u64 {
        let factor = match clear.earlier_difficult {
            _ if !clear.back_to_back => 0,
            earlier @ 2.. if self.back_to_back_grows => {
                let length = at(&CHAIN_LENGTH, earlier);
                (1 + length / MILLION) * MILLION + (MILLION + length % MILLION) / 3
            }
            _ => MILLION,
        };
        u64::from(self.back_to_back) * factor
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Chain, RuleSetName};

    #[test]
    fn a_bonus_that_grows_steps_up_at_the_fourth_ninth_and_25th_quad() {
        let mut rules = (*RuleSetName::LEAGUE.original()).clone();
        (rules.attack.back_to_back_grows, rules.attack.surge_from) = (true, 0);
        let quad = |difficult, combo| {
            rules.attack_of(&rules.clear(&mut Chain { combo, difficult }, 4, Spin::None, false))
        };
        assert_eq!(
            [0, 1, 2, 3, 7, 8, 23, 24].map(|earlier| quad(earlier, 0)),
            [4, 5, 5, 6, 6, 7, 7, 8]
        );
        // The fraction counts once a combo multiplies it: (4 + 1.65) × 1.25.
        assert_eq!([quad(1, 1), quad(2, 1)], [6, 7]);
    }
}
