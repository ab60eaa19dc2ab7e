//! What the editor can do, and the key for each.

use crate::controls::{Binding, Device};
use crate::i18n::{Message, msg};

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
    pub fn name(self) -> Message {
        match self {
            Self::Try => msg!("try-it"),
            Self::Solve => msg!("tool-solve"),
            Self::Save => msg!("save"),
            Self::FillRow => msg!("tool-fill-row"),
            Self::Shift => msg!("tool-shift"),
            Self::Mirror => msg!("tool-mirror"),
            Self::Undo => msg!("action-undo"),
            Self::Redo => msg!("action-redo"),
            Self::Paste => msg!("tool-paste"),
            Self::Copy => msg!("tool-copy"),
            Self::New => msg!("tool-new"),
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
