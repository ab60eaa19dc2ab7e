//! What every binary file shares: a mark, a version, and sections that each carry a checksum.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::engine::{Game, Snapshot, SnapshotError};
use crate::store::disk::{StoreError, read_limited};

const VERSION: u8 = 1;
pub const MAX_MEGABYTES: u64 = 16;

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Replay,
    Match,
    Save,
    Part,
    #[strum(serialize = "practice file")]
    Practice,
}

impl Kind {
    fn mark(self) -> &'static [u8; 8] {
        match self {
            Self::Replay => b"MINOPLAY",
            Self::Match => b"MINODUEL",
            Self::Save => b"MINOSAVE",
            Self::Part => b"MINOPART",
            Self::Practice => b"MINODRIL",
        }
    }
}

/// By its content or, so that a damaged one is refused as what it is, its extension.
pub fn is_replay(path: &Path) -> bool {
    let mut mark = [0; 8];
    let marked = path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut mark)).is_ok()
        && [Kind::Replay.mark(), Kind::Match.mark()].contains(&&mark);
    marked || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("replay"))
}

pub struct Writer(Vec<u8>);

impl Writer {
    /// The version's complement follows it, so that damage is not taken for a newer version.
    pub fn new(kind: Kind) -> Self {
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

pub struct Reader<'a> {
    path: &'a Path,
    bytes: Vec<u8>,
    read: usize,
}

impl<'a> Reader<'a> {
    pub fn open(path: &'a Path, kind: Kind) -> Result<Self, StoreError> {
        Self::read(path)?.checked(kind)
    }

    /// Of a game or of a match, and which.
    pub fn checked_as_replay(self) -> Result<(Self, Kind), StoreError> {
        let kind =
            if self.bytes.starts_with(Kind::Match.mark()) { Kind::Match } else { Kind::Replay };
        Ok((self.checked(kind)?, kind))
    }

    pub fn read(path: &'a Path) -> Result<Self, StoreError> {
        let bytes =
            read_limited(path, MAX_MEGABYTES).map_err(|cause| StoreError::reading(path, cause))?;
        Ok(Self::of(path, bytes))
    }

    pub fn of(path: &'a Path, bytes: Vec<u8>) -> Self {
        Self { path, bytes, read: 10 }
    }

    fn checked(self, kind: Kind) -> Result<Self, StoreError> {
        match self.bytes.strip_prefix(kind.mark()) {
            None => Err(self.damaged(format!("it is not a Minofall {kind}"))),
            Some(&[VERSION, check, ..]) if check == !VERSION => Ok(self),
            Some(&[version, check, ..]) if check == !version && version > VERSION => {
                Err(StoreError::Newer { path: self.path.to_owned(), version: version.into() })
            }
            Some(_) => Err(self.damaged("it has no version")),
        }
    }

    pub fn damaged(&self, cause: impl ToString) -> StoreError {
        StoreError::damaged(self.path, cause)
    }

    pub fn newer_rules(&self) -> StoreError {
        StoreError::NewerRules { path: self.path.to_owned() }
    }

    pub fn game(&self, snapshot: &Snapshot) -> Result<Game, StoreError> {
        snapshot.open().map_err(|error| match error {
            SnapshotError::NewerRules { .. } => self.newer_rules(),
            damage => self.damaged(damage),
        })
    }

    pub fn checksum(&self) -> u32 {
        crc32fast::hash(&self.bytes)
    }

    pub fn section<T: DeserializeOwned>(&mut self) -> Result<T, StoreError> {
        let split = || {
            let (length, rest) = self.bytes[self.read..].split_first_chunk()?;
            let (sum, rest) = rest.split_first_chunk()?;
            Some((u32::from_le_bytes(*sum), rest.get(..u32::from_le_bytes(*length) as usize)?))
        };
        let (sum, body) = split().ok_or_else(|| self.damaged("it is cut short"))?;
        if crc32fast::hash(body) != sum {
            return Err(self.damaged("its checksum is wrong"));
        }
        let content = postcard::from_bytes(body).map_err(|error| self.damaged(error))?;
        self.read += 8 + body.len();
        Ok(content)
    }
}
