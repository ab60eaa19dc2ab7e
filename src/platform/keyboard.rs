//! SDL's keyboard in our terms.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use sdl2::keyboard::{Keycode, Mod, Scancode};

use crate::controls::Key;

/// Letters and digits, then punctuation: the keys that layouts differ on.
const PRINTING: [RangeInclusive<u16>; 3] = [4..=39, 45..=56, 100..=100];
const KEYPAD: RangeInclusive<u16> = 84..=99;
/// In the keycode of a key that types nothing, over its usual scancode.
const TYPES_NOTHING: i32 = 1 << 30;

/// What the keypad's keys are with Num Lock off.
const WITHOUT_NUM_LOCK: [(Scancode, Key); 7] = [
    (Scancode::Kp2, Key::DOWN),
    (Scancode::Kp3, Key::PAGE_DOWN),
    (Scancode::Kp4, Key::LEFT),
    (Scancode::Kp6, Key::RIGHT),
    (Scancode::Kp8, Key::UP),
    (Scancode::Kp9, Key::PAGE_UP),
    (Scancode::KpPeriod, Key::DELETE),
];

/// What each key that is down stood for, so that it comes up as the same.
#[derive(Default)]
pub struct Keyboard(HashMap<Scancode, Key>);

impl Keyboard {
    /// A key that types a character goes by its place, and any other by what the layout calls it.
    pub fn press(
        &mut self,
        scancode: Scancode,
        keycode: Option<Keycode>,
        keymod: Mod,
        is_bound: impl Fn(Key) -> bool,
    ) -> Key {
        let place = Key(scancode as u16);
        let meant = if KEYPAD.contains(&place.0) {
            let arrow = WITHOUT_NUM_LOCK.iter().find(|pair| pair.0 == scancode).map(|pair| pair.1);
            arrow.filter(|_| !keymod.contains(Mod::NUMMOD) && !is_bound(place))
        } else {
            keycode.and_then(named_key)
        };
        let key = meant.unwrap_or(place);
        self.0.insert(scancode, key);
        key
    }

    pub fn release(&mut self, scancode: Scancode) -> Key {
        self.0.remove(&scancode).unwrap_or(Key(scancode as u16))
    }
}

fn named_key(keycode: Keycode) -> Option<Key> {
    match keycode {
        Keycode::ESCAPE => Some(Key::ESCAPE),
        Keycode::RETURN => Some(Key::ENTER),
        Keycode::BACKSPACE => Some(Key::BACKSPACE),
        Keycode::TAB => Some(Key::TAB),
        Keycode::SPACE => Some(Key::SPACE),
        Keycode::DELETE => Some(Key::DELETE),
        // AltGr and the like have no name of ours, and keep that of their place.
        _ => u16::try_from(keycode.into_i32() ^ TYPES_NOTHING)
            .ok()
            .map(Key)
            .filter(|key| key.has_name()),
    }
}

/// What the layout prints on the keys that type a character.
pub fn printed_letters() -> HashMap<Key, char> {
    let label = |code: u16| {
        let keycode = Keycode::from_scancode(Scancode::from_i32(code.into())?)?;
        let printed =
            char::from_u32(keycode.into_i32() as u32).filter(|printed| !printed.is_control())?;
        // ß has no single capital.
        let mut capitals = printed.to_uppercase();
        Some((Key(code), capitals.next().filter(|_| capitals.len() == 0).unwrap_or(printed)))
    };
    PRINTING.into_iter().flatten().filter_map(label).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_its_place_unless_the_layout_names_it() {
        for (scancode, keycode, keymod, name) in [
            (Scancode::CapsLock, Keycode::ESCAPE, Mod::NOMOD, "Esc"),
            (Scancode::Escape, Keycode::CAPSLOCK, Mod::NOMOD, "Caps Lock"),
            (Scancode::CapsLock, Keycode::LCTRL, Mod::NOMOD, "Left Ctrl"),
            (Scancode::RAlt, Keycode::MODE, Mod::NOMOD, "Right Alt"),
            (Scancode::W, Keycode::COMMA, Mod::NOMOD, "W"),
            (Scancode::Kp4, Keycode::KP_4, Mod::NOMOD, "Left"),
            (Scancode::Kp4, Keycode::KP_4, Mod::NUMMOD, "Keypad 4"),
            (Scancode::Kp8, Keycode::KP_8, Mod::NOMOD, "Keypad 8"),
        ] {
            let mut keyboard = Keyboard::default();
            let key =
                keyboard.press(scancode, Some(keycode), keymod, |key| key.name() == "Keypad 8");
            assert_eq!((key.name().as_str(), keyboard.release(scancode)), (name, key));
        }
    }
}
