//! What files that were dropped on the window are.

use std::path::{Path, PathBuf};

use crate::formats::is_puzzle;
use crate::store::{is_importable, is_replay, is_rule_file};
use crate::ui::{ReplaySource, Route};

pub enum Dropped {
    /// A replay, rules or a puzzle.
    File(Route),
    Skin(Vec<PathBuf>),
    TooMany,
}

impl Dropped {
    /// It reads their first bytes.
    pub fn of(paths: Vec<PathBuf>) -> Self {
        match paths.iter().find_map(|path| route_to(path)) {
            Some(route) if paths.len() == 1 => Self::File(route),
            Some(_) => Self::TooMany,
            None => Self::Skin(paths),
        }
    }
}

fn route_to(path: &Path) -> Option<Route> {
    if is_importable(path) {
        Some(Route::Import(path.to_owned()))
    } else if is_rule_file(path) {
        Some(Route::InstallRules(path.to_owned()))
    } else if is_puzzle(path) {
        Some(Route::PuzzleFile(path.to_owned()))
    } else {
        is_replay(path).then(|| Route::Replay(ReplaySource::File(path.to_owned())))
    }
}
