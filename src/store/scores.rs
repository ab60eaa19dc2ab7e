//! `scores.json`: the records.

use std::collections::HashSet;
use std::path::PathBuf;

use super::backup;
use super::disk::{self, MAX_MEGABYTES};
use super::error::StoreError;
use super::fault::{FailedWrite, Fault, Faults, WriteTarget};
use super::file_queue::FileQueue;
use super::folder::DataFolder;
use crate::formats::{GameId, Record, Records, Standing};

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

    /// Changes nothing on the disk. Damage that the backup makes good is named in `faults`.
    pub fn load(&self, faults: &mut Vec<Fault>) -> Result<Records, StoreError> {
        log::debug!("scores: {}", self.path().display());
        let found = backup::parse_or_backup(&self.path(), None, faults, Records::from_bytes)?;
        Ok(found.map(|(records, _)| records).unwrap_or_default())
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

    /// Sets a damaged file aside, and puts the backup in its place.
    fn repair(&self, faults: &mut Vec<Fault>) -> Result<(), StoreError> {
        let _lock = disk::lock(self.folder.path())?;
        match self.load_setting_aside(faults)? {
            Some(records) if !self.path().exists() => self.write(&records, faults),
            _ => disk::check_writable(&self.path()),
        }
    }

    fn load_setting_aside(&self, faults: &mut Vec<Fault>) -> Result<Option<Records>, StoreError> {
        let found = backup::parse_or_backup(
            &self.path(),
            Some(self.folder.path()),
            faults,
            Records::from_bytes,
        )?;
        Ok(found.map(|(records, _)| records))
    }

    /// Reads the file afresh, since another copy of the game may have added to it.
    fn add(&self, record: Record, faults: &mut Vec<Fault>) -> Result<(), StoreError> {
        let _lock = disk::lock(self.folder.path())?;
        let mut records = self.load_setting_aside(faults)?.unwrap_or_default();
        records.enter(record);
        self.write(&records, faults)
    }

    fn write(&self, records: &Records, faults: &mut Vec<Fault>) -> Result<(), StoreError> {
        let write = |path| disk::write_limited(path, &records.to_bytes(), MAX_MEGABYTES);
        let (path, backup) = (self.path(), backup::backup_of(&self.path()));
        write(&path)?;
        // The scores are safe by now, and a second try would enter the game twice.
        faults.note(write(&backup));
        Ok(())
    }
}

/// The records, read once before the window opens.
pub struct ScoreStore {
    records: Records,
    file: ScoreFile,
    queue: FileQueue,
}

impl ScoreStore {
    pub(super) fn open(folder: &DataFolder, queue: &FileQueue) -> Self {
        let file = ScoreFile::new(folder.clone());
        // The repair says what is wrong.
        let (records, repaired) = (file.load(&mut Vec::new()).unwrap_or_default(), file.clone());
        let failure =
            |cause| Fault::NotWritten(FailedWrite { subject: WriteTarget::Scores, cause });
        queue.tidy(move |faults| repaired.repair(faults).map_err(failure));
        Self { records, file, queue: queue.clone() }
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Gives its place in its table, if it has earned one.
    pub fn add(&mut self, record: Record) -> Option<Standing> {
        let (file, stored) = (self.file.clone(), record.clone());
        self.queue.write(WriteTarget::Scores, move |faults| file.add(stored.clone(), faults));
        self.records.enter(record)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Micros, Mode, RuleSetName};
    use crate::formats::{Category, Damage};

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
    fn an_oversized_file_gives_way_to_its_backup_and_stops_pruning_while_it_is_aside() {
        let scratch = tempfile::tempdir().unwrap();
        let (file, mut faults) =
            (ScoreFile::new(DataFolder::locate(Some(scratch.path()))), Vec::new());
        std::fs::write(
            backup::backup_of(&file.path()),
            include_str!("../../tests/fixtures/scores-v1.json"),
        )
        .unwrap();
        std::fs::File::create(file.path()).unwrap().set_len(17 << 20).unwrap();
        file.repair(&mut faults).unwrap();
        let damage =
            StoreError::Damaged { path: file.path(), cause: Damage::TooLarge { megabytes: 16 } };
        let aside = scratch.path().join("scores.json.damaged-1");
        assert_eq!(faults, [Fault::SetAsideForBackup { damage, aside: aside.clone() }]);
        assert_eq!(file.record_holders(), None);
        std::fs::remove_file(aside).unwrap();
        assert_eq!(file.record_holders().unwrap().len(), 2);
    }

    #[test]
    fn version_1_keeps_its_pace_and_trend_through_a_save() {
        let scratch = tempfile::tempdir().unwrap();
        let file = ScoreFile::new(DataFolder::locate(Some(scratch.path())));
        std::fs::write(file.path(), include_str!("../../tests/fixtures/scores-v1.json")).unwrap();
        let category = Category::new(RuleSetName::MODERN, Mode::MARATHON);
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
