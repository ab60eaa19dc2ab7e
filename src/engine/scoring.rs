//! What a lock is worth, in points and in attack.

use super::rotation::Spin;
use super::speed::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Spins, back-to-back, combos and empty wells, times the level.
    Modern,
    /// Points for one to four rows, times one more than the level.
    Rows([u64; 4]),
}

/// What earlier locks add to the next one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chain {
    /// Clearing locks in a row.
    pub combo: u32,
    pub back_to_back: bool,
}

/// What one lock achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    pub rows: u32,
    pub spin: Spin,
    pub perfect_clear: bool,
    pub back_to_back: bool,
    /// Its place in a run of clearing locks, from 1; 0 if it cleared nothing.
    pub combo: u32,
}

impl Chain {
    /// Adds a lock to the chain.
    #[inline]
    pub fn extend(&mut self, rows: u32, spin: Spin, perfect_clear: bool) -> Clear {
        if rows == 0 {
            self.combo = 0;
            return Clear { spin, ..Clear::default() };
        }
        let spin = if rows >= 3 && spin == Spin::Mini { Spin::Full } else { spin };
        let hard = rows >= 4 || spin != Spin::None;
        let back_to_back = hard && self.back_to_back;
        *self = Self { combo: self.combo.saturating_add(1), back_to_back: hard };
        Clear { rows, spin, perfect_clear, back_to_back, combo: self.combo }
    }
}

/// A table's last entry serves for all beyond it: a set-up board can hold many full rows.
fn entry<T: Copy>(table: &[T], index: u32) -> T {
    table[(index as usize).min(table.len() - 1)]
}

impl Scoring {
    pub fn points(self, clear: &Clear, level: Level) -> u64 {
        match self {
            Self::Modern => modern_points(clear) * u64::from(level.0),
            Self::Rows(_) if clear.rows == 0 => 0,
            Self::Rows(table) => entry(&table, clear.rows - 1) * (u64::from(level.0) + 1),
        }
    }

    /// The rows of garbage that a lock sends.
    pub fn attack(self, clear: &Clear) -> u32 {
        if self != Self::Modern || clear.rows == 0 {
            return 0;
        }
        if clear.perfect_clear {
            return 10;
        }
        let base = match clear.spin {
            Spin::None | Spin::Mini => entry(&[0, 0, 1, 2, 4], clear.rows),
            Spin::Full => entry(&[0, 2, 4, 6], clear.rows),
        };
        let combo = entry(&[0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5], clear.combo - 1);
        base + combo + u32::from(clear.back_to_back)
    }
}

fn modern_points(clear: &Clear) -> u64 {
    let table: &[u64] = match clear.spin {
        Spin::None => &[0, 100, 300, 500, 800],
        Spin::Mini => &[100, 200, 400],
        Spin::Full => &[400, 800, 1200, 1600],
    };
    let base = entry(table, clear.rows);
    let back_to_back = if clear.back_to_back { base / 2 } else { 0 };
    let perfect_clear = match clear {
        Clear { perfect_clear: false, .. } => 0,
        Clear { rows: 4.., back_to_back: true, .. } => 3200,
        _ => entry(&[0, 800, 1200, 1800, 2000], clear.rows),
    };
    base + back_to_back + perfect_clear + 50 * u64::from(clear.combo.saturating_sub(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worth(after_hard: bool, rows: u32, spin: Spin, perfect_clear: bool) -> (u64, u32) {
        let mut chain = Chain { combo: 0, back_to_back: after_hard };
        let clear = chain.extend(rows, spin, perfect_clear);
        (Scoring::Modern.points(&clear, Level(1)), Scoring::Modern.attack(&clear))
    }

    #[test]
    fn every_modern_clear_alone_and_after_a_hard_one() {
        for (rows, spin, alone, after_hard) in [
            (0, Spin::None, (0, 0), (0, 0)),
            (1, Spin::None, (100, 0), (100, 0)),
            (2, Spin::None, (300, 1), (300, 1)),
            (3, Spin::None, (500, 2), (500, 2)),
            (4, Spin::None, (800, 4), (1200, 5)),
            (0, Spin::Mini, (100, 0), (100, 0)),
            (1, Spin::Mini, (200, 0), (300, 1)),
            (2, Spin::Mini, (400, 1), (600, 2)),
            (3, Spin::Mini, (1600, 6), (2400, 7)),
            (0, Spin::Full, (400, 0), (400, 0)),
            (1, Spin::Full, (800, 2), (1200, 3)),
            (2, Spin::Full, (1200, 4), (1800, 5)),
            (3, Spin::Full, (1600, 6), (2400, 7)),
        ] {
            assert_eq!(worth(false, rows, spin, false), alone, "{rows} {spin:?}");
            assert_eq!(worth(true, rows, spin, false), after_hard, "{rows} {spin:?}");
        }
    }

    #[test]
    fn an_empty_well_adds_points_and_attacks_for_ten() {
        let alone = [1, 2, 3, 4].map(|rows| worth(false, rows, Spin::None, true));
        assert_eq!(alone, [(900, 10), (1500, 10), (2300, 10), (2800, 10)]);
        assert_eq!(worth(true, 4, Spin::None, true), (1200 + 3200, 10));
        assert_eq!(worth(true, 2, Spin::Full, true), (1800 + 1200, 10));
    }

    #[test]
    fn a_combo_grows_by_fifty_times_the_level() {
        let mut chain = Chain::default();
        for (earlier, attack) in (0..).zip([0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]) {
            let clear = chain.extend(1, Spin::None, false);
            assert_eq!(Scoring::Modern.points(&clear, Level(3)), (100 + 50 * earlier) * 3);
            assert_eq!(Scoring::Modern.attack(&clear), attack);
        }
    }

    #[test]
    fn a_lock_without_rows_ends_the_combo_and_keeps_back_to_back() {
        let mut chain = Chain::default();
        chain.extend(4, Spin::None, false);
        chain.extend(0, Spin::None, false);
        let clear = chain.extend(4, Spin::None, false);
        assert_eq!((clear.combo, clear.back_to_back), (1, true));
    }
}
