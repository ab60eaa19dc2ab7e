//! TETR.IO's auto-shift. Its sums are made in the same order as there, for their rounding decides
//! the subframe in which a piece moves.

use super::options::Handling;
use crate::engine::{Direction, WIDTH};

/// Times are in frames.
#[derive(Clone, Copy, Default)]
struct Charge {
    is_held: bool,
    das: f64,
    arr: f64,
}

pub struct AutoShift {
    handling: Handling,
    left: Charge,
    right: Charge,
    /// The one that repeats, if it is held.
    pub direction: Direction,
}

impl AutoShift {
    pub fn new(handling: Handling) -> Self {
        Self {
            handling,
            left: Charge::default(),
            right: Charge::default(),
            direction: Direction::Left,
        }
    }

    fn charge(&mut self, direction: Direction) -> &mut Charge {
        if direction == Direction::Left { &mut self.left } else { &mut self.right }
    }

    pub fn press(&mut self, direction: Direction) {
        *self.charge(direction) = Charge { is_held: true, das: 0.0, arr: self.handling.arr };
        self.direction = direction;
    }

    /// For a direction that was held through the countdown.
    pub fn precharge(&mut self, direction: Direction) {
        self.charge(direction).das = self.handling.das - self.handling.dcd;
    }

    pub fn release(&mut self, direction: Direction) {
        let (Handling { cancel, arr, .. }, other) = (self.handling, direction.opposite());
        self.charge(direction).is_held = false;
        if self.charge(other).is_held {
            self.direction = other;
        }
        if cancel {
            let charge = self.charge(other);
            (charge.das, charge.arr) = (0.0, arr);
        }
    }

    /// Holds the repeats back, for a piece that has appeared or rotated against a wall.
    pub fn cut(&mut self) {
        let Handling { das, arr, dcd, .. } = self.handling;
        for charge in [&mut self.left, &mut self.right].into_iter().filter(|_| dcd > 0.0) {
            (charge.das, charge.arr) = (charge.das.min(das - dcd), arr);
        }
    }

    /// Lets part of a frame pass, and gives the shifts that come due in it.
    pub fn advance(&mut self, frames: f64) -> u8 {
        let Handling { das, arr, .. } = self.handling;
        let charge = self.charge(self.direction);
        if !charge.is_held {
            return 0;
        }
        let repeating = (frames - (das - charge.das).max(0.0)).max(0.0);
        charge.das = (charge.das + frames).min(das);
        if charge.das < das {
            return 0;
        }
        charge.arr += repeating;
        let shifts = if arr == 0.0 { f64::from(WIDTH) } else { (charge.arr / arr).floor() };
        charge.arr -= arr * shifts;
        shifts.min(WIDTH.into()) as u8
    }
}
