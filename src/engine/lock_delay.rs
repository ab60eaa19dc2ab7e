//! The grace that a resting piece gets before it locks.

use super::time::Micros;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LockDelay {
    pub delay: Micros,
    /// How many moves and rotations restart it, at each new lowest row.
    pub resets: u8,
}

/// Kept from a piece's first rest until it locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LockTimer {
    pub lowest_rest: i8,
    pub resets: u8,
    pub deadline: Micros,
}

impl LockTimer {
    pub fn start(rule: LockDelay, bottom: i8, now: Micros) -> Self {
        Self { lowest_rest: bottom, resets: rule.resets, deadline: now + rule.delay }
    }

    /// A move or a rotation succeeded.
    pub fn spend_reset(&mut self, rule: LockDelay, now: Micros) {
        if self.resets > 0 {
            self.resets -= 1;
            self.deadline = now + rule.delay;
        }
    }

    /// The piece is at rest after a change of position; `landed` if it was in the air before.
    pub fn rest(&mut self, rule: LockDelay, bottom: i8, landed: bool, now: Micros) {
        if bottom < self.lowest_rest {
            *self = Self::start(rule, bottom, now);
        } else if landed && self.resets > 0 {
            self.deadline = now + rule.delay;
        }
    }
}
