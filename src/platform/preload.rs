//! What other threads load for the first frame while the window opens, which takes about as long.

use std::panic::resume_unwind;
use std::thread::{self, JoinHandle};

use super::error::{PlatformError, Result};
use super::language::ShownLanguage;
use super::placement::USUAL_SIZE;
use crate::formats::{SkinMix, WindowPlace};
use crate::gfx::Size;
use crate::i18n::{LanguageTag, Languages};
use crate::skin::{Library, Report, Skin, SkinChoice, SystemFonts};
use crate::store::{DataFolder, LanguageFileError, LanguageFiles};
use crate::ui::SceneView;

pub struct SkinPreload(JoinHandle<(Skin, Option<SceneView>, Report)>);

impl SkinPreload {
    pub fn start(
        folder: &DataFolder,
        mix: SkinMix<SkinChoice>,
        place: Option<WindowPlace>,
        full_screen: bool,
    ) -> Self {
        let library = Library::new(folder);
        let size =
            place.map_or(USUAL_SIZE, |place| Size::new(place.width.into(), place.height.into()));
        let is_size_known = !full_screen && place.is_none_or(|place| !place.maximized);
        Self(thread::spawn(move || {
            let mut report = Report::default();
            let skin = library.load(&mix, &mut report);
            let view = is_size_known.then(|| SceneView::first(skin.scenery(), size));
            (skin, view, report)
        }))
    }

    /// `size` is the one that the window has turned out to have.
    pub fn finish(self, size: Size) -> Result<(Skin, SceneView, Report)> {
        let (skin, view, report) = self.0.join().map_err(|_| PlatformError::SkinNotLoaded)?;
        let view = view.filter(|view| view.size() == size);
        let view = view.unwrap_or_else(|| SceneView::first(skin.scenery(), size));
        Ok((skin, view, report))
    }
}

/// The search for a language's font is the slow part.
pub struct LanguagePreload(JoinHandle<(Languages, Vec<LanguageFileError>, ShownLanguage)>);

impl LanguagePreload {
    pub fn start(folder: &DataFolder, wanted: Option<LanguageTag>) -> Self {
        let files = LanguageFiles::new(folder);
        Self(thread::spawn(move || {
            let (languages, errors) = files.load(LanguageTag::of_system());
            let shown = ShownLanguage::prepare(&languages, wanted.as_ref(), SystemFonts::default());
            (languages, errors, shown)
        }))
    }

    pub fn finish(self) -> (Languages, Vec<LanguageFileError>, ShownLanguage) {
        self.0.join().unwrap_or_else(|panic| resume_unwind(panic))
    }
}
