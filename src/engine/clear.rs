//! What a lock achieved, whatever the rules give for it.

use super::spin::Spin;

/// What earlier locks add to the next one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chain {
    /// Clearing locks in a row.
    pub combo: u32,
    /// Difficult clears in a row, such as quads and spins, whatever locked between them.
    pub difficult: u32,
}

/// What one lock achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    pub rows: u32,
    pub spin: Spin,
    pub perfect_clear: bool,
    pub back_to_back: bool,
    /// One of its rows held garbage.
    pub cleared_garbage: bool,
    /// Its place in a run of clearing locks, from 1; 0 if it cleared nothing.
    pub combo: u32,
    /// The run of difficult clears before it; 0 if it cleared nothing.
    pub earlier_difficult: u32,
}

impl Clear {
    /// The run of difficult clears that it ended, by not being one.
    #[inline]
    pub fn broken_chain(&self) -> u32 {
        if self.back_to_back { 0 } else { self.earlier_difficult }
    }
}

impl Chain {
    /// Whether a difficult clear would be back-to-back.
    #[inline]
    pub fn has_back_to_back(self) -> bool {
        self.difficult > 0
    }

    /// Adds a lock, and gives it its place in the chain.
    #[inline]
    pub(super) fn extend(&mut self, clear: Clear, is_difficult: bool) -> Clear {
        if clear.rows == 0 {
            self.combo = 0;
            return Clear { spin: clear.spin, ..Clear::default() };
        }
        let back_to_back = is_difficult && self.has_back_to_back();
        let earlier_difficult = self.difficult;
        let difficult = if is_difficult { earlier_difficult.saturating_add(1) } else { 0 };
        *self = Self { combo: self.combo.saturating_add(1), difficult };
        Clear { back_to_back, combo: self.combo, earlier_difficult, ..clear }
    }
}
