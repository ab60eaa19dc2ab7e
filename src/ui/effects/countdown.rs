//! Numbers that land, and then "Go".

use std::time::{Duration, Instant};

use super::lettering::{Lettering, arrival, remaining};
use super::light;
use crate::engine::WIDTH;
use crate::gfx::{Area, Feather};
use crate::i18n::{msg, number};
use crate::ui::animation::ease;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Align;
use crate::ui::widgets::board_view::BoardView;

const SIZE: f32 = 96.0;
const LOWEST_ROW: f32 = 12.5;
const HIGHEST_ROW: f32 = 17.5;
const GO_SHOWN: Duration = Duration::from_millis(480);
const IMPACT: Duration = Duration::from_millis(380);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Number(u64),
    Go,
}

impl Count {
    pub(super) fn draw(self, canvas: &mut Canvas, view: &BoardView, stack: i8, start: Instant) {
        // Clear of the stack and the ghost on it, where there is room.
        let row = (f32::from(stack) + 4.5).clamp(LOWEST_ROW, HIGHEST_ROW);
        let (words, colour, left) = match self {
            Self::Number(count) => (number(count), canvas.theme.accent, Some(1.0)),
            Self::Go => {
                (msg!("go"), canvas.theme.effects.level, remaining(canvas, start + GO_SHOWN))
            }
        };
        let Some(left) = left else { return };
        let (centre, across) =
            (view.point(canvas, (f32::from(WIDTH) / 2.0, row)), canvas.area(view.inside()).width);
        if let Some(share) = light::progress(canvas, start, IMPACT) {
            let line = Area::around(centre, across * ease::out(share), SIZE * 0.5 * (1.0 - share));
            let feather = Feather::xy(line.width / 3.0, line.height / 2.0);
            light::haze(canvas, line, feather, colour.faded(0.7 * (1.0 - share)));
        }
        let scale = if self == Self::Go { 0.4 } else { 1.9 };
        canvas.layer(arrival(canvas, start, centre, scale).faded(left), |canvas| {
            let area = Area::around(centre, across * 0.94, SIZE * 1.2);
            Lettering { words: &words, size: SIZE, colour, align: Align::Centre }
                .draw(canvas, area);
        });
    }
}
