//! What is behind every screen: a scene that follows the level, and answers good play.

mod fireworks;
mod level;
mod lights;
mod motion;
mod random;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;
use std::time::{Duration, Instant};

use self::fireworks::Fireworks;
use self::level::ShownLevel;
use self::lights::Lights;
pub use self::view::SceneView;
use super::ambience::{Ambience, GameState};
use super::animation::ease;
use super::canvas::Canvas;
use crate::engine::{Clear, Level};
use crate::gfx::{EffectStyle, Size};
use crate::skin::{Problem, Scenery};
use crate::store::{Pending, Waker, release_free_heap};

/// No scene follows another sooner than this, however quickly a replay is wound.
const CROSS_FADE: Duration = Duration::from_millis(1400);
const STEPPED_FADE_SHADES: f32 = 4.0;

#[derive(Default)]
pub struct Backdrop {
    scenery: Option<Arc<Scenery>>,
    level: ShownLevel,
    shown: Option<SceneView>,
    /// What is shown came from the last skin.
    is_stale: bool,
    /// The scene before, and when it began to fade.
    leaving: Option<(SceneView, Instant)>,
    loading: Option<Pending<SceneView>>,
    /// Those that the player has been told of.
    problems: Vec<Problem>,
    lights: Lights,
    fireworks: Fireworks,
}

impl Backdrop {
    /// The last skin's scene stays until this one's is loaded, which `first` may have begun.
    pub fn set_scenery(&mut self, scenery: Arc<Scenery>, first: Option<Pending<SceneView>>) {
        (self.scenery, self.loading, self.leaving) = (Some(scenery), first, None);
        let ready = Pending::poll(&mut self.loading);
        self.is_stale = ready.is_none();
        self.shown = ready.or(self.shown.take());
        self.problems.clear();
    }

    /// Menus keep the scene of the last game, and fireworks end under the sky that they began in.
    pub fn follow(&mut self, ambience: Ambience, now: Instant) {
        if let Ambience::Game { level, .. } = ambience
            && self.fireworks.end().is_none_or(|end| now >= end)
        {
            self.level.want(level);
        }
        self.level.advance(now);
        let has_topped_out =
            matches!(ambience, Ambience::Game { danger: true, state: GameState::Over, .. });
        self.lights.set_blackout(has_topped_out, now);
        self.leaving.take_if(|leaving| now >= leaving.1 + CROSS_FADE);
    }

    /// The level whose palette is to be shown.
    pub fn palette_level(&self) -> Level {
        self.level.get()
    }

    /// A player has cleared lines.
    pub fn react(&mut self, clear: &Clear, now: Instant) {
        self.lights.reward(clear, now);
        if clear.perfect_clear {
            self.fireworks.launch(now);
        }
    }

    /// A game has begun afresh, or has jumped to a moment at which so many lines are cleared.
    pub fn reset(&mut self, lines: u32, now: Instant) {
        self.lights = Lights::earned_by(lines, now);
        self.fireworks.stop();
    }

    /// Shows what has been loaded, and has another thread load what is wanted next. Gives any
    /// problems that are new.
    pub fn load(&mut self, size: Size, wake: &Waker, now: Instant) -> Vec<Problem> {
        if let Some(view) = Pending::poll(&mut self.loading) {
            self.show(view, now);
        }
        if let Some(job) = self.loading.is_none().then(|| self.next_job(size)).flatten() {
            self.loading = Some(Pending::spawn(wake.clone(), |_| {
                let view = job();
                release_free_heap();
                view
            }));
        }
        let found = self.shown.iter_mut().flat_map(|view| view.problems.drain(..));
        let new: Vec<_> = found.filter(|problem| !self.problems.contains(problem)).collect();
        self.problems.extend_from_slice(&new);
        new
    }

    /// As `load`, but it waits.
    #[cfg(test)]
    pub fn load_now(&mut self, size: Size, now: Instant) {
        self.loading = None;
        if let Some(job) = self.next_job(size) {
            self.show(job(), now);
        }
    }

    fn next_job(&self, size: Size) -> Option<impl FnOnce() -> SceneView + Send + use<>> {
        let scenery = self.scenery.clone()?;
        let number = match (&self.shown, &self.leaving) {
            (Some(shown), Some(_)) => shown.number,
            _ => scenery.scene_at(self.level.wanted()),
        };
        let usable = self
            .shown
            .as_ref()
            .filter(|view| !self.is_stale && (view.number, view.size()) == (number, size));
        if usable.is_some_and(SceneView::has_layers) || size.rect().is_empty() {
            return None;
        }
        let begun = usable.map(SceneView::without_layers);
        Some(move || {
            begun.unwrap_or_else(|| SceneView::load(&scenery, number, size)).with_layers(&scenery)
        })
    }

    fn show(&mut self, view: SceneView, now: Instant) {
        let fades = |old: &SceneView| {
            !self.is_stale && old.number != view.number && old.size() == view.size()
        };
        self.leaving = self.shown.take().filter(fades).map(|old| (old, now));
        (self.shown, self.is_stale) = (Some(view), false);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.leaving.is_none() {
            self.level.book_frame(&canvas.clock);
        }
        let mut opacity = 1.0;
        // Even with effects off, the loop wakes at the fade's end, to load any scene that waits.
        if let Some((old, start)) =
            self.leaving.as_ref().filter(|leaving| canvas.clock.is_before(leaving.1 + CROSS_FADE))
        {
            opacity = ease::in_out(canvas.clock.share(*start, CROSS_FADE));
            if canvas.theme.style == EffectStyle::Stepped {
                opacity = (opacity * STEPPED_FADE_SHADES).ceil() / STEPPED_FADE_SHADES;
            }
            if opacity < 1.0 {
                old.draw(canvas, &self.lights, 1.0);
            }
        }
        match &self.shown {
            Some(view) => view.draw(canvas, &self.lights, opacity),
            None => canvas.fill(canvas.size().rect(), canvas.theme.panel),
        }
        self.fireworks.draw(canvas);
    }
}
