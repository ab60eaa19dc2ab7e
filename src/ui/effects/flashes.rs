//! What one lock sets off in the board: a trail, a flash and bursts.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::progress::progress;
use crate::engine::{Board, Cell, Joins, Lock, Micros, Piece, RowSet, Tile};
use crate::gfx::{Face, Rect};
use crate::ui::canvas::Canvas;
use crate::ui::widgets::board_view::BoardView;

const TRAIL: Micros = Micros::from_millis(150);
const TRAIL_ROWS: i8 = 8;
const LOCK_FLASH: Micros = Micros::from_millis(150);
/// Three blinks, where the rules wait for them.
const BLINKING: Micros = Micros::from_millis(300);
/// One fading flash over the game, where they do not.
const FADING: Micros = Micros::from_millis(220);
const BURST: Micros = Micros::from_millis(480);

pub struct Flashes {
    began: Micros,
    piece: Piece,
    dropped: i8,
    rows: RowSet,
    /// With the piece in it and its full rows still in place.
    full_board: Board,
    blinks: bool,
}

impl Flashes {
    pub fn new(lock: &Lock) -> Self {
        let mut full_board = lock.before.clone();
        full_board.place(lock.piece);
        let blinks = !lock.rows.is_empty() && lock.delay >= BLINKING;
        Self {
            began: lock.at,
            piece: lock.piece,
            dropped: lock.dropped.unwrap_or(0),
            rows: lock.rows,
            full_board,
            blinks,
        }
    }

    /// When the full rows leave the screen.
    fn rows_gone(&self) -> Micros {
        self.began + if self.blinks { BLINKING } else { Micros::ZERO }
    }

    pub fn end(&self) -> Micros {
        self.rows_gone() + if self.rows.is_empty() { TRAIL.max(LOCK_FLASH) } else { BURST }
    }

    pub fn next_change(&self, now: Micros, still: bool) -> Option<Micros> {
        if still { Some(self.rows_gone()).filter(|&gone| gone > now) } else { Some(now) }
    }

    pub fn full_board(&self, now: Micros) -> Option<&Board> {
        (now < self.rows_gone()).then_some(&self.full_board)
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView, now: Micros, still: bool) {
        let light = canvas.theme.text;
        let brightness = match (self.blinks, still) {
            (true, true) => progress(self.began, BLINKING, now).map(|_| 0.35),
            (true, false) => progress(self.began, BLINKING, now)
                .filter(|share| (share * 3.0).fract() < 0.5)
                .map(|_| 0.9),
            (false, true) => None,
            (false, false) => {
                progress(self.began, FADING, now).map(|share| 0.9 * (1.0 - share).powi(2))
            }
        };
        if let Some(brightness) = brightness {
            self.rows.iter().for_each(|y| canvas.fill(view.row(y), light.faded(brightness)));
        }
        if still {
            return;
        }
        if let Some(share) = progress(self.began, TRAIL, now) {
            self.draw_trail(canvas, view, 1.0 - share);
        }
        if let Some(share) = progress(self.began, LOCK_FLASH, now).filter(|_| self.rows.is_empty())
        {
            self.piece
                .cells()
                .for_each(|cell| canvas.fill(view.cell(cell), light.faded(0.55 * (1.0 - share))));
        }
        if let Some(share) =
            progress(self.rows_gone(), BURST, now).filter(|_| now >= self.rows_gone())
        {
            self.draw_burst(canvas, view, share);
        }
    }

    /// A streak above each column of the piece, fainter higher up.
    fn draw_trail(&self, canvas: &mut Canvas, view: &BoardView, strength: f32) {
        let length = self.dropped.min(TRAIL_ROWS);
        for top in self.piece.tiles().filter(|(_, tile)| !tile.joins.up).map(|(cell, _)| cell) {
            for rise in 1..=length {
                let nearness = 1.0 - f32::from(rise - 1) / f32::from(length);
                canvas.fill(
                    view.cell(Cell { y: top.y + rise, ..top }),
                    canvas.theme.text.faded(0.2 * strength * nearness),
                );
            }
        }
    }

    /// Each cleared tile flies apart from the middle, shrinking.
    fn draw_burst(&self, canvas: &mut Canvas, view: &BoardView, share: f32) {
        // Seeded alike for every frame, so each shard follows one arc.
        let mut random = Pcg32::seed_from_u64(self.began.0);
        let travelled = 1.0 - (1.0 - share).powi(2);
        for (cell, tile) in
            self.full_board.tiles().filter(|(cell, _)| self.rows.iter().any(|y| y == cell.y))
        {
            let from = view.cell(cell);
            let across =
                ((f32::from(cell.x) - 4.5) * 0.35 + random.random_range(-0.9..0.9)) * travelled;
            let up = random.random_range(0.5..3.5) * travelled - 1.8 * share * share;
            // A few sizes only, since each is a texture.
            let side = from.width * (4 - (share * 3.0) as i32) / 9;
            let place = |start: i32, cells: f32| {
                start + (from.width - side) / 2 + (cells * from.width as f32) as i32
            };
            let shard = Face::Solid(Tile { joins: Joins::default(), ..tile });
            canvas.tile(
                Rect::new(place(from.x, across), place(from.y, -up), side, side),
                shard,
                (2.0 - 2.0 * share).min(1.0),
            );
        }
    }
}
