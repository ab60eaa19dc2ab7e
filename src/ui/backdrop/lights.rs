//! The windows that come on as the player clears lines.

use std::time::{Duration, Instant};

use super::random::shares;
use crate::engine::{Clear, Spin};
use crate::gfx::{EffectStyle, Rect};
use crate::skin::Shape;
use crate::ui::canvas::Canvas;

/// It takes so many singles to light them all.
const SINGLES: usize = 80;
/// The lights of one clear come on one after another.
const STAGGER: Duration = Duration::from_millis(90);
const FADE: Duration = Duration::from_millis(350);

#[derive(Default)]
pub struct Lights {
    /// When each of `SINGLES` equal parts began to come on.
    switched_on: Vec<Instant>,
}

impl Lights {
    /// Those in the window, in the order in which they come on.
    pub fn arrange(shapes: &mut Vec<Shape>, window: Rect, style: EffectStyle) {
        shapes.retain(|shape| shape.rect.overlap(window).is_some());
        shapes.sort_by_cached_key(|shape| shares::<1>(shape.seed, 0)[0].to_bits());
        // Scattered blocks would look like faults, so they are built from the ground up.
        if style != EffectStyle::Glow {
            shapes.sort_by_key(|shape| -shape.rect.bottom());
        }
    }

    pub fn reward(&mut self, clear: &Clear, now: Instant) {
        let is_difficult = clear.rows >= 4 || clear.spin != Spin::None;
        let parts = clear.rows * (1 + u32::from(is_difficult)) + 8 * u32::from(clear.perfect_clear);
        self.switched_on.extend((0..parts).map(|part| now + STAGGER * part));
        self.switched_on.truncate(SINGLES);
    }

    pub fn draw(&self, canvas: &mut Canvas, shapes: &[Shape], opacity: f32) {
        for (index, shape) in shapes.iter().enumerate() {
            let Some(&start) = self.switched_on.get(index * SINGLES / shapes.len()) else { break };
            let share = canvas.clock.share(start, FADE);
            let strength =
                if canvas.theme.style == EffectStyle::Stepped { share.ceil() } else { share };
            canvas.bitmap(
                &shape.bitmap,
                (shape.rect.x as f32, shape.rect.y as f32),
                1.0,
                strength * opacity,
            );
        }
    }
}
