//! Rows on their way to where the game already has them.

use std::time::{Duration, Instant};

use super::light;
use crate::engine::{HEIGHT, RowSet};
use crate::ui::animation::{Clock, ease};
use crate::ui::canvas::Canvas;

const LENGTH: Duration = Duration::from_millis(100);

/// For each row, how many cells above its place it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lifts([f32; HEIGHT as usize]);

impl Lifts {
    pub const NONE: Self = Self([0.0; HEIGHT as usize]);

    pub fn of(&self, row: i8) -> f32 {
        self.0[row.clamp(0, HEIGHT - 1) as usize]
    }
}

pub struct RowMotion {
    from: Lifts,
    start: Instant,
}

impl RowMotion {
    /// Each row sets off from where `shown` has it, once `cleared` are out and others have `risen`.
    pub fn new(shown: Lifts, cleared: RowSet, risen: i8, start: Instant) -> Self {
        let mut from = Lifts([shown.of(0) - f32::from(risen); HEIGHT as usize]);
        let kept = (0..HEIGHT).filter(|&row| cleared.iter().all(|full| full != row));
        for (new, old) in (risen..HEIGHT).zip(kept) {
            from.0[new as usize] = shown.of(old) + f32::from(old - new);
        }
        Self { from, start }
    }

    pub fn lifts(&self, clock: &Clock) -> Lifts {
        let left = 1.0 - ease::in_out(clock.share(self.start, LENGTH));
        Lifts(self.from.0.map(|lift| lift * left))
    }

    pub fn drawn_lifts(&self, canvas: &Canvas) -> Lifts {
        Lifts(self.lifts(&canvas.clock).0.map(|lift| light::snapped(canvas.theme, lift)))
    }
}
