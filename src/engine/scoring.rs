//! The points and the attack that a lock earns.

use super::clear::Clear;
use super::level::Level;
use super::lookup::Lookup;
use super::rotation::Spin;

/// For none to four rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByRows(pub [u32; 5]);

impl ByRows {
    /// A board that was set up can hold more than four full rows.
    #[inline]
    fn at(&self, rows: u32) -> u32 {
        self.0[rows.min(4) as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByClear {
    pub plain: ByRows,
    pub mini_spin: ByRows,
    pub full_spin: ByRows,
}

impl ByClear {
    #[inline]
    fn at(&self, clear: &Clear) -> u32 {
        match clear.spin {
            Spin::None => &self.plain,
            Spin::Mini => &self.mini_spin,
            Spin::Full => &self.full_spin,
        }
        .at(clear.rows)
    }

    pub(super) fn values(&self) -> impl Iterator<Item = u32> + use<> {
        [self.plain, self.mini_spin, self.full_spin].into_iter().flat_map(|table| table.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    pub clears: ByClear,
    /// What back-to-back adds to those.
    pub back_to_back_percent: u32,
    pub perfect_clear: ByRows,
    pub back_to_back_perfect_clear: ByRows,
    /// For each earlier clear of a combo.
    pub combo: u32,
    /// All of the above is multiplied by the level plus this.
    pub level_offset: u32,
    /// That level is the one after the clear, not the one before.
    pub at_new_level: bool,
    /// For each row of a drop, whatever the level.
    pub soft_drop: u32,
    pub hard_drop: u32,
}

impl Scoring {
    /// Points for one to four rows, times one more than the level, and for nothing else.
    pub fn rows_only([single, double, triple, quad]: [u32; 4]) -> Self {
        let rows = ByRows([0, single, double, triple, quad]);
        Self {
            clears: ByClear { plain: rows, mini_spin: rows, full_spin: rows },
            back_to_back_percent: 0,
            perfect_clear: ByRows::default(),
            back_to_back_perfect_clear: ByRows::default(),
            combo: 0,
            level_offset: 1,
            at_new_level: false,
            soft_drop: 0,
            hard_drop: 0,
        }
    }

    pub fn points(&self, clear: &Clear, level: Level) -> u64 {
        self.base_points(clear).saturating_mul(u64::from(level.0) + u64::from(self.level_offset))
    }

    /// Before the level multiplies them.
    #[inline]
    pub fn base_points(&self, clear: &Clear) -> u64 {
        let base = u64::from(self.clears.at(clear));
        let (percent, perfect_clear) = match clear.back_to_back {
            true => (self.back_to_back_percent, &self.back_to_back_perfect_clear),
            false => (0, &self.perfect_clear),
        };
        let perfect_clear = if clear.perfect_clear { perfect_clear.at(clear.rows) } else { 0 };
        let combo = u64::from(self.combo) * u64::from(clear.combo.saturating_sub(1));
        base + base * u64::from(percent) / 100 + u64::from(perfect_clear) + combo
    }

    pub fn rewards_spins(&self) -> bool {
        self.clears.full_spin != self.clears.plain
    }
}

/// The rows of garbage that clears send.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AttackTable {
    pub clears: ByClear,
    /// More, by the number of earlier clears in the combo.
    pub combo: Lookup<u32>,
    pub back_to_back: u32,
    /// In place of all the above.
    pub perfect_clear: u32,
}

impl AttackTable {
    #[inline]
    pub(super) fn rows(&self, clear: &Clear) -> u32 {
        match clear {
            Clear { rows: 0, .. } => 0,
            Clear { perfect_clear: true, .. } => self.perfect_clear,
            Clear { combo, back_to_back, .. } => {
                self.clears.at(clear)
                    + self.combo.at(combo - 1)
                    + self.back_to_back * u32::from(*back_to_back)
            }
        }
    }
}
