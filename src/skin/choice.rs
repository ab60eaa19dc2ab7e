//! The skins as the screens know them: names to choose between.

use std::path::PathBuf;

use crate::formats::Settings;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SkinChoice {
    /// An `assets` folder if there is one, and otherwise the default skin.
    Assets,
    /// Built in or installed.
    Named(String),
    /// For this run only.
    Path(PathBuf),
}

impl SkinChoice {
    /// `--assets` comes before the settings.
    pub fn of(passed: Option<&PathBuf>, settings: &Settings) -> Self {
        passed
            .cloned()
            .map(Self::Path)
            .or_else(|| settings.skin.clone().map(Self::Named))
            .unwrap_or(Self::Assets)
    }
}

#[derive(Clone, Debug)]
pub struct SkinListing {
    pub choice: SkinChoice,
    pub name: String,
    pub author: Option<String>,
    /// None if it is built in.
    pub path: Option<PathBuf>,
}

#[derive(Default)]
pub struct Skins {
    pub listings: Vec<SkinListing>,
    /// Passed or dropped, and used from where it lies until another is chosen.
    pub passed: Option<PathBuf>,
}
