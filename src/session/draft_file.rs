//! Where the editor's puzzle is kept: as a draft at every change, and in a file on asking.

use std::path::{Path, PathBuf};

use crate::formats::{Origin, Puzzle, StoredDraft};
use crate::store::{EarlierDraft, OpenedPuzzle, Pending, PuzzleSave, PuzzleStore};

pub struct DraftFile {
    /// The file that it came from, or was last saved to.
    origin: Option<Origin>,
    /// As it was opened or last saved. It needs no draft while it is like this.
    clean: Option<Puzzle>,
    /// What the draft on the disk holds.
    drafted: Option<StoredDraft>,
    /// With the puzzle as it was sent.
    saving: Option<(Pending<Option<PuzzleSave>>, Puzzle)>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum DraftStatus<'a> {
    Untouched,
    Drafted,
    Saved(&'a Path),
}

/// A save would overwrite a file that is not this puzzle's, or has changed since.
pub struct Clash {
    pub taken: PathBuf,
    pub free: PathBuf,
}

impl DraftFile {
    pub fn of(OpenedPuzzle { puzzle, origin, earlier_draft }: &OpenedPuzzle) -> Self {
        let is_draft = *earlier_draft == Some(EarlierDraft::Resumed);
        let drafted =
            is_draft.then(|| StoredDraft { puzzle: puzzle.clone(), origin: origin.clone() });
        Self {
            origin: origin.clone(),
            clean: (!is_draft).then(|| puzzle.clone()),
            drafted,
            saving: None,
        }
    }

    /// Another puzzle has taken its place, and must not be saved over its file.
    pub fn forget_file(&mut self) {
        (self.origin, self.saving) = (None, None);
    }

    pub fn status(&self, puzzle: &Puzzle) -> DraftStatus<'_> {
        match self.origin.as_ref().filter(|origin| origin.checksum.is_some()) {
            Some(origin) if self.clean.as_ref() == Some(puzzle) => DraftStatus::Saved(&origin.path),
            _ if self.drafted.is_some() => DraftStatus::Drafted,
            _ => DraftStatus::Untouched,
        }
    }

    pub fn follow(&mut self, puzzle: &Puzzle, store: &PuzzleStore) {
        let unsaved = (self.clean.as_ref() != Some(puzzle))
            .then(|| StoredDraft { puzzle: puzzle.clone(), origin: self.origin.clone() });
        if unsaved != self.drafted {
            store.replace_draft(std::mem::replace(&mut self.drafted, unsaved.clone()), unsaved);
        }
    }

    pub fn save(&mut self, puzzle: &Puzzle, store: &PuzzleStore) {
        self.saving = Some((store.save(puzzle.clone(), self.origin.clone()), puzzle.clone()));
    }

    pub fn save_to(&mut self, path: PathBuf, puzzle: &Puzzle, store: &PuzzleStore) {
        let saved = store.save_to(puzzle.clone(), path).map(|origin| origin.map(PuzzleSave::Saved));
        self.saving = Some((saved, puzzle.clone()));
    }

    pub fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    /// Takes in how a save went, once that is known.
    pub fn finish_saving(&mut self) -> Option<Clash> {
        let outcome = self.saving.as_ref()?.0.take()?;
        let (_, puzzle) = self.saving.take()?;
        match outcome? {
            PuzzleSave::Saved(origin) => (self.origin, self.clean) = (Some(origin), Some(puzzle)),
            PuzzleSave::Clash { taken, free } => return Some(Clash { taken, free }),
        }
        None
    }
}
