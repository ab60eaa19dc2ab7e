//! A language's code, such as `en` or `zh-CN`.

use std::fmt;
use std::str::FromStr;

use icu_locale::subtags::Script;
use icu_locale::{LanguageIdentifier, LocaleExpander, langid};

use super::message::{Message, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LanguageTag(pub(super) LanguageIdentifier);

/// The kinds of writing that need fonts of their own. The four share characters, but not their forms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Writing {
    SimplifiedChinese,
    TraditionalChinese,
    Japanese,
    Korean,
    #[default]
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotATag;

impl ToMessage for NotATag {
    fn to_message(&self) -> Message {
        msg!("language-not-a-code")
    }
}

impl LanguageTag {
    pub const ENGLISH: Self = Self(langid!("en"));
    pub const CHINESE: Self = Self(langid!("zh-CN"));

    /// Those that the system's user reads, the best first.
    pub fn of_system() -> Vec<Self> {
        // Scripts set this to get English, whatever LANGUAGE says.
        if std::env::var_os("LC_ALL").is_some_and(|name| name == "C") {
            return Vec::new();
        }
        // On Unix they are LANGUAGE, LC_ALL, LC_MESSAGES and LANG, and `C` asks for no translation.
        let wanted = sys_locale::get_locales().take_while(|name| name != "C" && name != "POSIX");
        wanted.filter_map(|name| name.parse().ok()).collect()
    }

    pub fn is_english(&self) -> bool {
        self.0.language == Self::ENGLISH.0.language
    }

    /// With its likely script and region.
    fn full(&self) -> LanguageIdentifier {
        let mut full = self.0.clone();
        LocaleExpander::new_common().maximize(&mut full);
        full
    }

    fn script(&self) -> Option<Script> {
        self.full().script
    }

    /// A built-in language's own code, if this is another way to write it, as `zh` is.
    pub fn normalized(self) -> Self {
        [Self::ENGLISH, Self::CHINESE]
            .into_iter()
            .find(|it| it.full() == self.full())
            .unwrap_or(self)
    }

    pub fn writing(&self) -> Writing {
        match self.script().as_ref().map(Script::as_str) {
            Some("Hans") => Writing::SimplifiedChinese,
            Some("Hant") => Writing::TraditionalChinese,
            Some("Jpan") => Writing::Japanese,
            Some("Kore") => Writing::Korean,
            _ => Writing::Other,
        }
    }

    /// How well `other` serves a reader of this one, the more the better; none for another language.
    pub(super) fn likeness(&self, other: &Self) -> Option<impl Ord + use<>> {
        (self.0.language == other.0.language)
            .then(|| (self.script() == other.script(), self == other, other.0.region.is_none()))
    }
}

/// Also as Unix writes it: `zh_CN.UTF-8`.
impl FromStr for LanguageTag {
    type Err = NotATag;

    fn from_str(text: &str) -> Result<Self, NotATag> {
        let name = text.trim().split(['.', '@']).next().unwrap_or_default().replace('_', "-");
        let mut tag: LanguageIdentifier = name.parse().or(Err(NotATag))?;
        tag.variants.clear();
        Ok(Self(tag))
    }
}

impl fmt::Display for LanguageTag {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
