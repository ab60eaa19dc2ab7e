use std::collections::HashMap;

/// A position on the keyboard, whatever the layout prints there: a USB HID usage, as SDL's
/// scancodes are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub u16);

impl Key {
    pub const ENTER: Self = Self(40);
    pub const ESCAPE: Self = Self(41);
    pub const SPACE: Self = Self(44);
    pub const F11: Self = Self(68);
    pub const RIGHT: Self = Self(79);
    pub const LEFT: Self = Self(80);
    pub const DOWN: Self = Self(81);
    pub const UP: Self = Self(82);
    pub const KEYPAD_ENTER: Self = Self(88);
    pub const LEFT_CTRL: Self = Self(224);
    pub const LEFT_SHIFT: Self = Self(225);

    /// Where a US keyboard has this capital letter.
    pub const fn letter(letter: char) -> Self {
        Self(4 + letter as u16 - 'A' as u16)
    }

    /// What a US keyboard prints on it.
    pub fn name(self) -> String {
        match self {
            Self(letter @ 4..=29) => char::from(b'A' + letter as u8 - 4).to_string(),
            Self::ENTER => "Enter".into(),
            Self::ESCAPE => "Esc".into(),
            Self::SPACE => "Space".into(),
            Self::F11 => "F11".into(),
            Self::LEFT_CTRL => "Left Ctrl".into(),
            Self::LEFT_SHIFT => "Left Shift".into(),
            Self(code) => format!("Key {code}"),
        }
    }
}

/// What the player's own layout prints on the keys that type a character.
#[derive(Default)]
pub struct KeyLabels(pub HashMap<Key, char>);

impl KeyLabels {
    pub fn of(&self, key: Key) -> String {
        self.0.get(&key).map_or_else(|| key.name(), char::to_string)
    }
}
