//! `scores.json`: the records.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::category::category;
use crate::engine::{Grade, Level, Micros, Seed};
use crate::formats::error::{Damage, FormatError};
use crate::formats::game_id::GameId;
use crate::formats::json;
use crate::formats::pace::{Pace, PacePoint};
use crate::formats::records::{Category, Record, Records};

/// Version 2 adds `grade`, and the names of other lengths and of players' own rules.
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct StoredScores {
    version: u64,
    records: Vec<StoredRecord>,
    #[serde(default)]
    recent: Vec<StoredTrend>,
    /// CRC-32 of the file as it is written without this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    checksum: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct StoredTrend {
    rules: String,
    mode: String,
    results: Vec<u64>,
}

#[derive(Serialize, Deserialize)]
struct StoredRecord {
    id: String,
    rules: String,
    mode: String,
    score: u64,
    lines: u32,
    level: Level,
    pieces: u32,
    time_ms: u64,
    date: Timestamp,
    seed: Option<Seed>,
    resumed: bool,
    unfinished: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    grade: Option<String>,
    /// Pairs of milliseconds and progress.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pace: Vec<(u64, u64)>,
}

impl StoredScores {
    fn checksum_of_rest(&self) -> u32 {
        crc32fast::hash(&json::to_bytes(self))
    }
}

impl StoredRecord {
    fn new(record: &Record) -> Self {
        Self {
            rules: record.category.rules.to_string(),
            grade: record.grade.as_ref().map(Grade::to_string),
            mode: record.category.mode.to_string(),
            score: record.score,
            lines: record.lines,
            level: record.level,
            pieces: record.pieces,
            time_ms: record.time.as_millis(),
            date: record.date,
            seed: record.seed,
            id: record.id.to_string(),
            resumed: record.resumed,
            unfinished: record.unfinished,
            pace: record
                .pace
                .marks()
                .iter()
                .map(|mark| (mark.time.as_millis(), mark.progress))
                .collect(),
        }
    }

    fn open(self) -> Result<Record, FormatError> {
        Ok(Record {
            category: category(&self.rules, &self.mode)?,
            score: self.score,
            grade: self.grade.and_then(|name| name.parse().ok()),
            lines: self.lines,
            level: self.level,
            pieces: self.pieces,
            time: Micros::from_millis(self.time_ms),
            date: self.date,
            seed: self.seed,
            id: GameId::parse(&self.id).ok_or(Damage::GameId)?,
            resumed: self.resumed,
            unfinished: self.unfinished,
            pace: Pace::new(self.pace.into_iter().map(|(millis, progress)| PacePoint {
                time: Micros::from_millis(millis),
                progress,
            })),
        })
    }
}

impl Records {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let mut stored: StoredScores = json::from_bytes(bytes, VERSION)?;
        if stored.checksum.take().is_some_and(|checksum| checksum != stored.checksum_of_rest()) {
            return Err(Damage::Checksum.into());
        }
        let mut records = Self::default();
        for record in stored.records {
            records.add(record.open()?);
        }
        for trend in stored.recent {
            let category = category(&trend.rules, &trend.mode)?;
            trend.results.into_iter().for_each(|result| records.add_recent(category, result));
        }
        Ok(records)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let trend = |category: Category| StoredTrend {
            rules: category.rules.to_string(),
            mode: category.mode.to_string(),
            results: self.recent(category),
        };
        let stored = StoredScores {
            version: VERSION,
            records: self.all().map(StoredRecord::new).collect(),
            recent: self
                .categories()
                .into_iter()
                .map(trend)
                .filter(|trend| !trend.results.is_empty())
                .collect(),
            checksum: None,
        };
        json::to_bytes(&StoredScores { checksum: Some(stored.checksum_of_rest()), ..stored })
    }
}
