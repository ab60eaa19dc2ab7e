//! A shower of small tiles, for something earned.

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use strum::VariantArray;

use crate::engine::{Colour, Joins, Tile};
use crate::formats::EffectLevel;
use crate::gfx::{Area, EffectStyle, Face, Rect};
use crate::ui::canvas::{Canvas, Layer};
use crate::ui::layout::{Node, custom};

const LENGTH: Duration = Duration::from_millis(2800);
const SIDE: f32 = 14.0;

/// A layer for a `stack`. It is thrown from both of the window's lower corners.
pub fn view<'a>(start: Instant) -> Node<'a> {
    custom(move |canvas, _| {
        if canvas.clock.level() == EffectLevel::Full
            && let Some(share) = canvas.clock.progress(start, LENGTH)
        {
            draw(canvas, share);
        }
    })
}

fn draw(canvas: &mut Canvas, share: f32) {
    // Seeded alike for every frame, so each tile follows one arc.
    let (mut random, window) = (Pcg32::seed_from_u64(1), canvas.window());
    let corners = [(window.x, 1.0), (window.right(), -1.0)].into_iter().cycle();
    for (&colour, (corner, inwards)) in Colour::VARIANTS[..7].iter().cycle().zip(corners).take(98) {
        let seconds = (share * LENGTH.as_secs_f32() - random.random_range(0.0..0.35)).max(0.0);
        let (across, up) = (
            random.random_range(0.05..0.5) * window.width,
            random.random_range(0.55..1.35) * window.height,
        );
        let (size, spin) = (random.random_range(0.6..1.0), random.random_range(-8.0..8.0));
        // The air soon stops it, and it then drifts down.
        let thrown = 1.0 - (-3.0 * seconds).exp();
        let x = corner + inwards * across * thrown + 14.0 * (seconds * spin / 2.0).sin();
        let y = window.bottom() + SIDE - up * thrown + 170.0 * seconds + 25.0 * seconds * seconds;
        let side = canvas.pixels(SIDE);
        let rect =
            Rect { width: side, height: side, ..canvas.rect(Area::around((x, y), SIDE, SIDE)) };
        let layer = match canvas.theme.style {
            EffectStyle::Stepped => Layer::default(),
            _ => {
                Layer::about((x, y)).scaled(size).rotated(spin * seconds).faded(5.0 * (1.0 - share))
            }
        };
        canvas.layer(layer, |canvas| {
            canvas.tile(rect, Face::Solid(Tile { colour, joins: Joins::default() }), 1.0)
        });
    }
}
