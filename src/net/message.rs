//! What two games say to each other. Never change or reorder a variant: add one at the end, with a
//! new `MessageVersion`.

use serde::{Deserialize, Deserializer, Serialize};

use super::room_message::{Notice, Report, Request};
use super::wire_input::WireInput;
use crate::engine::Seed;
use crate::i18n::ToMessage;

/// Which messages a game knows. Two games use the lower of their versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct MessageVersion(pub u16);

impl MessageVersion {
    pub const FIRST: Self = Self(1);
    pub const NEWEST: Self = Self(2);
}

/// It ends a hello. The first release sends none, and ignores the bytes after a message.
impl<'de> Deserialize<'de> for MessageVersion {
    fn deserialize<D: Deserializer<'de>>(bytes: D) -> Result<Self, D::Error> {
        Ok(u16::deserialize(bytes).map_or(Self::FIRST, Self).max(Self::FIRST))
    }
}

/// What the host decides, in every version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WireConfig {
    pub first_to: u8,
    pub seed: Seed,
}

/// Times are microseconds on the sender's clock for the round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// First from each side. Only the host's has a config.
    Hello {
        name: String,
        config: Option<WireConfig>,
        version: MessageVersion,
    },
    /// For the next round or, once a match is over, for another match.
    Ready,
    Input {
        at: u64,
        input: WireInput,
    },
    Lock {
        at: u64,
        checksum: [u8; 2],
    },
    /// Nothing was pressed until now.
    Clock {
        at: u64,
    },
    /// The last message of a round: its game has ended, or has outlasted the other.
    Done {
        at: u64,
        topped_out: bool,
    },
    Leave,
    /// The match cannot go on, and has no result.
    Abandon(ProtocolError),
    /// Version 2 is a room. After the hellos it has only these two, and `Leave`.
    Request(Request),
    Notice(Notice),
}

/// The first release has one opponent, and so no target.
impl From<Report> for Message {
    fn from(report: Report) -> Self {
        match report {
            Report::Input { at, input } => Self::Input { at, input },
            Report::Lock { at, checksum, .. } => Self::Lock { at, checksum },
            Report::Clock { at } => Self::Clock { at },
            Report::Done { at, topped_out } => Self::Done { at, topped_out },
        }
    }
}

impl Message {
    /// If it is one of a game's, in the first release.
    pub fn report(&self) -> Option<Report> {
        Some(match *self {
            Self::Input { at, input } => Report::Input { at, input },
            Self::Lock { at, checksum } => Report::Lock { at, checksum, target: 0 },
            Self::Clock { at } => Report::Clock { at },
            Self::Done { at, topped_out } => Report::Done { at, topped_out },
            _ => return None,
        })
    }

    /// Its sender wants nothing more.
    pub(super) fn is_last(&self) -> bool {
        matches!(self, Self::Leave | Self::Abandon(_) | Self::Notice(Notice::Dismissed(_)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum ProtocolError {
    Diverged,
    Garbage,
    Clock,
    Unexpected,
}
