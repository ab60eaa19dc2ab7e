//! What a lock achieved, whatever the rules give for it.

use super::rotation::Spin;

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
        let is_difficult = rows >= 4 || spin != Spin::None;
        let back_to_back = is_difficult && self.back_to_back;
        *self = Self { combo: self.combo.saturating_add(1), back_to_back: is_difficult };
        Clear { rows, spin, perfect_clear, back_to_back, combo: self.combo }
    }
}
