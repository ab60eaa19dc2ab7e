//! Where the editor's puzzle is kept: as a draft at every change, and in a file on asking.

use std::path::PathBuf;

use crate::store::{Profile, Puzzle};

pub struct Filing {
    /// The file that it came from, or was last saved to.
    path: Option<PathBuf>,
    /// As that file then was or, with no file, as it was opened. It needs no draft while it is like this.
    clean: Option<Puzzle>,
    /// What the draft on the disk holds.
    drafted: Option<Puzzle>,
}

/// A save would overwrite a file that is not this puzzle's, or has changed since.
pub struct Clash {
    pub taken: PathBuf,
    pub free: PathBuf,
}

impl Filing {
    /// An earlier draft moves in with the player's puzzles. Gives its file's name, if there was one.
    pub fn of(
        puzzle: &Puzzle,
        path: Option<PathBuf>,
        profile: &mut Profile,
    ) -> (Self, Option<String>) {
        let shelved = profile
            .shelf()
            .shelve_draft()
            .map_err(|error| format!("Your earlier draft is not kept: {error}"));
        let name = profile
            .or_complain(shelved)
            .flatten()
            .and_then(|path| Some(path.file_name()?.display().to_string()));
        (Self { path, clean: Some(puzzle.clone()), drafted: None }, name)
    }

    pub fn of_draft(draft: &Puzzle) -> Self {
        Self { path: None, clean: None, drafted: Some(draft.clone()) }
    }

    pub fn state(&self, puzzle: &Puzzle) -> String {
        match self.path.as_deref().filter(|path| path.exists()).and_then(|path| path.file_name()) {
            Some(name) if self.clean.as_ref() == Some(puzzle) => {
                format!("Saved as {}", name.display())
            }
            _ if self.drafted.is_some() => "Kept as a draft until you save".to_owned(),
            _ => String::new(),
        }
    }

    pub fn follow(&mut self, puzzle: &Puzzle, profile: &Profile) {
        let unsaved = Some(puzzle).filter(|&puzzle| self.clean.as_ref() != Some(puzzle));
        if unsaved != self.drafted.as_ref() {
            self.drafted = unsaved.cloned();
            profile.keep_draft(self.drafted.clone());
        }
    }

    pub fn save(&mut self, puzzle: &Puzzle, profile: &mut Profile) -> Result<(), Clash> {
        let (usual, free) = profile.shelf().places_for(&puzzle.name);
        let taken = self.path.clone().unwrap_or(usual);
        let is_ours = self.path.is_some() && Puzzle::load_unfinished(&taken).ok() == self.clean;
        if taken.symlink_metadata().is_ok() && !is_ours {
            return Err(Clash { taken, free });
        }
        self.save_to(taken, puzzle, profile);
        Ok(())
    }

    pub fn save_to(&mut self, path: PathBuf, puzzle: &Puzzle, profile: &mut Profile) {
        if profile.save_puzzle(puzzle, &path) {
            (self.path, self.clean) = (Some(path), Some(puzzle.clone()));
        }
    }
}
