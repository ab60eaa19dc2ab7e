//! The best ten of each rule set, mode and length.

use crate::engine::{Measure, Mode, RulesId};
use crate::formats::{Category, Record, Records};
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

    /// Each at its usual length, and at every other that has records under these rules.
    fn modes(&self, context: &Context) -> Vec<Mode> {
        let mut played = context.profile.scores.records().categories();
        played.retain(|played| played.rules == self.category.rules);
        let played = played.iter().chain([&self.category]).map(|category| category.mode);
        Mode::ALL.iter().flat_map(|mode| mode.lengths_among(played.clone())).collect()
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

/// Those that can be played, and then those that are left only in the records.
fn rule_sets(context: &Context) -> Vec<RulesId> {
    let mut all = Vec::from_iter(context.profile.rules.all().iter().map(|rules| rules.id()));
    for Category { rules, .. } in context.profile.scores.records().categories() {
        if !all.contains(&rules) {
            all.push(rules);
        }
    }
    all
}

/// If `wanted` has none, another category of its rules that has, in the same mode if possible.
fn with_records(wanted: Category, records: &Records) -> Category {
    let listed = records
        .categories()
        .into_iter()
        .filter(|&other| other.rules == wanted.rules && records.table(other).next().is_some());
    listed
        .min_by_key(|other| (other.mode != wanted.mode, other.mode.usual() != wanted.mode.usual()))
        .unwrap_or(wanted)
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
        let Category { rules, mode } = self.category;
        match self.menu.handle(intent, context) {
            MenuEvent::Done(command) => return command,
            MenuEvent::Chosen(Some(RecordsRow::Record(place))) => {
                return self.watch(place, context);
            }
            MenuEvent::Changed(Some(RecordsRow::Mode), step) => {
                self.category.mode = cycled(&self.modes(context), mode, step)
            }
            MenuEvent::Changed(Some(RecordsRow::Rules), step) => {
                let rules = cycled(&rule_sets(context), rules, step);
                self.category =
                    with_records(Category { rules, mode }, context.profile.scores.records());
            }
            _ => return Command::Stay,
        }
        self.enter(context);
        context.play(Sound::Menu);
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let (first, second) = match self.category.measure() {
            Measure::Score => (msg!("score"), msg!("time")),
            _ => (msg!("time"), msg!("score")),
        };
        let records: Vec<_> = context.profile.scores.records().table(self.category).collect();
        let has_grades = records.iter().any(|record| record.grade.is_some());
        let columns = [
            (Message::EMPTY, 1.0),
            (first, 4.0),
            (second, 3.0),
            (msg!("line-count"), 2.5),
            (if has_grades { msg!("grade") } else { msg!("piece-count") }, 2.5),
            (msg!("date"), 4.6),
            (Message::EMPTY, 6.0),
        ];
        let columns = columns.map(|(heading, shares)| TableColumn::right(heading, shares));
        let cells = move |place: usize, _| {
            let ahead = records.iter().take(place).filter(|record| record.seed.is_none()).count();
            records.get(place).map(|record| texts(ahead, record)).unwrap_or_default().map(text)
        };
        let past_version = wording::past_version(self.category.rules, &context.profile.rules);
        let empty = match past_version {
            Some(_) => msg!("records-empty-for-good"),
            None => msg!("records-empty", category = wording::category(self.category)),
        };
        let rules_name =
            past_version.map_or(msg!("rules"), |version| msg!("rules-changed-since", version));
        let body = column([
            MenuRow::Choice(msg!("mode"), self.category.mode.to_message())
                .view(self.menu.rows.state(1)),
            MenuRow::Choice(rules_name, self.category.rules.to_message())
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
    let other = match record.category.measure() {
        Measure::Score => wording::time(record.time),
        _ => number(record.score),
    };
    [
        if record.seed.is_some() { verbatim('–') } else { number(place as u64 + 1) },
        wording::result(record.category, record.result()),
        other,
        number(record.lines),
        record.grade.map_or(number(record.pieces), verbatim),
        date(record.date),
        wording::marks(record),
    ]
}
