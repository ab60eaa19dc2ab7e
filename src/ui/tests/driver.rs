//! An app in a folder of its own, worked by keys, a pad and the mouse.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::controls::{Control, Key, PadButton, PadLayout, Side};
use crate::gfx::{Paint, Rect, Scene};
use crate::store::{DataFolder, Profile, SettingsFile};
use crate::trace::ScreenId;
use crate::ui::canvas::testing::on_canvas;
use crate::ui::{App, Gesture, Input, Route};

pub struct Driver {
    pub app: App,
    pub now: Instant,
    /// Of keys, so far.
    pub presses: usize,
    folder: TempDir,
}

fn open(folder: &TempDir, now: Instant) -> App {
    let folder = DataFolder::locate(Some(folder.path()));
    let (settings, skins) = (
        SettingsFile::new(folder.clone()).load(),
        crate::skin::Library::new(&folder).list(&Default::default()),
    );
    let mut app = App::new(Profile::open(folder, settings, Arc::new(|| ())), Route::Title, now);
    app.skins().listings = skins;
    app
}

impl Driver {
    /// On the home screen.
    pub fn new() -> Self {
        let (folder, now) = (tempfile::tempdir().unwrap(), Instant::now());
        let mut driver = Self { app: open(&folder, now), now, presses: 0, folder };
        driver.settle();
        driver
    }

    /// Quits, and starts the game again.
    pub fn restart(&mut self) {
        self.app.quit();
        self.app = open(&self.folder, self.now);
        self.settle();
    }

    /// In the player's folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Over the screen that is shown.
    pub fn open(&mut self, route: Route) -> ScreenId {
        self.app.execute(crate::ui::screen::Command::Open(route));
        self.settle()
    }

    pub fn drop_file(&mut self, route: Route) -> ScreenId {
        self.app.open_dropped(route, self.now);
        self.settle()
    }

    fn settle(&mut self) -> ScreenId {
        self.app.advance(self.now);
        self.app.wait_for_loading(Duration::from_secs(60));
        self.app.screen_id()
    }

    pub fn send(&mut self, input: Input) -> ScreenId {
        self.app.handle(input, self.now);
        self.settle()
    }

    /// Taps them, and gives the screen that they lead to.
    pub fn keys(&mut self, keys: &str) -> ScreenId {
        for name in keys.split_whitespace() {
            let key = Control::Key(Key::from_name(name).unwrap());
            self.send(Input::Press(key));
            self.send(Input::Release(key));
            self.presses += 1;
        }
        self.app.screen_id()
    }

    pub fn pad(&mut self, buttons: &[PadButton]) -> ScreenId {
        for (&button, down) in buttons.iter().flat_map(|button| [(button, true), (button, false)]) {
            self.send(Input::Pad { button, down, side: Side::Left, layout: PadLayout::Xbox });
        }
        self.app.screen_id()
    }

    /// In steps short enough that no game takes the loop for frozen.
    pub fn wait(&mut self, seconds: u64) -> ScreenId {
        for _ in 0..2 * seconds {
            self.now += Duration::from_millis(500);
            self.settle();
        }
        self.app.screen_id()
    }

    pub fn draw(&mut self) -> Scene {
        on_canvas((960, 720), |canvas| self.app.draw(canvas))
    }

    /// Where these very words are, once the screen has come to rest.
    pub fn find(&mut self, words: &str) -> Option<Rect> {
        self.draw();
        self.wait(1);
        let is_it = |paint: &Paint| matches!(paint, Paint::Text { text, .. } if text == words);
        self.draw().0.iter().find(|item| is_it(&item.paint)).map(|item| item.rect)
    }

    pub fn click(&mut self, words: &str) -> ScreenId {
        let rect = self.find(words).unwrap_or_else(|| panic!("{words:?} is not on the screen"));
        self.send(Input::Mouse(Gesture::Click, rect.x + rect.width / 2, rect.y + rect.height / 2))
    }
}
