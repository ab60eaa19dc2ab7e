//! The sign for a choice of language, which needs no reading and no font.

use std::f32::consts::TAU;

use crate::ui::prelude::*;

const RADIUS: f32 = 10.0;
const PEN: f32 = 1.8;

pub fn globe<'a>(ink: Ink) -> Node<'a> {
    let drawing = custom(move |canvas, area| {
        let ((x, y), colour) = (area.centre(), ink.colour(canvas.theme));
        for half_width in [RADIUS, 0.45 * RADIUS] {
            let angles = (0..=32u8).map(|step| f32::from(step) * TAU / 32.0);
            let points =
                angles.map(|angle| (x + half_width * angle.cos(), y + RADIUS * angle.sin()));
            canvas.line(&Vec::from_iter(points), PEN, colour);
        }
        for y in [y - 0.35 * RADIUS, y + 0.35 * RADIUS] {
            canvas.line(&[(x - 0.9 * RADIUS, y), (x + 0.9 * RADIUS, y)], PEN, colour);
        }
    });
    drawing.width(2.0 * (RADIUS + PEN))
}
