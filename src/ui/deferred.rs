//! Input that came while a screen was loading, in the order that it came.

use super::input::Input;

pub enum Deferred {
    Input(Input),
    Paste(String),
}

impl Deferred {
    /// It tells how the keys, pads or window stand, and so counts whichever screen comes.
    pub fn is_a_change_of_state(&self) -> bool {
        matches!(
            self,
            Self::Input(
                Input::Release(_)
                    | Input::Pad { down: false, .. }
                    | Input::FocusLost
                    | Input::FocusGained
                    | Input::PadUnplugged
            )
        )
    }
}
