//! The best ten of each rule set and mode.

use strum::VariantArray;

use crate::engine::{Mode, Rules};
use crate::store::{Category, Record};
use crate::ui::canvas::{Canvas, Style};
use crate::ui::geometry::Area;
use crate::ui::input::{Intent, Nav};
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::sound::Sound;
use crate::ui::widgets::menu::{Menu, Row, cycled};
use crate::ui::widgets::{keys, panel};
use crate::ui::wording;

const TABLE_ROW: f32 = 38.0;

#[derive(Clone, Copy, strum::VariantArray)]
enum Entry {
    Mode,
    Rules,
}

pub struct RecordsScreen {
    menu: Menu<Entry>,
    category: Category,
}

impl RecordsScreen {
    pub fn new(category: Category) -> Self {
        Self { menu: Menu::new(Entry::VARIANTS), category }
    }

    fn look(&self, entry: Entry) -> Row {
        match entry {
            Entry::Mode => Row::Choice("Mode", wording::capitalised(self.category.mode)),
            Entry::Rules => Row::Choice("Rules", wording::capitalised(self.category.rules.name)),
        }
    }
}

impl Screen for RecordsScreen {
    fn name(&self) -> &'static str {
        "records"
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        if intent == Intent::Nav(Nav::Back) {
            return Command::Pop;
        }
        if let Intent::Nav(nav) = intent
            && let Some(step) = nav.sideways()
        {
            let Category { rules, mode } = &mut self.category;
            match self.menu.focused() {
                Entry::Mode => *mode = cycled(Mode::VARIANTS, *mode, step),
                Entry::Rules => *rules = cycled(&Rules::ALL, rules, step),
            }
            context.play(Sound::Menu);
        }
        self.menu.navigate(intent, context);
        Command::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let theme = canvas.theme;
        panel::header(canvas, "Records");
        panel::panel(canvas, panel::BODY);
        let mut inside = panel::BODY.inset(16.0, 12.0);
        self.menu.draw(canvas, &mut inside, |entry| self.look(entry));
        inside.cut_top(10.0);
        canvas.rule(inside.cut_top(4.0), theme.line());

        let (first, second) =
            if self.category.is_race() { ("TIME", "SCORE") } else { ("SCORE", "TIME") };
        let headings = ["", first, second, "LINES", "PIECES", "DATE", ""].map(str::to_owned);
        table_row(
            canvas,
            inside.cut_top(TABLE_ROW),
            &headings,
            Style::new(14.0, theme.quiet()).bold(),
        );
        let mut records = context.profile.records().table(self.category).peekable();
        if records.peek().is_none() {
            let message = format!(
                "Finish a {} to set the first record.",
                wording::category(self.category).to_lowercase()
            );
            canvas.paragraph(inside, &message, Style::new(18.0, theme.quiet()).centred());
        }
        for (place, record) in (1..).zip(records) {
            let row = inside.cut_top(TABLE_ROW);
            if place % 2 == 1 {
                canvas.rounded(row, 6.0, theme.text.faded(0.05));
            }
            let style = if place == 1 {
                Style::new(18.0, theme.accent).bold()
            } else {
                Style::new(18.0, theme.text)
            };
            table_row(canvas, row, &cells(place, record), style);
        }
        keys::footer(
            canvas,
            &[
                (&[Nav::Up, Nav::Down], "Choose"),
                (&[Nav::Left, Nav::Right], "Change"),
                (&[Nav::Back], "Back"),
            ],
        );
    }
}

fn cells(place: u32, record: &Record) -> [String; 7] {
    let other = if record.category.is_race() {
        wording::number(record.score)
    } else {
        wording::time(record.time)
    };
    [
        place.to_string(),
        wording::result(record.category, record.result()),
        other,
        wording::number(record.lines),
        wording::number(record.pieces),
        wording::date(record.date),
        wording::marks(record),
    ]
}

fn table_row(canvas: &mut Canvas, mut row: Area, cells: &[String; 7], style: Style) {
    for (cell, width) in cells.iter().zip([38.0, 130.0, 110.0, 90.0, 90.0, 140.0, 174.0]) {
        canvas.text(row.cut_left(width).inset(4.0, 0.0), cell, style.right());
    }
}
