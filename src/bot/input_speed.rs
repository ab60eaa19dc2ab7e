//! How fast the bot lets itself press.

use crate::engine::{Button, Input, Micros, RuleSet, ShiftKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputSpeed {
    /// Auto-shift, or ten taps a second with each thumb.
    Human,
    /// Presses take no time where they must not.
    Instant,
}

impl InputSpeed {
    /// From one of a person's presses to the next with the same thumb.
    pub const TAP: Micros = Micros::from_millis(100);
    /// From letting go to the next press.
    pub const RELEASE_TIME: Micros = Micros::from_millis(50);

    /// Rules that fix the speed of shifting, or lock a piece as it lands, make input speed matter.
    /// There the bot is limited to a person's.
    pub fn of(rules: &RuleSet) -> Self {
        let is_lenient = rules.shifting.kind == ShiftKind::Handling && rules.locking.has_delay();
        if is_lenient { Self::Instant } else { Self::Human }
    }
}

#[derive(Clone, Copy)]
enum Thumb {
    Directions,
    Buttons,
}

/// When each thumb can next press.
#[derive(Clone, Copy, Debug)]
pub struct TapLimiter {
    pub speed: InputSpeed,
    ready: [Micros; 2],
}

impl TapLimiter {
    pub fn new(speed: InputSpeed) -> Self {
        Self { speed, ready: [Micros::ZERO; 2] }
    }

    fn on(self, button: Button) -> Option<Thumb> {
        match button {
            _ if self.speed == InputSpeed::Instant => None,
            Button::Left | Button::Right | Button::Soft | Button::Hard => Some(Thumb::Directions),
            Button::Clockwise | Button::CounterClockwise | Button::Rotate180 | Button::Hold => {
                Some(Thumb::Buttons)
            }
        }
    }

    pub fn ready_for(self, button: Button) -> Micros {
        self.on(button).map_or(Micros::ZERO, |thumb| self.ready[thumb as usize])
    }

    pub fn note(&mut self, input: Input, now: Micros) {
        let (button, busy) = match input {
            Input::Press(button) => (button, InputSpeed::TAP),
            Input::Release(button) => (button, InputSpeed::RELEASE_TIME),
            _ => return,
        };
        if let Some(thumb) = self.on(button) {
            self.ready[thumb as usize] = self.ready[thumb as usize].max(now + busy);
        }
    }
}
