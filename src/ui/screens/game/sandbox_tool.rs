//! What the sandbox can do, and the key for each.

use strum::VariantArray;

use crate::controls::{Binding, Bindings, Device};
use crate::ui::prelude::*;
use crate::ui::widgets::hints::HintKeys;

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum SandboxTool {
    Queue,
    Reshuffle,
    Garbage,
    Clear,
    PcRate,
    PcPractice,
    Paste,
    Copy,
}

impl SandboxTool {
    pub fn name(self) -> Message {
        match self {
            Self::Queue => msg!("sandbox-queue"),
            Self::Reshuffle => msg!("sandbox-reshuffle"),
            Self::Garbage => msg!("sandbox-garbage"),
            Self::Clear => msg!("sandbox-clear"),
            Self::PcRate => msg!("sandbox-pc-rate"),
            Self::PcPractice => msg!("sandbox-pc-practice"),
            Self::Paste => msg!("tool-paste"),
            Self::Copy => msg!("sandbox-copy"),
        }
    }

    fn key(self) -> Option<Binding> {
        let name = match self {
            Self::Queue => "T",
            Self::Reshuffle => "N",
            Self::Garbage => "G",
            Self::Clear => "Delete",
            Self::PcRate => "B",
            Self::PcPractice => "Enter",
            Self::Paste => "Ctrl+V",
            Self::Copy => "Ctrl+C",
        };
        Binding::from_name(name, Device::Keyboard)
    }

    pub fn of_key(key: Binding) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|tool| tool.key() == Some(key))
    }

    /// Left out if the player has given its key to an action. The menu still has it.
    pub fn hint<'a>(self, meaning: Message, bindings: &Bindings) -> KeyHint<'a> {
        let key = self.key().filter(|&key| bindings.owner(key).is_none());
        hint(key.map_or([].into(), HintKeys::Key), meaning)
    }
}
