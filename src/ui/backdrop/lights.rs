//! The windows that come on as the player clears lines, outwards from the board.

use std::time::{Duration, Instant};

use super::random::shares;
use crate::engine::{Clear, Spin};
use crate::formats::EffectLevel;
use crate::gfx::{EffectStyle, Rect};
use crate::skin::Shape;
use crate::ui::animation::ease;
use crate::ui::canvas::{Canvas, Layer};

/// It takes so many singles to light them all.
const SINGLES: usize = 32;
/// From the middle of the window to its sides.
const TRAVEL: Duration = Duration::from_millis(140);
const FADE_IN: Duration = Duration::from_millis(70);
const FLARE: Duration = Duration::from_millis(900);
const BLACKOUT: Duration = Duration::from_millis(1200);

#[derive(Default)]
pub struct Lights {
    /// When each of `SINGLES` equal parts was earned.
    earned: Vec<Instant>,
    /// When a wave last set out, in which every light flares up.
    wave: Option<Instant>,
    blackout: Option<Instant>,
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

    /// As so many singles would have left them.
    pub fn earned_by(lines: u32, now: Instant) -> Self {
        let long_ago = now.checked_sub(TRAVEL + FADE_IN).unwrap_or(now);
        Self { earned: vec![long_ago; SINGLES.min(lines as usize)], ..Self::default() }
    }

    pub fn reward(&mut self, clear: &Clear, now: Instant) {
        let is_difficult = clear.rows >= 4 || (clear.rows > 0 && clear.spin != Spin::None);
        let parts = match clear.perfect_clear {
            true => SINGLES,
            false => clear.rows as usize * (1 + usize::from(is_difficult)),
        };
        self.earned.resize((self.earned.len() + parts).min(SINGLES), now);
        // One wave at a time, so that a quick replay does not flicker.
        if (is_difficult || clear.perfect_clear) && self.wave.is_none_or(|last| now >= last + FLARE)
        {
            self.wave = Some(now);
        }
    }

    pub fn set_blackout(&mut self, is_out: bool, now: Instant) {
        self.blackout = is_out.then(|| self.blackout.unwrap_or(now));
    }

    pub fn draw(&self, canvas: &mut Canvas, shapes: &[Shape], opacity: f32) {
        let has_waves =
            canvas.theme.style == EffectStyle::Glow && canvas.clock.level() == EffectLevel::Full;
        let still_on = self.blackout.map_or(1.0, |start| 1.0 - canvas.clock.share(start, BLACKOUT));
        let middle = canvas.size().width as f32 / 2.0;
        for (index, shape) in shapes[..(shapes.len() as f32 * still_on) as usize].iter().enumerate()
        {
            let corner = (shape.rect.x as f32, shape.rect.y as f32);
            let delay = TRAVEL.mul_f32((corner.0 / middle - 1.0).abs().min(1.0));
            let earned = self.earned.get(index * SINGLES / shapes.len());
            let mut strength =
                earned.map_or(0.0, |&start| canvas.clock.share(start + delay, FADE_IN));
            if canvas.theme.style == EffectStyle::Stepped {
                strength = strength.ceil();
            }
            canvas.bitmap(&shape.bitmap, corner, 1.0, strength * opacity);

            let wave = self.wave.filter(|_| has_waves);
            if let Some(share) = wave.and_then(|start| canvas.clock.progress(start + delay, FLARE))
            {
                let flare = ease::between(0.0, 0.05, share) * (1.0 - ease::in_out(share)) * opacity;
                canvas.layer(Layer::default().as_light(), |canvas| {
                    canvas.bitmap(&shape.bitmap, corner, 1.0, flare)
                });
            }
        }
    }
}
