//! An app with a pretend clock, and a frame in memory that is repainted as a window's is.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::controls::{Control, Key, KeyLabels};
use crate::engine::Game;
use crate::formats::{EffectLevel, Settings};
use crate::gfx::{Paint, Rect, Scene, Size};
use crate::platform::fonts::Fonts;
use crate::platform::tests::frame::Frame;
use crate::session::Session;
use crate::skin::{Report, Skin, Source};
use crate::store::{DataFolder, Profile};
use crate::trace::ScreenId;
use crate::ui::{App, Canvas, Input, Route};

const PATIENCE: Duration = Duration::from_secs(60);

pub struct Stage {
    pub app: App,
    pub now: Instant,
    /// Of the next app to be opened.
    pub settings: Settings,
    pub skin: Skin,
    pub fonts: Fonts,
    pub frame: Frame,
    /// The last one drawn.
    pub scene: Scene,
    painted: Scene,
    size: Size,
    pub folder: TempDir,
    /// Spent on scenes, which in a window another thread loads.
    pub loading: Duration,
}

fn profile(folder: &TempDir, settings: &Settings) -> Profile {
    let mut profile = Profile::open(
        DataFolder::locate(Some(folder.path())),
        Ok(Default::default()),
        Arc::new(|| ()),
    );
    profile.settings.change(|all| *all = settings.clone());
    profile
}

impl Stage {
    pub fn new(size: Size, skin: &'static str, effects: EffectLevel) -> Self {
        let (folder, now) = (tempfile::tempdir().unwrap(), Instant::now());
        let skin = Skin::load(Source::built_in(skin), &mut Report::default());
        let settings = Settings { effects, ..Settings::default() };
        Self {
            app: App::new(profile(&folder, &settings), Route::Title, now),
            now,
            settings,
            fonts: Fonts::new(skin.typeface(&mut Report::default())),
            skin,
            frame: Frame::new(size),
            scene: Scene::default(),
            painted: Scene::default(),
            size,
            folder,
            loading: Duration::ZERO,
        }
    }

    /// For a player who has never played.
    pub fn open(&mut self, route: Route) {
        self.app.quit();
        self.folder = tempfile::tempdir().unwrap();
        self.app = App::new(profile(&self.folder, &self.settings), route, self.now);
        self.app.backdrop().set_scenery(self.skin.scenery().clone(), None);
        self.pass(Duration::ZERO);
    }

    /// In short steps, since a session that is left for a second pauses itself.
    pub fn pass(&mut self, time: Duration) {
        let end = self.now + time;
        loop {
            self.now = end.min(self.now + Duration::from_millis(100));
            self.app.advance(self.now);
            self.app.wait_for_loading(PATIENCE);
            let began = Instant::now();
            self.app.backdrop().load_now(self.size, self.now);
            self.loading += began.elapsed();
            if self.now == end {
                return;
            }
        }
    }

    pub fn keys(&mut self, names: &str) {
        for key in names.split_whitespace().map(|name| Control::Key(Key::from_name(name).unwrap()))
        {
            self.app.handle(Input::Press(key), self.now);
            self.app.handle(Input::Release(key), self.now);
            self.pass(Duration::ZERO);
        }
    }

    /// Holds the key until the piece has landed, has made a quad or has ended the game.
    pub fn soft_drop(&mut self) {
        let key = Control::Key(Key::DOWN);
        self.app.handle(Input::Press(key), self.now);
        for _ in 0..105 {
            self.pass(Duration::from_millis(10));
            if self.shows("QUAD") || self.app.screen_id() == ScreenId::GameOver {
                break;
            }
        }
        self.app.handle(Input::Release(key), self.now);
    }

    pub fn draw(&mut self) {
        let labels = KeyLabels::default();
        let mut canvas = Canvas::new(
            self.size,
            self.skin.look(self.app.backdrop().palette_level()),
            &labels,
            &mut self.fonts,
        );
        self.app.draw(&mut canvas);
        self.scene = canvas.finish();
    }

    /// Draws, repaints what has changed, and gives that.
    pub fn paint(&mut self) -> Vec<Rect> {
        self.draw();
        let changes = self.scene.changes_since(&self.painted);
        self.frame.paint(&self.scene, &changes, &self.skin, &mut self.fonts);
        self.painted.clone_from(&self.scene);
        changes
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.draw();
        self.scene
            .0
            .iter()
            .any(|item| matches!(&item.paint, Paint::Text { text, .. } if text == words))
    }

    /// Quits, and opens what was saved.
    pub fn saved_game(&mut self) -> Game {
        self.app.quit();
        let profile = profile(&self.folder, &self.settings);
        let saves = &profile.saves;
        Session::of_save(saves.open(saves.latest().wait().unwrap()).wait().unwrap()).game().clone()
    }
}
