//! A stack that has reached the top goes grey row by row, and crumbles.

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::light;
use super::particles::{Flight, Shard};
use crate::engine::{Board, Cell, Colour, Piece, Tile, WIDTH};
use crate::formats::EffectLevel;
use crate::gfx::{Corners, Face, TileImage, with_corners};
use crate::ui::animation::ease;
use crate::ui::canvas::{Canvas, Layer};
use crate::ui::widgets::board_view::BoardView;

const GREYING: Duration = Duration::from_millis(560);
/// From the top-out to the first tile's fall.
pub const CRUMBLES_AFTER: Duration = Duration::from_millis(620);
const CRUMBLING: Duration = Duration::from_millis(1080);
/// Of one tile's fall, in seconds.
const FALL: f32 = 0.55;
/// A board that stays on the screen gets its stack back, to show what happened.
const RETURN: Duration = Duration::from_millis(400);

pub fn length(level: EffectLevel) -> Duration {
    match level {
        EffectLevel::Full => CRUMBLES_AFTER + CRUMBLING,
        EffectLevel::Light => GREYING * 2,
        EffectLevel::None => Duration::ZERO,
    }
}

fn shown_tiles(view: BoardView, board: &Board) -> impl Iterator<Item = (Cell, Tile, Corners)> {
    with_corners(board.tiles()).filter(move |(cell, ..)| cell.y <= view.highest_row())
}

fn grey(tile: Tile, corners: Corners) -> TileImage {
    Face::Solid(Tile { colour: Colour::Grey, ..tile }).with(corners)
}

/// It keeps its colour, since it is what ended the game.
fn draw_overlapping(canvas: &mut Canvas, view: &BoardView, piece: Option<Piece>, opacity: f32) {
    let Some(piece) = piece else { return };
    canvas.layer(Layer::default().faded(opacity), |canvas| {
        view.draw_piece(canvas, piece);
        view.draw_outline(canvas, piece, canvas.theme.effects.danger);
    });
}

/// In place of the stack, with any piece that locked where it overlapped.
pub fn draw(
    canvas: &mut Canvas,
    view: &BoardView,
    board: &Board,
    overlapping: Option<Piece>,
    start: Instant,
) {
    let tiles = shown_tiles(*view, board);
    let crumbles = start + CRUMBLES_AFTER;
    if let Some(share) = light::progress(canvas, start, GREYING) {
        let front = share * f32::from(view.highest_row() + 2);
        for (cell, tile, corners) in tiles {
            let behind = front - f32::from(cell.y);
            canvas.tile(
                view.cell(cell),
                if behind > 0.0 { grey(tile, corners) } else { Face::Solid(tile).with(corners) },
                1.0,
            );
            if (0.0..3.0).contains(&behind) {
                light::bar(
                    canvas,
                    canvas.area(view.cell(cell)),
                    canvas.theme.effects.danger.faded(0.6 * (1.0 - behind / 3.0)),
                );
            }
        }
        light::frame(canvas, view, canvas.theme.effects.danger, ease::decay(share));
        draw_overlapping(canvas, view, overlapping, 1.0);
    } else if let Some(share) = light::full_progress(canvas, crumbles, CRUMBLING) {
        let mut random = Pcg32::seed_from_u64(1);
        tiles.for_each(|(cell, tile, corners)| {
            draw_falling(
                canvas,
                view,
                cell,
                grey(tile, corners),
                share * CRUMBLING.as_secs_f32(),
                &mut random,
            )
        });
        draw_overlapping(canvas, view, overlapping, ease::between(0.8, 0.5, share));
    } else {
        let has_crumbled =
            canvas.clock.level() == EffectLevel::Full && canvas.clock.now() >= crumbles;
        let opacity = if has_crumbled {
            canvas.clock.share(crumbles + CRUMBLING + RETURN, RETURN)
        } else {
            1.0
        };
        draw_still(canvas, view, board, opacity);
        draw_overlapping(canvas, view, overlapping, opacity);
    }
}

pub fn draw_still(canvas: &mut Canvas, view: &BoardView, board: &Board, opacity: f32) {
    shown_tiles(*view, board).for_each(|(cell, tile, corners)| {
        canvas.tile(view.cell(cell), grey(tile, corners), opacity)
    });
}

/// The lowest rows give way first.
fn draw_falling(
    canvas: &mut Canvas,
    view: &BoardView,
    cell: Cell,
    tile: TileImage,
    seconds: f32,
    random: &mut Pcg32,
) {
    let from = (f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5);
    let seconds = seconds - from.1 * 0.018 - random.random_range(0.0..0.1);
    let outwards = (from.0 - f32::from(WIDTH) / 2.0) * 0.7 + random.random_range(-2.0..2.0);
    let flight = Flight {
        from,
        velocity: (outwards, random.random_range(-1.0..3.0)),
        drag: 0.5,
        gravity: 55.0,
    };
    // Turning a tile costs many times what moving it does, so only some turn.
    let spin = if random.random_ratio(1, 3) { random.random_range(-7.0..7.0) } else { 0.0 };
    if seconds <= 0.0 {
        canvas.tile(view.cell(cell), tile, 1.0);
    } else if seconds < FALL {
        let size = if spin == 0.0 { 1.0 } else { 1.0 - 0.6 * seconds / FALL };
        let opacity = ease::between(FALL, FALL * 0.4, seconds);
        Shard {
            colour: Colour::Grey,
            centre: flight.at(seconds),
            size,
            angle: spin * seconds,
            opacity,
        }
        .draw(canvas, view);
    }
}
