//! Why a snapshot gives no game.

use crate::i18n::{Message, ToMessage, msg};

/// All but the first hold something that no game could.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum SnapshotError {
    /// It is not damaged: a later release wrote it.
    NewerRules {
        name: String,
        revision: u16,
    },
    Handling,
    PieceKind,
    Colour,
    PiecePlace,
    Garbage,
    Board,
    Counters,
    Queue,
    Spin,
    Clock,
}

impl ToMessage for SnapshotError {
    fn to_message(&self) -> Message {
        match self {
            Self::NewerRules { name, revision } => msg!(
                "snapshot-newer-rules",
                revision = revision.to_string(),
                name = format!("{name:?}")
            ),
            Self::Handling => msg!("snapshot-handling"),
            Self::PieceKind => msg!("snapshot-piece-kind"),
            Self::Colour => msg!("snapshot-colour"),
            Self::PiecePlace => msg!("snapshot-piece-place"),
            Self::Garbage => msg!("snapshot-garbage"),
            Self::Board => msg!("snapshot-board"),
            Self::Counters => msg!("snapshot-counters"),
            Self::Queue => msg!("snapshot-queue"),
            Self::Spin => msg!("snapshot-spin"),
            Self::Clock => msg!("snapshot-clock"),
        }
    }
}

pub(super) fn check(holds: bool, otherwise: SnapshotError) -> Result<(), SnapshotError> {
    if holds { Ok(()) } else { Err(otherwise) }
}
