//! `scores.json`: the records as they are stored.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::disk::{self, StoreError};
use super::folder::DataFolder;
use super::games::GameId;
use super::json;
use super::pace::{Mark, Pace};
use super::records::{Category, Record, Records};
use crate::engine::{Level, Micros, Mode, RuleSetName, Seed};

const VERSION: u64 = 1;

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
    mode: Mode,
    results: Vec<u64>,
}

#[derive(Serialize, Deserialize)]
struct StoredRecord {
    id: String,
    rules: String,
    mode: Mode,
    score: u64,
    lines: u32,
    level: Level,
    pieces: u32,
    time_ms: u64,
    date: Timestamp,
    seed: Option<Seed>,
    resumed: bool,
    unfinished: bool,
    /// Pairs of milliseconds and progress.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pace: Vec<(u64, u64)>,
}

fn category(rules: &str, mode: Mode) -> Result<Category, String> {
    Ok(Category { rules: rules.parse::<RuleSetName>().map_err(|error| error.to_string())?, mode })
}

impl StoredRecord {
    fn new(record: &Record) -> Self {
        Self {
            rules: record.category.rules.as_str().to_owned(),
            mode: record.category.mode,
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
            id: GameId::parse(&self.id).ok_or("a game has no id")?,
            resumed: self.resumed,
            unfinished: self.unfinished,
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

    /// Changes nothing on the disk. Damage that the spare makes good is named in `faults`.
    pub fn load(&self, faults: &mut Vec<String>) -> Result<Records, StoreError> {
        Ok(disk::read_or_spare(&self.path(), None, faults, Self::read)?.unwrap_or_default())
    }

    /// The games that hold a record; none while a file that was set aside may know of more.
    pub(super) fn record_holders(&self) -> Option<HashSet<GameId>> {
        let was_set_aside = |path: &PathBuf| {
            path.file_name().is_some_and(|name| {
                let name = name.to_string_lossy();
                name.starts_with("scores.json.") && name.contains("damaged")
            })
        };
        let records = self.load(&mut Vec::new()).ok()?;
        (!disk::list(self.folder.path()).ok()?.iter().any(was_set_aside))
            .then(|| records.all().map(|record| record.id).collect())
    }

    /// Sets a damaged file aside, and puts the spare in its place.
    pub(super) fn repair(&self, faults: &mut Vec<String>) -> Result<(), StoreError> {
        let _lock = disk::lock(self.folder.path())?;
        match self.load_setting_aside(faults)? {
            Some(records) if !self.path().exists() => self.write(&records, faults),
            _ => disk::check_writable(&self.path()),
        }
    }

    fn load_setting_aside(&self, faults: &mut Vec<String>) -> Result<Option<Records>, StoreError> {
        disk::read_or_spare(&self.path(), Some(self.folder.path()), faults, Self::read)
    }

    fn read(path: &Path) -> Result<Records, StoreError> {
        log::debug!("scores: {}", path.display());
        let (mut stored, mut records) =
            (json::read::<StoredScores>(path, VERSION)?, Records::default());
        let damaged = |cause: String| StoreError::damaged(path, cause);
        if stored
            .checksum
            .take()
            .is_some_and(|checksum| checksum != crc32fast::hash(&json::to_bytes(&stored)))
        {
            return Err(damaged("its checksum is wrong".to_owned()));
        }
        for record in stored.records {
            records.add(record.open().map_err(damaged)?);
        }
        for trend in stored.recent {
            let category = category(&trend.rules, trend.mode).map_err(damaged)?;
            trend.results.into_iter().for_each(|result| records.add_recent(category, result));
        }
        Ok(records)
    }

    /// Reads the file afresh, since another copy of the game may have added to it.
    pub(super) fn add(&self, record: Record, faults: &mut Vec<String>) -> Result<(), StoreError> {
        let _lock = disk::lock(self.folder.path())?;
        let mut records = self.load_setting_aside(faults)?.unwrap_or_default();
        records.enter(record);
        self.write(&records, faults)
    }

    fn write(&self, records: &Records, faults: &mut Vec<String>) -> Result<(), StoreError> {
        let trend = |category: Category| StoredTrend {
            rules: category.rules.as_str().to_owned(),
            mode: category.mode,
            results: records.recent(category),
        };
        let mut stored = StoredScores {
            checksum: None,
            version: VERSION,
            records: records.all().map(StoredRecord::new).collect(),
            recent: Category::all().map(trend).filter(|trend| !trend.results.is_empty()).collect(),
        };
        stored.checksum = Some(crc32fast::hash(&json::to_bytes(&stored)));
        json::write(&self.path(), &stored)?;
        // The scores are safe by now, and a second try would enter the game twice.
        faults.extend(
            json::write(&disk::spare_of(&self.path()), &stored)
                .err()
                .map(|error| error.to_string()),
        );
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_copies_at_once_lose_no_score() {
        let scratch = tempfile::tempdir().unwrap();
        let file = ScoreFile::new(DataFolder::locate(Some(scratch.path())));
        std::fs::write(file.path(), include_str!("../../tests/fixtures/scores-v1.json")).unwrap();
        let best = file.load(&mut Vec::new()).unwrap().all().next().unwrap().clone();
        std::thread::scope(|scope| {
            for score in 1..=9 {
                let (file, record) =
                    (file.clone(), Record { id: GameId(score), score, ..best.clone() });
                scope.spawn(move || file.add(record, &mut Vec::new()).unwrap());
            }
        });
        assert_eq!(file.load(&mut Vec::new()).unwrap().table(best.category).count(), 10);
    }

    #[test]
    fn an_oversized_file_gives_way_to_its_spare_and_stops_pruning_while_it_is_aside() {
        let scratch = tempfile::tempdir().unwrap();
        let (file, mut faults) =
            (ScoreFile::new(DataFolder::locate(Some(scratch.path()))), Vec::new());
        std::fs::write(
            disk::spare_of(&file.path()),
            include_str!("../../tests/fixtures/scores-v1.json"),
        )
        .unwrap();
        std::fs::File::create(file.path()).unwrap().set_len(17 << 20).unwrap();
        file.repair(&mut faults).unwrap();
        assert!(
            faults[0].contains("limit of 16 MB") && faults[0].ends_with("last good copy is used"),
            "{faults:?}"
        );
        assert_eq!(file.record_holders(), None);
        std::fs::remove_file(scratch.path().join("scores.json.damaged-1")).unwrap();
        assert_eq!(file.record_holders().unwrap().len(), 2);
    }

    #[test]
    fn version_1_keeps_its_pace_and_trend_through_a_save() {
        let scratch = tempfile::tempdir().unwrap();
        let file = ScoreFile::new(DataFolder::locate(Some(scratch.path())));
        std::fs::write(file.path(), include_str!("../../tests/fixtures/scores-v1.json")).unwrap();
        let category = Category { rules: RuleSetName::MODERN, mode: Mode::MARATHON };
        let best = file.load(&mut Vec::new()).unwrap().best(category).unwrap().clone();
        assert_eq!(best.pace.time_at(100), Some(Micros::from_millis(4100)));
        file.add(Record { id: GameId(7), score: 5, ..best.clone() }, &mut Vec::new()).unwrap();
        let records = file.load(&mut Vec::new()).unwrap();
        assert_eq!(
            (records.best(category), records.recent(category)),
            (Some(&best), vec![20110, 48210, 5])
        );
    }
}
