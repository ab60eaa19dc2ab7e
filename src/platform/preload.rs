//! What other threads load for the first frame while the window opens, which takes about as long.

use std::panic::resume_unwind;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::error::{PlatformError, Result};
use super::language::ShownLanguage;
use super::placement::USUAL_SIZE;
use crate::formats::{SkinMix, WindowPlace};
use crate::gfx::Size;
use crate::i18n::{LanguageTag, Languages};
use crate::skin::{Library, Report, Skin, SkinChoice, SystemFonts};
use crate::store::{DataFolder, LanguageFileError, LanguageFiles, Pending, Waker};
use crate::ui::SceneView;

/// The first frame is shown without a background that takes longer than this, once the window is open.
const SCENE_PATIENCE: Duration = Duration::from_millis(120);

pub struct SkinPreload {
    skin: Receiver<(Skin, Report)>,
    /// At the size that the window is expected to have, if that is known.
    scene: Option<(Size, Receiver<SceneView>)>,
}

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
        let size = (!full_screen && place.is_none_or(|place| !place.maximized)).then_some(size);
        let ((give_skin, skin), (give_scene, scene)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            let mut report = Report::default();
            let skin = library.load(&mix, &mut report);
            let scenery = skin.scenery().clone();
            // Nobody waits for these if the window has failed to open.
            _ = give_skin.send((skin, report));
            _ = size.map(|size| give_scene.send(SceneView::first(&scenery, size)).is_ok());
        });
        Self { skin, scene: size.map(|size| (size, scene)) }
    }

    /// `size` is the one that the window has turned out to have.
    pub fn finish(self, size: Size, wake: &Waker) -> Result<(Skin, Pending<SceneView>, Report)> {
        let (skin, report) = self.skin.recv().map_err(|_| PlatformError::SkinNotLoaded)?;
        let scenery = skin.scenery().clone();
        let load = move || SceneView::first(&scenery, size);
        let scene = match self.scene.filter(|scene| scene.0 == size) {
            Some((_, scene)) => scene,
            None => {
                let ((give_scene, scene), load) = (mpsc::channel(), load.clone());
                thread::spawn(move || give_scene.send(load()).is_ok());
                scene
            }
        };
        let scene = match scene.recv_timeout(SCENE_PATIENCE) {
            Ok(view) => Pending::ready(view),
            Err(_) => {
                Pending::spawn(wake.clone(), move |_| scene.recv().unwrap_or_else(|_| load()))
            }
        };
        Ok((skin, scene, report))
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
