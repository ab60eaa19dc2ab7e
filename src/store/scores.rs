//! `scores.json`: the records as they are stored.

use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::disk::{self, StoreError};
use super::folder::DataFolder;
use super::records::{Category, Record, Records};
use crate::engine::{Level, Micros, Mode, Rules, Seed};

const VERSION: u64 = 1;
const MAX_MEGABYTES: u64 = 16;

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredScores {
    version: u64,
    records: Vec<StoredRecord>,
}

#[derive(Serialize, Deserialize)]
struct StoredRecord {
    rules: String,
    mode: Mode,
    score: u64,
    lines: u32,
    level: Level,
    pieces: u32,
    time_ms: u64,
    date: Timestamp,
    seed: Option<Seed>,
}

impl StoredRecord {
    fn new(record: &Record) -> Self {
        Self {
            rules: record.category.rules.name.to_owned(),
            mode: record.category.mode,
            score: record.score,
            lines: record.lines,
            level: record.level,
            pieces: record.pieces,
            time_ms: record.time.as_millis(),
            date: record.date,
            seed: record.seed,
        }
    }

    fn open(self) -> Result<Record, String> {
        let rules = Rules::named(&self.rules).map_err(|error| error.to_string())?;
        Ok(Record {
            category: Category { rules, mode: self.mode },
            score: self.score,
            lines: self.lines,
            level: self.level,
            pieces: self.pieces,
            time: Micros::from_millis(self.time_ms),
            date: self.date,
            seed: self.seed,
        })
    }
}

#[derive(Clone)]
pub struct ScoreFile {
    folder: DataFolder,
}

impl ScoreFile {
    pub fn new(folder: DataFolder) -> Self {
        Self { folder }
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("scores.json")
    }

    pub fn load(&self) -> Result<Records, StoreError> {
        let path = self.path();
        log::debug!("scores: {}", path.display());
        let mut records = Records::default();
        let Some(bytes) = disk::read_if_present(&path, MAX_MEGABYTES)? else { return Ok(records) };
        let text = super::decode_text(&bytes);
        let damaged = |cause| StoreError::Damaged { path: path.clone(), cause };
        let invalid = |error: serde_json::Error| damaged(error.to_string());
        let Versioned { version } = serde_json::from_str(&text).map_err(invalid)?;
        if version > VERSION {
            return Err(StoreError::Newer { path, version });
        }
        for stored in serde_json::from_str::<StoredScores>(&text).map_err(invalid)?.records {
            records.add(stored.open().map_err(damaged)?);
        }
        Ok(records)
    }

    /// Fails as `add` would, without changing the file.
    pub(super) fn check_writable(&self) -> Result<(), StoreError> {
        disk::lock(&self.folder).map(drop)
    }

    /// Reads the file afresh, since another copy of the game may have added to it.
    pub(super) fn add(&self, record: Record) -> Result<(), StoreError> {
        let _lock = disk::lock(&self.folder)?;
        let mut records = self.load()?;
        records.add(record);
        let stored = StoredScores {
            version: VERSION,
            records: records.all().map(StoredRecord::new).collect(),
        };
        let bytes = serde_json::to_vec_pretty(&stored)
            .map_err(|cause| StoreError::Unwritable { path: self.path(), cause: cause.into() })?;
        disk::write(&self.path(), &bytes)
    }
}
