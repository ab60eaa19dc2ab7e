//! One key, chord or pad button.

use super::control::{Control, Device};
use super::key::Key;
use super::labels::KeyLabels;
use super::modifiers::Modifiers;
use super::pad::PadButton;
use crate::i18n::{Message, msg};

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
        let names =
            [(Modifiers::CTRL, "Ctrl+"), (Modifiers::SHIFT, "Shift+"), (Modifiers::ALT, "Alt+")];
        let held = names.into_iter().filter(|(modifier, _)| self.modifiers.contains(*modifier));
        let control = match self.control {
            Control::Key(key) => key.name(),
            Control::Pad(button) => button.to_string(),
        };
        held.map(|(_, name)| name).chain([control.as_str()]).collect()
    }

    /// As the player's own keyboard has it.
    pub fn label(self, labels: &KeyLabels) -> Message {
        let is_chord = self.modifiers != Modifiers::NONE;
        let control = match self.control {
            Control::Key(key) if is_chord && key.name().chars().all(char::is_alphabetic) => {
                key.label()
            }
            Control::Key(key) => labels.of(key),
            Control::Pad(button) => labels.pad.printed(button).label(),
        };
        let ctrl = if cfg!(target_os = "macos") { msg!("key-cmd") } else { msg!("key-ctrl") };
        let names = [
            (Modifiers::ALT, msg!("key-alt")),
            (Modifiers::SHIFT, msg!("key-shift")),
            (Modifiers::CTRL, ctrl),
        ];
        let held = names.into_iter().filter(|(modifier, _)| self.modifiers.contains(*modifier));
        held.fold(control, |key, (_, modifier)| msg!("key-chord", modifier, key))
    }
}
