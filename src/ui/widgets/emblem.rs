//! Simple signs, drawn with lines so that they are sharp at any size and need no font.

use std::f32::consts::TAU;

use crate::gfx::{Area, Point, Rgba};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Ink, Node, custom};

/// Of the emblem's side.
const PEN: f32 = 0.065;

#[derive(Clone, Copy)]
pub enum Emblem {
    Mountains,
    Flag,
    Stopwatch,
    Spade,
    Shield,
    Moon,
    Bulb,
    Target,
    Magnifier,
    Pencil,
    Robot,
    People,
    Network,
    Trophy,
    Pad,
    Crown,
    Book,
    Sparkle,
    Key,
    Brush,
    Calendar,
    Steps,
}

/// Draws in a square from (0, 0) to (1, 1).
struct Sketch<'a, 'c> {
    canvas: &'a mut Canvas<'c>,
    square: Area,
    colour: Rgba,
}

impl Sketch<'_, '_> {
    fn placed(&self, points: &[Point]) -> Vec<Point> {
        let Area { x, y, width, height } = self.square;
        points.iter().map(|point| (x + point.0 * width, y + point.1 * height)).collect()
    }

    fn line(&mut self, points: &[Point]) {
        self.canvas.line(&self.placed(points), PEN * self.square.width, self.colour);
    }

    fn ring(&mut self, points: &[Point]) {
        self.line(&[points, &points[..2]].concat());
    }

    fn solid(&mut self, points: &[Point]) {
        self.canvas.polygon(&self.placed(points), self.colour);
    }
}

/// Clockwise from the right, in whole turns.
fn arc((x, y): Point, radius: f32, from: f32, to: f32) -> Vec<Point> {
    const STEPS: u8 = 32;
    let angles =
        (0..=STEPS).map(|step| TAU * (from + (to - from) * f32::from(step) / f32::from(STEPS)));
    angles.map(|angle| (x + radius * angle.cos(), y + radius * angle.sin())).collect()
}

fn circle(centre: Point, radius: f32) -> Vec<Point> {
    arc(centre, radius, 0.0, 1.0)
}

fn rectangle((left, top): Point, (right, bottom): Point) -> [Point; 4] {
    [(left, top), (right, top), (right, bottom), (left, bottom)]
}

impl Emblem {
    /// A square of this side.
    pub fn view<'a>(self, side: f32, ink: Ink) -> Node<'a> {
        let drawing = custom(move |canvas, area| self.draw(canvas, area, ink.colour(canvas.theme)));
        drawing.width(side).height(side).rigid()
    }

    pub fn draw(self, canvas: &mut Canvas, square: Area, colour: Rgba) {
        let mut sketch = Sketch { canvas, square, colour };
        match self {
            Self::Mountains => {
                sketch.ring(&[(0.0, 0.9), (0.38, 0.16), (0.6, 0.6), (0.73, 0.42), (1.0, 0.9)]);
                sketch.solid(&[
                    (0.38, 0.16),
                    (0.53, 0.46),
                    (0.44, 0.43),
                    (0.36, 0.53),
                    (0.24, 0.44),
                ]);
                sketch.solid(&circle((0.82, 0.17), 0.09));
            }
            Self::Flag => {
                sketch.line(&[(0.12, 0.08), (0.12, 0.96)]);
                sketch.ring(&rectangle((0.12, 0.08), (0.92, 0.62)));
                for (column, row) in
                    [(0.0, 0.0), (2.0, 0.0), (1.0, 1.0), (3.0, 1.0), (0.0, 2.0), (2.0, 2.0)]
                {
                    let (x, y) = (0.12 + 0.2 * column, 0.08 + 0.18 * row);
                    sketch.solid(&rectangle((x, y), (x + 0.2, y + 0.18)));
                }
            }
            Self::Stopwatch => {
                sketch.line(&circle((0.5, 0.58), 0.39));
                sketch.line(&[(0.38, 0.04), (0.62, 0.04)]);
                sketch.line(&[(0.5, 0.04), (0.5, 0.18)]);
                sketch.line(&[(0.8, 0.28), (0.88, 0.2)]);
                sketch.solid(&[arc((0.5, 0.58), 0.27, 0.75, 1.1), vec![(0.5, 0.58)]].concat());
            }
            Self::Spade => {
                sketch.ring(&[(0.34, 0.03), (0.66, 0.03), (0.5, 0.23)]);
                sketch.line(&[(0.5, 0.23), (0.5, 0.56)]);
                sketch.solid(&[
                    (0.24, 0.53),
                    (0.76, 0.53),
                    (0.76, 0.76),
                    (0.67, 0.9),
                    (0.5, 1.0),
                    (0.33, 0.9),
                    (0.24, 0.76),
                ]);
            }
            Self::Shield => {
                let half = [(0.4, 0.16), (0.4, 0.5), (0.34, 0.69), (0.2, 0.85), (0.0, 0.97)];
                let right = half.map(|(x, y)| (0.5 + x, y));
                let left = half.map(|(x, y)| (0.5 - x, y)).into_iter().rev().skip(1);
                sketch.ring(&Vec::from_iter([(0.5, 0.03)].into_iter().chain(right).chain(left)));
                for y in [0.3, 0.52] {
                    sketch.line(&[(0.32, y + 0.15), (0.5, y), (0.68, y + 0.15)]);
                }
            }
            Self::Moon => {
                let inner = arc((0.664, 0.336), 0.362, 0.645, 0.105);
                sketch.solid(&[arc((0.48, 0.52), 0.46, 0.0167, 0.7333), inner].concat());
                sketch.solid(&[
                    (0.78, 0.1),
                    (0.82, 0.22),
                    (0.94, 0.26),
                    (0.82, 0.3),
                    (0.78, 0.42),
                    (0.74, 0.3),
                    (0.62, 0.26),
                    (0.74, 0.22),
                ]);
            }
            Self::Bulb => {
                sketch.ring(
                    &[arc((0.5, 0.36), 0.32, 0.36, 1.14), vec![(0.64, 0.76), (0.36, 0.76)]]
                        .concat(),
                );
                sketch.line(&[(0.39, 0.92), (0.61, 0.92)]);
                sketch.line(&arc((0.5, 0.36), 0.17, 0.52, 0.73));
            }
            Self::Target => {
                sketch.line(&circle((0.5, 0.5), 0.45));
                sketch.line(&circle((0.5, 0.5), 0.27));
                sketch.solid(&circle((0.5, 0.5), 0.11));
            }
            Self::Magnifier => {
                sketch.line(&circle((0.41, 0.41), 0.35));
                sketch.line(&[(0.67, 0.67), (0.94, 0.94)]);
                sketch.line(&[(0.26, 0.42), (0.37, 0.53), (0.56, 0.31)]);
            }
            Self::Pencil => {
                sketch.ring(&[
                    (0.06, 0.94),
                    (0.13, 0.66),
                    (0.73, 0.06),
                    (0.94, 0.27),
                    (0.34, 0.87),
                ]);
                sketch.line(&[(0.6, 0.19), (0.81, 0.4)]);
                sketch.solid(&[(0.06, 0.94), (0.13, 0.66), (0.34, 0.87)]);
            }
            Self::People => {
                for x in [0.24, 0.76] {
                    sketch.solid(&circle((x, 0.3), 0.16));
                    sketch.solid(
                        &[arc((x, 0.76), 0.23, 0.5, 1.0), vec![(x + 0.23, 0.9), (x - 0.23, 0.9)]]
                            .concat(),
                    );
                }
            }
            Self::Network => {
                sketch.solid(&circle((0.5, 0.82), 0.1));
                for radius in [0.28, 0.48, 0.68] {
                    sketch.line(&arc((0.5, 0.82), radius, 0.625, 0.875));
                }
            }
            Self::Trophy => {
                sketch.ring(
                    &[vec![(0.24, 0.06), (0.76, 0.06)], arc((0.5, 0.38), 0.26, 0.0, 0.5)].concat(),
                );
                sketch.line(&arc((0.2, 0.29), 0.15, 0.21, 0.79));
                sketch.line(&arc((0.8, 0.29), 0.15, 0.71, 1.29));
                sketch.line(&[(0.5, 0.64), (0.5, 0.84)]);
                sketch.solid(&[(0.34, 0.82), (0.66, 0.82), (0.74, 0.97), (0.26, 0.97)]);
            }
            Self::Pad => {
                sketch.ring(
                    &[arc((0.24, 0.52), 0.28, 0.25, 0.75), arc((0.76, 0.52), 0.28, 0.75, 1.25)]
                        .concat(),
                );
                sketch.line(&[(0.15, 0.52), (0.39, 0.52)]);
                sketch.line(&[(0.27, 0.4), (0.27, 0.64)]);
                for centre in [(0.65, 0.58), (0.82, 0.46)] {
                    sketch.solid(&circle(centre, 0.07));
                }
            }
            Self::Crown => {
                let [left, top, right] = [(0.06, 0.28), (0.5, 0.14), (0.94, 0.28)];
                sketch.ring(&[
                    (0.16, 0.74),
                    left,
                    (0.32, 0.5),
                    top,
                    (0.68, 0.5),
                    right,
                    (0.84, 0.74),
                ]);
                sketch.line(&[(0.16, 0.9), (0.84, 0.9)]);
                for tip in [left, top, right] {
                    sketch.solid(&circle(tip, 0.075));
                }
            }
            Self::Book => {
                for x in [0.04, 0.96] {
                    sketch.ring(&[(0.5, 0.24), (x, 0.12), (x, 0.76), (0.5, 0.9)]);
                }
            }
            Self::Sparkle => {
                for ((x, y), reach) in [((0.42, 0.58), 0.42), ((0.82, 0.2), 0.2)] {
                    let tips = arc((x, y), 1.0, 0.0, 1.0)
                        .into_iter()
                        .step_by(4)
                        .zip([reach, 0.3 * reach].repeat(4));
                    sketch.solid(&Vec::from_iter(
                        tips.map(|(tip, far)| (x + (tip.0 - x) * far, y + (tip.1 - y) * far)),
                    ));
                }
            }
            Self::Key => {
                sketch.ring(&rectangle((0.08, 0.08), (0.92, 0.92)));
                sketch.solid(&[(0.28, 0.5), (0.66, 0.28), (0.66, 0.72)]);
            }
            Self::Brush => {
                sketch.ring(&[(0.36, 0.5), (0.86, 0.06), (0.94, 0.14), (0.5, 0.64)]);
                sketch.solid(&[arc((0.28, 0.72), 0.19, 0.55, 1.2), vec![(0.0, 0.98)]].concat());
            }
            Self::Calendar => {
                sketch.ring(&rectangle((0.08, 0.16), (0.92, 0.94)));
                sketch.solid(&rectangle((0.08, 0.16), (0.92, 0.36)));
                for x in [0.3, 0.7] {
                    sketch.line(&[(x, 0.02), (x, 0.2)]);
                }
                sketch.line(&[(0.32, 0.64), (0.45, 0.77), (0.69, 0.52)]);
            }
            Self::Steps => {
                sketch.ring(&[
                    (0.04, 0.92),
                    (0.04, 0.66),
                    (0.35, 0.66),
                    (0.35, 0.38),
                    (0.66, 0.38),
                    (0.66, 0.1),
                    (0.96, 0.1),
                    (0.96, 0.92),
                ]);
            }
            Self::Robot => {
                sketch.ring(&rectangle((0.1, 0.3), (0.9, 0.92)));
                sketch.line(&[(0.5, 0.3), (0.5, 0.12)]);
                sketch.line(&[(0.36, 0.76), (0.64, 0.76)]);
                for centre in [(0.5, 0.09), (0.33, 0.53), (0.67, 0.53)] {
                    sketch.solid(&circle(centre, 0.08));
                }
            }
        }
    }
}
