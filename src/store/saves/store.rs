//! Saves, for the window.

use super::files::{IfDamaged, SaveEntry, SaveFiles};
use super::slot::SaveSlot;
use crate::formats::{GameId, Recording, SaveView, SavedGame};
use crate::store::fault::{Fault, Faults, WriteTarget};
use crate::store::file_queue::FileQueue;
use crate::store::folder::DataFolder;
use crate::store::pending::Pending;
use crate::store::replays::ReplayStore;

pub struct OpenedSave {
    pub saved: SavedGame,
    pub slot: SaveSlot,
    /// It is a new game from a named save, which stays as it is.
    pub is_copy: bool,
}

#[derive(Clone)]
pub struct SaveStore {
    files: SaveFiles,
    replays: ReplayStore,
    queue: FileQueue,
}

impl SaveStore {
    pub(in crate::store) fn new(
        folder: &DataFolder,
        replays: &ReplayStore,
        queue: &FileQueue,
    ) -> Self {
        Self { files: SaveFiles::new(folder), replays: replays.clone(), queue: queue.clone() }
    }

    /// The game that Continue offers.
    pub fn latest(&self) -> Pending<Option<SaveEntry>> {
        let files = self.files.clone();
        self.queue.run(move |faults| files.latest(faults))
    }

    /// The unfinished games, and then the named ones.
    pub fn list(&self) -> Pending<Vec<SaveEntry>> {
        let files = self.files.clone();
        self.queue.run(move |faults| {
            [files.unfinished(IfDamaged::SetAside, faults), files.named(faults)].concat()
        })
    }

    /// Takes up an unfinished game, or starts a new one from a named save.
    pub fn open(&self, entry: SaveEntry) -> Pending<Option<OpenedSave>> {
        let (files, queue) = (self.files.clone(), self.queue.clone());
        let claimed = self.queue.try_run(move |_| Ok((files.claim(&entry)?, entry)));
        // A long game has thousands of parts, so they are read off the file thread.
        claimed.and_then(move |(slot, entry)| {
            let mut faults = Vec::new();
            let read = SaveFiles::peek(&entry, &mut faults);
            let read = faults.note(read);
            queue.report(faults);
            let (mut saved, is_copy) = (read?, entry.name.is_some());
            if is_copy {
                (saved.summary.id, saved.marks.taken_over) = (slot.id(), true);
            }
            Some(OpenedSave { saved, slot, is_copy })
        })
    }

    /// For a new game. Other unfinished games stay as they are.
    pub fn new_slot(&self, id: GameId) -> SaveSlot {
        let files = self.files.clone();
        self.queue.tidy(move |_| files.sweep().map_err(Fault::EmptySaveLeft));
        self.files.slot(id)
    }

    /// The first `unchanged` moves are as they were at the last call.
    pub fn autosave(&self, slot: &mut SaveSlot, view: &SaveView, unchanged: usize) {
        let write = slot.prepare(view, unchanged);
        self.queue.write(WriteTarget::Game(slot.id()), move |_| write());
    }

    /// As far as is known yet. `FileQueue::flush` finds out.
    pub fn is_failing(&self, slot: &SaveSlot) -> bool {
        let target = WriteTarget::Game(slot.id());
        self.queue.failed_writes().iter().any(|failed| failed.subject == target)
    }

    /// Keeps a copy under a name. It is tried once, since the player waits to be told.
    pub fn save_as(&self, view: &SaveView, name: &str) -> Pending<Option<()>> {
        let (files, bytes) = (self.files.clone(), view.to_bytes(name));
        self.queue.try_run(move |_| {
            bytes.map_or(Ok(()), |bytes| files.write_named(&bytes)).map_err(Fault::CopyNotSaved)
        })
    }

    /// Writes an ended game's replay, and only then removes its save.
    pub fn replace_with_replay(&self, slot: SaveSlot, recording: Option<Recording>) {
        let id = slot.id();
        if let Some(recording) = recording {
            self.replays.write(recording.into());
        }
        // A save that is still waiting is no longer wanted.
        self.queue.write(WriteTarget::Game(id), |_| Ok(()));
        let discard = slot.discard();
        self.queue.write(WriteTarget::Replay(id), move |_| discard());
        self.replays.prune();
    }

    /// Leaves no replay. A later `list` sees it gone.
    pub fn delete(&self, entry: SaveEntry) -> Pending<Option<()>> {
        self.queue.try_run(move |_| Ok(SaveFiles::delete(&entry)?))
    }
}
