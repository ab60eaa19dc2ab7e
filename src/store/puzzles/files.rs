//! Puzzles on the disk.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::formats::{Origin, Puzzle, PuzzleId, SolvedPuzzles, StoredDraft, is_puzzle};
use crate::store::backup;
use crate::store::disk;
use crate::store::error::StoreError;
use crate::store::fault::Fault;
use crate::store::folder::DataFolder;

const MAX_MEGABYTES: u64 = 1;

fn read_text(path: &Path) -> Result<String, StoreError> {
    log::debug!("puzzle: {}", path.display());
    disk::read_text(path, MAX_MEGABYTES)
}

impl Puzzle {
    /// One that can be played.
    pub fn load(path: &Path) -> Result<Self, StoreError> {
        Ok(Self::parse_playable(&read_text(path)?, path)?)
    }

    /// One to work on, which may not be playable yet.
    pub fn load_unfinished(path: &Path) -> Result<Self, StoreError> {
        Ok(Self::parse(&read_text(path)?, path)?)
    }
}

impl Origin {
    pub fn of(path: &Path) -> Self {
        let checksum = read_text(path).ok().map(|text| crc32fast::hash(text.as_bytes()));
        Self { path: std::path::absolute(path).unwrap_or_else(|_| path.to_owned()), checksum }
    }

    pub fn is_unchanged(&self) -> bool {
        self.checksum.is_some() && *self == Self::of(&self.path)
    }
}

#[derive(Clone, Debug)]
pub struct PuzzleEntry {
    /// None for a built-in one.
    pub path: Option<PathBuf>,
    pub puzzle: Result<Puzzle, StoreError>,
}

#[derive(Clone)]
pub struct PuzzleFiles {
    folder: DataFolder,
}

impl PuzzleFiles {
    pub fn new(folder: &DataFolder) -> Self {
        Self { folder: folder.clone() }
    }

    pub fn own_folder(&self) -> PathBuf {
        self.folder.path().join("puzzles")
    }

    /// By the names of their files. Those that cannot be played yet are among them.
    pub fn list(&self) -> Result<Vec<PuzzleEntry>, StoreError> {
        let mut paths: Vec<_> =
            disk::list(&self.own_folder())?.into_iter().filter(|path| is_puzzle(path)).collect();
        paths.sort();
        Ok(paths
            .into_iter()
            .map(|path| PuzzleEntry { puzzle: Puzzle::load_unfinished(&path), path: Some(path) })
            .collect())
    }

    /// Where a puzzle of this name belongs, and the first place like it that is free.
    pub fn places_for(&self, name: &str) -> (PathBuf, PathBuf) {
        disk::free_place(&self.own_folder(), name, "puzzle", disk::is_there)
    }

    pub fn save(puzzle: &Puzzle, path: &Path) -> Result<(), StoreError> {
        let text = puzzle.to_text(read_text(path).ok().as_deref());
        disk::write_limited(path, text.as_bytes(), MAX_MEGABYTES)
    }

    fn draft_path(&self) -> PathBuf {
        self.folder.path().join("draft.toml")
    }

    /// What the editor had not saved when it last closed.
    pub fn draft(&self) -> Option<Result<StoredDraft, StoreError>> {
        let path = self.draft_path();
        disk::is_there(&path)
            .then(|| read_text(&path).and_then(|text| Ok(StoredDraft::parse(&text, &path)?)))
    }

    /// Puts `new` in the place of `old`; none means that nothing is unsaved. Any other draft that is
    /// there is another editor's, and is archived.
    pub fn replace_draft(
        &self,
        old: Option<&StoredDraft>,
        new: Option<&StoredDraft>,
    ) -> Result<(), StoreError> {
        let path = self.draft_path();
        let is_ours = old.is_some_and(|old| read_text(&path) == Ok(old.to_text()));
        if !is_ours {
            self.archive_draft()?;
        }
        new.map_or_else(|| disk::remove(&path), |new| disk::write(&path, new.to_text().as_bytes()))
    }

    /// Moves the draft in with the player's puzzles, to make room for another. Gives its new place.
    pub fn archive_draft(&self) -> Result<Option<PathBuf>, StoreError> {
        let Some(draft) = self.draft() else { return Ok(None) };
        let puzzle = draft.ok().map(|draft| draft.puzzle);
        let (_, path) = self.places_for(&format!(
            "{} draft",
            puzzle.as_ref().map_or("Damaged", |puzzle| &puzzle.name)
        ));
        match puzzle {
            Some(puzzle) => disk::write(&path, puzzle.to_text(None).as_bytes())
                .and_then(|()| disk::remove(&self.draft_path()))?,
            None => disk::rename(&self.draft_path(), &path)?,
        }
        Ok(Some(path))
    }

    fn solved_path(&self) -> PathBuf {
        self.folder.path().join("solved.json")
    }

    pub fn solved(&self, faults: &mut Vec<Fault>) -> Result<BTreeSet<PuzzleId>, StoreError> {
        Ok(backup::parse_or_default(&self.solved_path(), faults, SolvedPuzzles::from_bytes)?.0)
    }

    pub fn mark_solved(&self, id: PuzzleId, faults: &mut Vec<Fault>) -> Result<(), StoreError> {
        let _lock = disk::lock(self.folder.path())?;
        let mut solved = self.solved(faults)?;
        if !solved.insert(id) {
            return Ok(());
        }
        backup::write_keeping_backup(&self.solved_path(), &SolvedPuzzles(solved).to_bytes())
    }
}
