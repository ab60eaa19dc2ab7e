//! The skins as the screens know them: names to choose between.

use std::path::PathBuf;

use crate::formats::{Settings, SkinMix, SkinPart};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum SkinChoice {
    /// An `assets` folder if there is one, and otherwise the default skin.
    #[default]
    Assets,
    /// Built in or installed, or the whole path of one that was too large to install.
    Named(String),
    /// For this run only.
    Path(PathBuf),
}

impl SkinChoice {
    pub fn of_setting(name: &Option<String>) -> Self {
        name.clone().map_or(Self::Assets, Self::Named)
    }

    pub fn to_setting(&self) -> Option<String> {
        if let Self::Named(name) = self { Some(name.clone()) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SkinPlace {
    BuiltIn(&'static str),
    /// In the player's folder of skins, from which it can be removed.
    Installed(PathBuf),
    Elsewhere(PathBuf),
}

#[derive(Clone, Debug)]
pub struct SkinListing {
    pub choice: SkinChoice,
    pub name: String,
    pub author: Option<String>,
    pub place: SkinPlace,
    /// Those that it has files for.
    pub parts: Vec<SkinPart>,
}

/// What a screen asks of the thread that has the skins' files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SkinAction {
    Remove(String),
    OpenFolder(SkinPlace),
}

#[derive(Default)]
pub struct Skins {
    pub listings: Vec<SkinListing>,
    /// From `--assets`. It is used in place of the settings until another skin is chosen.
    passed: Option<SkinMix<SkinChoice>>,
    /// What was last loaded.
    pub shown: SkinMix<SkinChoice>,
    pub actions: Vec<SkinAction>,
}

impl Skins {
    pub fn new(passed: Option<PathBuf>) -> Self {
        let passed = passed.map(|path| SkinMix::whole(SkinChoice::Path(path)));
        Self { passed, ..Self::default() }
    }

    pub fn chosen(&self, settings: &Settings) -> SkinMix<SkinChoice> {
        self.passed.clone().unwrap_or_else(|| settings.skin.map(SkinChoice::of_setting))
    }

    /// With no part, the whole skin.
    pub fn choose(&mut self, part: Option<SkinPart>, choice: SkinChoice, settings: &mut Settings) {
        settings.skin.choose(part, choice.to_setting());
        self.passed = self.passed.take().filter(|_| part.is_some());
        if let Some(passed) = &mut self.passed {
            passed.choose(part, choice);
        }
    }

    /// Follows a choice that was made outside this game.
    pub fn adopt(&mut self, stored: SkinMix<Option<String>>, settings: &mut Settings) {
        if settings.skin != stored {
            (self.passed, settings.skin) = (None, stored);
        }
    }

    /// Stops using a skin that has been removed.
    pub fn forget(&mut self, name: &str, settings: &mut Settings) {
        let choice = SkinChoice::Named(name.to_owned());
        settings.skin = settings.skin.without(&choice.to_setting(), None);
        self.passed = self.passed.take().map(|mix| mix.without(&choice, SkinChoice::Assets));
    }
}
