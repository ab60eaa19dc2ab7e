//! The games that can be taken up again: unfinished ones, and copies kept under a name.

use std::cmp::Reverse;
use std::fs::File;
use std::path::{Path, PathBuf};

use super::GameId;
use super::envelope::MAX_MEGABYTES;
use super::order::PlayOrder;
use super::replay_file::Summary;
use super::save_file::{Head, Link, Marks, SavedGame, Slice};
use super::unfinished::{SAVE_NAME, SaveSlot};
use crate::store::disk::{self, StoreError, remove};
use crate::store::folder::DataFolder;

#[derive(Clone)]
pub struct SaveEntry {
    /// The file that could be read, which may be the spare.
    path: PathBuf,
    /// None for an unfinished game.
    pub name: Option<String>,
    pub summary: Summary,
    /// Another copy of the program is playing it.
    pub in_use: bool,
    pub marks: Marks,
}

#[derive(Clone)]
pub struct Saves {
    folder: DataFolder,
}

impl Saves {
    pub fn new(folder: &DataFolder) -> Self {
        Self { folder: folder.clone() }
    }

    fn unfinished_folder(&self) -> PathBuf {
        self.folder.path().join("unfinished")
    }

    fn order(&self) -> PlayOrder {
        PlayOrder::new(&self.folder, "unfinished-order.json")
    }

    fn named_folder(&self) -> PathBuf {
        self.folder.path().join("saves")
    }

    /// Newest first, but those with no piece last. What cannot be read is named in `faults`;
    /// with `repair`, a damaged save is also set aside.
    pub fn unfinished(&self, repair: bool, faults: &mut Vec<String>) -> Vec<SaveEntry> {
        let folders = disk::list(&self.unfinished_folder())
            .map_err(|error| faults.push(error.to_string()))
            .unwrap_or_default();
        let read = |folder: PathBuf| {
            let lock = disk::try_lock(&folder);
            let aside = (repair && lock.is_some()).then(|| self.folder.path());
            let found = disk::read_or_spare(&folder.join(SAVE_NAME), aside, faults, |path| {
                Ok((path.to_owned(), Head::load(path)?))
            });
            let (path, head) = found.map_err(|error| faults.push(error.to_string())).ok()??;
            Some(SaveEntry {
                path,
                name: None,
                summary: head.saved.summary,
                in_use: lock.is_none(),
                marks: head.saved.marks,
            })
        };
        let entries = folders.into_iter().filter(|folder| folder.is_dir()).filter_map(read);
        let mut entries = self
            .order()
            .newest_first(entries.map(|entry| (Some(entry.summary.id), entry.summary.date, entry)));
        entries.sort_by_key(|entry| entry.summary.pieces == 0);
        entries
    }

    /// The game that Continue offers.
    pub fn latest(&self, faults: &mut Vec<String>) -> Option<SaveEntry> {
        self.unfinished(true, faults).into_iter().find(|entry| !entry.in_use)
    }

    /// Newest first. A damaged one is set aside.
    pub fn named(&self, faults: &mut Vec<String>) -> Vec<SaveEntry> {
        let paths = disk::list(&self.named_folder())
            .map_err(|error| faults.push(error.to_string()))
            .unwrap_or_default();
        let read = |path: PathBuf| {
            let found = disk::read_or_spare(&path, Some(self.folder.path()), faults, Head::load);
            let head = found.map_err(|error| faults.push(error.to_string())).ok()??;
            Some(SaveEntry {
                path,
                name: Some(head.name),
                summary: head.saved.summary,
                in_use: false,
                marks: head.saved.marks,
            })
        };
        let mut entries: Vec<_> = paths
            .into_iter()
            .filter(|path| path.extension().is_some_and(|extension| extension == "save"))
            .filter_map(read)
            .collect();
        entries.sort_by_key(|entry| Reverse(entry.summary.date));
        entries
    }

    pub fn slot(&self, id: GameId) -> SaveSlot {
        self.slot_in(self.unfinished_folder().join(id.to_string()), id, None)
    }

    fn slot_in(&self, folder: PathBuf, id: GameId, lock: Option<File>) -> SaveSlot {
        let saves = self.clone();
        SaveSlot::new(id, folder, lock, move || {
            let present = || saves.unfinished(false, &mut Vec::new()).into_iter();
            saves.order().put_last(id, || Ok(present().map(|entry| entry.summary.id).collect()));
        })
    }

    /// Reads a game without taking it up.
    pub fn peek(entry: &SaveEntry, faults: &mut Vec<String>) -> Result<SavedGame, StoreError> {
        log::debug!("save: {}", entry.path.display());
        let (saved, fault) = Head::load(&entry.path)?.with_replay(&entry.path)?;
        faults.extend(
            fault.map(|fault| format!("The game goes on, but its replay starts here: {fault}")),
        );
        Ok(saved)
    }

    /// Takes up an unfinished game, or starts a new one from a named save, which stays as it is.
    pub fn open(
        &self,
        entry: &SaveEntry,
        faults: &mut Vec<String>,
    ) -> Result<(SavedGame, SaveSlot), StoreError> {
        let Some(folder) = entry.own_folder() else {
            let mut saved = Self::peek(entry, faults)?;
            (saved.summary.id, saved.marks.taken_over) = (GameId::random(), true);
            let slot = self.slot(saved.summary.id);
            return Ok((saved, slot));
        };
        let lock =
            disk::try_lock(folder).ok_or_else(|| StoreError::InUse { path: folder.to_owned() })?;
        Ok((Self::peek(entry, faults)?, self.slot_in(folder.to_owned(), entry.summary.id, lock)))
    }

    /// Each is a new file, so none is replaced.
    pub fn add_named(&self, slice: &Slice, name: &str) -> Result<(), StoreError> {
        let path = self.named_folder().join(format!("{}.save", GameId::random()));
        slice
            .to_bytes(name, Link::default(), 0)
            .map_or(Ok(()), |bytes| disk::write_limited(&path, &bytes, MAX_MEGABYTES))
    }

    pub fn delete(entry: &SaveEntry) -> Result<(), StoreError> {
        match entry.own_folder() {
            Some(folder) if disk::try_lock(folder).is_none() => {
                Err(StoreError::InUse { path: folder.to_owned() })
            }
            folder => remove(folder.unwrap_or(&entry.path)),
        }
    }

    /// Games that were left before their first piece hold nothing to lose. A spare may be behind
    /// its game, so it proves nothing.
    pub fn sweep(&self) -> Result<(), StoreError> {
        self.unfinished(false, &mut Vec::new())
            .iter()
            .filter(|entry| {
                entry.summary.pieces == 0 && !entry.in_use && entry.path.ends_with(SAVE_NAME)
            })
            .try_for_each(Self::delete)
    }
}

impl SaveEntry {
    fn own_folder(&self) -> Option<&Path> {
        self.path.parent().filter(|_| self.name.is_none())
    }
}
