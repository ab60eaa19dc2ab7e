//! Our puzzles and the player's, which of them are solved, and the editor's draft.

use std::collections::BTreeSet;
use std::fs;

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Puzzle;
use super::draft::StoredDraft;
use super::file::{MAX_MEGABYTES, PuzzleError, is_puzzle};
use crate::store::disk::{self, StoreError};
use crate::store::folder::DataFolder;
use crate::store::{file_stem_of, is_a_device_name, json};

const OURS: &str = include_str!("lessons.txt");
const VERSION: u64 = 1;

/// Of what makes a puzzle hard, so that a tick survives a new name or place, and not a new board.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PuzzleId(String);

impl PuzzleId {
    pub fn of(Puzzle { rules, board, queue, hold, task, .. }: &Puzzle) -> Self {
        let pieces: String = hold.iter().chain(queue).map(ToString::to_string).collect();
        let essence = format!(
            "{} {} {pieces} {} {} {}",
            rules.as_str(),
            u8::from(hold.is_some()),
            task.kind,
            task.count,
            board.to_text().concat()
        );
        Self(format!("{:08x}", crc32fast::hash(essence.as_bytes())))
    }
}

#[derive(Clone, Debug)]
pub struct PuzzleEntry {
    /// None for one of ours.
    pub path: Option<PathBuf>,
    pub puzzle: Result<Puzzle, PuzzleError>,
}

#[derive(Default, Serialize, Deserialize)]
struct Solved {
    version: u64,
    #[serde(default)]
    solved: BTreeSet<PuzzleId>,
}

#[derive(Clone)]
pub struct PuzzleStore {
    folder: DataFolder,
}

impl PuzzleStore {
    pub fn new(folder: &DataFolder) -> Self {
        Self { folder: folder.clone() }
    }

    pub fn own_folder(&self) -> PathBuf {
        self.folder.path().join("puzzles")
    }

    /// In the order that they teach.
    pub fn ours() -> impl Iterator<Item = PuzzleEntry> {
        OURS.split("\n---\n").map(|text| PuzzleEntry {
            path: None,
            puzzle: Puzzle::parse(text, Path::new("lessons"), true),
        })
    }

    /// By the names of their files. Those that cannot be played yet are among them.
    pub fn players(&self) -> Result<Vec<PuzzleEntry>, StoreError> {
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
        let mut stem = file_stem_of(&name.to_lowercase(), 50);
        // skin.toml is no puzzle.
        if ["", "skin"].contains(&stem.as_str()) || is_a_device_name(&stem) {
            stem = format!("puzzle-{stem}").trim_end_matches('-').to_owned();
        }
        let place = |copy: u32| {
            self.own_folder().join(if copy == 1 {
                format!("{stem}.toml")
            } else {
                format!("{stem}-{copy}.toml")
            })
        };
        (
            place(1),
            (1..u32::MAX).map(place).find(|path| !disk::is_there(path)).unwrap_or_else(|| place(1)),
        )
    }

    pub fn save(puzzle: &Puzzle, path: &Path) -> Result<(), StoreError> {
        let text = puzzle.to_text(Puzzle::read(path).ok().as_deref());
        disk::write_limited(path, text.as_bytes(), MAX_MEGABYTES)
    }

    fn draft_path(&self) -> PathBuf {
        self.folder.path().join("draft.toml")
    }

    /// What the editor had not saved when it last closed.
    pub fn draft(&self) -> Option<Result<StoredDraft, PuzzleError>> {
        let path = self.draft_path();
        disk::is_there(&path)
            .then(|| Puzzle::read(&path).and_then(|text| StoredDraft::parse(&text, &path)))
    }

    /// Puts `new` in the place of `old`; none means that nothing is unsaved. Any other draft that is
    /// there is another editor's, and is shelved.
    pub fn replace_draft(
        &self,
        old: Option<&StoredDraft>,
        new: Option<&StoredDraft>,
    ) -> Result<(), StoreError> {
        let path = self.draft_path();
        let is_ours = old.is_some_and(|old| Puzzle::read(&path) == Ok(old.to_text()));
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
            None => fs::create_dir_all(self.own_folder())
                .and_then(|()| fs::rename(self.draft_path(), &path))
                .map_err(|cause| StoreError::Unwritable { path: path.clone(), cause })?,
        }
        Ok(Some(path))
    }

    fn solved_path(&self) -> PathBuf {
        self.folder.path().join("solved.json")
    }

    pub fn solved(&self, faults: &mut Vec<String>) -> Result<BTreeSet<PuzzleId>, StoreError> {
        let read =
            disk::read_or_spare(&self.solved_path(), Some(self.folder.path()), faults, |path| {
                json::read::<Solved>(path, VERSION)
            })?;
        Ok(read.unwrap_or_default().solved)
    }

    pub fn mark_solved(&self, id: PuzzleId, faults: &mut Vec<String>) -> Result<(), StoreError> {
        let _lock = disk::lock(self.folder.path())?;
        let mut solved = self.solved(faults)?;
        if !solved.insert(id) {
            return Ok(());
        }
        disk::write_keeping_spare(
            &self.solved_path(),
            &json::to_bytes(&Solved { version: VERSION, solved }),
        )
    }
}
