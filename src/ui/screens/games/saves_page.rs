//! The unfinished games, and the copies kept under a name.

use std::time::Instant;

use super::{Column, nothing_here, page_marks, table_heading, table_row};
use crate::session::Autosave;
use crate::store::{SaveEntry, Saves};
use crate::trace::ScreenId;
use crate::ui::canvas::Canvas;
use crate::ui::input::{Intent, Nav};
use crate::ui::route::Route;
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::screens::tabs::Page;
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::{keys, panel};
use crate::ui::wording;

const SHOWN_ROWS: usize = 11;
const COLUMNS: [Column; 5] = [
    ("Name", 226.0, true),
    ("Game", 170.0, true),
    ("Score", 104.0, false),
    ("Lines", 76.0, false),
    ("Saved", 188.0, false),
];

enum Step {
    Browsing,
    AskingDelete,
    AskingEndOlder,
    /// One goes with each frame, so that the window stays alive through hundreds.
    Ending(Vec<SaveEntry>),
}

pub struct SavesPage {
    /// The tabs, and then an index for each save.
    menu: Menu<Option<usize>>,
    saves: Vec<SaveEntry>,
    step: Step,
}

impl SavesPage {
    pub fn new() -> Self {
        Self { menu: Menu::new([None]), saves: Vec::new(), step: Step::Browsing }
    }

    fn focused(&self) -> Option<&SaveEntry> {
        self.saves.get(self.menu.focused()?)
    }

    /// The unfinished games but the one that Continue offers, newest first.
    fn older(&self) -> impl Iterator<Item = &SaveEntry> {
        self.saves.iter().filter(|save| save.name.is_none() && !save.in_use).skip(1)
    }

    fn browse(&mut self, intent: Intent, context: &mut Context) -> Command {
        match (intent, self.menu.focused(), intent.sideways()) {
            (Intent::Nav(Nav::Back), ..) => return Command::Pop,
            (Intent::Nav(Nav::Confirm), Some(index), _) => {
                return Command::Open(Route::Resume(self.saves[index].clone()));
            }
            (Intent::Nav(Nav::Remove), Some(_), _) => self.step = Step::AskingDelete,
            (Intent::Nav(Nav::Edit), ..) if self.older().next().is_some() => {
                self.step = Step::AskingEndOlder
            }
            (_, Some(index), Some(step)) => {
                let index = index.saturating_add_signed(step * SHOWN_ROWS as isize);
                self.menu.focus_on(1 + index.min(self.saves.len() - 1), context);
            }
            _ => self.menu.navigate(intent, context),
        }
        Command::Stay
    }

    fn draw_question(&self, canvas: &mut Canvas) {
        let games = |count: usize| wording::counted(count as u32, "game");
        match (&self.step, self.focused()) {
            (Step::AskingDelete, Some(save)) => {
                panel::question(
                    canvas,
                    "Delete this save?",
                    &save.name.as_ref().map_or(
                        "The game would end here. Its replay is kept.".to_owned(),
                        |name| format!("“{name}” would be gone for good."),
                    ),
                    &[(&[Nav::Confirm], "Delete it"), (&[Nav::Back], "Keep it")],
                )
            }
            (Step::AskingEndOlder, _) => panel::question(
                canvas,
                &format!("End {}?", games(self.older().count())),
                "Each gets its record and replay. Your latest unfinished game and your named copies stay.",
                &[(&[Nav::Confirm], "End them"), (&[Nav::Back], "Keep them")],
            ),
            (Step::Ending(left), _) => panel::question(
                canvas,
                "Ending the older games…",
                &format!("{} to go", games(left.len())),
                &[(&[Nav::Back], "Stop")],
            ),
            _ => {}
        }
    }
}

fn name(save: &SaveEntry) -> String {
    match &save.name {
        Some(name) => name,
        None if save.in_use => "Being played",
        None if save.marks.taken_over => "Unfinished, not ranked",
        None => "Unfinished game",
    }
    .to_owned()
}

impl Page for SavesPage {
    fn is_on_tabs(&self) -> bool {
        self.menu.focused().is_none()
    }

    fn is_busy(&self) -> bool {
        !matches!(self.step, Step::Browsing)
    }
}

impl Screen for SavesPage {
    fn id(&self) -> ScreenId {
        match self.step {
            Step::Browsing => ScreenId::Saves,
            Step::AskingDelete => ScreenId::DeleteQuestion,
            Step::AskingEndOlder => ScreenId::EndOlderQuestion,
            Step::Ending(_) => ScreenId::EndingOlder,
        }
    }

    fn enter(&mut self, context: &mut Context) {
        self.saves = context.profile.all_saves();
        self.menu.refill([None].into_iter().chain((0..self.saves.len()).map(Some)));
        if !matches!(self.step, Step::Ending(_)) {
            self.step = Step::Browsing;
        }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match (&self.step, intent, self.focused()) {
            (Step::Browsing, ..) => return self.browse(intent, context),
            (Step::AskingDelete, Intent::Nav(Nav::Confirm), Some(save)) => {
                match save.name {
                    Some(_) => _ = context.profile.or_report(Saves::delete(save)),
                    None => Autosave::end(save, &mut context.profile),
                }
                self.enter(context);
            }
            (Step::AskingEndOlder, Intent::Nav(Nav::Confirm), _) => {
                self.step = Step::Ending(self.older().cloned().collect())
            }
            (_, Intent::Nav(Nav::Back), _) => {
                self.step = Step::Browsing;
                self.enter(context);
            }
            _ => {}
        }
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        let Step::Ending(left) = &mut self.step else { return Command::Stay };
        match left.pop() {
            Some(oldest) => Autosave::end(&oldest, &mut context.profile),
            None => {
                self.step = Step::Browsing;
                self.enter(context);
            }
        }
        Command::Stay
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        matches!(self.step, Step::Ending(_)).then_some(context.now)
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        panel::panel(canvas, panel::BODY);
        let mut inside = panel::BODY.inset(16.0, 12.0);
        table_heading(canvas, &mut inside, &COLUMNS);
        if self.saves.is_empty() {
            nothing_here(
                canvas,
                inside,
                "A game that you leave waits here. The pause menu can also save a copy under a name.",
            );
        }
        let shown = || self.menu.visible_rows(1, SHOWN_ROWS);
        page_marks(canvas, inside, shown().map(|row| row.0 - 1), self.saves.len());
        for (row, _, focused) in shown() {
            let (save, summary) = (&self.saves[row - 1], &self.saves[row - 1].summary);
            let texts = [
                name(save),
                wording::category(summary.category),
                wording::number(summary.score),
                wording::number(summary.lines),
                wording::date_and_time(summary.date),
            ];
            table_row(canvas, &mut inside, &COLUMNS, &texts, row, focused);
        }
        let mut hints: Vec<(&[Nav], &str)> = vec![(&[Nav::Up, Nav::Down], "Choose")];
        if self.focused().is_some() {
            hints.extend([(&[Nav::Confirm][..], "Play on"), (&[Nav::Remove], "Delete")]);
        }
        hints.extend(self.older().next().map(|_| (&[Nav::Edit][..], "End older games")));
        hints.extend([(&[Nav::NextPage][..], "Next page"), (&[Nav::Back], "Back")]);
        keys::footer(canvas, &hints);
        self.draw_question(canvas);
    }
}
