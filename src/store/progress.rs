//! `progress.json`: what the player has learnt and earned.

use std::path::PathBuf;
use std::sync::Arc;

use super::backup;
use super::fault::{Fault, WriteTarget};
use super::file_queue::FileQueue;
use super::folder::DataFolder;
use super::replays::{ReplayEntry, ReplayFiles};
use crate::formats::{Achievement, AnySummary, Progress, ProgressEvent, Records};

/// It is read once before the window opens.
pub struct ProgressStore {
    progress: Progress,
    /// As it was then. It takes the place of a file that is missing or damaged.
    at_start: Arc<Progress>,
    unannounced: Vec<Achievement>,
    folder: DataFolder,
    queue: FileQueue,
}

fn path_in(folder: &DataFolder) -> PathBuf {
    folder.path().join("progress.json")
}

fn rebuild(folder: &DataFolder, records: &Records) -> Progress {
    let replays = ReplayFiles::new(folder).list().unwrap_or_default();
    let own = replays.into_iter().filter(ReplayEntry::is_players_own);
    Progress::rebuilt(records, own.filter_map(|entry| AnySummary::load(&entry.path).ok()))
}

impl ProgressStore {
    pub(super) fn open(folder: &DataFolder, records: &Records, queue: &FileQueue) -> Self {
        let (path, mut faults) = (path_in(folder), Vec::new());
        let found = backup::parse_or_backup(&path, None, &mut faults, Progress::from_bytes);
        if found.is_err() || !faults.is_empty() {
            // This sets the damage aside, and says what is wrong.
            queue.tidy(move |faults| {
                backup::parse_or_default(&path, faults, Progress::from_bytes)
                    .map(drop)
                    .map_err(Fault::from)
            });
        }
        let is_missing = matches!(found, Ok(None));
        let progress =
            found.ok().flatten().map_or_else(|| rebuild(folder, records), |found| found.0);
        let store = Self {
            at_start: Arc::new(progress.clone()),
            progress,
            unannounced: Vec::new(),
            folder: folder.clone(),
            queue: queue.clone(),
        };
        // Or every start would read every replay.
        if is_missing && store.progress != Progress::default() {
            store.write(Vec::new());
        }
        store
    }

    pub fn record(&mut self, events: impl IntoIterator<Item = ProgressEvent>) {
        let events = Vec::from_iter(events);
        if events.is_empty() {
            return;
        }
        let before = self.progress.clone();
        events.iter().for_each(|event| self.progress.apply(event));
        if self.progress == before {
            return;
        }
        self.unannounced.extend(self.progress.achievements.difference(&before.achievements));
        self.write(events);
    }

    fn write(&self, events: Vec<ProgressEvent>) {
        let at_start = self.at_start.clone();
        let change = move |progress: &mut Progress| {
            if *progress == Progress::default() {
                progress.clone_from(&at_start);
            }
            events.iter().for_each(|event| progress.apply(event));
        };
        let (path, folder) = (path_in(&self.folder), &self.folder);
        self.queue.change(
            WriteTarget::Progress,
            folder,
            path,
            (Progress::from_bytes, Progress::to_bytes),
            change,
        );
    }

    pub fn award(&mut self, achievement: Achievement) {
        self.record([ProgressEvent::Achieved(achievement)]);
    }

    /// Those earned since the last call.
    pub fn take_unannounced(&mut self) -> Vec<Achievement> {
        std::mem::take(&mut self.unannounced)
    }
}

impl std::ops::Deref for ProgressStore {
    type Target = Progress;

    fn deref(&self) -> &Progress {
        &self.progress
    }
}
