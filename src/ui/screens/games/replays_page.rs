//! Every replay, newest first. Only the files on the screen are read.

use std::collections::HashMap;
use std::f32::consts::PI;

use super::{Column, nothing_here, page_marks, table_heading, table_row};
use crate::controls::Side;
use crate::gfx::{Area, Point, Rgba};
use crate::skin::Sound;
use crate::store::{AnySummary, KEPT_REPLAYS, Players, ReplayEntry};
use crate::trace::ScreenId;
use crate::ui::canvas::Canvas;
use crate::ui::input::{Intent, Nav};
use crate::ui::route::{ReplaySource, Route};
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::screens::tabs::Page;
use crate::ui::widgets::menu::{self, Menu, ROW_HEIGHT, Row};
use crate::ui::widgets::{keys, panel};
use crate::ui::wording;

const SHOWN_ROWS: usize = 10;
/// The tabs and the pruning.
const FIXED_ROWS: usize = 2;
const COLUMNS: [Column; 7] = [
    ("", 30.0, true),
    ("Game", 190.0, true),
    ("Result", 116.0, false),
    ("Lines", 76.0, false),
    ("Pieces", 84.0, false),
    ("Played", 184.0, false),
    ("", 84.0, false),
];

#[derive(Clone, Copy)]
enum ReplaysRow {
    Tabs,
    Pruning,
    Replay(usize),
}

pub struct ReplaysPage {
    menu: Menu<ReplaysRow>,
    replays: Vec<ReplayEntry>,
    /// By place in the list; none for a file that cannot be read.
    summaries: HashMap<usize, Option<AnySummary>>,
}

impl ReplaysPage {
    pub fn new() -> Self {
        Self { menu: Menu::new([ReplaysRow::Tabs]), replays: Vec::new(), summaries: HashMap::new() }
    }

    fn shown(&self) -> impl Iterator<Item = (usize, usize, bool)> {
        self.menu
            .visible_rows(FIXED_ROWS, SHOWN_ROWS)
            .map(|(row, _, focused)| (row, row - FIXED_ROWS, focused))
    }

    fn texts(&self, index: usize, context: &Context) -> [String; 7] {
        let mut texts: [String; 7] = Default::default();
        let Some(Some(summary)) = self.summaries.get(&index) else {
            texts[1] =
                self.replays[index].path.file_name().unwrap_or_default().display().to_string();
            texts[2] = "Unreadable".to_owned();
            return texts;
        };
        let summary = match summary {
            AnySummary::Solo(summary) => summary,
            AnySummary::Match(game) => {
                let (title, score) = (
                    format!("Against {}", game.names[Side::Right]),
                    format!("{} – {}", game.wins[Side::Left], game.wins[Side::Right]),
                );
                let verdict =
                    game.winner.map_or("", |side| if side == Side::Left { "won" } else { "lost" });
                return [
                    String::new(),
                    title,
                    score,
                    wording::number(game.lines),
                    wording::number(game.pieces),
                    wording::date_and_time(game.date),
                    verdict.to_owned(),
                ];
            }
        };
        let holds_record =
            context.profile.records().table(summary.category).any(|record| record.id == summary.id);
        [
            String::new(),
            wording::category(summary.category),
            wording::outcome(summary),
            wording::number(summary.lines),
            wording::number(summary.pieces),
            wording::date_and_time(summary.date),
            match summary.players {
                Players::Bot(_) => "bot",
                _ if holds_record => "record",
                _ => "",
            }
            .to_owned(),
        ]
    }
}

impl Page for ReplaysPage {
    fn is_on_tabs(&self) -> bool {
        matches!(self.menu.focused(), ReplaysRow::Tabs)
    }
}

impl Screen for ReplaysPage {
    fn id(&self) -> ScreenId {
        ScreenId::Replays
    }

    fn enter(&mut self, context: &mut Context) {
        (self.replays, self.summaries) = (context.profile.replays(), HashMap::new());
        self.menu.refill(
            [ReplaysRow::Tabs, ReplaysRow::Pruning]
                .into_iter()
                .chain((0..self.replays.len()).map(ReplaysRow::Replay)),
        );
    }

    fn advance(&mut self, _context: &mut Context) -> Command {
        for (_, index, _) in self.shown().collect::<Vec<_>>() {
            self.summaries
                .entry(index)
                .or_insert_with(|| AnySummary::load(&self.replays[index].path).ok());
        }
        Command::Stay
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match (self.menu.focused(), intent, intent.sideways()) {
            (_, Intent::Nav(Nav::Back), _) => return Command::Pop,
            (ReplaysRow::Pruning, _, Some(_)) => {
                context.profile.change_settings(|settings| settings.prune_replays ^= true);
                context.play(Sound::Menu);
            }
            (ReplaysRow::Replay(index), Intent::Nav(nav @ (Nav::Confirm | Nav::Review)), _) => {
                let file = ReplaySource::File(self.replays[index].path.clone());
                return Command::Open(if nav == Nav::Review {
                    Route::Review(file)
                } else {
                    Route::Replay(file)
                });
            }
            (ReplaysRow::Replay(index), Intent::Nav(Nav::Toggle), _) => {
                self.replays[index].starred ^= true;
                context.profile.set_star(self.replays[index].clone());
                context.play(Sound::Hold);
            }
            (ReplaysRow::Replay(index), _, Some(step)) => {
                let index = index
                    .saturating_add_signed(step * SHOWN_ROWS as isize)
                    .min(self.replays.len() - 1);
                self.menu.focus_on(FIXED_ROWS + index, context);
            }
            _ => self.menu.navigate(intent, context),
        }
        Command::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let theme = canvas.theme;
        panel::panel(canvas, panel::BODY);
        let mut inside = panel::BODY.inset(16.0, 12.0);
        let kept = if context.settings().prune_replays {
            format!("The newest {KEPT_REPLAYS}")
        } else {
            "All of them".to_owned()
        };
        let pruning = Row::Choice("Besides records and stars, keep", kept);
        menu::draw_row(
            canvas,
            inside.cut_top(ROW_HEIGHT),
            &pruning,
            1,
            matches!(self.menu.focused(), ReplaysRow::Pruning),
        );
        inside.cut_top(10.0);
        canvas.rule(inside.cut_top(4.0), theme.line());
        table_heading(canvas, &mut inside, &COLUMNS);
        if self.replays.is_empty() {
            nothing_here(
                canvas,
                inside,
                "Every game that you finish is kept here. You can also drop a replay on the window.",
            );
        }
        page_marks(canvas, inside, self.shown().map(|row| row.1), self.replays.len());
        for (row, index, focused) in self.shown() {
            let line =
                table_row(canvas, &mut inside, &COLUMNS, &self.texts(index, context), row, focused);
            if self.replays[index].starred {
                star(
                    canvas,
                    Area { width: 48.0, ..line }.centre(),
                    if focused { theme.panel } else { theme.accent },
                );
            }
        }
        let acts: &[(&[Nav], &str)] = match self.menu.focused() {
            ReplaysRow::Replay(_) => &[
                (&[Nav::Left, Nav::Right], "By ten"),
                (&[Nav::Confirm], "Watch"),
                (&[Nav::Review], "Review"),
                (&[Nav::Toggle], "Star"),
            ],
            _ => &[(&[Nav::Left, Nav::Right], "Change")],
        };
        keys::footer(
            canvas,
            &[
                &[(&[Nav::Up, Nav::Down][..], "Choose")],
                acts,
                &[(&[Nav::NextPage], "Next page"), (&[Nav::Back], "Back")],
            ]
            .concat(),
        );
    }
}

fn star(canvas: &mut Canvas, (x, y): Point, colour: Rgba) {
    let corner = |index: u8| {
        let (radius, angle) =
            (if index.is_multiple_of(2) { 10.0 } else { 4.3 }, f32::from(index) * PI / 5.0);
        (x + radius * angle.sin(), y - radius * angle.cos())
    };
    canvas.polygon(&(0..10).map(corner).collect::<Vec<_>>(), colour);
}
