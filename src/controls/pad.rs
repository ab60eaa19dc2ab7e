use strum::VariantArray;

use super::plain;

/// A pad's button, trigger or direction of a stick, named as on an Xbox pad.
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
    pub fn from_name(name: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|button| plain(&button.to_string()) == plain(name))
    }
}
