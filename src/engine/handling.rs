//! The buttons, and the settings that say how they repeat.

use super::blocks::{Cell, Orientation};
use super::garbage::Attack;
use super::spin::Spin;
use super::time::Micros;

/// Saves hold a bit for each, and the network a number, in this order.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Button {
    Left,
    Right,
    Soft,
    Hard,
    #[strum(serialize = "cw")]
    Clockwise,
    #[strum(serialize = "ccw")]
    CounterClockwise,
    #[strum(serialize = "flip")]
    Rotate180,
    Hold,
}

/// The only way that anything reaches a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Button),
    Release(Button),
    /// The player changed their settings.
    SetHandling(Handling),
    /// An opponent's attack has arrived. Only a game played to outlast one takes it.
    Garbage(Attack),
    Forfeit,
    Imported(ImportedInput),
}

/// What happened in another program's match, whose keys and clock mean other things than ours.
/// Only a match with no gravity takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportedInput {
    /// The piece in play has come here, by any way.
    MoveTo { orientation: Orientation, corner: Cell, spin: Spin },
    /// It has locked where it rests.
    Lock,
    /// It can rise after this wait, in place of the rules' own.
    Garbage { attack: Attack, delay: Micros },
}

/// The buttons that are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(pub(super) u8);

impl Buttons {
    pub fn contains(self, button: Button) -> bool {
        self.0 >> button as u8 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Button> {
        <Button as strum::VariantArray>::VARIANTS
            .iter()
            .copied()
            .filter(move |&button| self.contains(button))
    }

    /// Says whether that changed anything.
    pub(super) fn set(&mut self, button: Button, down: bool) -> bool {
        let changed = self.contains(button) != down;
        self.0 ^= u8::from(changed) << button as u8;
        changed
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// From a direction's press to its first repeat.
    pub das: Micros,
    /// Between repeats; zero slides as far as possible.
    pub arr: Micros,
    /// How long a new piece is spared from repeats.
    pub dcd: Micros,
    /// How many times faster soft drop falls; zero falls to rest at once.
    pub soft_drop: u16,
    pub switches: HandlingSwitches,
}

/// The first release has none of these, and plays as if all were off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HandlingSwitches {
    /// An instant soft drop acts before auto-shift, so a sliding piece falls into the first gap.
    pub prefer_soft_drop: bool,
    /// A direction that takes over again has the charge that it had, and no fresh delay.
    pub keep_das: bool,
    /// A rotation key that is down rotates a new piece as it appears.
    pub initial_rotation: bool,
    /// The same for hold.
    pub initial_hold: bool,
}

impl HandlingSwitches {
    /// As files and the network hold them.
    pub fn bits(self) -> u8 {
        let switches =
            [self.prefer_soft_drop, self.keep_das, self.initial_rotation, self.initial_hold];
        (0..).zip(switches).map(|(bit, is_on)| u8::from(is_on) << bit).sum()
    }

    pub fn from_bits(bits: u8) -> Self {
        let [prefer_soft_drop, keep_das, initial_rotation, initial_hold] =
            std::array::from_fn(|bit| bits >> bit & 1 == 1);
        Self { prefer_soft_drop, keep_das, initial_rotation, initial_hold }
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            das: Micros::from_millis(167),
            arr: Micros::from_millis(33),
            dcd: Micros::ZERO,
            soft_drop: 20,
            switches: HandlingSwitches::default(),
        }
    }
}
