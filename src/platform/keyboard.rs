//! SDL's keyboard in our terms.

use sdl2::keyboard::{Keycode, Scancode};

use crate::controls::{Control, Key, KeyLabels};

/// Letters and digits, then punctuation: the keys that layouts differ on.
const PRINTING: [std::ops::RangeInclusive<u16>; 3] = [4..=39, 45..=56, 100..=100];

pub fn control(scancode: Scancode) -> Control {
    Control::Key(Key(scancode as u16))
}

pub fn labels() -> KeyLabels {
    let label = |code: u16| {
        let keycode = Keycode::from_scancode(Scancode::from_i32(code.into())?)?;
        let printed =
            char::from_u32(keycode.into_i32() as u32).filter(|printed| !printed.is_control())?;
        // ß has no single capital.
        let mut capitals = printed.to_uppercase();
        Some((Key(code), capitals.next().filter(|_| capitals.len() == 0).unwrap_or(printed)))
    };
    KeyLabels(PRINTING.into_iter().flatten().filter_map(label).collect())
}
