//! `scores.json`: the records as they are stored.

use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::disk::{self, StoreError};
use super::folder::DataFolder;
use super::pace::{Mark, Pace};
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
    #[serde(default)]
    recent: Vec<StoredTrend>,
}

#[derive(Serialize, Deserialize)]
struct StoredTrend {
    rules: String,
    mode: Mode,
    results: Vec<u64>,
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
    /// Pairs of milliseconds and progress.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pace: Vec<(u64, u64)>,
}

fn category(rules: &str, mode: Mode) -> Result<Category, String> {
    Ok(Category { rules: Rules::named(rules).map_err(|error| error.to_string())?, mode })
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
            pace: record
                .pace
                .marks()
                .iter()
                .map(|mark| (mark.time.as_millis(), mark.progress))
                .collect(),
        }
    }

    fn open(self) -> Result<Record, String> {
        Ok(Record {
            category: category(&self.rules, self.mode)?,
            score: self.score,
            lines: self.lines,
            level: self.level,
            pieces: self.pieces,
            time: Micros::from_millis(self.time_ms),
            date: self.date,
            seed: self.seed,
            pace: Pace::new(
                self.pace
                    .into_iter()
                    .map(|(millis, progress)| Mark { time: Micros::from_millis(millis), progress }),
            ),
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
        let invalid = |error: serde_json::Error| {
            log::debug!("{}: {error}", path.display());
            damaged(format!("line {}, column {}", error.line(), error.column()))
        };
        let Versioned { version } = serde_json::from_str(&text).map_err(invalid)?;
        if version > VERSION {
            return Err(StoreError::Newer { path, version });
        }
        let stored: StoredScores = serde_json::from_str(&text).map_err(invalid)?;
        for record in stored.records {
            records.add(record.open().map_err(damaged)?);
        }
        for trend in stored.recent {
            let category = category(&trend.rules, trend.mode).map_err(damaged)?;
            trend.results.into_iter().for_each(|result| records.add_recent(category, result));
        }
        Ok(records)
    }

    /// Fails as `add` would, without changing the file.
    pub(super) fn check_writable(&self) -> Result<(), StoreError> {
        let _lock = disk::lock(&self.folder)?;
        disk::check_writable(&self.path())
    }

    /// Reads the file afresh, since another copy of the game may have added to it.
    pub(super) fn add(&self, record: Record) -> Result<(), StoreError> {
        let _lock = disk::lock(&self.folder)?;
        let mut records = self.load()?;
        records.enter(record);
        let trend = |category: Category| StoredTrend {
            rules: category.rules.name.to_owned(),
            mode: category.mode,
            results: records.recent(category),
        };
        let stored = StoredScores {
            version: VERSION,
            records: records.all().map(StoredRecord::new).collect(),
            recent: Category::all().map(trend).filter(|trend| !trend.results.is_empty()).collect(),
        };
        let bytes = serde_json::to_vec(&stored)
            .map_err(|cause| StoreError::Unwritable { path: self.path(), cause: cause.into() })?;
        disk::write(&self.path(), &bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_keeps_its_pace_and_trend_through_a_save() {
        let scratch = tempfile::tempdir().unwrap();
        let file = ScoreFile::new(DataFolder::locate(Some(scratch.path())));
        std::fs::write(file.path(), include_str!("../../tests/fixtures/scores-v1.json")).unwrap();
        let category = Category { rules: &Rules::MODERN, mode: Mode::Marathon };
        let best = file.load().unwrap().best(category).unwrap().clone();
        assert_eq!(best.pace.time_at(100), Some(Micros::from_millis(4100)));
        file.add(Record { score: 5, ..best.clone() }).unwrap();
        let records = file.load().unwrap();
        assert_eq!(
            (records.best(category), records.recent(category)),
            (Some(&best), vec![20110, 48210, 5])
        );
    }
}
