//! The change from one screen to the next. The new one has the keys from its first frame.

use std::time::{Duration, Instant};

use super::animation::ease;
use super::canvas::{Canvas, Layer};
use super::screen::Page;
use crate::gfx::{Area, Item};

const LENGTH: Duration = Duration::from_millis(150);
const SLIDE: f32 = 28.0;

/// Where the player has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Deeper,
    Back,
    /// To another page of the same screen, which only fades.
    Across,
}

#[derive(Default)]
pub struct Transition {
    page: Page,
    /// The last frame's screen, and the window that it was in.
    shown: Option<(Vec<Item>, Area)>,
    leaving: Option<(Vec<Item>, Direction, Instant)>,
}

impl Transition {
    pub fn begin(&mut self, direction: Direction, now: Instant) {
        if let Some((items, _)) = self.shown.as_mut().filter(|shown| !shown.0.is_empty()) {
            self.leaving = Some((std::mem::take(items), direction, now));
        }
    }

    pub fn follow(&mut self, page: Page, now: Instant) {
        if std::mem::replace(&mut self.page, page) != page {
            self.begin(Direction::Across, now);
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, screen: impl FnOnce(&mut Canvas)) {
        let window = canvas.window();
        let is_resized = self.shown.as_ref().is_some_and(|shown| shown.1 != window);
        let share = self
            .leaving
            .as_ref()
            .filter(|_| !is_resized)
            .and_then(|leaving| canvas.clock.progress(leaving.2, LENGTH));
        let mut arriving = Layer::default();
        if let Some((share, (items, direction, _))) = share.zip(self.leaving.as_ref()) {
            let slide = match direction {
                Direction::Deeper => SLIDE,
                Direction::Back => -SLIDE,
                Direction::Across => 0.0,
            };
            // It starts a frame in, so that the very first one answers the key.
            let share = ease::out(ease::mix(0.1, 1.0, share));
            let gone = ease::between(0.0, 0.8, share);
            let leaving = Layer::default().moved(-slide * share, 0.0).faded(1.0 - gone);
            canvas.layer(leaving, |canvas| canvas.replay(items));
            arriving = arriving.moved(slide * (1.0 - share), 0.0).faded(share);
        } else {
            self.leaving = None;
        }
        let items = canvas.recorded(|canvas| canvas.layer(arriving, screen));
        self.shown = Some((items, window));
    }
}
