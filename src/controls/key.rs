use super::modifiers::Modifiers;
use super::spelling::{label_of, plain};
use crate::i18n::{Message, msg};

/// A position on the keyboard, whatever the layout prints there: a USB HID usage, as SDL's
/// scancodes are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub u16);

/// Runs of consecutive keys: the first one's number, and their names on a US keyboard.
const NAMES: [(u16, &str); 4] = [
    (4, "A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P|Q|R|S|T|U|V|W|X|Y|Z|1|2|3|4|5|6|7|8|9|0"),
    (
        40,
        "Enter|Esc|Backspace|Tab|Space|-|=|[|]|\\|#|;|'|`|,|.|/|Caps Lock|\
         F1|F2|F3|F4|F5|F6|F7|F8|F9|F10|F11|F12|Print Screen|Scroll Lock|Pause|\
         Insert|Home|Page Up|Delete|End|Page Down|Right|Left|Down|Up|Num Lock",
    ),
    (
        84,
        "Keypad /|Keypad *|Keypad -|Keypad Plus|Keypad Enter|Keypad 1|Keypad 2|Keypad 3|Keypad 4|\
         Keypad 5|Keypad 6|Keypad 7|Keypad 8|Keypad 9|Keypad 0|Keypad .|<|Menu",
    ),
    (224, "Left Ctrl|Left Shift|Left Alt|Left Super|Right Ctrl|Right Shift|Right Alt|Right Super"),
];

/// Other spellings, as `plain` leaves them, each with what it stands for.
const ALIASES: [(&str, &str); 12] = [
    ("return", "enter"),
    ("escape", "esc"),
    ("spacebar", "space"),
    ("control", "ctrl"),
    ("cmd", "ctrl"),
    ("arrow", ""),
    ("numpad", "keypad"),
    ("lshift", "leftshift"),
    ("rshift", "rightshift"),
    ("lctrl", "leftctrl"),
    ("rctrl", "rightctrl"),
    ("lalt", "leftalt"),
];

fn named() -> impl Iterator<Item = (Key, &'static str)> {
    NAMES.into_iter().flat_map(|(first, names)| (first..).map(Key).zip(names.split('|')))
}

impl Key {
    pub const ENTER: Self = Self(40);
    pub const ESCAPE: Self = Self(41);
    pub const BACKSPACE: Self = Self(42);
    pub const TAB: Self = Self(43);
    pub const SPACE: Self = Self(44);
    pub const F2: Self = Self(59);
    pub const PAGE_UP: Self = Self(75);
    pub const DELETE: Self = Self(76);
    pub const PAGE_DOWN: Self = Self(78);
    pub const RIGHT: Self = Self(79);
    pub const LEFT: Self = Self(80);
    pub const DOWN: Self = Self(81);
    pub const UP: Self = Self(82);
    pub const KEYPAD_ENTER: Self = Self(88);

    /// Where a US keyboard has this capital letter.
    pub const fn letter(letter: char) -> Self {
        Self(4 + letter as u16 - 'A' as u16)
    }

    /// From 1 to 9, in the row over the letters.
    pub const fn digit(digit: u16) -> Self {
        Self(29 + digit)
    }

    /// What a US keyboard prints on it.
    pub fn name(self) -> String {
        named()
            .find(|entry| entry.0 == self)
            .map_or_else(|| format!("Key {}", self.0), |entry| entry.1.into())
    }

    /// The same in the player's language.
    pub fn label(self) -> Message {
        match self.name() {
            _ if !self.has_name() => msg!("key-numbered", number = self.0),
            name if name.starts_with("Keypad ") => match &name["Keypad ".len()..] {
                "Enter" => msg!("key-keypad", key = Self::ENTER.label()),
                "Plus" => msg!("key-keypad", key = '+'),
                key => msg!("key-keypad", key),
            },
            name => label_of("key", &name),
        }
    }

    pub fn has_name(self) -> bool {
        named().any(|entry| entry.0 == self)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let name =
            ALIASES.iter().fold(plain(name), |name, (alias, usual)| name.replace(alias, usual));
        let find =
            |wanted: &str| named().find(|entry| plain(entry.1) == wanted).map(|entry| entry.0);
        // A bare "Shift" is the left one.
        find(&name)
            .or_else(|| find(&format!("left{name}")).filter(|_| !name.is_empty()))
            .or_else(|| name.strip_prefix("key")?.parse().ok().map(Self))
    }

    /// The digit or the decimal point that it stands for in a number, in any layout.
    pub fn in_number(self) -> Option<char> {
        let name = self.name();
        match name.strip_prefix("Keypad ").unwrap_or(&name).parse().ok()? {
            '.' | ',' => Some('.'),
            letter => Some(letter).filter(char::is_ascii_digit),
        }
    }

    /// What it adds to a chord. A Mac's Command key counts as Ctrl.
    pub fn modifiers(self) -> Modifiers {
        match self.0 {
            224 | 228 => Modifiers::CTRL,
            227 | 231 if cfg!(target_os = "macos") => Modifiers::CTRL,
            225 | 229 => Modifiers::SHIFT,
            226 | 230 => Modifiers::ALT,
            _ => Modifiers::NONE,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_found_by_its_name() {
        for key in (0..512).map(Key) {
            assert_eq!(Key::from_name(&key.name()), Some(key), "{}", key.name());
        }
    }

    #[test]
    fn names_as_people_write_them() {
        for (written, usual) in [
            ("left_shift", "Left Shift"),
            ("SHIFT", "Left Shift"),
            ("ArrowUp", "Up"),
            ("Return", "Enter"),
            ("numpad4", "Keypad 4"),
        ] {
            assert_eq!(Key::from_name(written).unwrap().name(), usual);
        }
        assert_eq!(Key::from_name(""), None);
    }
}
