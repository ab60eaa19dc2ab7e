//! Puzzles, for the window.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::files::{PuzzleEntry, PuzzleFiles};
use crate::formats::{Origin, Puzzle, PuzzleId, StoredDraft};
use crate::store::disk;
use crate::store::fault::{Fault, Faults, WriteTarget};
use crate::store::file_queue::FileQueue;
use crate::store::folder::DataFolder;
use crate::store::pending::Pending;

/// What the editor begins with.
pub struct OpenedPuzzle {
    pub puzzle: Puzzle,
    pub origin: Option<Origin>,
    pub earlier_draft: Option<EarlierDraft>,
}

/// What became of the draft that was on the disk.
#[derive(Debug, PartialEq, Eq)]
pub enum EarlierDraft {
    /// It is the puzzle that has been opened.
    Resumed,
    /// It is now this file among the player's puzzles.
    Archived(PathBuf),
}

#[derive(Debug, PartialEq, Eq)]
pub enum PuzzleSave {
    Saved(Origin),
    /// Nothing was written, because the file is not this puzzle's, or has changed since.
    Clash {
        taken: PathBuf,
        free: PathBuf,
    },
}

#[derive(Clone)]
pub struct PuzzleStore {
    pub(in crate::store) files: PuzzleFiles,
    queue: FileQueue,
}

impl PuzzleStore {
    pub(in crate::store) fn new(folder: &DataFolder, queue: &FileQueue) -> Self {
        Self { files: PuzzleFiles::new(folder), queue: queue.clone() }
    }

    /// In the order that they teach.
    pub fn built_in() -> impl Iterator<Item = PuzzleEntry> {
        Puzzle::lessons()
            .map(|puzzle| PuzzleEntry { path: None, puzzle: puzzle.map_err(Into::into) })
    }

    /// The player's, by the names of their files. Those that cannot be played are among them.
    pub fn list(&self) -> Pending<Vec<PuzzleEntry>> {
        let files = self.files.clone();
        self.queue.read(move |_| Ok(files.list()?)).map(Option::unwrap_or_default)
    }

    /// One that can be played, wherever it lies.
    pub fn load(&self, path: PathBuf) -> Pending<Option<Puzzle>> {
        self.queue.read(move |_| Ok(Puzzle::load(&path)?))
    }

    /// As the file is after an edit, playable or not. One that cannot be read is no fault.
    pub fn reload(&self, path: PathBuf) -> Pending<Option<Puzzle>> {
        self.queue.run(move |_| Puzzle::load_unfinished(&path).ok())
    }

    pub fn solved(&self) -> Pending<BTreeSet<PuzzleId>> {
        let files = self.files.clone();
        self.queue.run(move |faults| {
            let solved = files.solved(faults);
            faults.note(solved).unwrap_or_default()
        })
    }

    pub fn mark_solved(&self, id: PuzzleId) {
        let files = self.files.clone();
        self.queue.write(WriteTarget::Solved, move |faults| files.mark_solved(id.clone(), faults));
    }

    /// For the editor: the draft, or with none an empty puzzle.
    pub fn edit_draft(&self) -> Pending<OpenedPuzzle> {
        let files = self.files.clone();
        self.queue.run(move |faults| match files.draft() {
            Some(Ok(StoredDraft { puzzle, origin })) => {
                OpenedPuzzle { puzzle, origin, earlier_draft: Some(EarlierDraft::Resumed) }
            }
            _ => begin_editing(&files, Puzzle::default(), None, faults),
        })
    }

    /// For the editor: a puzzle at hand, and the file that it came from.
    pub fn edit(&self, puzzle: Puzzle, path: Option<PathBuf>) -> Pending<OpenedPuzzle> {
        let files = self.files.clone();
        self.queue.run(move |faults| begin_editing(&files, puzzle, path.as_deref(), faults))
    }

    /// For the editor: a file, which need not exist yet.
    pub fn edit_file(&self, path: PathBuf) -> Pending<Option<OpenedPuzzle>> {
        let files = self.files.clone();
        self.queue.try_run(move |faults| {
            let puzzle = if path.exists() {
                Puzzle::load_unfinished(&path)?
            } else {
                Puzzle::for_file(&path)
            };
            Ok(begin_editing(&files, puzzle, Some(&path), faults))
        })
    }

    /// Puts `new` in the place of `old`; none means that nothing is unsaved.
    pub fn replace_draft(&self, old: Option<StoredDraft>, new: Option<StoredDraft>) {
        let files = self.files.clone();
        self.queue
            .write(WriteTarget::Draft, move |_| files.replace_draft(old.as_ref(), new.as_ref()));
    }

    /// To the file that it came from, or else to the place for its name. It is tried once, because
    /// the draft goes only if this has worked.
    pub fn save(&self, puzzle: Puzzle, origin: Option<Origin>) -> Pending<Option<PuzzleSave>> {
        let files = self.files.clone();
        self.queue.try_run(move |_| {
            let (usual, free) = files.places_for(&puzzle.name);
            let taken = origin.as_ref().map_or(usual, |origin| origin.path.clone());
            if disk::is_there(&taken) && !origin.is_some_and(|origin| origin.is_unchanged()) {
                return Ok(PuzzleSave::Clash { taken, free });
            }
            write(&puzzle, &taken).map(PuzzleSave::Saved)
        })
    }

    /// Replaces whatever is there, as the player has chosen after a clash.
    pub fn save_to(&self, puzzle: Puzzle, path: PathBuf) -> Pending<Option<Origin>> {
        self.queue.try_run(move |_| write(&puzzle, &path))
    }

    /// Under a free name, unless this very puzzle is there under its own.
    pub fn add(&self, puzzle: Puzzle) -> Pending<Option<()>> {
        let files = self.files.clone();
        self.queue.try_run(move |_| {
            let (usual, free) = files.places_for(&puzzle.name);
            if Puzzle::load(&usual).is_ok_and(|kept| kept == puzzle) {
                return Ok(());
            }
            write(&puzzle, &free).map(drop)
        })
    }
}

fn write(puzzle: &Puzzle, path: &Path) -> Result<Origin, Fault> {
    PuzzleFiles::save(puzzle, path).map_err(Fault::PuzzleNotSaved)?;
    Ok(Origin::of(path))
}

/// An earlier draft moves in with the player's puzzles, to make room for this one's.
fn begin_editing(
    files: &PuzzleFiles,
    puzzle: Puzzle,
    path: Option<&Path>,
    faults: &mut Vec<Fault>,
) -> OpenedPuzzle {
    let archived = faults.note(files.archive_draft().map_err(Fault::DraftNotArchived)).flatten();
    OpenedPuzzle {
        puzzle,
        origin: path.map(Origin::of),
        earlier_draft: archived.map(EarlierDraft::Archived),
    }
}
