//! The player's files as a running game sees them: read once, changed in memory, and written
//! in the background.

use std::sync::{Arc, Mutex, PoisonError};

use super::clerk::{Clerk, Waker};
use super::disk::StoreError;
use super::folder::DataFolder;
use super::records::{Record, Records, Standing};
use super::scores::ScoreFile;
use super::settings::{Settings, SettingsFile};

pub struct Profile {
    folder: DataFolder,
    records: Records,
    settings: Settings,
    clerk: Clerk,
    complaints: Vec<String>,
    /// The settings on the disk and those to replace them. A spinning dial changes them faster
    /// than they can be written, so only the latest are.
    unsaved: Arc<Mutex<Option<(Settings, Settings)>>>,
}

fn scores_not_kept(error: StoreError) -> String {
    format!("Scores are not kept: {error}")
}

impl Profile {
    /// Takes what `SettingsFile::load` gave, and always gives a profile to play with. What went
    /// wrong comes from `take_complaints`.
    pub fn open(
        folder: DataFolder,
        settings: Result<(Settings, Vec<String>), StoreError>,
        wake: Waker,
    ) -> Self {
        let (settings, mut complaints) = settings.unwrap_or_else(|error| {
            (Settings::default(), vec![format!("The default settings are used: {error}")])
        });
        let (scores, clerk) = (ScoreFile::new(folder.clone()), Clerk::hire(wake));
        let records = scores
            .load()
            .map_err(|error| complaints.push(scores_not_kept(error)))
            .unwrap_or_default();
        clerk.assign(move || scores.check_writable().map_err(scores_not_kept));
        Self { folder, records, settings, clerk, complaints, unsaved: Arc::default() }
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn add_record(&mut self, record: Record) -> Option<Standing> {
        let (file, stored) = (ScoreFile::new(self.folder.clone()), record.clone());
        self.clerk.assign(move || file.add(stored).map_err(scores_not_kept));
        self.records.enter(record)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let old = self.settings.clone();
        change(&mut self.settings);
        if self.settings != old {
            self.unsaved
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .get_or_insert((old.clone(), old))
                .1 = self.settings.clone();
            let (file, unsaved) = (SettingsFile::new(self.folder.clone()), self.unsaved.clone());
            self.clerk.assign(move || {
                let Some((old, new)) =
                    unsaved.lock().unwrap_or_else(PoisonError::into_inner).take()
                else {
                    return Ok(());
                };
                file.save(&old, &new).map_err(|error| format!("Settings are not kept: {error}"))
            });
        }
    }

    pub fn take_complaints(&mut self) -> Vec<String> {
        self.complaints.drain(..).chain(self.clerk.take_complaints()).collect()
    }

    /// Waits until everything is on the disk.
    pub fn finish(&mut self) {
        self.clerk.finish();
    }
}
