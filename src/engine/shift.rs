//! Auto-shift: which direction repeats, and when.

use super::handling::Button;
use super::time::Micros;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left = -1,
    Right = 1,
}

impl Direction {
    pub fn of(button: Button) -> Option<Self> {
        match button {
            Button::Left => Some(Self::Left),
            Button::Right => Some(Self::Right),
            _ => None,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub fn button(self) -> Button {
        match self {
            Self::Left => Button::Left,
            Self::Right => Button::Right,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    /// The newest direction that is still held.
    pub direction: Option<Direction>,
    /// The time left until it repeats.
    pub charge: Micros,
    /// What was left for the other direction, when this one took over.
    pub other_charge: Micros,
}

impl Shift {
    pub fn charge_for(&mut self, span: Micros) {
        if self.direction.is_some() {
            self.charge = self.charge - span;
        }
    }
}
