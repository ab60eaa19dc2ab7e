//! The best ten of each rule set and mode.

use crate::engine::Mode;
use crate::formats::{Category, Record};
use crate::i18n::date;
use crate::ui::prelude::*;
use crate::ui::route::{ReplaySource, Tab};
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
            category: context.plan(context.settings().default_game).category(),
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
            Some(_) => context.warnings.push(msg!("record-unfinished")),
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
                *rules = cycled(
                    &Vec::from_iter(context.profile.rules.all().iter().map(|rules| rules.id())),
                    *rules,
                    step,
                )
            }
            _ => return Command::Stay,
        }
        self.enter(context);
        context.play(Sound::Menu);
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let (first, second) = if self.category.is_race() {
            (msg!("time"), msg!("score"))
        } else {
            (msg!("score"), msg!("time"))
        };
        let columns = [
            (Message::EMPTY, 1.0),
            (first, 4.0),
            (second, 3.0),
            (msg!("line-count"), 2.5),
            (msg!("piece-count"), 2.5),
            (msg!("date"), 4.6),
            (Message::EMPTY, 6.0),
        ];
        let columns = columns.map(|(heading, shares)| TableColumn::right(heading, shares));
        let records: Vec<_> = context.profile.scores.records().table(self.category).collect();
        let cells = move |place: usize, _| {
            let ahead = records.iter().take(place).filter(|record| record.seed.is_none()).count();
            records.get(place).map(|record| texts(ahead, record)).unwrap_or_default().map(text)
        };
        let empty = msg!("records-empty", category = wording::category(self.category));
        let body = column([
            MenuRow::Choice(msg!("mode"), self.category.mode.to_message())
                .view(self.menu.rows.state(1)),
            MenuRow::Choice(msg!("rules"), self.category.rules.to_message())
                .view(self.menu.rows.state(2)),
            rule(),
            self.menu.table(FILTERS.len(), columns, empty, cells),
        ]);
        let act = match self.menu.focused() {
            Some(RecordsRow::Record(_)) => hint(Nav::Confirm, msg!("watch")),
            _ => hint(LEFT_RIGHT, msg!("change")),
        };
        let keys = [hint(UP_DOWN, msg!("choose")), act];
        self.menu.page(body.gap(Gap::Tiny).panel(), keys)
    }
}

fn texts(place: usize, record: &Record) -> [Message; 7] {
    let other =
        if record.category.is_race() { number(record.score) } else { wording::time(record.time) };
    [
        if record.seed.is_some() { verbatim('–') } else { number(place as u64 + 1) },
        wording::result(record.category, record.result()),
        other,
        number(record.lines),
        number(record.pieces),
        date(record.date),
        wording::marks(record),
    ]
}
