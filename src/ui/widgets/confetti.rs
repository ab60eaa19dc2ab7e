//! A shower of small tiles, for a new record.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use strum::VariantArray;

use crate::engine::{Colour, Joins, Tile};
use crate::gfx::{Area, Face, Point, Rect};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Node, custom};

pub const DURATION: Duration = Duration::from_millis(2600);

/// A layer for a `stack`.
pub fn view<'a>(elapsed: Duration) -> Node<'a> {
    custom(move |canvas, area| draw(canvas, area.centre(), elapsed)).when(elapsed < DURATION)
}

fn draw(canvas: &mut Canvas, centre: Point, elapsed: Duration) {
    // Seeded alike for every frame, so each tile follows one arc.
    let mut random = Pcg32::seed_from_u64(1);
    let opacity = ((DURATION - elapsed).as_secs_f32() * 2.0).min(1.0);
    for &colour in Colour::VARIANTS[..7].iter().cycle().take(84) {
        let seconds = (elapsed.as_secs_f32() - random.random_range(0.0..0.5)).max(0.0);
        let (across, up) = (random.random_range(-380.0..380.0), random.random_range(330.0..760.0));
        let side = canvas.pixels([10.0, 13.0, 16.0][random.random_range(0..3)]);
        let x = centre.0 + across * seconds;
        let y = centre.1 - up * seconds + 400.0 * seconds * seconds;
        let rect = Rect { width: side, height: side, ..canvas.rect(Area::new(x, y, 0.0, 0.0)) };
        canvas.tile(rect, Face::Solid(Tile { colour, joins: Joins::default() }), opacity);
    }
}
