//! A wave that runs up the board, with a few words: a new level, or a new board.

use std::time::{Duration, Instant};

use super::lettering::{Lettering, arrival, remaining};
use super::light;
use crate::engine::{VISIBLE_HEIGHT, WIDTH};
use crate::gfx::{Area, Feather};
use crate::i18n::Message;
use crate::ui::animation::ease;
use crate::ui::canvas::{Canvas, Layer};
use crate::ui::layout::{Align, TextSize};
use crate::ui::widgets::board_view::BoardView;

const RISE: Duration = Duration::from_millis(620);
const SHOWN: Duration = Duration::from_millis(1500);
/// Of the light that follows the wave, in rows.
const WAKE: f32 = 4.0;
/// Above most stacks and a perfect clear's words, and below a new piece.
const WORDS_ROW: f32 = 15.5;

pub struct Wave {
    pub start: Instant,
    pub words: Option<Message>,
}

impl Wave {
    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView) {
        let (inside, cell) = (canvas.area(view.inside()), view.cell_units(canvas));
        if let Some(share) = light::progress(canvas, self.start, RISE) {
            let crest = ease::in_out(share) * (f32::from(VISIBLE_HEIGHT) + WAKE);
            let crest = light::snapped(canvas.theme, crest);
            let wake = view.span(canvas, (0.0, crest - WAKE), (WIDTH.into(), crest));
            canvas.layer(Layer::default().clipped(inside.inset(-4.0, 0.0)), |canvas| {
                let down = Feather { bottom: wake.height, ..Feather::default() };
                light::haze(canvas, wake, down, canvas.theme.effects.level.faded(0.4));
                let line = Area { height: cell * 0.1, ..wake };
                light::bar(canvas, line, light::hot(canvas.theme, canvas.theme.effects.level, 0.5));
                for x in [wake.x - 4.0, wake.right()] {
                    light::haze(
                        canvas,
                        Area { x, width: 4.0, ..wake },
                        down,
                        canvas.theme.effects.level,
                    );
                }
            });
        }
    }

    pub fn draw_words(&self, canvas: &mut Canvas, view: &BoardView) {
        let Some(words) = &self.words else { return };
        let Some(left) = remaining(canvas, self.start + SHOWN) else { return };
        let (centre, size) =
            (view.point(canvas, (f32::from(WIDTH) / 2.0, WORDS_ROW)), TextSize::Display.units());
        // As the wave passes.
        canvas.layer(arrival(canvas, self.start + RISE / 2, centre, 0.5).faded(left), |canvas| {
            let area = Area::around(centre, view.cell_units(canvas) * 9.0, size * 1.3);
            Lettering { words, size, colour: canvas.theme.effects.level, align: Align::Centre }
                .draw(canvas, area);
        });
    }
}
