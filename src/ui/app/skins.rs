//! Which skin the app wants, and what it does with news from the skin loader.

use super::App;
use crate::formats::{SkinMix, SkinPart};
use crate::i18n::{Message, msg};
use crate::skin::{Dropped, SkinChoice, Skins, StoredChange};

impl App {
    pub fn skins(&mut self) -> &mut Skins {
        &mut self.context.skins
    }

    /// What to show now.
    pub fn skin(&self) -> SkinMix<SkinChoice> {
        let previewed = self.screens.top().and_then(|screen| screen.previewed_skin(&self.context));
        previewed.unwrap_or_else(|| self.context.chosen_skin())
    }

    pub fn use_dropped_skin(&mut self, Dropped { name, title, part, fault }: Dropped) {
        self.context
            .change_skin(|skins, settings| skins.choose(part, SkinChoice::Named(name), settings));
        match (fault, part) {
            (Some(problem), _) => self.warn(msg!("skin-not-copied", problem)),
            (None, None) => self.inform(msg!("skin-installed", name = title)),
            (None, Some(SkinPart::Tiles)) => self.inform(msg!("skin-new-tiles", title)),
            (None, Some(SkinPart::Background)) => self.inform(msg!("skin-new-background", title)),
            (None, Some(SkinPart::Sounds)) => self.inform(msg!("skin-new-sounds", title)),
            (None, Some(SkinPart::Music)) => self.inform(msg!("skin-new-music", title)),
        }
    }

    pub fn withdraw_warning(&mut self, warning: &Message) {
        self.notices.withdraw(warning);
    }

    pub fn adopt_skin(&mut self, change: StoredChange) {
        self.context.change_skin(|skins, settings| skins.adopt(change, settings));
    }

    pub fn forget_skin(&mut self, name: &str) {
        self.context.change_skin(|skins, settings| skins.forget(name, settings));
        self.inform(msg!("skin-removed", name));
    }
}
