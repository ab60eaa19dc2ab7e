//! What the editor can do, and the key for each.

use crate::controls::{Binding, Device};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Tool {
    Try,
    Solve,
    Save,
    FillRow,
    Shift,
    Mirror,
    Undo,
    Redo,
    Paste,
    Copy,
    New,
}

impl Tool {
    pub fn name(self) -> &'static str {
        match self {
            Self::Try => "Try it",
            Self::Solve => "Can it be solved?",
            Self::Save => "Save",
            Self::FillRow => "Fill the row",
            Self::Shift => "Shift the board",
            Self::Mirror => "Mirror",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::Paste => "Paste a fumen",
            Self::Copy => "Copy a link",
            Self::New => "New puzzle",
        }
    }

    pub fn key(self) -> Option<Binding> {
        let name = match self {
            Self::Try => "T",
            Self::Solve => "B",
            Self::Save => "Ctrl+S",
            Self::FillRow => "F",
            Self::Shift => "G",
            Self::Mirror => "V",
            Self::Undo => "Ctrl+Z",
            Self::Redo => "Ctrl+Y",
            Self::Paste => "Ctrl+V",
            Self::Copy => "Ctrl+C",
            Self::New => "Ctrl+N",
        };
        Binding::from_name(name, Device::Keyboard)
    }

    pub fn of_key(key: Binding) -> Option<Self> {
        <Self as strum::VariantArray>::VARIANTS.iter().copied().find(|tool| tool.key() == Some(key))
    }
}
