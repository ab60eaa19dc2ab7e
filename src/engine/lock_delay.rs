//! When a resting piece locks.

use super::time::Micros;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum LockKind {
    /// With no delay, when a fall is due and the piece cannot fall.
    BlockedFall,
    /// After a delay that only a fall starts again.
    StepReset,
    /// After a delay that so many moves and rotations start again, at each new lowest row.
    MoveReset,
    /// After a delay that every move and rotation starts again.
    UnlimitedResets,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locking {
    pub kind: LockKind,
    pub delay: Micros,
    /// For `MoveReset`.
    pub resets: u8,
}

impl Locking {
    /// Soft drop can hasten a lock up to a thousandfold, and time must still pass.
    pub const SHORTEST: Micros = Micros::from_millis(10);

    pub const fn of(kind: LockKind) -> Self {
        Self { kind, delay: Micros::from_millis(500), resets: 15 }
    }

    pub fn has_delay(self) -> bool {
        self.kind != LockKind::BlockedFall
    }
}

/// Kept from a piece's first rest until it locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LockTimer {
    pub lowest_rest: i8,
    pub resets: u8,
    pub deadline: Micros,
}

impl LockTimer {
    pub fn start(rule: Locking, bottom: i8, now: Micros) -> Self {
        let resets = match rule.kind {
            LockKind::BlockedFall | LockKind::StepReset => 0,
            LockKind::MoveReset => rule.resets,
            LockKind::UnlimitedResets => u8::MAX,
        };
        Self { lowest_rest: bottom, resets, deadline: now + rule.delay }
    }

    /// A move or a rotation succeeded.
    pub fn spend_reset(&mut self, rule: Locking, now: Micros) {
        if self.resets > 0 {
            self.resets -= u8::from(rule.kind != LockKind::UnlimitedResets);
            self.deadline = now + rule.delay;
        }
    }

    /// The piece is at rest after a change of position; `landed` if it was in the air before.
    pub fn rest(&mut self, rule: Locking, bottom: i8, landed: bool, now: Micros) {
        if bottom < self.lowest_rest && rule.kind != LockKind::StepReset {
            *self = Self::start(rule, bottom, now);
        } else if landed && self.resets > 0 {
            self.deadline = now + rule.delay;
        }
    }
}
