//! The best ten of each rule set and mode.

use crate::engine::{Mode, RuleSetName};
use crate::formats::{Category, Record};
use crate::session::Plan;
use crate::skin::Sound;
use crate::trace::ScreenId;
use crate::ui::input::{Intent, Nav};
use crate::ui::layout::{Gap, Node, column, rule, text};
use crate::ui::route::{ReplaySource, Route};
use crate::ui::screen::{Command, Context};
use crate::ui::screens::tabs::Page;
use crate::ui::widgets::hints::{LEFT_RIGHT, UP_DOWN, hint};
use crate::ui::widgets::menu::{Menu, cycled};
use crate::ui::widgets::menu_row::MenuRow;
use crate::ui::widgets::page::page;
use crate::ui::widgets::table::{TABLE_ROW_HEIGHT, TableColumn, selectable_table_row, table};
use crate::ui::wording;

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
        context.profile.scores.records().table(self.category).nth(place)
    }

    fn watch(&self, place: usize, context: &mut Context) -> Command {
        match self.record(place, context) {
            Some(Record { unfinished: false, id, .. }) => {
                return Command::Open(Route::Replay(ReplaySource::Record(*id)));
            }
            Some(_) => context
                .warnings
                .push("That game has not ended, so it has no replay yet.".to_owned()),
            None => {}
        }
        Command::Stay
    }
}

impl Page for RecordsPage {
    fn is_on_tabs(&self) -> bool {
        matches!(self.menu.focused(), RecordsRow::Tabs)
    }

    fn id(&self) -> ScreenId {
        ScreenId::Records
    }

    fn enter(&mut self, context: &mut Context) {
        let places = (0..context.profile.scores.records().table(self.category).count())
            .map(RecordsRow::Record);
        self.menu.refill(
            [RecordsRow::Tabs, RecordsRow::Mode, RecordsRow::Rules].into_iter().chain(places),
        );
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let Category { rules, mode } = &mut self.category;
        match (self.menu.focused(), intent, intent.sideways()) {
            (_, Intent::Nav(Nav::Back), _) => return Command::Pop,
            (RecordsRow::Record(place), Intent::Nav(Nav::Confirm), _) => {
                return self.watch(place, context);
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

    fn view<'a>(&'a self, tabs: Node<'a>, context: &'a Context) -> Node<'a> {
        let (first, second) =
            if self.category.is_race() { ("Time", "Score") } else { ("Score", "Time") };
        let columns = [
            ("", 1.0),
            (first, 4.0),
            (second, 3.0),
            ("Lines", 2.5),
            ("Pieces", 2.5),
            ("Date", 4.0),
            ("", 6.0),
        ];
        let columns = columns.map(|(heading, shares)| TableColumn::right(heading, shares));
        let records: Vec<_> = context.profile.scores.records().table(self.category).collect();
        let line = move |place: usize| {
            let ahead = records.iter().take(place).filter(|record| record.seed.is_none()).count();
            let cells = records.get(place).map(|record| texts(ahead, record)).unwrap_or_default();
            selectable_table_row(&columns, cells.map(text), self.menu.state(FIXED_ROWS + place))
        };
        let empty = format!(
            "Finish a {} to set the first record.",
            wording::category(self.category).to_lowercase()
        );
        let body = column([
            MenuRow::Choice("Mode", wording::capitalised(self.category.mode))
                .view(self.menu.state(1)),
            MenuRow::Choice("Rules", wording::capitalised(self.category.rules.as_str()))
                .view(self.menu.state(2)),
            rule(),
            table(&columns, self.menu.list_after(FIXED_ROWS, TABLE_ROW_HEIGHT), empty, line),
        ]);
        let act = match self.menu.focused() {
            RecordsRow::Record(_) => hint(Nav::Confirm, "Watch"),
            _ => hint(LEFT_RIGHT, "Change"),
        };
        let keys = [
            hint(UP_DOWN, "Choose"),
            act,
            hint(Nav::NextPage, "Next page"),
            hint(Nav::Back, "Back"),
        ];
        page(tabs, body.gap(Gap::Tiny).panel(), keys)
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
