//! A key or a pad's button.

use super::key::Key;
use super::modifiers::Modifiers;
use super::pad::PadButton;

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
