//! How fast the bot lets itself press.

use crate::engine::{Button, Input, Micros, RuleSet, ShiftKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hands {
    /// Auto-shift, or ten taps a second with each thumb.
    Human,
    /// Presses take no time where they must not.
    Instant,
}

impl Hands {
    /// From one of a person's presses to the next with the same thumb.
    pub const TAP: Micros = Micros::from_millis(100);
    /// From letting go to the next press.
    pub const LIFT: Micros = Micros::from_millis(50);

    /// Where the rules fix the speed of shifting, or lock a piece as it lands, getting it there in
    /// time is the game.
    pub fn of(rules: &RuleSet) -> Self {
        let is_lenient = rules.shifting.kind == ShiftKind::Handling && rules.locking.has_delay();
        if is_lenient { Self::Instant } else { Self::Human }
    }
}

/// When each thumb can next press: one is on the directions and soft drop, the other on rotation.
#[derive(Clone, Copy, Debug)]
pub struct Thumbs {
    pub hands: Hands,
    ready: [Micros; 2],
}

impl Thumbs {
    pub fn rested(hands: Hands) -> Self {
        Self { hands, ready: [Micros::ZERO; 2] }
    }

    fn on(self, button: Button) -> Option<usize> {
        match button {
            _ if self.hands == Hands::Instant => None,
            Button::Left | Button::Right | Button::Soft => Some(0),
            Button::Clockwise | Button::CounterClockwise | Button::Rotate180 => Some(1),
            Button::Hard | Button::Hold => None,
        }
    }

    pub fn ready_for(self, button: Button) -> Micros {
        self.on(button).map_or(Micros::ZERO, |thumb| self.ready[thumb])
    }

    pub fn note(&mut self, input: Input, now: Micros) {
        let (button, busy) = match input {
            Input::Press(button) => (button, Hands::TAP),
            Input::Release(button) => (button, Hands::LIFT),
            _ => return,
        };
        if let Some(thumb) = self.on(button) {
            self.ready[thumb] = self.ready[thumb].max(now + busy);
        }
    }
}
