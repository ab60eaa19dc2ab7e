//! A piece as it locks: a flash, and after a hard drop a trail.

use std::time::{Duration, Instant};

use super::light;
use super::particles::Sparks;
use super::row_motion::Lifts;
use crate::engine::{Cell, Lock, Piece};
use crate::gfx::{Area, Feather};
use crate::ui::animation::ease;
use crate::ui::canvas::Canvas;
use crate::ui::widgets::board_view::BoardView;

const FLASH: Duration = Duration::from_millis(170);
const TRAIL: Duration = Duration::from_millis(220);
const TRAIL_ROWS: i8 = 13;
const DUST: Duration = Duration::from_millis(320);

pub struct Landing {
    start: Instant,
    seed: u64,
    piece: Piece,
    dropped: i8,
    /// None of its rows was cleared, so it is still there.
    is_whole: bool,
}

impl Landing {
    pub fn new(lock: &Lock, start: Instant) -> Self {
        let (dropped, is_whole) = (lock.dropped.unwrap_or(0), lock.rows.is_empty());
        Self { start, seed: lock.at.0, piece: lock.piece, dropped, is_whole }
    }

    pub fn end(&self) -> Instant {
        self.start + DUST
    }

    /// Garbage has pushed the piece up.
    pub fn rise(&mut self, rows: i8) {
        self.piece = self.piece.moved(0, rows);
    }

    fn lift(&self, lifts: &Lifts) -> f32 {
        if self.is_whole { lifts.of(self.piece.bottom()) } else { 0.0 }
    }

    /// A streak above each of the piece's columns, whose top falls after it.
    pub fn draw_trail(&self, canvas: &mut Canvas, view: &BoardView, lifts: &Lifts) {
        let share = light::progress(canvas, self.start, TRAIL).filter(|_| self.dropped > 0);
        let Some(share) = share else { return };
        let (colour, cell) =
            (light::of_tile(canvas.theme, self.piece.colour), view.cell_units(canvas));
        let length = f32::from(self.dropped.min(TRAIL_ROWS)) * (1.0 - 0.7 * ease::in_out(share));
        let is_top =
            |cell: &Cell| self.piece.cells().all(|other| other.x != cell.x || other.y <= cell.y);
        for Cell { x, y } in self.piece.cells().filter(is_top) {
            let (x, foot) = (f32::from(x), f32::from(y + 1) + self.lift(lifts));
            let top = (foot + light::snapped(canvas.theme, length)).min(view.highest_row().into());
            let column = view.span(canvas, (x, foot), (x + 1.0, top.max(foot)));
            if canvas.theme.glows() {
                let up = Feather { top: column.height, ..Feather::default() };
                light::haze(canvas, column, up, colour.faded(0.62 * ease::decay(share)));
            } else {
                let width = cell * 0.3 * (1.0 - share);
                light::bar(canvas, Area::around(column.centre(), width, column.height), colour);
            }
        }
    }

    pub fn draw_flash(&self, canvas: &mut Canvas, view: &BoardView, lifts: &Lifts) {
        if !self.is_whole {
            return;
        }
        let lift = self.lift(lifts);
        if let Some(share) = light::progress(canvas, self.start, FLASH) {
            for cell in self.piece.cells().filter(|cell| cell.y <= view.highest_row()) {
                let area = canvas.area(view.lifted(cell, lift));
                light::bar(
                    canvas,
                    area,
                    light::white(canvas.theme).faded(0.5 * ease::decay(share)),
                );
            }
        }
        if self.dropped > 0
            && canvas.theme.glows()
            && let Some(share) = light::full_progress(canvas, self.start, DUST)
        {
            let (left, right) = (f32::from(self.piece.left()), f32::from(self.piece.right() + 1));
            let dust = Sparks {
                seed: self.seed,
                count: 7,
                from: ((left + right) / 2.0, f32::from(self.piece.bottom()) + lift + 0.6),
                width: right - left + 0.6,
                directions: 0.16..0.34,
                speed: 15.0,
                colours: &[light::of_tile(canvas.theme, self.piece.colour)],
                life: DUST.as_secs_f32(),
            };
            dust.draw(canvas, view, share * dust.life);
        }
    }
}
