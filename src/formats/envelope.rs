//! What every binary file shares: a mark, a version, and sections that each carry a checksum.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::{Damage, FormatError};
use crate::i18n::SystemMessage;

/// Of every kind of file. It is the one that is written.
const VERSION: u8 = 2;
pub const MARK_LENGTH: usize = 8;

#[derive(Clone, Copy)]
pub enum FileKind {
    Replay,
    Match,
    ImportedMatch,
    /// A match of more than two, of teams, or that was only watched.
    Room,
    Save,
    Part,
    Practice,
}

impl FileKind {
    fn mark(self) -> &'static [u8; MARK_LENGTH] {
        match self {
            Self::Replay => b"MINOPLAY",
            Self::Match => b"MINODUEL",
            Self::ImportedMatch => b"MINOIMPT",
            Self::Room => b"MINOROOM",
            Self::Save => b"MINOSAVE",
            Self::Part => b"MINOPART",
            Self::Practice => b"MINODRIL",
        }
    }

    pub fn marks(self, bytes: &[u8]) -> bool {
        bytes.starts_with(self.mark())
    }

    fn wrong_mark(self) -> Damage {
        match self {
            Self::Replay | Self::Match | Self::ImportedMatch | Self::Room => Damage::NotAReplay,
            Self::Save => Damage::NotASave,
            Self::Part => Damage::NotAPart,
            Self::Practice => Damage::NotAPracticeFile,
        }
    }
}

/// Of a game or of a match.
pub fn has_replay_mark(bytes: &[u8]) -> bool {
    [FileKind::Replay, FileKind::Match, FileKind::ImportedMatch, FileKind::Room]
        .iter()
        .any(|kind| kind.marks(bytes))
}

pub struct SectionWriter(Vec<u8>);

impl SectionWriter {
    /// The version's complement follows it, so that damage is not taken for a newer version.
    pub fn new(kind: FileKind) -> Self {
        Self([&kind.mark()[..], &[VERSION, !VERSION]].concat())
    }

    pub fn section(mut self, content: &impl Serialize) -> Self {
        // Writing to memory fails only for types that these files do not have.
        let body = postcard::to_stdvec(content).unwrap_or_default();
        self.0.extend(
            [(body.len() as u32).to_le_bytes(), crc32fast::hash(&body).to_le_bytes()]
                .as_flattened(),
        );
        self.0.extend(body);
        self
    }

    pub fn finish(self) -> Vec<u8> {
        self.0
    }
}

/// The sections that are still to read.
pub struct SectionReader<'a> {
    pub version: u8,
    rest: &'a [u8],
}

impl<'a> SectionReader<'a> {
    pub fn open(bytes: &'a [u8], kind: FileKind) -> Result<Self, FormatError> {
        match bytes.strip_prefix(kind.mark()).ok_or(kind.wrong_mark())? {
            &[version @ 1..=u8::MAX, check, ref sections @ ..] if check == !version => {
                if version > VERSION {
                    return Err(FormatError::NewerVersion(version.into()));
                }
                Ok(Self { version, rest: sections })
            }
            _ => Err(Damage::NoVersion.into()),
        }
    }

    pub fn section<T: DeserializeOwned>(&mut self) -> Result<T, Damage> {
        let split = |bytes: &'a [u8]| {
            let (length, rest) = bytes.split_first_chunk()?;
            let (sum, rest) = rest.split_first_chunk()?;
            let (body, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            Some((u32::from_le_bytes(*sum), body, rest))
        };
        let (sum, body, rest) = split(self.rest).ok_or(Damage::CutShort)?;
        if crc32fast::hash(body) != sum {
            return Err(Damage::Checksum);
        }
        self.rest = rest;
        postcard::from_bytes(body).map_err(|error| Damage::Undecodable(SystemMessage::of(error)))
    }
}
