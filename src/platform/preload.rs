//! What other threads load for the first frame while the window opens, which takes about as long.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::error::{PlatformError, Result};
use super::language::ShownLanguage;
use super::placement::USUAL_SIZE;
use crate::formats::{SkinMix, WindowPlace};
use crate::gfx::Size;
use crate::i18n::{LanguageTag, Languages};
use crate::skin::{Library, Report, Scenery, Skin, SkinChoice, SystemFonts};
use crate::store::{DataFolder, LanguageFileError, LanguageFiles, Pending, Waker};
use crate::ui::SceneView;

/// The first frame is shown without a background that takes longer than this to decode.
const SCENE_PATIENCE: Duration = Duration::from_millis(120);

/// Its scene is begun at the size that the window is expected to have, if that is known.
pub struct SkinPreload(JoinHandle<(Skin, Option<ScenePreload>, Report)>);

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
        Self(thread::spawn(move || {
            let (mut report, mut scene) = (Report::default(), None);
            let skin = library.load_with(&mix, &mut report, |scenery| {
                scene = size.map(|size| ScenePreload::start(scenery.clone(), size));
            });
            (skin, scene, report)
        }))
    }

    /// `size` is the one that the window has turned out to have.
    pub fn finish(self, size: Size) -> Result<(Skin, ScenePreload, Report)> {
        let (skin, scene, report) = self.0.join().map_err(|_| PlatformError::SkinNotLoaded)?;
        let scene = scene
            .filter(|scene| scene.size == size)
            .unwrap_or_else(|| ScenePreload::start(skin.scenery().clone(), size));
        Ok((skin, scene, report))
    }
}

/// The slowest part of the first frame.
pub struct ScenePreload {
    scene: Receiver<SceneView>,
    size: Size,
    began: Instant,
}

impl ScenePreload {
    fn start(scenery: Arc<Scenery>, size: Size) -> Self {
        let (give, scene) = mpsc::channel();
        // Nobody waits for it if the window has failed to open.
        thread::spawn(move || give.send(SceneView::first(&scenery, size)).is_ok());
        Self { scene, size, began: Instant::now() }
    }

    /// None if its thread has failed.
    pub fn finish(self, wake: &Waker) -> Option<Pending<SceneView>> {
        match self.scene.recv_timeout(SCENE_PATIENCE.saturating_sub(self.began.elapsed())) {
            Ok(view) => Some(Pending::ready(view)),
            Err(RecvTimeoutError::Timeout) => Some(Pending::spawn(wake.clone(), move |_| {
                self.scene.recv().expect("the thread that loads the scene has failed")
            })),
            Err(RecvTimeoutError::Disconnected) => None,
        }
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
