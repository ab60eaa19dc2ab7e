//! Replays, for the window.

use std::path::PathBuf;

use super::files::{ReplayEntry, ReplayFiles};
use crate::formats::tetrio::Import;
use crate::formats::{AnyRecording, AnySummary, Totals};
use crate::store::fault::{Fault, Faults, WriteTarget};
use crate::store::file_queue::FileQueue;
use crate::store::folder::DataFolder;
use crate::store::pending::Pending;
use crate::store::scores::ScoreFile;
use crate::store::settings::{PruneSwitch, SettingsFile};

pub struct OpenedReplay {
    pub recording: AnyRecording,
    /// The game itself put it in the player's folder.
    pub is_own: bool,
}

#[derive(Clone)]
pub struct ReplayStore {
    pub(in crate::store) files: ReplayFiles,
    folder: DataFolder,
    prune_switch: PruneSwitch,
    queue: FileQueue,
}

impl ReplayStore {
    pub(in crate::store) fn new(
        folder: &DataFolder,
        prune_switch: PruneSwitch,
        queue: &FileQueue,
    ) -> Self {
        Self {
            files: ReplayFiles::new(folder),
            folder: folder.clone(),
            prune_switch,
            queue: queue.clone(),
        }
    }

    /// Newest first.
    pub fn list(&self) -> Pending<Vec<ReplayEntry>> {
        let files = self.files.clone();
        self.queue.run(move |faults| faults.note(files.list()).unwrap_or_default())
    }

    /// Of the player's own replays, and of those that have been pruned.
    pub fn totals(&self) -> Pending<Totals> {
        let files = self.files.clone();
        let listed = self.queue.run(move |faults| {
            let pruned = files.pruned_totals(faults);
            (faults.note(pruned).unwrap_or_default(), faults.note(files.list()).unwrap_or_default())
        });
        // Hundreds of files, so they are read off the file thread.
        listed.map(|(pruned, entries)| {
            let own = entries.iter().filter(|entry| entry.is_players_own());
            own.filter_map(|entry| AnySummary::load(&entry.path).ok()).fold(pruned, Totals::with)
        })
    }

    /// One for each path. A file that cannot be read has none, and is no fault until it is opened.
    pub fn summaries(&self, paths: Vec<PathBuf>) -> Pending<Vec<Option<AnySummary>>> {
        Pending::spawn(self.queue.waker(), move |_| {
            paths.iter().map(|path| AnySummary::load(path).ok()).collect()
        })
    }

    /// Any replay, wherever it lies. It is decoded, but not yet played through.
    pub fn open(&self, path: PathBuf) -> Pending<Option<OpenedReplay>> {
        let files = self.files.clone();
        self.queue.read(move |_| {
            Ok(OpenedReplay {
                recording: AnyRecording::load(&path)?,
                is_own: files.has_recorded(&path),
            })
        })
    }

    /// Reads another game's replay. It is not yet kept.
    pub fn import(&self, path: PathBuf, own_names: Vec<String>) -> Pending<Option<Import>> {
        self.queue.read(move |_| Ok(Import::load(&path, &own_names)?))
    }

    pub fn add(&self, recording: AnyRecording) {
        self.write(recording);
        self.prune();
    }

    pub fn set_star(&self, entry: ReplayEntry) {
        self.queue.write(WriteTarget::Stars, move |_| ReplayFiles::set_star(&entry));
    }

    pub(in crate::store) fn write(&self, recording: AnyRecording) {
        let files = self.files.clone();
        self.queue.write(WriteTarget::Replay(recording.id()), move |_| files.add(&recording));
    }

    pub(in crate::store) fn prune(&self) {
        if !self.prune_switch.is_on() {
            return;
        }
        let (files, folder) = (self.files.clone(), self.folder.clone());
        self.queue.tidy(move |faults| {
            // The file may have been edited, here or in another copy of the game, since the start.
            let settings = SettingsFile::new(folder.clone()).load();
            let is_wanted = settings.is_ok_and(|(settings, _)| settings.prune_replays);
            let holders = is_wanted.then(|| ScoreFile::new(folder).record_holders()).flatten();
            holders
                .map_or(Ok(()), |holders| files.prune(&holders, faults).map_err(Fault::NotPruned))
        });
    }
}
