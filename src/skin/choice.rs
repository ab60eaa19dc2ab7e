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

/// Of the skin in the settings file.
pub struct StoredChange {
    pub old: SkinMix<Option<String>>,
    pub new: SkinMix<Option<String>>,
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

    /// Follows a choice that was made outside this game. The game hears of its own too, late, and
    /// must not go back to one of them.
    pub fn adopt(&mut self, StoredChange { old, new }: StoredChange, settings: &mut Settings) {
        if settings.skin == old {
            (self.passed, settings.skin) = (None, new);
        }
    }

    /// Stops using a skin that has been removed.
    pub fn forget(&mut self, name: &str, settings: &mut Settings) {
        let choice = SkinChoice::Named(name.to_owned());
        settings.skin = settings.skin.without(&choice.to_setting(), None);
        self.passed = self.passed.take().map(|mix| mix.without(&choice, SkinChoice::Assets));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn late_news_of_its_own_choice_does_not_undo_the_next() {
        let (mut skins, mut settings) = (Skins::default(), Settings::default());
        let mix = |name: &str| SkinMix::whole(Some(name.to_owned()));
        skins.choose(None, SkinChoice::Named("second".into()), &mut settings);
        skins.adopt(StoredChange { old: SkinMix::default(), new: mix("first") }, &mut settings);
        assert_eq!(settings.skin, mix("second"));
        skins.adopt(StoredChange { old: mix("second"), new: mix("outside") }, &mut settings);
        assert_eq!(settings.skin, mix("outside"));
    }
}
