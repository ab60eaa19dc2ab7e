//! The unfinished games, and the copies kept under a name.

use super::{Column, nothing_here, table_heading, table_row};
use crate::store::{SaveEntry, Saves};
use crate::ui::canvas::Canvas;
use crate::ui::input::{Intent, Nav};
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::screens::PlayScreen;
use crate::ui::screens::tabs::Page;
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::{keys, panel};
use crate::ui::wording;

const SHOWN_ROWS: usize = 12;
const COLUMNS: [Column; 5] = [
    ("Name", 226.0, true),
    ("Game", 170.0, true),
    ("Score", 104.0, false),
    ("Lines", 76.0, false),
    ("Saved", 188.0, false),
];

pub struct SavesPage {
    /// The tabs, and then an index for each save.
    menu: Menu<Option<usize>>,
    saves: Vec<SaveEntry>,
    asking_delete: bool,
}

impl SavesPage {
    pub fn new() -> Self {
        Self { menu: Menu::new([None]), saves: Vec::new(), asking_delete: false }
    }

    fn focused(&self) -> Option<&SaveEntry> {
        self.saves.get(self.menu.focused()?)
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
        self.asking_delete
    }
}

impl Screen for SavesPage {
    fn name(&self) -> &'static str {
        if self.asking_delete { "delete?" } else { "saves" }
    }

    fn enter(&mut self, context: &mut Context) {
        (self.saves, self.asking_delete) = (context.profile.all_saves(), false);
        self.menu.refill([None].into_iter().chain((0..self.saves.len()).map(Some)));
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match (self.asking_delete, intent, self.focused()) {
            (true, Intent::Nav(Nav::Confirm), Some(save)) => {
                if save.name.is_some() {
                    context.profile.or_complain(Saves::delete(save));
                } else if let Some(mut game) = PlayScreen::resume(save, context) {
                    game.end(context);
                }
                self.enter(context);
            }
            (true, Intent::Nav(Nav::Back), _) => self.asking_delete = false,
            (true, ..) => {}
            (_, Intent::Nav(Nav::Back), _) => return Command::Pop,
            (_, Intent::Nav(Nav::Confirm), Some(save)) => {
                return PlayScreen::resume(save, context).map_or(Command::Stay, Command::push);
            }
            (_, Intent::Nav(Nav::Remove), Some(_)) => self.asking_delete = true,
            _ => self.menu.navigate(intent, context),
        }
        Command::Stay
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
        for (row, _, focused) in self.menu.visible_rows(1, SHOWN_ROWS) {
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
        let acts: &[(&[Nav], &str)] = match self.focused() {
            Some(_) => &[(&[Nav::Confirm], "Play on"), (&[Nav::Remove], "Delete")],
            None => &[],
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
        if let Some(save) = self.focused().filter(|_| self.asking_delete) {
            let detail = save
                .name
                .as_ref()
                .map_or("The game would end here. Its replay is kept.".to_owned(), |name| {
                    format!("“{name}” would be gone for good.")
                });
            panel::question(
                canvas,
                "Delete this save?",
                &detail,
                &[(&[Nav::Confirm], "Delete it"), (&[Nav::Back], "Keep it")],
            );
        }
    }
}
