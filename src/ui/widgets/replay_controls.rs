//! The controls of a replay: play, pause, speed and a timeline.

use std::time::{Duration, Instant};

use super::panel;
use crate::controls::Action;
use crate::engine::Micros;
use crate::gfx::Area;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::{Intent, Nav, Spot};

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 2;
/// The places on the timeline that the mouse can pick.
const NOTCHES: usize = 300;
const TIMELINE: Area = Area::new(70.0, 590.0, 820.0, 58.0);

/// Where a replay is, on its own clock.
#[derive(Clone, Copy)]
pub struct Place {
    pub start: Micros,
    pub now: Micros,
    pub end: Micros,
    pub is_at_end: bool,
}

impl Place {
    fn share(self, time: Micros) -> f64 {
        (time - self.start).0 as f64 / (self.end - self.start).0.max(1) as f64
    }
}

/// Where the player wants it instead.
pub enum Jump {
    Start,
    To(Micros),
    Back,
    Forwards,
}

pub struct ReplayControls {
    speed: usize,
    pub is_playing: bool,
    /// An instant on the wall, and the replay's time then.
    anchor: (Instant, Micros),
}

impl ReplayControls {
    /// Checking a long replay takes a moment, which must not count as watched.
    pub fn playing(now: Instant, time: Micros) -> Self {
        Self { speed: USUAL_SPEED, is_playing: true, anchor: (Instant::now().max(now), time) }
    }

    pub fn speed(&self) -> String {
        format!("{} ×", SPEEDS[self.speed])
    }

    /// Call `anchor` afterwards, with where the replay then is.
    pub fn handle(&mut self, intent: Intent, place: Place) -> Option<Jump> {
        let to = |share: f64| {
            Jump::To(
                place.start
                    + Micros(((place.end - place.start).0 as f64 * share.clamp(0.0, 1.0)) as u64),
            )
        };
        let (is_playing, jump) = match intent {
            Intent::Nav(Nav::Toggle) | Intent::Act(Action::Pause) if !place.is_at_end => {
                (!self.is_playing, None)
            }
            Intent::Nav(Nav::Toggle) | Intent::Act(Action::Pause | Action::Restart) => {
                (true, Some(Jump::Start))
            }
            Intent::Nav(Nav::Left) => (false, Some(Jump::Back)),
            Intent::Nav(Nav::Right) => (false, Some(Jump::Forwards)),
            Intent::Nav(nav @ (Nav::Up | Nav::Down)) => {
                self.speed = self
                    .speed
                    .saturating_add_signed(if nav == Nav::Up { 1 } else { -1 })
                    .min(SPEEDS.len() - 1);
                return None;
            }
            Intent::Nav(Nav::NextPage) => (self.is_playing, Some(to(place.share(place.now) + 0.1))),
            Intent::Nav(Nav::PreviousPage) => {
                (self.is_playing, Some(to(place.share(place.now) - 0.1)))
            }
            Intent::Focus(Spot { column, .. }) => {
                (self.is_playing, Some(to(column as f64 / NOTCHES as f64)))
            }
            Intent::Interrupt => (false, None),
            _ => return None,
        };
        self.is_playing = is_playing;
        jump
    }

    pub fn anchor(&mut self, now: Instant, time: Micros) {
        self.anchor = (now, time);
    }

    /// Where the replay should be, if it is playing.
    pub fn time_at(&self, now: Instant) -> Option<Micros> {
        self.is_playing.then(|| {
            self.anchor.1
                + now.saturating_duration_since(self.anchor.0).mul_f64(SPEEDS[self.speed]).into()
        })
    }

    pub fn instant_of(&self, time: Micros) -> Option<Instant> {
        self.is_playing.then(|| {
            self.anchor.0 + Duration::from(time - self.anchor.1).div_f64(SPEEDS[self.speed])
        })
    }

    pub fn hints(&self) -> [(&'static [Nav], &'static str); 4] {
        [
            (&[Nav::Toggle], if self.is_playing { "Pause" } else { "Play" }),
            (&[Nav::Left, Nav::Right], "Step"),
            (&[Nav::Up, Nav::Down], "Speed"),
            (&[Nav::NextPage], "Skip"),
        ]
    }
}

/// With a label at either end, and a tick at each of `marks`.
pub fn draw_timeline(
    canvas: &mut Canvas,
    place: Place,
    [first, last]: [String; 2],
    marks: impl Iterator<Item = Micros>,
) {
    let theme = canvas.theme;
    panel::card(canvas, TIMELINE);
    let (mut inside, style) = (TIMELINE.inset(12.0, 0.0), Style::new(16.0, theme.text).centred());
    canvas.text(inside.cut_left(64.0), &first, style);
    canvas.text(inside.cut_right(64.0), &last, style);
    let track = inside.inset(12.0, 25.0);
    let point = |time| (track.x + track.width * place.share(time) as f32, track.centre().1);
    canvas.rounded(track, 4.0, theme.line());
    canvas.rounded(Area { width: point(place.now).0 - track.x, ..track }, 4.0, theme.accent);
    marks.for_each(|mark| canvas.rounded(Area::around(point(mark), 3.0, 22.0), 1.0, theme.quiet()));
    canvas.rounded(Area::around(point(place.now), 18.0, 18.0), 9.0, theme.accent);
    let pitch = track.width / NOTCHES as f32;
    for column in 0..=NOTCHES {
        let notch = Area::around(
            (track.x + pitch * column as f32, track.centre().1),
            pitch + 1.0,
            TIMELINE.height,
        );
        canvas.hotspot(notch, None, Some(Intent::Focus(Spot { row: 0, column })));
    }
}
