//! Where the editor's puzzle is kept: as a draft at every change, and in a file on asking.

use std::path::PathBuf;

use crate::store::{Origin, Profile, Puzzle, StoredDraft};

pub struct FileState {
    /// The file that it came from, or was last saved to.
    origin: Option<Origin>,
    /// As it was opened or last saved. It needs no draft while it is like this.
    clean: Option<Puzzle>,
    /// What the draft on the disk holds.
    drafted: Option<StoredDraft>,
}

/// A save would overwrite a file that is not this puzzle's, or has changed since.
pub struct Clash {
    pub taken: PathBuf,
    pub free: PathBuf,
}

impl FileState {
    /// An earlier draft moves in with the player's puzzles. Gives its file's name, if there was one.
    pub fn of(
        puzzle: &Puzzle,
        path: Option<PathBuf>,
        profile: &mut Profile,
    ) -> (Self, Option<String>) {
        let archived = profile
            .puzzle_store()
            .archive_draft()
            .map_err(|error| format!("Your earlier draft is not kept: {error}"));
        let name = profile
            .or_report(archived)
            .flatten()
            .and_then(|path| Some(path.file_name()?.display().to_string()));
        (
            Self {
                origin: path.as_deref().map(Origin::of),
                clean: Some(puzzle.clone()),
                drafted: None,
            },
            name,
        )
    }

    pub fn of_draft(draft: StoredDraft) -> Self {
        Self { origin: draft.origin.clone(), clean: None, drafted: Some(draft) }
    }

    /// Another puzzle has taken its place, and must not be saved over its file.
    pub fn forget_file(&mut self) {
        self.origin = None;
    }

    pub fn state(&self, puzzle: &Puzzle) -> String {
        match self
            .origin
            .as_ref()
            .map(|origin| &origin.path)
            .filter(|path| path.exists())
            .and_then(|path| path.file_name())
        {
            Some(name) if self.clean.as_ref() == Some(puzzle) => {
                format!("Saved as {}", name.display())
            }
            _ if self.drafted.is_some() => "Kept as a draft until you save".to_owned(),
            _ => String::new(),
        }
    }

    pub fn follow(&mut self, puzzle: &Puzzle, profile: &Profile) {
        let unsaved = (self.clean.as_ref() != Some(puzzle))
            .then(|| StoredDraft { puzzle: puzzle.clone(), origin: self.origin.clone() });
        if unsaved != self.drafted {
            profile.keep_draft(std::mem::replace(&mut self.drafted, unsaved.clone()), unsaved);
        }
    }

    pub fn save(&mut self, puzzle: &Puzzle, profile: &mut Profile) -> Result<(), Clash> {
        let (usual, free) = profile.puzzle_store().places_for(&puzzle.name);
        let taken = self.origin.as_ref().map_or(usual, |origin| origin.path.clone());
        if taken.symlink_metadata().is_ok()
            && !self.origin.as_ref().is_some_and(Origin::is_unchanged)
        {
            return Err(Clash { taken, free });
        }
        self.save_to(taken, puzzle, profile);
        Ok(())
    }

    pub fn save_to(&mut self, path: PathBuf, puzzle: &Puzzle, profile: &mut Profile) {
        if profile.save_puzzle(puzzle, &path) {
            (self.origin, self.clean) = (Some(Origin::of(&path)), Some(puzzle.clone()));
        }
    }
}
