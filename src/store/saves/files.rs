//! Saves on the disk.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};

use super::slot::{SAVE_NAME, SaveSlot};
use crate::formats::{Damage, GameId, RankFlags, SaveFile, SavedGame, Summary};
use crate::store::backup;
use crate::store::disk::{self, MAX_MEGABYTES, remove};
use crate::store::error::StoreError;
use crate::store::fault::{Fault, Faults};
use crate::store::folder::DataFolder;
use crate::store::play_order::OrderFile;

#[derive(Clone)]
pub struct SaveEntry {
    /// The file that could be read, which may be the backup.
    path: PathBuf,
    /// None for an unfinished game.
    pub name: Option<String>,
    pub summary: Summary,
    /// Another copy of the program is playing it.
    pub in_use: bool,
    pub marks: RankFlags,
}

#[derive(Clone)]
pub struct SaveFiles {
    folder: DataFolder,
}

/// What a listing does with a save that cannot be read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfDamaged {
    Leave,
    SetAside,
}

impl SaveFiles {
    pub fn new(folder: &DataFolder) -> Self {
        Self { folder: folder.clone() }
    }

    fn unfinished_folder(&self) -> PathBuf {
        self.folder.path().join("unfinished")
    }

    fn folder_of(&self, id: GameId) -> PathBuf {
        self.unfinished_folder().join(id.to_string())
    }

    fn order(&self) -> OrderFile {
        OrderFile::new(&self.folder, "unfinished-order.json")
    }

    fn named_folder(&self) -> PathBuf {
        self.folder.path().join("saves")
    }

    /// Newest first, but those with no piece last. What cannot be read is named in `faults`.
    pub fn unfinished(&self, damaged: IfDamaged, faults: &mut Vec<Fault>) -> Vec<SaveEntry> {
        let folders = faults.note(disk::list(&self.unfinished_folder())).unwrap_or_default();
        let read = |folder: PathBuf| self.read_unfinished(&folder, damaged, faults);
        let entries = folders.into_iter().filter(|folder| folder.is_dir()).filter_map(read);
        let mut entries = self
            .order()
            .newest_first(entries.map(|entry| (Some(entry.summary.id), entry.summary.date, entry)));
        entries.sort_by_key(|entry| entry.summary.pieces == 0);
        entries
    }

    fn read_unfinished(
        &self,
        folder: &Path,
        damaged: IfDamaged,
        faults: &mut Vec<Fault>,
    ) -> Option<SaveEntry> {
        let lock = disk::try_lock(folder);
        let aside = (damaged == IfDamaged::SetAside && lock.is_ok()).then(|| self.folder.path());
        let entry = SaveEntry::read(&folder.join(SAVE_NAME), aside, faults)?;
        Some(SaveEntry { name: None, in_use: lock.is_err(), ..entry })
    }

    /// Newest first, with no save read. None if the order of play lacks one, which then goes by its date.
    fn folders_in_order(&self) -> Option<Vec<PathBuf>> {
        let mut folders = HashSet::<_>::from_iter(disk::list(&self.unfinished_folder()).ok()?);
        folders.retain(|folder| folder.is_dir());
        let ids = self.order().games().ok()?.into_iter().rev();
        let ordered = Vec::from_iter(ids.filter_map(|id| folders.take(&self.folder_of(id))));
        folders.is_empty().then_some(ordered)
    }

    /// The game that Continue offers. The home screen waits for it, however many there are.
    pub fn latest(&self, faults: &mut Vec<Fault>) -> Option<SaveEntry> {
        let folders = self.folders_in_order().unwrap_or_default();
        let played = folders
            .iter()
            .filter_map(|folder| self.read_unfinished(folder, IfDamaged::SetAside, faults))
            .find(|entry| !entry.in_use && entry.summary.pieces > 0);
        played.or_else(|| {
            self.unfinished(IfDamaged::SetAside, faults).into_iter().find(|entry| !entry.in_use)
        })
    }

    /// Newest first. A damaged one is set aside.
    pub fn named(&self, faults: &mut Vec<Fault>) -> Vec<SaveEntry> {
        let paths = faults.note(disk::list(&self.named_folder())).unwrap_or_default();
        let mut entries: Vec<_> = paths
            .into_iter()
            .filter(|path| path.extension().is_some_and(|extension| extension == "save"))
            .filter_map(|path| SaveEntry::read(&path, Some(self.folder.path()), faults))
            .collect();
        entries.sort_by_key(|entry| Reverse(entry.summary.date));
        entries
    }

    pub fn slot(&self, id: GameId) -> SaveSlot {
        self.slot_in(self.folder_of(id), id, None)
    }

    fn slot_in(&self, folder: PathBuf, id: GameId, lock: Option<File>) -> SaveSlot {
        let saves = self.clone();
        SaveSlot::new(id, folder, lock, move || {
            let present = || saves.unfinished(IfDamaged::Leave, &mut Vec::new()).into_iter();
            saves.order().put_last(id, || Ok(present().map(|entry| entry.summary.id).collect()));
        })
    }

    /// Reads a game without taking it up. If a part is damaged or gone, the game has no replay. A
    /// part that may yet be read is an error, because playing on would drop it.
    pub fn peek(entry: &SaveEntry, faults: &mut Vec<Fault>) -> Result<SavedGame, StoreError> {
        log::debug!("save: {}", entry.path.display());
        let mut file = disk::parse(&entry.path, SaveFile::from_bytes)?;
        match read_parts(&mut file, &entry.path) {
            Err(damage @ StoreError::Damaged { .. }) => {
                faults.push(Fault::EarlierMovesLost(damage))
            }
            read => read?,
        }
        Ok(file.saved)
    }

    /// Locks an unfinished game. A named save stays as it is, and its game gets a new slot.
    pub(super) fn claim(&self, entry: &SaveEntry) -> Result<SaveSlot, StoreError> {
        let Some(folder) = entry.own_folder() else { return Ok(self.slot(GameId::random())) };
        let lock = disk::try_lock(folder)?;
        Ok(self.slot_in(folder.to_owned(), entry.summary.id, lock))
    }

    /// Each is a new file, so none is replaced.
    pub(in crate::store) fn write_named(&self, bytes: &[u8]) -> Result<(), StoreError> {
        let path = self.named_folder().join(format!("{}.save", GameId::random()));
        disk::write_limited(&path, bytes, MAX_MEGABYTES)
    }

    pub fn delete(entry: &SaveEntry) -> Result<(), StoreError> {
        let folder = entry.own_folder();
        folder.map(disk::try_lock).transpose()?;
        remove(folder.unwrap_or(&entry.path))
    }

    /// Games that were left before their first piece hold nothing to lose. A backup may be behind
    /// its game, so it proves nothing.
    pub fn sweep(&self) -> Result<(), StoreError> {
        self.unfinished(IfDamaged::Leave, &mut Vec::new())
            .iter()
            .filter(|entry| {
                entry.summary.pieces == 0 && !entry.in_use && entry.path.ends_with(SAVE_NAME)
            })
            .try_for_each(Self::delete)
    }
}

fn read_parts(file: &mut SaveFile, path: &Path) -> Result<(), StoreError> {
    while let Some(name) = file.missing_part() {
        let part = path.with_file_name(&name);
        if !disk::is_there(&part) {
            return Err(StoreError::in_content(path, Damage::PartGone { name }));
        }
        disk::parse(&part, |bytes| file.add_part(bytes))?;
    }
    file.join_parts().map_err(|damage| StoreError::in_content(path, damage))
}

impl SaveEntry {
    /// As a named save.
    fn read(path: &Path, aside: Option<&Path>, faults: &mut Vec<Fault>) -> Option<Self> {
        let found = backup::parse_or_backup(path, aside, faults, SaveFile::from_bytes);
        let (SaveFile { name, saved, .. }, path) = faults.note(found)??;
        Some(Self {
            path,
            name: Some(name),
            summary: saved.summary,
            in_use: false,
            marks: saved.marks,
        })
    }

    fn own_folder(&self) -> Option<&Path> {
        self.path.parent().filter(|_| self.name.is_none())
    }
}
