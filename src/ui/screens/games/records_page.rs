//! The best ten of each rule set and mode.

use crate::engine::{Mode, RuleSetName};
use crate::formats::{Category, Record};
use crate::session::Plan;
use crate::ui::prelude::*;
use crate::ui::route::ReplaySource;
use crate::ui::route::Tab;
use crate::ui::widgets::tabbed_menu::TabbedMenu;
use crate::ui::widgets::table::TableColumn;

const FILTERS: [RecordsRow; 2] = [RecordsRow::Mode, RecordsRow::Rules];

#[derive(Clone, Copy)]
enum RecordsRow {
    Mode,
    Rules,
    Record(usize),
}

pub struct RecordsPage {
    menu: TabbedMenu<RecordsRow>,
    category: Category,
}

impl RecordsPage {
    pub fn new(context: &Context) -> Self {
        Self {
            menu: TabbedMenu::new(Tab::Records, FILTERS),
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

impl Screen for RecordsPage {
    fn id(&self) -> ScreenId {
        ScreenId::Records
    }

    fn enter(&mut self, context: &mut Context) {
        let places = (0..context.profile.scores.records().table(self.category).count())
            .map(RecordsRow::Record);
        self.menu.refill(FILTERS.into_iter().chain(places));
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let Category { rules, mode } = &mut self.category;
        match self.menu.handle(intent, context) {
            MenuEvent::Done(command) => return command,
            MenuEvent::Chosen(Some(RecordsRow::Record(place))) => {
                return self.watch(place, context);
            }
            MenuEvent::Changed(Some(RecordsRow::Mode), step) => {
                *mode = cycled(Mode::ALL, *mode, step)
            }
            MenuEvent::Changed(Some(RecordsRow::Rules), step) => {
                *rules = cycled(&RuleSetName::all(), *rules, step)
            }
            _ => return Command::Stay,
        }
        self.enter(context);
        context.play(Sound::Menu);
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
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
        let cells = move |place: usize, _| {
            let ahead = records.iter().take(place).filter(|record| record.seed.is_none()).count();
            records.get(place).map(|record| texts(ahead, record)).unwrap_or_default().map(text)
        };
        let empty = format!(
            "Finish a {} to set the first record.",
            wording::category(self.category).to_lowercase()
        );
        let body = column([
            MenuRow::Choice("Mode", wording::capitalised(self.category.mode))
                .view(self.menu.rows.state(1)),
            MenuRow::Choice("Rules", wording::capitalised(self.category.rules.as_str()))
                .view(self.menu.rows.state(2)),
            rule(),
            self.menu.table(FILTERS.len(), columns, empty, cells),
        ]);
        let act = match self.menu.focused() {
            Some(RecordsRow::Record(_)) => hint(Nav::Confirm, "Watch"),
            _ => hint(LEFT_RIGHT, "Change"),
        };
        let keys = [hint(UP_DOWN, "Choose"), act];
        self.menu.page(body.gap(Gap::Tiny).panel(), keys)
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
