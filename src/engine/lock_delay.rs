//! The grace that a resting piece gets under `Locking::AfterDelay`.

use super::time::Micros;

const DELAY: Micros = Micros::from_millis(500);
const RESETS: u8 = 15;

/// Kept from a piece's first rest until it locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LockDelay {
    pub lowest_rest: i8,
    pub resets: u8,
    pub deadline: Micros,
}

impl LockDelay {
    pub fn start(bottom: i8, now: Micros) -> Self {
        Self { lowest_rest: bottom, resets: RESETS, deadline: now + DELAY }
    }

    /// A move or a turn succeeded.
    pub fn spend_reset(&mut self, now: Micros) {
        if self.resets > 0 {
            self.resets -= 1;
            self.deadline = now + DELAY;
        }
    }

    /// The piece is at rest after a change of position; `landed` if it was in the air before.
    pub fn rest(&mut self, bottom: i8, landed: bool, now: Micros) {
        if bottom < self.lowest_rest {
            *self = Self::start(bottom, now);
        } else if landed && self.resets > 0 {
            self.deadline = now + DELAY;
        }
    }
}
