//! The line that a game of so many lines ends at. It comes down as rows clear, and then breaks.

use std::time::{Duration, Instant};

use super::light;
use super::particles::Sparks;
use crate::engine::{Game, Goal, VISIBLE_HEIGHT, WIDTH};
use crate::gfx::EffectStyle;
use crate::ui::animation::ease;
use crate::ui::canvas::{Canvas, Layer};
use crate::ui::widgets::board_view::BoardView;

pub const BREAKING: Duration = Duration::from_millis(1000);
const HALF: f32 = WIDTH as f32 / 2.0;
/// The side of one of its squares, in cells.
const SQUARE: f32 = HALF / 14.0;

fn lines_left(game: &Game) -> Option<u32> {
    let (Goal::Lines(goal) | Goal::ScoreInLines(goal)) = game.position().goal else { return None };
    Some(goal.saturating_sub(game.position().tally.lines))
}

/// The rows that are still to be cleared, once the board can hold them.
pub fn rows_left(game: &Game) -> Option<i8> {
    i8::try_from(lines_left(game)?).ok().filter(|left| (1..VISIBLE_HEIGHT).contains(left))
}

/// Half of the line, from `left`: two rows of chequers.
fn draw_half(canvas: &mut Canvas, view: &BoardView, left: f32, height: f32, opacity: f32) {
    let theme = canvas.theme;
    let band = view.span(canvas, (left, height - SQUARE), (left + HALF, height + SQUARE));
    canvas.fill(canvas.rect(band), theme.board.colour.faded(opacity * opacity));
    for place in 0..(HALF / SQUARE).round() as u8 {
        let (x, y) = (left + f32::from(place) * SQUARE, height - f32::from(place % 2) * SQUARE);
        canvas.fill(
            canvas.rect(view.span(canvas, (x, y), (x + SQUARE, y + SQUARE))),
            theme.board.ink.faded(opacity),
        );
    }
}

pub fn draw(canvas: &mut Canvas, view: &BoardView, height: f32) {
    for left in [0.0, HALF] {
        draw_half(canvas, view, left, height, 0.4);
    }
}

/// Its halves swing up from the walls.
pub fn draw_breaking(canvas: &mut Canvas, view: &BoardView, height: f32, start: Instant) {
    let Some(share) = light::progress(canvas, start, BREAKING) else { return };
    light::frame(canvas, view, canvas.theme.effects.finish, 1.0 - share);
    let turn =
        if canvas.theme.style == EffectStyle::Stepped { 0.0 } else { 1.2 * ease::out(share) };
    for (left, wall, side) in [(0.0, 0.0, -1.0), (HALF, 2.0 * HALF, 1.0)] {
        let hinge = Layer::about(view.point(canvas, (wall, height))).rotated(side * turn);
        let layer = hinge
            .moved(side * 40.0 * share, -170.0 * ease::out(share))
            .faded(ease::between(1.0, 0.6, share));
        canvas.layer(layer, |canvas| draw_half(canvas, view, left, height, 1.0));
    }
    if light::full_progress(canvas, start, BREAKING).is_some() {
        let (life, colours) =
            (BREAKING.as_secs_f32(), &[canvas.theme.effects.finish, light::white(canvas.theme)]);
        let sparks = Sparks {
            seed: 2,
            count: 60,
            from: (HALF, height),
            width: 2.0,
            directions: 0.1..0.4,
            speed: 58.0,
            colours,
            life,
        };
        sparks.draw(canvas, view, share * life);
    }
}
