//! The points that a lock earns.

use super::clear::Clear;
use super::level::Level;
use super::spin::Spin;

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
    pub(super) fn at(&self, clear: &Clear) -> u32 {
        match clear.spin {
            Spin::None => &self.plain,
            Spin::Mini => &self.mini_spin,
            Spin::Full => &self.full_spin,
        }
        .at(clear.rows)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum ScoreFormula {
    /// By the numbers in `Scoring`.
    Table,
    /// By the level, the rows soft-dropped and a combo factor. Only the points for drops are added.
    Arcade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    pub formula: ScoreFormula,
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
            formula: ScoreFormula::Table,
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

    /// `bonus` has yet to count this clear.
    pub fn points(&self, clear: &Clear, level: Level, bonus: ArcadeBonus) -> u64 {
        let level = u64::from(level.0);
        match self.formula {
            ScoreFormula::Table => {
                self.base_points(clear).saturating_mul(level + u64::from(self.level_offset))
            }
            ScoreFormula::Arcade => {
                let base = (level + u64::from(clear.rows)).div_ceil(4) + bonus.rows_soft_dropped;
                base.saturating_mul(bonus.combo.after(clear).times(clear))
            }
        }
    }

    /// Before the level multiplies them.
    #[inline]
    pub fn base_points(&self, clear: &Clear) -> u64 {
        if self.formula == ScoreFormula::Arcade {
            return ComboFactor::FIRST.after(clear).times(clear);
        }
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
        self.formula == ScoreFormula::Table && self.clears.full_spin != self.clears.plain
    }

    pub(super) fn rewards_back_to_back(&self) -> bool {
        let has_bonus =
            self.back_to_back_percent > 0 || self.back_to_back_perfect_clear != self.perfect_clear;
        self.formula == ScoreFormula::Table && has_bonus
    }
}

/// What `ScoreFormula::Arcade` multiplies the clears of a combo by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ComboFactor(pub u32);

impl ComboFactor {
    pub const FIRST: Self = Self(1);

    pub fn after(self, clear: &Clear) -> Self {
        if clear.rows == 0 { Self::FIRST } else { Self(self.0.saturating_add(2 * clear.rows - 2)) }
    }

    fn times(self, clear: &Clear) -> u64 {
        u64::from(self.0) * u64::from(clear.rows) * if clear.perfect_clear { 4 } else { 1 }
    }
}

/// What `ScoreFormula::Arcade` needs besides the clear.
#[derive(Clone, Copy)]
pub struct ArcadeBonus {
    pub rows_soft_dropped: u64,
    pub combo: ComboFactor,
}
