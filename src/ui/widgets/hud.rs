//! The panels on either side of the well.

use super::keys::{self, Cap};
use super::{panel, well};
use crate::controls::{Action, Bindings};
use crate::engine::{Button, Game};
use crate::store::Category;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::geometry::Area;
use crate::ui::wording;

const LEFT: Area = Area::new(138.0, 96.0, 174.0, 603.0);
const RIGHT: Area = Area { x: 648.0, ..LEFT };
const GAP: f32 = 12.0;
const PREVIEW_CELL: f32 = 24.0;
const PREVIEW_PITCH: f32 = 66.0;

pub struct Hud<'a> {
    pub game: &'a Game,
    pub category: Category,
    pub high_score: u64,
    pub bindings: &'a Bindings,
}

impl Hud<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_header(canvas);
        let position = self.game.position();
        let (mut left, mut right) = (LEFT, RIGHT);
        if position.rules.has(Button::Hold) {
            let slots = piece_box(canvas, &mut left, "Hold", 1);
            if let Some(piece) = position.hold {
                well::lone_piece(
                    canvas,
                    piece,
                    slots.centre(),
                    PREVIEW_CELL,
                    !self.game.hold_is_spent(),
                );
            }
        }
        let mut slots = piece_box(canvas, &mut right, "Next", position.rules.previews);
        for piece in position.previews() {
            well::lone_piece(
                canvas,
                piece,
                slots.cut_top(PREVIEW_PITCH).centre(),
                PREVIEW_CELL,
                true,
            );
        }
        self.draw_progress(canvas);
        self.draw_scores(canvas);
    }

    fn draw_header(&self, canvas: &mut Canvas) {
        let strip = |column: Area| Area { y: column.y - GAP - 40.0, height: 40.0, ..column };
        let Category { rules, mode } = self.category;
        let title = format!("{} {mode}", wording::capitalised(rules.name));
        panel::panel(canvas, strip(LEFT));
        canvas.text(
            strip(LEFT).inset(10.0, 0.0),
            &title,
            Style::new(16.0, canvas.theme.text).bold().centred(),
        );
        panel::panel(canvas, strip(RIGHT));
        let caps = self.bindings.keys(Action::Pause).take(1).map(Cap::Key).collect();
        keys::hints(canvas, strip(RIGHT), &[(caps, "Pause")]);
    }

    fn draw_progress(&self, canvas: &mut Canvas) {
        let position = self.game.position();
        let level = position.rules.has_levels().then(|| ("Level", position.level().to_string()));
        let rest = [
            ("Lines", wording::number(position.tally.lines)),
            ("Time", wording::time(self.game.now())),
        ];
        let figures: Vec<_> = level.into_iter().chain(rest).collect();
        let mut inside = bottom_box(canvas, LEFT, figures.len());
        for (name, value) in figures {
            panel::figure(
                canvas,
                &mut inside,
                name,
                &value,
                Style::new(28.0, canvas.theme.text).bold(),
            );
            inside.cut_top(4.0);
        }
    }

    fn draw_scores(&self, canvas: &mut Canvas) {
        let (score, theme) = (self.game.position().tally.score, canvas.theme);
        let leading = self.high_score > 0 && score > self.high_score;
        let mut inside = bottom_box(canvas, RIGHT, 2);
        panel::figure(
            canvas,
            &mut inside,
            "Score",
            &wording::number(score),
            Style::new(28.0, theme.text).bold(),
        );
        inside.cut_top(4.0);
        let style = Style::new(28.0, if leading { theme.accent } else { theme.quiet() }).bold();
        panel::figure(
            canvas,
            &mut inside,
            "High score",
            &wording::number(score.max(self.high_score)),
            style,
        );
    }
}

/// Gives the room for its pieces.
fn piece_box(canvas: &mut Canvas, column: &mut Area, name: &str, pieces: usize) -> Area {
    let area = column.cut_top(46.0 + PREVIEW_PITCH * pieces as f32);
    panel::panel(canvas, area);
    let mut inside = area.inset(16.0, 12.0);
    panel::label(canvas, inside.cut_top(22.0), name);
    inside
}

fn bottom_box(canvas: &mut Canvas, mut column: Area, figures: usize) -> Area {
    column.cut_top(column.height - 18.0 - 65.0 * figures as f32);
    panel::panel(canvas, column);
    column.inset(16.0, 12.0)
}
