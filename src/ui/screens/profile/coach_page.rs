//! The player's accuracy and habits, over the games that they have had reviewed.

use strum::VariantArray;

use crate::coach::Habit;
use crate::formats::{LoggedReview, ReviewLog, commonest_habit, habit_count, mean_accuracy};
use crate::i18n::date;
use crate::store::Pending;
use crate::ui::prelude::*;
use crate::ui::route::Tab;
use crate::ui::widgets::chart::{Axis, Chart, Series, legend};
use crate::ui::widgets::figure::{figure, placeholder, titled};
use crate::ui::widgets::tabbed_menu::TabbedMenu;
use crate::ui::widgets::table::{TableColumn, table_header, table_row};
use crate::ui::wording::coach;

/// So many reviews are taken together, and held against as many before them.
const RECENT: usize = 10;
const CHARTED: usize = 60;
const COLUMNS: [TableColumn; 3] = [
    TableColumn::left(msg!("habit"), 5.0),
    TableColumn::right(msg!("reviews-earlier"), 2.0),
    TableColumn::right(msg!("reviews-lately"), 2.0),
];

pub struct CoachPage {
    menu: TabbedMenu<()>,
    /// By date.
    reviews: Vec<LoggedReview>,
    reading: Option<Pending<ReviewLog>>,
}

/// The last so many, and those before them.
fn split_last(reviews: &[LoggedReview], count: usize) -> (&[LoggedReview], &[LoggedReview]) {
    let (before, last) = reviews.split_at(reviews.len().saturating_sub(count));
    (last, before)
}

impl CoachPage {
    pub fn new() -> Self {
        Self { menu: TabbedMenu::new(Tab::Coach, []), reviews: Vec::new(), reading: None }
    }

    fn lately_and_earlier(&self) -> [&[LoggedReview]; 2] {
        let (lately, before) = split_last(&self.reviews, RECENT);
        [lately, split_last(before, RECENT).0]
    }

    fn figures<'a>(&self) -> Node<'a> {
        let [lately, earlier] = self.lately_and_earlier();
        let accuracy = |reviews| mean_accuracy(reviews).map_or(verbatim('–'), coach::accuracy);
        let figures = [
            figure(msg!("accuracy-lately", count = lately.len()), accuracy(lately))
                .ink(Ink::Accent),
            figure(msg!("accuracy-earlier"), accuracy(earlier)),
            figure(msg!("games-reviewed"), number(self.reviews.len() as u64)),
        ];
        row(figures.map(Node::grow)).gap(Gap::Small).text_align(Align::Centre).panel().rigid()
    }

    fn chart<'a>(&self) -> Node<'a> {
        let (charted, older) = split_last(&self.reviews, CHARTED);
        let point = |count: usize| {
            move |place: usize| {
                let so_far = split_last(&self.reviews[..=older.len() + place], count).0;
                (place as f64, mean_accuracy(so_far).unwrap_or_default())
            }
        };
        let series = |count, ink, has_dots| Series {
            points: (0..charted.len()).map(point(count)).collect(),
            ink,
            has_dots,
        };
        let (dates, lowest) = (
            Vec::from_iter(charted.iter().map(|it| it.date)),
            charted.iter().map(|it| it.accuracy).fold(80.0, f64::min),
        );
        let chart = Chart {
            x: Axis::new(0.0, (charted.len() - 1) as f64, move |place| date(dates[place as usize])),
            y: Axis::new((lowest / 20.0).floor() * 20.0, 100.0, |value| {
                msg!("percent", value = decimal(value, 0))
            }),
            series: vec![series(1, Ink::Edge, true), series(RECENT, Ink::Accent, false)],
        };
        let legends = row([
            legend(msg!("accuracy-of-each"), Ink::Edge),
            legend(msg!("accuracy-mean", count = RECENT.min(charted.len())), Ink::Accent),
        ]);
        titled(
            msg!("accuracy"),
            column([chart.view(), legends.gap(Gap::Large).justify(Align::Centre)])
                .gap(Gap::Small)
                .grow(),
        )
    }

    fn habits<'a>(&self) -> Node<'a> {
        let [lately, earlier] = self.lately_and_earlier();
        let Some(commonest) = commonest_habit(lately) else {
            return titled(msg!("habit-commonest"), placeholder(msg!("habit-none")));
        };
        let counts = |habit| [earlier, lately].map(|reviews| habit_count(reviews, habit));
        let mut habits = Vec::from_iter(
            Habit::VARIANTS.iter().copied().filter(|&habit| counts(habit) != [0, 0]),
        );
        habits.sort_by_key(|&habit| std::cmp::Reverse((counts(habit)[1], habit == commonest)));
        let line = |&habit: &Habit| {
            let counts = counts(habit).map(|count| text(number(count as u64)));
            table_row(&COLUMNS, [text(coach::habit(habit))].into_iter().chain(counts))
        };
        let table =
            column([table_header(&COLUMNS)].into_iter().chain(habits.iter().take(5).map(line)));
        let parts = [
            text(coach::habit(commonest)).size(TextSize::Large).bold().ink(Ink::Accent),
            paragraph(coach::advice(commonest)).size(TextSize::Small),
            spacer(),
            table.size(TextSize::Small),
        ];
        titled(msg!("habit-commonest"), column(parts).gap(Gap::Small).grow())
    }
}

impl Screen for CoachPage {
    fn id(&self) -> ScreenId {
        ScreenId::CoachPage
    }

    fn enter(&mut self, context: &mut Context) {
        self.reading = Some(context.profile.reviews.log());
    }

    fn advance(&mut self, _context: &mut Context) -> Command {
        if let Some(log) = Pending::poll(&mut self.reading) {
            self.reviews = log.reviews;
        }
        Command::Stay
    }

    fn is_loading(&self) -> bool {
        self.reading.is_some()
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        if let MenuEvent::Done(command) = self.menu.handle(intent, context) {
            command
        } else {
            Command::Stay
        }
    }

    fn view<'a>(&'a self, _context: &'a Context) -> Node<'a> {
        let body = if self.reviews.is_empty() {
            column([placeholder(msg!("reviews-empty")).when(!self.is_loading())]).panel()
        } else {
            let panels = row([self.chart().grow_by(4.0), self.habits().grow_by(3.0)]);
            column([self.figures(), panels.gap(Gap::Medium).grow()]).gap(Gap::Medium)
        };
        self.menu.page(body, [])
    }
}
