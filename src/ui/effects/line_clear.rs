//! Cleared rows: a sweep from where the piece landed, the points, and for a great clear shards.

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::lettering::arrival;
use super::light;
use super::particles::{Flight, Shard, Sparks};
use crate::engine::{Board, Cell, Clear, Lock, Micros, RowSet, Spin, Tile, VISIBLE_HEIGHT, WIDTH};
use crate::formats::EffectLevel;
use crate::gfx::{Area, Contrast, Corners, Face, Feather, Rgba, with_corners};
use crate::i18n::Message;
use crate::ui::animation::{Clock, ease};
use crate::ui::canvas::{Canvas, Style};
use crate::ui::layout::TextSize;
use crate::ui::widgets::board_view::BoardView;

/// Rules that wait this long for the next piece leave time for a slower sweep.
const LONG_DELAY: Micros = Micros::from_millis(300);
/// However long they wait, the rows above have fallen by then, and the sweep is over sooner.
const LATEST_COLLAPSE: Duration = Duration::from_millis(650);
const SLOWEST_SWEEP: Duration = Duration::from_millis(400);
const AFTERGLOW: Duration = Duration::from_millis(260);
const SHARDS: Duration = Duration::from_millis(850);
const FRAME_LIGHT: Duration = Duration::from_millis(700);
const POINTS: Duration = Duration::from_millis(900);

const ACROSS: f32 = WIDTH as f32;

pub struct LineClear {
    start: Instant,
    seed: u64,
    clear: Clear,
    rows: RowSet,
    /// With the piece in it and its full rows still in place.
    full_board: Board,
    /// Where the sweep begins, from the left wall.
    origin: f32,
    /// Until the next piece.
    delay: Micros,
    /// The rules hide the rest of the stack.
    is_stack_hidden: bool,
    /// The rows that have come in under it since.
    risen: f32,
    reward: Option<Message>,
}

impl LineClear {
    pub fn new(
        lock: &Lock,
        reward: Option<Message>,
        is_stack_hidden: bool,
        start: Instant,
    ) -> Self {
        let mut full_board = lock.before.clone();
        full_board.place(lock.piece);
        Self {
            start,
            seed: lock.at.0,
            clear: lock.clear,
            rows: lock.rows,
            full_board,
            origin: f32::from(lock.piece.left() + lock.piece.right() + 1) / 2.0,
            delay: lock.delay,
            is_stack_hidden,
            risen: 0.0,
            reward,
        }
    }

    pub fn end(&self) -> Instant {
        self.start + POINTS
    }

    pub fn rise(&mut self, rows: i8) {
        self.risen += f32::from(rows);
    }

    /// How long the rows above stay up, if the rules wait long enough to see it.
    fn wait(&self) -> Option<Duration> {
        let share = Duration::from_micros(self.delay.0) * 2 / 3;
        (self.delay >= LONG_DELAY).then_some(share.min(LATEST_COLLAPSE))
    }

    fn sweep_time(&self) -> Duration {
        self.wait().map_or(Duration::from_millis(110), |wait| wait.min(SLOWEST_SWEEP))
    }

    /// When the rows above begin to fall.
    pub fn collapse(&self) -> Instant {
        self.start + self.wait().unwrap_or(Duration::from_millis(50))
    }

    fn is_great(&self) -> bool {
        self.clear.rows >= 4 || self.clear.spin != Spin::None || self.clear.perfect_clear
    }

    /// The middle of its rows, from the floor.
    pub fn height(&self) -> f32 {
        self.rows.iter().map(f32::from).sum::<f32>() / self.rows.len() as f32 + 0.5 + self.risen
    }

    fn tiles(&self) -> impl Iterator<Item = (Cell, Tile, Corners)> {
        with_corners(self.full_board.tiles())
            .filter(|(cell, ..)| self.rows.iter().any(|y| y == cell.y))
    }

    /// The share of its time after which the sweep comes to a column.
    fn reached(&self, x: i8) -> f32 {
        (f32::from(x) + 0.5 - self.origin).abs() / self.origin.max(ACROSS - self.origin)
    }

    /// With effects off, the full rows are simply shown while the rules wait.
    pub fn held_board(&self, clock: &Clock) -> Option<&Board> {
        let wait = self.wait().filter(|_| clock.level() == EffectLevel::None)?;
        let end = self.start + wait.max(Duration::from_micros(LONG_DELAY.0));
        clock.is_before(end).then_some(&self.full_board)
    }

    /// Those that the sweep has not come to. They lie under the stack, which falls on them.
    pub fn draw_tiles(&self, canvas: &mut Canvas, view: &BoardView) {
        let Some(share) = light::progress(canvas, self.start, self.sweep_time()) else { return };
        for (cell, tile, corners) in self.tiles().filter(|(cell, ..)| self.reached(cell.x) > share)
        {
            canvas.tile(view.lifted(cell, self.risen), Face::Solid(tile).with(corners), 1.0);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView) {
        if self.held_board(&canvas.clock).is_some() {
            self.rows
                .iter()
                .for_each(|y| canvas.fill(view.row(y), canvas.theme.board.ink.faded(0.35)));
        }
        let colour = light::of_clear(canvas.theme, &self.clear);
        self.draw_sweep(canvas, view, colour);
        // A perfect clear lights the frame itself.
        if self.is_great()
            && !self.clear.perfect_clear
            && let Some(share) = light::progress(canvas, self.start, FRAME_LIGHT)
        {
            light::frame(canvas, view, colour, ease::decay(share));
        }
        self.draw_sparks(canvas, view, colour);
    }

    /// Light runs along each row to both walls, then thins to a line and goes out.
    fn draw_sweep(&self, canvas: &mut Canvas, view: &BoardView, colour: Rgba) {
        let length = self.sweep_time() + AFTERGLOW;
        let Some(share) = light::progress(canvas, self.start, length) else { return };
        let swept = share / self.sweep_time().div_duration_f32(length);
        let reach =
            light::snapped(canvas.theme, 0.8 + swept * self.origin.max(ACROSS - self.origin));
        let (left, right) = ((self.origin - reach).max(0.0), (self.origin + reach).min(ACROSS));
        let strength = if self.is_great() { 1.0 } else { 0.5 + 0.1 * self.clear.rows as f32 };
        let (left_over, cell) = (1.0 - share, view.cell_units(canvas));
        for y in self.rows.iter().map(|y| f32::from(y) + self.risen) {
            let row = view.span(canvas, (left, y), (right, y + 1.0));
            let core = Area::around(row.centre(), row.width, cell * 0.9 * left_over.powi(3));
            if !canvas.theme.glows() {
                light::bar(canvas, core, colour);
                continue;
            }
            let halo = colour.faded(0.5 * strength * ease::decay(share));
            light::haze(
                canvas,
                row.inset(0.0, -cell * 0.6),
                Feather::xy(cell * 0.3, cell * 1.1),
                halo,
            );
            light::bar(
                canvas,
                core,
                light::hot(canvas.theme, colour, 0.5).faded(0.55 * strength * left_over),
            );
            let head = Rgba::WHITE.faded(0.7 * strength * (1.0 - ease::between(0.7, 1.5, swept)));
            for x in [row.x, row.right()] {
                light::glow(
                    canvas,
                    Area::around((x, row.centre().1), cell * 2.2, cell * 1.7),
                    head,
                );
            }
        }
    }

    /// Each tile breaks as the sweep comes to it. They lie under the stack, so that it can be read.
    pub fn draw_shards(&self, canvas: &mut Canvas, view: &BoardView) {
        let Some(share) =
            light::full_progress(canvas, self.start, SHARDS).filter(|_| self.is_great())
        else {
            return;
        };
        let mut random = Pcg32::seed_from_u64(self.seed);
        for (cell, tile, _) in self.tiles() {
            let from = (f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5 + self.risen);
            let outwards = (from.0 - ACROSS / 2.0) * 6.5 + random.random_range(-7.0..7.0);
            let flight = Flight {
                from,
                velocity: (outwards, random.random_range(8.0..42.0)),
                drag: 2.2,
                gravity: 30.0,
            };
            let (size, spin) = (random.random_range(0.35..0.7), random.random_range(-9.0..9.0));
            let broken = self.reached(cell.x) * self.sweep_time().as_secs_f32();
            let seconds = share * SHARDS.as_secs_f32() - broken;
            if seconds >= 0.0 {
                let (size, opacity) =
                    (size * (1.0 - share * share), ease::between(1.0, 0.7, share));
                Shard {
                    colour: tile.colour,
                    centre: flight.at(seconds),
                    size,
                    angle: spin * seconds,
                    opacity,
                }
                .draw(canvas, view);
            }
        }
    }

    fn draw_sparks(&self, canvas: &mut Canvas, view: &BoardView, colour: Rgba) {
        let length = AFTERGLOW * 2;
        let Some(share) = light::full_progress(canvas, self.start, length) else { return };
        let sparks = Sparks {
            seed: self.seed,
            count: if self.is_great() { 26 } else { 5 * self.clear.rows as usize },
            from: (ACROSS / 2.0, self.height()),
            width: ACROSS,
            directions: 0.04..0.46,
            speed: if self.is_great() { 30.0 } else { 11.0 },
            colours: &[colour],
            life: length.as_secs_f32(),
        };
        sparks.draw(canvas, view, share * sparks.life);
    }

    pub fn draw_reward(&self, canvas: &mut Canvas, view: &BoardView) {
        let colour = light::of_clear(canvas.theme, &self.clear);
        let Some(reward) = &self.reward else { return };
        let Some(share) = light::progress(canvas, self.start, POINTS) else { return };
        let size = match self.clear.rows {
            _ if self.is_great() => TextSize::Heading,
            1 => TextSize::Body,
            _ => TextSize::Large,
        }
        .units();
        let rise = light::snapped(canvas.theme, 2.2 * ease::out(share));
        // Over the stack and the ghost that lies on it.
        let stack =
            f32::from(self.full_board.rows().height()) - self.clear.rows as f32 + self.risen;
        let stack = if self.is_stack_hidden { self.height() } else { stack };
        let foot = (stack + 3.0).min(f32::from(VISIBLE_HEIGHT) - 4.0);
        let centre = view.point(canvas, (self.origin.clamp(2.4, ACROSS - 2.4), foot + rise));
        let (theme, text) = (canvas.theme, canvas.locale.text(reward));
        let area = Area::around(centre, view.cell_units(canvas) * 5.6, size * 1.4);
        let layer = arrival(canvas, self.start, centre, 0.4).faded(ease::between(1.0, 0.7, share));
        canvas.layer(layer, |canvas| {
            let style = |colour| Style::new(size, colour).bold().centred();
            // An edge, since it rises over tiles of every colour.
            for (x, y) in [(-1.5, -1.0), (1.5, -1.0), (-1.5, 2.0), (1.5, 2.0)] {
                canvas.text(area.moved(x, y), &text, style(theme.board.colour));
            }
            canvas.text(
                area,
                &text,
                style(
                    light::hot(theme, colour, 0.6).readable_on(theme.board.colour, Contrast::TEXT),
                ),
            );
        });
    }
}
