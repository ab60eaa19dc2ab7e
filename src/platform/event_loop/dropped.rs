//! What files that were dropped on the window are.

use std::path::PathBuf;

use crate::formats::is_puzzle;
use crate::store::is_replay;

pub enum Dropped {
    ReplayOrPuzzle(PathBuf),
    Skin(Vec<PathBuf>),
    TooMany,
}

impl Dropped {
    /// It reads their first bytes.
    pub fn of(paths: Vec<PathBuf>) -> Self {
        match (&paths[..], paths.iter().any(|path| is_replay(path) || is_puzzle(path))) {
            ([path], true) => Self::ReplayOrPuzzle(path.clone()),
            (_, true) => Self::TooMany,
            (_, false) => Self::Skin(paths),
        }
    }
}
