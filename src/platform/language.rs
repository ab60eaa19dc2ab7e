//! Gives the player their language, if this machine has the fonts to draw it.

use std::sync::Arc;

use crate::i18n::{LanguageTag, Languages, Locale, Message, Writing, msg};
use crate::skin::SystemFonts;

pub struct ShownLanguage {
    pub locale: Arc<Locale>,
    pub fonts: SystemFonts,
    pub warnings: Vec<Message>,
}

impl ShownLanguage {
    /// With no choice, the system decides.
    pub fn prepare(
        languages: &Languages,
        choice: Option<&LanguageTag>,
        mut fonts: SystemFonts,
    ) -> Self {
        let language = languages.choose(choice);
        let mut warnings = language.faults();
        warnings.extend(choice.and_then(|tag| languages.find(tag).err()));
        // A translation may be unfinished for years, so its gaps are not put on the screen.
        language.gaps().inspect(|gaps| log::warn!("{gaps}"));
        let mut locale = languages.locale(language);
        if let Err(letter) = fonts.prefer(locale.writing(), locale.letters()) {
            warnings.push(match locale.writing() {
                Writing::SimplifiedChinese | Writing::TraditionalChinese
                    if fonts.face_for('中', false).is_none() =>
                {
                    msg!("language-no-chinese-font")
                }
                _ => {
                    let letter = format!("U+{:04X}", u32::from(letter));
                    msg!("language-no-font", code = language.tag.to_string(), letter)
                }
            });
            locale = Locale::english();
        }
        Self { locale, fonts, warnings }
    }
}
