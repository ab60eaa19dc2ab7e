//! One key, chord or pad button.

use std::ops::BitOr;

use super::key::{Key, KeyLabels};
use super::pad::PadButton;

/// What is printed on the key that begins a chord.
pub const COMMAND_KEY: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
}

/// Anything that goes down and up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(Key),
    Pad(PadButton),
}

impl Control {
    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Pad(_) => Device::Pad,
        }
    }

    pub fn modifiers(self) -> Modifiers {
        match self {
            Self::Key(key) => key.modifiers(),
            Self::Pad(_) => Modifiers::NONE,
        }
    }
}

/// Some of Ctrl, Shift and Alt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Modifiers(u8);

impl Modifiers {
    pub const NONE: Self = Self(0);
    pub const CTRL: Self = Self(1);
    pub const SHIFT: Self = Self(2);
    pub const ALT: Self = Self(4);

    const NAMED: [(Self, &str); 3] =
        [(Self::CTRL, "Ctrl+"), (Self::SHIFT, "Shift+"), (Self::ALT, "Alt+")];

    pub fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }
}

impl BitOr for Modifiers {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A control, with the modifiers that must be down first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    pub modifiers: Modifiers,
    pub control: Control,
}

impl From<Control> for Binding {
    fn from(control: Control) -> Self {
        Self { modifiers: Modifiers::NONE, control }
    }
}

impl Binding {
    /// Reads a name such as `Ctrl+Z`.
    pub fn from_name(name: &str, device: Device) -> Option<Self> {
        if device == Device::Pad {
            return Some(Control::Pad(PadButton::from_name(name)?).into());
        }
        let mut parts = name.rsplit('+').map(Key::from_name);
        let control = Control::Key(parts.next()??);
        let add = |all, key: Option<Key>| {
            Some(all | Some(key?.modifiers()).filter(|&one| one != Modifiers::NONE)?)
        };
        Some(Self { modifiers: parts.try_fold(Modifiers::NONE, add)?, control })
    }

    /// As the settings file has it.
    pub fn name(self) -> String {
        self.written(&KeyLabels::default())
    }

    /// As the player's own keyboard has it.
    pub fn label(self, labels: &KeyLabels) -> String {
        self.written(labels).replace("Ctrl+", &format!("{COMMAND_KEY}+"))
    }

    fn written(self, labels: &KeyLabels) -> String {
        let held = Modifiers::NAMED.iter().filter(|named| self.modifiers.contains(named.0));
        held.map(|named| named.1).collect::<String>()
            + &match self.control {
                Control::Key(key)
                    if self.modifiers != Modifiers::NONE
                        && key.name().chars().all(char::is_alphabetic) =>
                {
                    key.name()
                }
                Control::Key(key) => labels.of(key),
                Control::Pad(button) => labels.pad.printed(button).to_string(),
            }
    }
}
