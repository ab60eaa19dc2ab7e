//! One key, chord or pad button.

use super::control::{Control, Device};
use super::key::Key;
use super::labels::KeyLabels;
use super::modifiers::Modifiers;
use super::pad::PadButton;

/// What is printed on the key that begins a chord.
pub const COMMAND_KEY: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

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
        self.written(&KeyLabels::default(), "Ctrl")
    }

    /// As the player's own keyboard has it.
    pub fn label(self, labels: &KeyLabels) -> String {
        self.written(labels, COMMAND_KEY)
    }

    fn written(self, labels: &KeyLabels, ctrl: &str) -> String {
        let names = [(Modifiers::CTRL, ctrl), (Modifiers::SHIFT, "Shift"), (Modifiers::ALT, "Alt")];
        let held = names.iter().filter(|(modifier, _)| self.modifiers.contains(*modifier));
        held.map(|(_, name)| format!("{name}+")).collect::<String>()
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
