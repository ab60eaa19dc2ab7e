use strum::VariantArray;

use super::spelling::{label_of, plain};
use crate::i18n::Message;

/// A pad's button, trigger or direction of a stick, named for its place on an Xbox pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "title_case")]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    Select,
    Start,
    Left,
    Right,
    Up,
    Down,
    #[strum(to_string = "LB")]
    LeftShoulder,
    #[strum(to_string = "RB")]
    RightShoulder,
    #[strum(to_string = "LT")]
    LeftTrigger,
    #[strum(to_string = "RT")]
    RightTrigger,
    StickClick,
    StickLeft,
    StickRight,
    StickUp,
    StickDown,
    RightStickClick,
    RightStickLeft,
    RightStickRight,
    RightStickUp,
    RightStickDown,
}

impl PadButton {
    pub fn label(self) -> Message {
        label_of("pad", &self.to_string())
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|button| plain(&button.to_string()) == plain(name))
    }
}

/// Where a pad has its letters. A `PadButton` is a place, whatever is printed there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PadLayout {
    #[default]
    Xbox,
    /// A is on the right, and X at the top.
    Nintendo,
}

impl PadLayout {
    /// The letter at a button's place. It also gives the place of a letter.
    pub fn printed(self, button: PadButton) -> PadButton {
        match (self, button) {
            (Self::Nintendo, PadButton::A) => PadButton::B,
            (Self::Nintendo, PadButton::B) => PadButton::A,
            (Self::Nintendo, PadButton::X) => PadButton::Y,
            (Self::Nintendo, PadButton::Y) => PadButton::X,
            _ => button,
        }
    }
}

/// One device, for as long as it is plugged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadId(pub u32);

/// Something on a device that can be pressed, by the device's own numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RawInput {
    Button(u8),
    /// With the bit of its direction.
    Hat(u8, u8),
    AxisLow(u8),
    AxisHigh(u8),
}

/// What a player has said of a pad's buttons.
pub struct PadSetUp {
    pub pad: PadId,
    pub buttons: Vec<(PadButton, RawInput)>,
    pub layout: PadLayout,
}
