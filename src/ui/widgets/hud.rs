//! The panels on either side of the well.

use super::keys::{self, Hint};
use super::{board_view, panel};
use crate::controls::Action;
use crate::engine::{Button, Game, Goal, Micros};
use crate::gfx::{Area, Point, Rgba};
use crate::session::{Ranking, Scoreboard};
use crate::store::{Category, Record, Settings};
use crate::ui::canvas::{Canvas, Style};
use crate::ui::wording;

const LEFT: Area = Area::new(138.0, 96.0, 174.0, 603.0);
const RIGHT: Area = Area { x: 648.0, ..LEFT };
/// The middle of the well's floor.
pub const FLOOR: Point = (480.0, 696.0);
/// Between the hold and the numbers.
pub const CALLOUTS: Area = Area { y: 222.0, height: 200.0, ..LEFT };
/// Clear of the well.
pub const NOTICES: Area = Area { x: 12.0, width: 300.0, ..CALLOUTS };
const FIGURE_HEIGHT: f32 = 65.0;
const ENTRY_HEIGHT: f32 = 25.0;

/// How often the clock on the screen changes. A race's is no round number, so its last digits run.
pub fn clock_tick(goal: Goal) -> Micros {
    Micros::from_millis(if goal.finish_line().is_some() { 47 } else { 1000 })
}

/// A name, a value and the value's colour.
type Reading = (&'static str, String, Rgba);

pub struct Hud<'a> {
    pub category: Category,
    pub scoreboard: Scoreboard<'a>,
    /// The actions whose keys are shown: one over the previews, and perhaps one beside it.
    pub keys: &'a [Action],
    /// As it stood when the game began.
    pub best: Option<&'a Record>,
    pub settings: &'a Settings,
}

impl Hud<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_header(canvas);
        let (game, position) = (self.scoreboard.game, self.scoreboard.game.position());
        PieceBoxes::SOLO.draw(canvas, game, self.settings.previews.into());
        self.draw_progress(canvas);
        match position.goal.finish_line() {
            Some(finish_line) => self.draw_splits(canvas, finish_line),
            None => self.draw_scores(canvas),
        }
    }

    fn draw_header(&self, canvas: &mut Canvas) {
        let strip = |column: Area| Area { y: column.y - 52.0, height: 40.0, ..column };
        let title = wording::category(self.category);
        panel::panel(canvas, strip(LEFT));
        canvas.text(
            strip(LEFT).inset(10.0, 0.0),
            &title,
            Style::new(16.0, canvas.theme.text).bold().centred(),
        );
        let beside = Area { x: RIGHT.right() + 10.0, width: 114.0, ..strip(RIGHT) };
        for (&action, area) in self.keys.iter().zip([strip(RIGHT), beside]) {
            let hint = Hint::action(
                action,
                &self.settings.bindings,
                canvas.device,
                wording::action(action),
            );
            if hint.has_keys() {
                panel::panel(canvas, area);
                keys::hints(canvas, area, &[hint]);
            }
        }
    }

    fn draw_progress(&self, canvas: &mut Canvas) {
        let (game, ink) = (self.scoreboard.game, canvas.theme.text);
        let (position, tick) = (game.position(), clock_tick(game.position().goal));
        let shown = if game.ending().is_some() {
            game.elapsed()
        } else {
            Micros(game.elapsed().0 / tick.0 * tick.0)
        };
        let time = match position.goal {
            Goal::Time(limit) => ("Time left", wording::time(limit - shown), ink),
            Goal::Lines(_) | Goal::Garbage(_) => ("Time", wording::exact_time(shown), ink),
            _ => ("Time", wording::time(shown), ink),
        };
        let left = |goal: u32| wording::number(u64::from(goal) - position.progress());
        let lines = match position.goal {
            Goal::Lines(goal) => ("Lines left", left(goal), ink),
            Goal::Garbage(goal) => ("Rows left", left(goal), ink),
            _ => ("Lines", wording::number(position.tally.lines), ink),
        };
        let numbers = wording::numbers(self.scoreboard)
            .into_iter()
            .map(|number| (number.short_name, number.value, ink));
        readings_box(canvas, LEFT, &[lines, time], &numbers.collect::<Vec<_>>());
    }

    fn draw_scores(&self, canvas: &mut Canvas) {
        let (position, theme) = (self.scoreboard.game.position(), canvas.theme);
        let (score, best) = (position.tally.score, self.best.map_or(0, |record| record.score));
        let is_ranked = self.scoreboard.ranking == Ranking::Ranked;
        let leading = score > best && is_ranked;
        let ink = if leading && best > 0 { theme.accent } else { theme.quiet() };
        let level = position
            .rules
            .has_levels()
            .then(|| ("Level", position.level().to_string(), theme.text));
        let high_score = (is_ranked || best > 0)
            .then(|| ("High score", wording::number(if leading { score } else { best }), ink));
        let scores = [Some(("Score", wording::number(score), theme.text)), high_score, level];
        readings_box(canvas, RIGHT, &scores.into_iter().flatten().collect::<Vec<_>>(), &[]);
    }

    /// Each split's time, or its lead or lag where there is a best to race.
    fn draw_splits(&self, canvas: &mut Canvas, finish_line: u32) {
        let theme = canvas.theme;
        let best =
            self.best.map(|record| ("Best", wording::exact_time(record.time), theme.quiet()));
        let count = if finish_line.is_multiple_of(4) { 4 } else { 3 };
        let mut inside = readings_box_with_room(canvas, RIGHT, best.as_slice(), count as usize);
        for progress in (1..=count).map(|split| u64::from(finish_line * split / count)) {
            let now = self
                .scoreboard
                .marks()
                .find(|mark| mark.progress >= progress)
                .map(|mark| mark.time.whole_millis());
            let (value, ink) =
                match (now, self.best.and_then(|record| record.pace.time_at(progress))) {
                    (Some(now), Some(best)) => (
                        wording::gap(now, best),
                        if now <= best { theme.accent } else { theme.text },
                    ),
                    (Some(now), None) => (wording::exact_time(now), theme.text),
                    (None, best) => {
                        (best.map_or("–".to_owned(), wording::exact_time), theme.quiet())
                    }
                };
            panel::entry(
                canvas,
                inside.cut_top(ENTRY_HEIGHT),
                &format!("At {progress}"),
                &value,
                ink,
            );
        }
    }
}

/// Where the held piece and the next ones go, and how large.
pub struct PieceBoxes {
    pub hold: Area,
    pub next: Area,
    pub cell: f32,
    pub pitch: f32,
}

impl PieceBoxes {
    pub const SOLO: Self = Self { hold: LEFT, next: RIGHT, cell: 24.0, pitch: 64.0 };

    /// With so many of the next pieces at most.
    pub fn draw(self, canvas: &mut Canvas, game: &Game, most: usize) {
        let (Self { hold, next, cell, pitch }, position) = (self, game.position());
        if position.rules.has(Button::Hold) {
            let slot = piece_box(canvas, hold, "Hold", pitch);
            if let Some(piece) = position.hold {
                board_view::lone_piece(canvas, piece, slot.centre(), cell, !game.hold_is_spent());
            }
        }
        let previews = position.previews().count().min(most);
        if previews > 0 {
            let mut slots = piece_box(canvas, next, "Next", pitch * previews as f32);
            for piece in position.previews().take(previews) {
                board_view::lone_piece(canvas, piece, slots.cut_top(pitch).centre(), cell, true);
            }
        }
    }
}

/// A labelled panel in the top of `column`; gives the room for its pieces.
fn piece_box(canvas: &mut Canvas, mut column: Area, name: &str, height: f32) -> Area {
    let area = column.cut_top(46.0 + height);
    panel::panel(canvas, area);
    let mut inside = area.inset(area.width * 0.092, 12.0);
    panel::label(canvas, inside.cut_top(22.0), name);
    inside
}

/// Large figures over small entries, at the foot of a column.
fn readings_box(canvas: &mut Canvas, column: Area, figures: &[Reading], entries: &[Reading]) {
    let mut inside = readings_box_with_room(canvas, column, figures, entries.len());
    for (name, value, ink) in entries {
        panel::entry(canvas, inside.cut_top(ENTRY_HEIGHT), name, value, *ink);
    }
}

/// Gives the room for the entries.
fn readings_box_with_room(
    canvas: &mut Canvas,
    mut column: Area,
    figures: &[Reading],
    entries: usize,
) -> Area {
    let entries_height = if entries > 0 { 12.0 + ENTRY_HEIGHT * entries as f32 } else { 0.0 };
    let area = column.cut_bottom(18.0 + FIGURE_HEIGHT * figures.len() as f32 + entries_height);
    panel::panel(canvas, area);
    let mut inside = area.inset(16.0, 12.0);
    for (name, value, ink) in figures {
        panel::figure(
            canvas,
            &mut inside.cut_top(FIGURE_HEIGHT),
            name,
            value,
            Style::new(28.0, *ink).bold(),
        );
    }
    if entries > 0 && !figures.is_empty() {
        canvas.rule(inside.cut_top(7.0), canvas.theme.line());
    }
    inside
}
