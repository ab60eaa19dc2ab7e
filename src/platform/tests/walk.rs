//! Walks every screen in a language, at the smallest window and at a large one, and reads its text.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use strum::VariantArray;
use tempfile::TempDir;

use super::*;
use crate::formats::EffectLevel;
use crate::i18n::{Languages, Locale, pseudo};
use crate::platform::language::ShownLanguage;
use crate::skin::SystemFonts;
use crate::ui::SceneView;

const WINDOWS: [Size; 2] = [Size::new(640, 480), Size::new(1920, 1080)];

/// A language, and whether English is a fault in it.
struct Reader {
    locale: Arc<Locale>,
    fonts: Fonts,
    is_made_up: bool,
}

pub struct Walk {
    pub app: App,
    pub now: Instant,
    readers: Vec<Reader>,
    skin: Skin,
    /// Those in which every text must stand out. With any, effects are off, so that none is fading.
    skins: Vec<(&'static str, Skin)>,
    seen: BTreeSet<ScreenId>,
    faults: BTreeSet<String>,
    /// Where to keep a picture at each stop, and how many stops there have been.
    pictures: Option<(PathBuf, usize)>,
    folder: TempDir,
}

pub fn open_app(folder: &Path, route: Route, now: Instant, is_still: bool) -> App {
    let folder = DataFolder::locate(Some(folder));
    let mut settings = crate::store::SettingsFile::new(folder.clone()).load();
    if let Ok((settings, _)) = &mut settings
        && is_still
    {
        settings.set_effect_level(EffectLevel::None);
    }
    let listings = crate::skin::Library::new(&folder).list(&Default::default());
    let mut app = App::new(Profile::open(folder, settings, Arc::new(|| ())), route, now);
    app.skins().listings = listings;
    app
}

impl Walk {
    fn run(readers: Vec<Reader>, skins: Vec<(&'static str, Skin)>, pictures: Option<PathBuf>) {
        let _turn = sdl_turn();
        Self::run_in_turn(readers, skins, pictures);
    }

    fn run_in_turn(
        readers: Vec<Reader>,
        skins: Vec<(&'static str, Skin)>,
        pictures: Option<PathBuf>,
    ) {
        let (folder, now) = (tempfile::tempdir().unwrap(), Instant::now());
        let mut walk = Self {
            app: open_app(folder.path(), Route::Title, now, !skins.is_empty()),
            skins,
            now,
            readers,
            skin: Skin::load(Source::default_skin(), &mut Report::default()),
            seen: BTreeSet::new(),
            faults: BTreeSet::new(),
            pictures: pictures.map(|folder| (folder, 0)),
            folder,
        };
        super::tour::take(&mut walk);
        assert!(walk.faults.is_empty(), "{:#?}", walk.faults);
        let unseen = ScreenId::VARIANTS.iter().filter(|screen| !walk.seen.contains(screen));
        assert_eq!(Vec::from_iter(unseen), [&ScreenId::Title; 0], "add them to the tour");
    }

    /// In the player's folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Quits, and starts the game again.
    pub fn open(&mut self, route: Route, screen: ScreenId) {
        self.app.quit();
        self.app = open_app(self.folder.path(), route, self.now, !self.skins.is_empty());
        self.stop_at(screen);
    }

    /// Taps keys, and reads the screen after each.
    pub fn keys(&mut self, keys: &str) {
        for name in keys.split_whitespace() {
            self.app.wait_for_loading(Duration::from_secs(60));
            let parts = Vec::from_iter(
                name.split('+').map(|name| Control::Key(Key::from_name(name).unwrap())),
            );
            let inputs = parts
                .iter()
                .copied()
                .map(Input::Press)
                .chain(parts.iter().copied().map(Input::Release));
            inputs.for_each(|input| self.app.handle(input, self.now));
            self.read();
        }
    }

    pub fn go(&mut self, keys: &str, screen: ScreenId) {
        self.keys(keys);
        self.stop_at(screen);
    }

    /// For a screen that goes by itself as soon as another thread has answered.
    pub fn glimpse(&mut self, key: &str, screen: ScreenId) {
        let key = Control::Key(Key::from_name(key).unwrap());
        self.app.handle(Input::Press(key), self.now);
        self.stop_at(screen);
        self.app.handle(Input::Release(key), self.now);
    }

    pub fn wait(&mut self, millis: u64) {
        self.now += Duration::from_millis(millis);
        self.app.advance(self.now);
        self.stop_at(self.app.screen_id());
    }

    /// Lets time pass until a screen is shown, and reads it.
    pub fn stop_at(&mut self, screen: ScreenId) {
        let give_up = Instant::now() + Duration::from_secs(300);
        while self.app.screen_id() != screen {
            assert!(Instant::now() < give_up, "{:?} is not {screen:?}", self.app.screen_id());
            std::thread::sleep(Duration::from_millis(1));
            // These wait for another thread, which is not on the pretend clock.
            if ![ScreenId::Loading, ScreenId::Solving].contains(&self.app.screen_id()) {
                self.now += Duration::from_millis(10);
            }
            self.app.advance(self.now);
        }
        let frames = self.read();
        let Some((folder, count)) = &mut self.pictures else { return };
        *count += 1;
        for (reader, size, scene) in frames {
            let Reader { locale, fonts, .. } = &mut self.readers[reader];
            let mut frame = super::Frame::new(size);
            frame.paint(&scene, &[size.rect()], &self.skin, fonts);
            let name = format!("{}-{}-{count:03}-{screen:?}.png", locale.tag(), size.width);
            std::fs::write(folder.join(name), frame.to_png()).unwrap();
        }
        let (labels, fonts, size) = (KeyLabels::default(), &mut self.readers[0].fonts, WINDOWS[0]);
        for (name, skin) in &self.skins {
            let backdrop = self.app.backdrop();
            backdrop.set_scenery(
                skin.scenery().clone(),
                Some(crate::store::Pending::ready(SceneView::first(skin.scenery(), size))),
            );
            let mut canvas = Canvas::new(size, skin.look(backdrop.palette_level()), &labels, fonts);
            self.app.draw(&mut canvas);
            let (scene, mut frame) = (canvas.finish(), super::Frame::new(size));
            frame.paint(&scene, &[size.rect()], skin, fonts);
            fs::write(folder.join(format!("{name}-{count:03}-{screen:?}.png")), frame.to_png())
                .unwrap();
        }
    }

    fn read(&mut self) -> Vec<(usize, Size, Scene)> {
        let (screen, labels, mut frames) = (self.app.screen_id(), KeyLabels::default(), Vec::new());
        self.seen.insert(screen);
        for (place, Reader { locale, fonts, is_made_up }) in self.readers.iter_mut().enumerate() {
            self.app.language().shown = locale.clone();
            self.app.language().passed = Some(locale.tag().clone());
            for (name, skin) in &self.skins {
                let look = skin.look(self.app.backdrop().palette_level());
                let mut canvas = Canvas::new(WINDOWS[0], look, &labels, fonts);
                self.app.draw(&mut canvas);
                let faint = contrast::faint_texts(&canvas.finish()).into_iter();
                self.faults.extend(faint.map(|text| format!("{screen:?}, {name}: {text}")));
            }
            for size in WINDOWS.into_iter().filter(|_| self.skins.is_empty()) {
                let mut canvas = Canvas::new(
                    size,
                    self.skin.look(self.app.backdrop().palette_level()),
                    &labels,
                    fonts,
                );
                self.app.draw(&mut canvas);
                let (cut, scene) = (std::mem::take(&mut canvas.cut), canvas.finish());
                let english =
                    is_made_up.then(|| text_faults::english(&scene, super::tour::OWN_WORDS));
                let left_over = (!*is_made_up).then(|| text_faults::left_over(&scene));
                for (fault, texts) in [
                    ("cut", cut),
                    ("outside", text_faults::outside(&scene, size)),
                    ("overlapping", text_faults::overlapping(&scene)),
                    ("left over", left_over.unwrap_or_default()),
                    ("English", english.unwrap_or_default()),
                ] {
                    let (tag, width) = (locale.tag(), size.width);
                    let named = |text| format!("{screen:?}, {tag}, {width}: {fault}: {text}");
                    self.faults.extend(texts.into_iter().map(named));
                }
                frames.push((place, size, scene));
            }
        }
        frames
    }
}

fn made_up() -> Reader {
    Reader { locale: pseudo::locale(), fonts: Fonts::default(), is_made_up: true }
}

fn built_in() -> impl Iterator<Item = Reader> {
    [LanguageTag::ENGLISH, LanguageTag::CHINESE].into_iter().map(|tag| {
        let shown =
            ShownLanguage::prepare(&Languages::default(), Some(&tag), SystemFonts::default());
        assert_eq!(shown.warnings, []);
        let mut fonts = Fonts::default();
        fonts.set_system_fonts(shown.fonts);
        Reader { locale: shown.locale, fonts, is_made_up: false }
    })
}

/// For a caller that has SDL's turn.
#[cfg(target_os = "linux")]
pub fn through_every_screen() {
    Walk::run_in_turn(built_in().take(1).collect(), Vec::new(), None);
}

#[test]
fn a_language_two_fifths_longer_has_no_text_cut_overlapping_or_left_in_english() {
    Walk::run(vec![made_up()], Vec::new(), None);
}

#[test]
fn text_stands_out_on_every_screen_in_every_built_in_skin_and_in_bad_colours() {
    Walk::run(built_in().take(1).collect(), contrast::skins(), None);
}

#[test]
#[ignore = "needs a Chinese font"]
fn english_and_chinese_have_no_text_cut_or_overlapping() {
    Walk::run(built_in().collect(), Vec::new(), None);
}

mod benchmarks {
    use super::*;

    /// Keeps a picture of each screen in target/skins/: in each skin, or in those that SKINS names.
    #[test]
    #[ignore = "a benchmark"]
    fn walk_for_pictures_of_skins() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/skins");
        fs::create_dir_all(&folder).unwrap();
        let mut skins = contrast::skins();
        skins.retain(|skin| std::env::var("SKINS").map_or(true, |names| names.contains(skin.0)));
        Walk::run(built_in().take(1).collect(), skins, Some(folder));
    }

    /// Keeps a picture of each screen, in each language, in target/languages/.
    #[test]
    #[ignore = "a benchmark"]
    fn walk_for_pictures() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/languages");
        fs::create_dir_all(&folder).unwrap();
        Walk::run(built_in().chain([made_up()]).collect(), Vec::new(), Some(folder));
    }
}
