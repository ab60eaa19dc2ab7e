//! Gives what the skin loader has loaded to the window, the fonts, the mixer and the app.

use super::EventLoop;
use crate::i18n::msg;
use crate::platform::audio::Audio;
use crate::platform::skin_loader::{LoadedSkin, SkinEvent, SkinLoader};
use crate::skin::{Report, SoundBank, Soundtrack};
use crate::trace::Trace;

impl EventLoop {
    pub(super) fn warn_of(&mut self, report: &Report) {
        report.problems.iter().for_each(|problem| self.app.warn(msg!("skin-problem", problem)));
    }

    /// The last of a skin's parts. A partial skin is no fault, so what it lacks is only logged.
    fn apply_sounds(&mut self, sounds: Option<(SoundBank, Soundtrack)>, report: &Report) {
        if let Some((audio, (sounds, soundtrack))) = self.audio.as_mut().zip(sounds) {
            audio.set_sounds(sounds);
            audio.set_soundtrack(soundtrack);
        }
        self.warn_of(report);
        let lacking: Vec<_> =
            report.fallbacks().into_iter().filter(|name| name != "font.ttf").collect();
        if let Some(path) =
            self.skin.source().path().filter(|_| !lacking.is_empty() && self.audio.is_some())
        {
            log::warn!(
                "Skin: the built-in files stand in for what {} lacks: {}",
                path.display(),
                lacking.join(", ")
            );
        }
        log::debug!("skin: {}", self.skin.name());
    }

    pub(super) fn follow_skin_loader(&mut self) {
        for problem in self.audio.iter().flat_map(Audio::take_problems) {
            self.app.warn(msg!("skin-problem", problem));
        }
        for event in self.skin_loader.iter().flat_map(SkinLoader::take_events).collect::<Vec<_>>() {
            match event {
                SkinEvent::LoadedSkin(loaded) => self.apply(*loaded),
                SkinEvent::FirstSounds(sounds, report) => {
                    self.apply_sounds(*sounds, &report);
                    Trace::Ready.emit();
                }
                SkinEvent::Listings(listings) => self.app.skins().listings = listings,
                SkinEvent::Warning(warning) => self.app.warn(warning),
                SkinEvent::Mended(warning) => self.app.withdraw_warning(&warning),
                SkinEvent::Chosen(change) => self.app.adopt_skin(change),
                SkinEvent::Dropped(dropped) => self.app.use_dropped_skin(dropped),
                SkinEvent::Removed(name) => self.app.forget_skin(&name),
                SkinEvent::FolderOpened(path) => self.app.inform(msg!("skin-folder-opened", path)),
            }
        }
        if let Some(loader) = &mut self.skin_loader {
            self.app.skins().actions.drain(..).for_each(|action| loader.act(action));
            loader.apply(self.app.skin());
        }
    }

    fn apply(&mut self, LoadedSkin { mix, skin, sounds, mut report }: LoadedSkin) {
        self.fonts.set_typeface(skin.typeface(&mut report));
        self.app.backdrop().set_scenery(skin.scenery().clone(), None);
        self.skin = skin;
        self.app.skins().shown = mix;
        self.window.forget_art();
        self.apply_sounds(sounds, &report);
        Trace::SkinApplied.emit();
    }
}
