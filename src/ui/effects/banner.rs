//! A few words at the top of the board, with a burst of light: a new grade, or a surge.

use std::time::{Duration, Instant};

use super::lettering::{Lettering, arrival, remaining};
use super::light;
use super::particles::Sparks;
use crate::engine::{Grade, WIDTH};
use crate::gfx::Area;
use crate::i18n::{Message, msg};
use crate::ui::animation::ease;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Align, TextSize};
use crate::ui::widgets::board_view::{BoardPoint, BoardView};
use crate::ui::wording;

const SHOWN: Duration = Duration::from_millis(1400);
const BURST: Duration = Duration::from_millis(800);
/// Above a new level's words, which may come with it.
const CENTRE: BoardPoint = (WIDTH as f32 / 2.0, 17.8);

#[derive(Clone, Copy)]
pub enum News {
    Grade(Grade),
    /// Of so many rows.
    Surge(u64),
}

impl News {
    fn words(self) -> Message {
        match self {
            Self::Grade(grade) => wording::grade(grade),
            Self::Surge(rows) => msg!("surge-of", rows),
        }
    }
}

pub struct Banner {
    pub start: Instant,
    pub news: News,
}

impl Banner {
    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView) {
        let Some(left) = remaining(canvas, self.start + SHOWN) else { return };
        let colour = match self.news {
            News::Grade(_) => canvas.theme.effects.perfect_clear,
            News::Surge(_) => canvas.theme.effects.attack,
        };
        if let Some(share) = light::progress(canvas, self.start, BURST) {
            light::frame(canvas, view, colour, ease::decay(share));
        }
        if let Some(share) = light::full_progress(canvas, self.start, BURST) {
            let sparks = Sparks {
                seed: 3,
                count: 36,
                from: CENTRE,
                width: 5.0,
                directions: 0.0..1.0,
                speed: 22.0,
                colours: &[colour, light::white(canvas.theme)],
                life: BURST.as_secs_f32(),
            };
            sparks.draw(canvas, view, share * sparks.life);
        }
        let (centre, size) = (view.point(canvas, CENTRE), TextSize::Display.units());
        canvas.layer(arrival(canvas, self.start, centre, 1.5).faded(left), |canvas| {
            let area = Area::around(centre, view.cell_units(canvas) * 9.0, size * 1.3);
            Lettering { words: &self.news.words(), size, colour, align: Align::Centre }
                .draw(canvas, area);
        });
    }
}
