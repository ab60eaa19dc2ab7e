//! The best ten of each rule set and mode.

use super::{Column, nothing_here, page_marks, table_heading, table_row};
use crate::engine::{Mode, RuleSetName};
use crate::session::Plan;
use crate::skin::Sound;
use crate::store::{Category, Record};
use crate::trace::ScreenId;
use crate::ui::canvas::Canvas;
use crate::ui::input::{Intent, Nav};
use crate::ui::route::{ReplaySource, Route};
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::screens::tabs::Page;
use crate::ui::widgets::menu::{self, Menu, ROW_HEIGHT, Row, cycled};
use crate::ui::widgets::{keys, panel};
use crate::ui::wording;

const SHOWN_ROWS: usize = 10;
/// The tabs, the mode and the rules.
const FIXED_ROWS: usize = 3;

#[derive(Clone, Copy)]
enum RecordsRow {
    Tabs,
    Mode,
    Rules,
    Record(usize),
}

pub struct RecordsPage {
    menu: Menu<RecordsRow>,
    category: Category,
}

impl RecordsPage {
    pub fn new(context: &Context) -> Self {
        Self {
            menu: Menu::new([RecordsRow::Tabs]),
            category: Plan::from(context.settings().default_game).category,
        }
    }

    fn record<'a>(&self, place: usize, context: &'a Context) -> Option<&'a Record> {
        context.profile.records().table(self.category).nth(place)
    }

    fn watch(&self, place: usize, context: &mut Context) -> Option<Command> {
        let (id, unfinished) =
            self.record(place, context).map(|record| (record.id, record.unfinished))?;
        let missing = if unfinished {
            "That game has not ended, so it has no replay yet."
        } else {
            "That game's replay is no longer in the replays folder."
        };
        let entry =
            context.profile.replays().into_iter().find(|entry| entry.id == Some(id)).ok_or(missing);
        Some(Command::Open(Route::Replay(ReplaySource::File(
            context.profile.or_report(entry)?.path,
        ))))
    }
}

impl Page for RecordsPage {
    fn is_on_tabs(&self) -> bool {
        matches!(self.menu.focused(), RecordsRow::Tabs)
    }
}

impl Screen for RecordsPage {
    fn id(&self) -> ScreenId {
        ScreenId::Records
    }

    fn enter(&mut self, context: &mut Context) {
        let places =
            (0..context.profile.records().table(self.category).count()).map(RecordsRow::Record);
        self.menu.refill(
            [RecordsRow::Tabs, RecordsRow::Mode, RecordsRow::Rules].into_iter().chain(places),
        );
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let Category { rules, mode } = &mut self.category;
        match (self.menu.focused(), intent, intent.sideways()) {
            (_, Intent::Nav(Nav::Back), _) => return Command::Pop,
            (RecordsRow::Record(place), Intent::Nav(Nav::Confirm), _) => {
                return self.watch(place, context).unwrap_or(Command::Stay);
            }
            (RecordsRow::Mode, _, Some(step)) => *mode = cycled(Mode::ALL, *mode, step),
            (RecordsRow::Rules, _, Some(step)) => {
                *rules = cycled(&RuleSetName::all(), *rules, step)
            }
            _ => {
                self.menu.navigate(intent, context);
                return Command::Stay;
            }
        }
        self.enter(context);
        context.play(Sound::Menu);
        Command::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        panel::panel(canvas, panel::BODY);
        let mut inside = panel::BODY.inset(16.0, 12.0);
        let (first, second) =
            if self.category.is_race() { ("Time", "Score") } else { ("Score", "Time") };
        let columns: [Column; 7] = [
            ("", 32.0, false),
            (first, 126.0, false),
            (second, 100.0, false),
            ("Lines", 80.0, false),
            ("Pieces", 86.0, false),
            ("Date", 136.0, false),
            ("", 204.0, false),
        ];
        let table: Vec<_> = context.profile.records().table(self.category).collect();
        // The count takes the last row, if the table needs one.
        let room = if table.len() > SHOWN_ROWS { SHOWN_ROWS - 1 } else { SHOWN_ROWS };
        let shown = || self.menu.visible_rows(FIXED_ROWS, room);
        for (row, entry, focused) in self.menu.rows().take(FIXED_ROWS).chain(shown()) {
            let mut choice = |name, value| {
                menu::draw_row(
                    canvas,
                    inside.cut_top(ROW_HEIGHT),
                    &Row::Choice(name, value),
                    row,
                    focused,
                )
            };
            match entry {
                RecordsRow::Tabs => {}
                RecordsRow::Mode => choice("Mode", wording::capitalised(self.category.mode)),
                RecordsRow::Rules => {
                    choice("Rules", wording::capitalised(self.category.rules.as_str()));
                    inside.cut_top(10.0);
                    canvas.rule(inside.cut_top(4.0), canvas.theme.line());
                    table_heading(canvas, &mut inside, &columns);
                    if table.len() > SHOWN_ROWS {
                        page_marks(
                            canvas,
                            inside,
                            shown().map(|row| row.0 - FIXED_ROWS),
                            table.len(),
                        );
                    }
                }
                RecordsRow::Record(place) => {
                    let ahead = table.iter().take(place).filter(|record| record.seed.is_none());
                    let texts = table
                        .get(place)
                        .map(|record| texts(ahead.count(), record))
                        .unwrap_or_default();
                    table_row(canvas, &mut inside, &columns, &texts, row, focused);
                }
            }
        }
        if self.record(0, context).is_none() {
            nothing_here(
                canvas,
                inside,
                &format!(
                    "Finish a {} to set the first record.",
                    wording::category(self.category).to_lowercase()
                ),
            );
        }
        let act: (&[Nav], _) = if matches!(self.menu.focused(), RecordsRow::Record(_)) {
            (&[Nav::Confirm], "Watch")
        } else {
            (&[Nav::Left, Nav::Right], "Change")
        };
        keys::footer(
            canvas,
            &[
                (&[Nav::Up, Nav::Down], "Choose"),
                act,
                (&[Nav::NextPage], "Next page"),
                (&[Nav::Back], "Back"),
            ],
        );
    }
}

fn texts(place: usize, record: &Record) -> [String; 7] {
    let other = if record.category.is_race() {
        wording::number(record.score)
    } else {
        wording::time(record.time)
    };
    [
        if record.seed.is_some() { "–".to_owned() } else { (place + 1).to_string() },
        wording::result(record.category, record.result()),
        other,
        wording::number(record.lines),
        wording::number(record.pieces),
        wording::date(record.date),
        wording::marks(record),
    ]
}
