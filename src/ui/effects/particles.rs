//! Sparks and shards. Each one's path is a formula of its seed and the time, so nothing is stored
//! or stepped, and a frame can be drawn at any moment.

use std::f32::consts::TAU;
use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::light;
use crate::engine::{Colour, Joins, Tile};
use crate::gfx::{Area, EffectStyle, Face, Rgba};
use crate::skin::Decoration;
use crate::ui::canvas::{Canvas, Layer};
use crate::ui::widgets::board_view::{BoardPoint, BoardView};

/// In cells and seconds.
#[derive(Clone, Copy)]
pub struct Flight {
    pub from: BoardPoint,
    pub velocity: BoardPoint,
    /// How quickly the air slows it. Above 0.
    pub drag: f32,
    pub gravity: f32,
}

impl Flight {
    pub fn at(&self, seconds: f32) -> BoardPoint {
        let coasted = (1.0 - (-self.drag * seconds).exp()) / self.drag;
        let fallen = self.gravity * seconds * seconds / 2.0;
        (self.from.0 + self.velocity.0 * coasted, self.from.1 + self.velocity.1 * coasted - fallen)
    }
}

/// Sparks that fly out from a line across the board, or from a point.
pub struct Sparks<'a> {
    pub seed: u64,
    pub count: usize,
    pub from: BoardPoint,
    /// Of the line, in cells.
    pub width: f32,
    /// In turns, anticlockwise from the right.
    pub directions: Range<f32>,
    /// Of the fastest, in cells a second.
    pub speed: f32,
    pub colours: &'a [Rgba],
    /// Of the last to go out, in seconds.
    pub life: f32,
}

impl Sparks<'_> {
    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView, seconds: f32) {
        let (mut random, cell) = (Pcg32::seed_from_u64(self.seed), view.cell_units(canvas));
        for &colour in self.colours.iter().cycle().take(self.count) {
            let (sin, cos) = (random.random_range(self.directions.clone()) * TAU).sin_cos();
            let speed = self.speed * random.random_range(0.3..1.0);
            let from = (self.from.0 + self.width * random.random_range(-0.5..0.5), self.from.1);
            let flight =
                Flight { from, velocity: (cos * speed, sin * speed), drag: 3.5, gravity: 5.0 };
            let left = 1.0 - seconds / (self.life * random.random_range(0.55..1.0));
            if left <= 0.0 {
                continue;
            }
            let head = flight.at(seconds);
            if canvas.has(Decoration::Particle) {
                let (centre, side) =
                    (view.point(canvas, on_grid(canvas, head)), cell * (0.25 + 0.45 * left));
                let brush = light::brush(canvas.theme, colour.faded((4.0 * left).min(1.0)));
                canvas.particle(centre, side, speed + 6.0 * cos * seconds, brush);
            } else if canvas.theme.glows() {
                let tail = view.point(canvas, flight.at((seconds - 0.04).max(0.0)));
                let hot = light::hot(canvas.theme, colour, 0.5 * left).faded((2.5 * left).min(1.0));
                let (head, width) = (view.point(canvas, head), cell * (0.16 + 0.2 * left));
                canvas.streak(tail, head, width, light::brush(canvas.theme, hot));
            } else {
                let side =
                    if canvas.theme.style == EffectStyle::Stepped { 0.3 } else { 0.3 * left };
                let centre = view.point(canvas, on_grid(canvas, head));
                light::bar(canvas, Area::around(centre, cell * side, cell * side), colour);
            }
        }
    }
}

/// The middle of the cell that it is in, where the skin moves in steps.
fn on_grid(canvas: &Canvas, (x, y): BoardPoint) -> BoardPoint {
    let snap = |cells: f32| light::snapped(canvas.theme, cells - 0.5) + 0.5;
    (snap(x), snap(y))
}

/// A tile that has come loose.
pub struct Shard {
    pub colour: Colour,
    pub centre: BoardPoint,
    /// As a share of a cell.
    pub size: f32,
    /// Clockwise, in radians.
    pub angle: f32,
    pub opacity: f32,
}

impl Shard {
    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView) {
        let face = Face::Solid(Tile { colour: self.colour, joins: Joins::default() });
        let (centre, cell) =
            (view.point(canvas, on_grid(canvas, self.centre)), view.cell_units(canvas));
        let corner = canvas.rect(Area::around(centre, cell, cell));
        let layer = match canvas.theme.style {
            EffectStyle::Stepped if self.opacity < 0.4 => return,
            EffectStyle::Stepped => {
                Layer::about(centre).scaled(if self.size < 0.75 { 0.5 } else { 1.0 })
            }
            _ => Layer::about(centre).scaled(self.size).rotated(self.angle).faded(self.opacity),
        };
        // Always made at a cell's size, so that no other picture of a tile is needed.
        canvas.layer(layer, |canvas| canvas.tile(view.cell_at(corner.x, corner.y), face, 1.0));
    }
}
