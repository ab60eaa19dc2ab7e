//! Keys and buttons as the player sees them.

use std::collections::HashMap;

use super::control::Control;
use super::key::Key;
use super::pad::PadLayout;
use crate::i18n::{Message, verbatim};

/// What is printed on the player's own keys and buttons.
#[derive(Clone, Default)]
pub struct KeyLabels {
    /// Of the keys that type a character.
    pub letters: HashMap<Key, char>,
    /// Of the pad that was last used.
    pub pad: PadLayout,
}

impl KeyLabels {
    /// Menus go by a pad's letters, so that A confirms wherever it is.
    pub fn in_menu(&self, control: Control) -> Control {
        if let Control::Pad(button) = control {
            Control::Pad(self.pad.printed(button))
        } else {
            control
        }
    }

    /// A chord's letter is the printed one, as in every other program.
    pub fn in_chord(&self, control: Control) -> Control {
        let Control::Key(key) = control else { return control };
        self.letters
            .get(&key)
            .filter(|printed| printed.is_ascii_uppercase())
            .map_or(control, |&letter| Control::Key(Key::letter(letter)))
    }

    pub fn of(&self, key: Key) -> Message {
        self.letters.get(&key).map_or_else(|| key.label(), verbatim)
    }
}
