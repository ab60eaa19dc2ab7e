//! The card over a game that has ended.

use std::time::Instant;

use crate::engine::{Ending, Game};
use crate::store::Standing;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::geometry::Area;
use crate::ui::input::Nav;
use crate::ui::screen::FRAME;
use crate::ui::widgets::keys::{self, nav_hint};
use crate::ui::widgets::{confetti, panel};
use crate::ui::wording;

const CARD: Area = Area::around((480.0, 350.0), 420.0, 400.0);

pub struct GameOver {
    pub ending: Ending,
    pub standing: Option<Standing>,
    pub since: Instant,
}

impl GameOver {
    pub fn is_record(&self) -> bool {
        self.standing == Some(Standing::BEST)
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        (self.is_record() && now < self.since + confetti::DURATION).then(|| now + FRAME)
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Game, now: Instant) {
        let (position, theme) = (game.position(), canvas.theme);
        canvas.dim();
        if self.is_record() {
            confetti::draw(canvas, now - self.since);
        }
        panel::card(canvas, CARD);
        let mut inside = CARD.inset(36.0, 22.0);
        canvas.text(
            inside.cut_top(52.0),
            "Game over",
            Style::new(36.0, theme.text).bold().centred(),
        );
        canvas.text(
            inside.cut_top(28.0),
            wording::cause(self.ending),
            Style::new(16.0, theme.quiet()).centred(),
        );
        inside.cut_top(14.0);
        let colour = if self.is_record() { theme.accent } else { theme.text };
        canvas.text(
            inside.cut_top(66.0),
            &wording::number(position.tally.score),
            Style::new(56.0, colour).bold().centred(),
        );
        let verdict = match self.standing {
            Some(Standing::BEST) => "New high score!".to_owned(),
            Some(Standing(place)) => format!("Number {place} in your records"),
            None => "points".to_owned(),
        };
        canvas.text(inside.cut_top(30.0), &verdict, Style::new(20.0, colour).bold().centred());
        inside.cut_top(22.0);
        canvas.rule(inside.cut_top(14.0), theme.line());
        panel::entry(canvas, inside.cut_top(31.0), "Lines", &wording::number(position.tally.lines));
        if position.rules.has_levels() {
            panel::entry(canvas, inside.cut_top(31.0), "Level", &position.level().to_string());
        }
        panel::entry(
            canvas,
            inside.cut_top(31.0),
            "Pieces",
            &wording::number(position.tally.pieces),
        );
        panel::entry(canvas, inside.cut_top(31.0), "Time", &wording::time(game.now()));
        keys::footer(
            canvas,
            &[nav_hint(&[Nav::Confirm], "Play again"), nav_hint(&[Nav::Back], "Title screen")],
        );
    }
}
