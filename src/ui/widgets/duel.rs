//! Two wells side by side, with the score over them.

use super::board_view::BoardView;
use super::hud::PieceBoxes;
use super::{panel, playfield};
use crate::controls::{Side, Sides};
use crate::engine::{Game, Micros, VISIBLE_HEIGHT};
use crate::gfx::{Area, DANGER, Rect};
use crate::session::Scoreboard;
use crate::store::Settings;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::effects::Effects;
use crate::ui::wording;

const HEADER: Area = Area::new(8.0, 10.0, 944.0, 62.0);
const MIDDLE_WIDTH: f32 = 200.0;
const CELL: f32 = 25.0;
const FLOOR: f32 = 646.0;
const WELL_TOP: f32 = FLOOR - CELL * VISIBLE_HEIGHT as f32;
const PREVIEW_CELL: f32 = 17.0;
const PREVIEW_PITCH: f32 = 50.0;
const BOX_WIDTH: f32 = 92.0;

/// A side's half of the stage, under the header.
fn half(side: Side) -> Area {
    Area::new(if side == Side::Left { 8.0 } else { 488.0 }, WELL_TOP, 464.0, FLOOR + 3.0 - WELL_TOP)
}

/// The middle of its well.
fn centre(side: Side) -> (f32, f32) {
    (half(side).centre().0 + 7.0, WELL_TOP + 200.0)
}

pub struct Duel<'a> {
    pub names: &'a Sides<String>,
    pub boards: Sides<Scoreboard<'a>>,
    pub effects: &'a Sides<Effects>,
    pub wins: Sides<u8>,
    pub first_to: u8,
    /// Under the score.
    pub note: &'a str,
    /// Once the round is over.
    pub won: Option<Sides<bool>>,
}

impl Duel<'_> {
    pub fn draw(&self, canvas: &mut Canvas, settings: &Settings) {
        self.draw_header(canvas);
        for side in Side::BOTH {
            let (game, well) =
                (self.boards[side].game, BoardView::at(canvas, (centre(side).0, FLOOR), CELL));
            self.draw_boxes(canvas, side, settings);
            draw_meter(canvas, &well, game);
            playfield::draw(canvas, &well, game, &self.effects[side], settings);
            let callouts = Area::around((centre(side).0, FLOOR + 30.0), 256.0, 34.0);
            self.effects[side].draw_callout_in_brief(canvas, callouts);
            match (self.won, game.countdown()) {
                (Some(won), _) if won[side] && won[side.other()] => {
                    panel::banner(canvas, centre(side), "Both out", 200.0, 30.0)
                }
                (Some(won), _) if won[side] => {
                    panel::banner(canvas, centre(side), "Winner", 200.0, 36.0)
                }
                (Some(_), _) => {}
                (None, Some(left)) => panel::banner(
                    canvas,
                    centre(side),
                    &wording::count(left).to_string(),
                    110.0,
                    64.0,
                ),
                (None, None) => {}
            }
        }
    }

    fn draw_header(&self, canvas: &mut Canvas) {
        let (theme, middle) =
            (canvas.theme, Area::around(HEADER.centre(), MIDDLE_WIDTH, HEADER.height));
        panel::panel(canvas, HEADER);
        let score = format!("{} – {}", self.wins[Side::Left], self.wins[Side::Right]);
        canvas.text(
            Area { y: middle.y + 4.0, height: 34.0, ..middle },
            &score,
            Style::new(28.0, theme.accent).bold().centred(),
        );
        canvas.text(
            Area { y: middle.y + 37.0, height: 20.0, ..middle },
            self.note,
            Style::new(14.0, theme.quiet()).centred(),
        );
        for side in Side::BOTH {
            let column = Area::around((centre(side).0, HEADER.y + 22.0), 260.0, 30.0);
            canvas.text(column, &self.names[side], Style::new(21.0, theme.text).bold().centred());
            let mut pips = Area::around(
                (centre(side).0, HEADER.y + 47.0),
                16.0 * f32::from(self.first_to),
                10.0,
            );
            for round in 0..self.first_to {
                canvas.rounded(
                    pips.cut_left(16.0).inset(3.0, 0.0),
                    5.0,
                    if round < self.wins[side] { theme.accent } else { theme.text.faded(0.2) },
                );
            }
        }
    }

    fn draw_boxes(&self, canvas: &mut Canvas, side: Side, settings: &Settings) {
        let (scoreboard, mut half) = (self.boards[side], half(side));
        let (game, left, right) =
            (scoreboard.game, half.cut_left(BOX_WIDTH), half.cut_right(BOX_WIDTH));
        PieceBoxes { hold: left, next: right, cell: PREVIEW_CELL, pitch: PREVIEW_PITCH }.draw(
            canvas,
            game,
            settings.previews.into(),
        );
        let (rates, position) = (scoreboard.rates(), game.position());
        let columns = [
            (
                left,
                [
                    ("Attack", scoreboard.counters.attack.to_string()),
                    ("A minute", format!("{:.1}", rates.attack_a_minute)),
                ],
            ),
            (
                right,
                [
                    ("Level", position.level().to_string()),
                    ("Pieces/s", format!("{:.2}", rates.pieces_a_second)),
                ],
            ),
        ];
        for (mut column, readings) in columns {
            let area = column.cut_bottom(128.0);
            panel::panel(canvas, area);
            let mut inside = area.inset(9.0, 10.0);
            for (name, value) in readings {
                panel::figure(
                    canvas,
                    &mut inside.cut_top(56.0),
                    name,
                    &value,
                    Style::new(21.0, canvas.theme.text).bold(),
                );
            }
        }
    }
}

/// Beside the well, a row high for each row that waits: red once it may rise.
fn draw_meter(canvas: &mut Canvas, well: &BoardView, game: &Game) {
    let (theme, gap) = (canvas.theme, canvas.pixels(1.0));
    let beside = |y: i8| Rect {
        x: well.row(y).x - canvas.pixels(16.0),
        width: canvas.pixels(10.0),
        ..well.row(y)
    };
    let (track, mut next) = (beside(0).union(beside(VISIBLE_HEIGHT - 1)), 0);
    let mut fills = vec![(track, theme.panel.faded(panel::OPACITY))];
    for batch in game.position().incoming.batches() {
        let end = (next + i32::from(batch.attack.rows)).min(VISIBLE_HEIGHT.into());
        if next < end {
            let rect = beside(next as i8).union(beside(end as i8 - 1));
            fills.push((
                Rect { y: rect.y + 2 * gap, height: rect.height - 2 * gap, ..rect },
                if batch.ready_at <= game.now() { DANGER } else { theme.accent },
            ));
        }
        next = end;
    }
    fills.into_iter().for_each(|(rect, colour)| canvas.fill(rect, colour));
}

/// When its meter next changes colour.
pub fn next_ready(game: &Game) -> Option<Micros> {
    game.position().incoming.batches().map(|batch| batch.ready_at).find(|&ripe| ripe > game.now())
}
