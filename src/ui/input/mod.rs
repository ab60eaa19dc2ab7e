//! From what went down and up to what the player means.

mod mouse;
mod nav;
mod split;
mod state;

pub use self::mouse::{Gesture, Hotspot, Mouse};
pub use self::nav::Nav;
pub use self::split::Source;
pub use self::state::{InputMode, InputState};
use crate::controls::{Action, Binding, Control, PadButton, PadId, PadLayout, RawInput, Side};
use crate::engine::{Button, Cell};

/// What the window reports. The system's key repeats are never among these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Control),
    Release(Control),
    /// With the board that this pad plays when two share the machine.
    Pad {
        button: PadButton,
        down: bool,
        side: Side,
        layout: PadLayout,
    },
    /// At this pixel.
    Mouse(Gesture, i32, i32),
    Typed(char),
    Copy,
    /// The wheel.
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
    Focus(MenuPosition),
    Touch(Cell, Touch),
    /// The mouse has pressed or dragged a slider to here.
    Slide(Along),
    /// Only while `InputMode::Binding`, `InputMode::Editing` or `InputMode::Sandbox`.
    Captured(Binding),
    /// Only while `InputMode::Shared`.
    Shared {
        side: Side,
        button: Button,
        down: bool,
    },
    /// Only while `InputMode::RawPad`.
    RawPad(PadId, RawInput),
    Typed(char),
    /// A key that means nothing else. Only while `InputMode::OverGame`.
    OtherKey,
    /// The letters that follow are pasted.
    Pasting {
        words: usize,
    },
    Copy,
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
pub struct MenuPosition {
    pub row: usize,
    pub column: usize,
}

/// A place on a slider, in thousandths of its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Along(u16);

impl Along {
    pub const START: Self = Self(0);

    /// Of `length` pixels. Past either end is that end.
    fn pixel(pixel: i32, length: i32) -> Self {
        Self((pixel * 1000 / (length - 1).max(1)).clamp(0, 1000) as u16)
    }

    /// From 0 to 1.
    pub fn share(self) -> f64 {
        f64::from(self.0) / 1000.0
    }
}

/// What the mouse does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Hover,
    Paint,
    Erase,
    /// Goes on painting or erasing.
    Drag,
}

/// What an input method has been given, and has not yet turned into letters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Composition {
    pub text: String,
    /// In characters.
    pub caret: usize,
}
