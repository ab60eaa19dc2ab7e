//! The editor's draft: a puzzle's file, whose first line says which file it is a change to.

use std::path::{Path, PathBuf};

use super::definition::Puzzle;
use super::error::PuzzleError;

const MARK: &str = "# draft of ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredDraft {
    pub puzzle: Puzzle,
    pub origin: Option<Origin>,
}

/// A file, and what it held when the editor last read or wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub path: PathBuf,
    /// None if there was no such file.
    pub checksum: Option<u32>,
}

impl StoredDraft {
    pub fn parse(text: &str, path: &Path) -> Result<Self, PuzzleError> {
        let origin = text
            .lines()
            .next()
            .and_then(|line| serde_json::from_str(line.strip_prefix(MARK)?).ok());
        Ok(Self {
            puzzle: Puzzle::parse(text, path)?,
            origin: origin.map(|(path, checksum)| Origin { path, checksum }),
        })
    }

    /// A path that is not UTF-8 is forgotten.
    pub fn to_text(&self) -> String {
        let origin = self
            .origin
            .as_ref()
            .and_then(|origin| serde_json::to_string(&(&origin.path, origin.checksum)).ok());
        origin.map(|origin| format!("{MARK}{origin}\n")).unwrap_or_default()
            + &self.puzzle.to_text(None)
    }
}
