//! What is behind every screen.

use std::time::Instant;

use super::ambience::Ambience;
use super::canvas::Canvas;
use crate::engine::Clear;
use crate::gfx::BackgroundId;

#[derive(Default)]
pub struct Backdrop {}

impl Backdrop {
    pub fn follow(&mut self, _ambience: Ambience, _now: Instant) {}

    /// A player has cleared lines.
    pub fn react(&mut self, _clear: &Clear, _now: Instant) {}

    /// A game has begun afresh, or has jumped to another moment.
    pub fn reset(&mut self) {}

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.background(BackgroundId::default(), 1.0);
    }
}
