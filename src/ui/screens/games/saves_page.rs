//! The unfinished games, and the copies kept under a name.

use crate::session::{Session, Solo};
use crate::store::{Pending, SaveEntry, SaveStore};
use crate::trace::ScreenId;
use crate::ui::input::{Intent, Nav};
use crate::ui::layout::{Node, column, stack, text};
use crate::ui::route::Route;
use crate::ui::screen::{Command, Context};
use crate::ui::screens::tabs::Page;
use crate::ui::widgets::dialog::question;
use crate::ui::widgets::hints::{UP_DOWN, hint};
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::page::page;
use crate::ui::widgets::table::{TABLE_ROW_HEIGHT, TableColumn, selectable_table_row, table};
use crate::ui::wording;

/// Left and right move by so many.
const JUMP: isize = 10;
const COLUMNS: [TableColumn; 5] = [
    TableColumn::left("Name", 7.0),
    TableColumn::left("Game", 5.0),
    TableColumn::right("Score", 3.0),
    TableColumn::right("Lines", 2.2),
    TableColumn::right("Saved", 5.5),
];

enum Step {
    Browsing,
    AskingDelete,
    AskingEndOlder,
    /// Those that are left. They go one at a time, so that the player can stop it.
    Ending(Vec<SaveEntry>),
}

pub struct SavesPage {
    /// The tabs, and then an index for each save.
    menu: Menu<Option<usize>>,
    saves: Vec<SaveEntry>,
    step: Step,
    listing: Option<Pending<Vec<SaveEntry>>>,
    /// Gives the unfinished game that is to end, or none once a named copy is deleted.
    removal: Option<Pending<Option<Session<Solo>>>>,
}

impl SavesPage {
    pub fn new() -> Self {
        Self {
            menu: Menu::new([None]),
            saves: Vec::new(),
            step: Step::Browsing,
            listing: None,
            removal: None,
        }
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
                return Command::Open(Route::Resume(Box::new(self.saves[index].clone())));
            }
            (Intent::Nav(Nav::Remove), Some(_), _) => self.step = Step::AskingDelete,
            (Intent::Nav(Nav::Edit), ..) if self.older().next().is_some() => {
                self.step = Step::AskingEndOlder
            }
            (_, Some(index), Some(step)) => {
                let index = index.saturating_add_signed(step * JUMP);
                self.menu.focus_on(1 + index.min(self.saves.len() - 1), context);
            }
            _ => self.menu.navigate(intent, context),
        }
        Command::Stay
    }

    fn question(&self) -> Node<'_> {
        let games = |count: usize| wording::counted(count as u32, "game");
        match (&self.step, self.focused()) {
            (Step::AskingDelete, Some(save)) => {
                let detail = match &save.name {
                    Some(name) => format!("“{name}” would be gone for good."),
                    None => "The game would end here. Its replay is kept.".to_owned(),
                };
                question(
                    "Delete this save?",
                    detail,
                    [hint(Nav::Confirm, "Delete it"), hint(Nav::Back, "Keep it")],
                )
            }
            (Step::AskingEndOlder, _) => question(
                format!("End {}?", games(self.older().count())),
                "Each gets its record and replay. Your latest unfinished game and your named copies stay.",
                [hint(Nav::Confirm, "End them"), hint(Nav::Back, "Keep them")],
            ),
            (Step::Ending(left), _) => question(
                "Ending the older games…",
                format!("{} to go", games(left.len())),
                [hint(Nav::Back, "Stop")],
            ),
            _ => Node::default(),
        }
    }
}

fn remove(save: SaveEntry, store: &SaveStore) -> Pending<Option<Session<Solo>>> {
    match save.name {
        Some(_) => store.delete(save).map(|_| None),
        None => store.open(save).map(|opened| opened.map(Session::of_save)),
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

    fn id(&self) -> ScreenId {
        match self.step {
            Step::Browsing => ScreenId::Saves,
            Step::AskingDelete => ScreenId::DeleteQuestion,
            Step::AskingEndOlder => ScreenId::EndOlderQuestion,
            Step::Ending(_) => ScreenId::EndingOlder,
        }
    }

    fn enter(&mut self, context: &mut Context) {
        if !matches!(self.step, Step::Ending(_)) {
            (self.step, self.listing) = (Step::Browsing, Some(context.profile.saves.list()));
        }
    }

    fn is_loading(&self) -> bool {
        self.listing.is_some() || (self.removal.is_some() && !self.is_busy())
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match (&self.step, intent, self.focused()) {
            (Step::Browsing, ..) => return self.browse(intent, context),
            (Step::AskingDelete, Intent::Nav(Nav::Confirm), Some(save)) => {
                self.removal = Some(remove(save.clone(), &context.profile.saves));
                self.step = Step::Browsing;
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
        if let Some(removed) = Pending::poll(&mut self.removal) {
            if let Some(mut session) = removed {
                session.forfeit();
                session.save(&mut context.profile);
            }
            self.enter(context);
        }
        if let (Step::Ending(left), None) = (&mut self.step, &self.removal) {
            self.removal = left.pop().map(|oldest| remove(oldest, &context.profile.saves));
            if self.removal.is_none() {
                self.step = Step::Browsing;
                self.enter(context);
            }
        }
        if let Some(saves) = Pending::poll(&mut self.listing) {
            self.menu.refill([None].into_iter().chain((0..saves.len()).map(Some)));
            self.saves = saves;
        }
        Command::Stay
    }

    fn view<'a>(&'a self, tabs: Node<'a>, _context: &'a Context) -> Node<'a> {
        let line = |index: usize| {
            let (save, summary) = (&self.saves[index], &self.saves[index].summary);
            let texts = [
                name(save),
                wording::category(summary.category),
                wording::number(summary.score),
                wording::number(summary.lines),
                wording::date_and_time(summary.date),
            ];
            selectable_table_row(&COLUMNS, texts.map(text), self.menu.state(1 + index))
        };
        let empty = if self.is_loading() {
            ""
        } else {
            "A game that you leave waits here. The pause menu can also save a copy under a name."
        };
        let body =
            column([table(&COLUMNS, self.menu.list_after(1, TABLE_ROW_HEIGHT), empty, line)]);
        let keys = [
            hint(UP_DOWN, "Choose"),
            hint(Nav::Confirm, "Play on").when(self.focused().is_some()),
            hint(Nav::Remove, "Delete").when(self.focused().is_some()),
            hint(Nav::Edit, "End older games").when(self.older().next().is_some()),
            hint(Nav::NextPage, "Next page"),
            hint(Nav::Back, "Back"),
        ];
        stack([page(tabs, body.panel(), keys), self.question()])
    }
}
