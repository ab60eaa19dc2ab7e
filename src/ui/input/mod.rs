//! From what went down and up to what the player means.

mod hands;
mod nav;

pub use self::hands::{Hands, Listening};
pub use self::nav::Nav;
use crate::controls::{Action, Binding, Control};
use crate::engine::Button;

/// What the window reports. The system's key repeats are never among these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Control),
    Release(Control),
    /// The mouse moved to this pixel.
    Point(i32, i32),
    Click(i32, i32),
    /// The mouse moved with its button down.
    Drag(i32, i32),
    /// Only while a screen takes text.
    Typed(char),
    /// The wheel or the right button.
    MouseNav(Nav),
    FocusLost,
    FocusGained,
    PadUnplugged,
}

/// What a screen is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Nav(Nav),
    Act(Action),
    /// The last key for this button came up.
    LetGo(Button),
    /// The mouse is on this.
    Focus(Spot),
    /// Only while `Listening::Binding`.
    Captured(Binding),
    Typed(char),
    /// The player's attention is elsewhere.
    Interrupt,
}

impl Intent {
    /// −1 for left and 1 for right.
    pub fn sideways(self) -> Option<isize> {
        if let Self::Nav(nav) = self { nav.sideways() } else { None }
    }
}

/// A row of a menu, and one of the things along it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub row: usize,
    pub column: usize,
}
