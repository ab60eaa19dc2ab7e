//! An attack on its way to the opponent's meter, and the sparks of one that is cancelled.

use std::time::{Duration, Instant};

use super::light;
use super::particles::Sparks;
use crate::engine::{VISIBLE_HEIGHT, WIDTH};
use crate::gfx::{Area, Point, Rgba};
use crate::ui::animation::ease;
use crate::ui::canvas::Canvas;
use crate::ui::widgets::board_view::{BoardPoint, BoardView};

const FLIGHT: Duration = Duration::from_millis(340);
const SPARKS: Duration = Duration::from_millis(420);
/// The streak passes between the panels at about this row.
const PATH_ROW: f32 = 11.0;
/// Of its tail, as a share of its time.
const TAIL: f32 = 0.24;

/// The top of a meter that shows so many rows. It stands by the board's left wall.
fn meter_top(rows: u32) -> BoardPoint {
    (-0.5, rows.min(VISIBLE_HEIGHT as u32) as f32)
}

fn draw_sparks(
    canvas: &mut Canvas,
    view: &BoardView,
    at: BoardPoint,
    start: Instant,
    colour: Rgba,
) {
    let Some(share) = light::progress(canvas, start, SPARKS) else { return };
    let side = view.cell_units(canvas) * (2.0 + 3.0 * ease::out(share));
    light::glow(
        canvas,
        Area::around(view.point(canvas, at), side, side),
        colour.faded(ease::decay(share)),
    );
    if light::full_progress(canvas, start, SPARKS).is_some() {
        let (life, colours) = (SPARKS.as_secs_f32(), &[colour, light::white(canvas.theme)]);
        let sparks = Sparks {
            seed: 3,
            count: 16,
            from: at,
            width: 0.2,
            directions: 0.0..1.0,
            speed: 15.0,
            colours,
            life,
        };
        sparks.draw(canvas, view, share * life);
    }
}

pub struct Cancel {
    pub start: Instant,
    /// In the meter just before.
    pub waiting: u32,
}

impl Cancel {
    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView) {
        draw_sparks(canvas, view, meter_top(self.waiting), self.start, canvas.theme.effects.cancel);
    }
}

pub struct Streak {
    pub start: Instant,
    pub rows: u32,
    /// Of the clear that sent it.
    pub height: f32,
}

impl Streak {
    pub fn end(&self) -> Instant {
        self.start + FLIGHT + SPARKS
    }

    /// `waiting` is what the target's meter shows.
    pub fn draw(&self, canvas: &mut Canvas, from: &BoardView, to: &BoardView, waiting: u32) {
        let colours = canvas.theme.effects;
        let target = meter_top(waiting.max(self.rows));
        draw_sparks(canvas, to, target, self.start + FLIGHT, colours.danger);
        let Some(share) = light::progress(canvas, self.start, FLIGHT) else { return };
        let (start, end) =
            (from.point(canvas, (f32::from(WIDTH) / 2.0, self.height)), to.point(canvas, target));
        let bend = ((start.0 + end.0) / 2.0, to.point(canvas, (0.0, PATH_ROW)).1);
        let along = |share: f32| curve([start, bend, end], ease::in_out(share.max(0.0)));
        let width = from.cell_units(canvas) * (0.55 + 0.09 * self.rows.min(8) as f32);
        let pieces = if canvas.theme.glows() { 10 } else { 4 };
        for piece in 0..pieces {
            let back = |piece: u8| f32::from(piece) / f32::from(pieces);
            let [head, tail] = [piece, piece + 1].map(|piece| along(share - TAIL * back(piece)));
            let (strength, colour) =
                (1.0 - back(piece), colours.attack.mixed(colours.danger, back(piece)));
            if canvas.theme.glows() {
                canvas.streak(
                    tail,
                    head,
                    width * (0.4 + strength),
                    light::brush(canvas.theme, colour.faded(strength)),
                );
            } else {
                light::bar(
                    canvas,
                    Area::around(head, width * 0.6 * strength, width * 0.6 * strength),
                    colour,
                );
            }
        }
        light::glow(
            canvas,
            Area::around(along(share), width * 3.4, width * 3.4),
            colours.attack.faded(0.6),
        );
        light::glow(canvas, Area::around(along(share), width * 1.3, width * 1.3), Rgba::WHITE);
    }
}

/// A quadratic Bézier curve.
fn curve([start, bend, end]: [Point; 3], share: f32) -> Point {
    let mix =
        |from: Point, to: Point| (ease::mix(from.0, to.0, share), ease::mix(from.1, to.1, share));
    mix(mix(start, bend), mix(bend, end))
}
