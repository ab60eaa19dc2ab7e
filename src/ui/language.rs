//! The languages as the screens know them.

use std::sync::Arc;

use crate::formats::Settings;
use crate::i18n::{Language, LanguageTag, Languages, Locale};

pub struct LanguageState {
    pub all: Languages,
    /// By `--lang`. It stands until another is chosen.
    pub passed: Option<LanguageTag>,
    /// English, where the chosen language has no font.
    pub shown: Arc<Locale>,
}

impl Default for LanguageState {
    fn default() -> Self {
        Self { all: Languages::default(), passed: None, shown: Locale::english() }
    }
}

impl LanguageState {
    /// With none, the system decides.
    pub fn choice<'a>(&'a self, settings: &'a Settings) -> Option<&'a LanguageTag> {
        self.passed.as_ref().or(settings.language.as_ref())
    }

    pub fn chosen(&self, settings: &Settings) -> &Language {
        self.all.choose(self.choice(settings))
    }
}
