//! The unfinished games, and the copies kept under a name.

use crate::i18n::date_and_time;
use crate::session::{Session, Solo};
use crate::store::{Pending, SaveEntry, SaveStore};
use crate::ui::prelude::*;
use crate::ui::route::Tab;
use crate::ui::widgets::dialog::question;
use crate::ui::widgets::tabbed_menu::TabbedMenu;
use crate::ui::widgets::table::TableColumn;
use crate::ui::wording::stored;

const COLUMNS: [TableColumn; 5] = [
    TableColumn::left(msg!("name"), 7.0),
    TableColumn::left(msg!("game"), 5.0),
    TableColumn::right(msg!("score"), 3.0),
    TableColumn::right(msg!("line-count"), 2.2),
    TableColumn::right(msg!("saved-on"), 5.5),
];

enum SavesStep {
    Browsing,
    AskingDelete,
    AskingEndOlder,
    /// Those that are left. They go one at a time, so that the player can stop it.
    Ending(Vec<SaveEntry>),
}

pub struct SavesPage {
    /// An index for each save.
    menu: TabbedMenu<usize>,
    saves: Vec<SaveEntry>,
    step: SavesStep,
    listing: Option<Pending<Vec<SaveEntry>>>,
    /// Gives the unfinished game that is to end, or none once a named copy is deleted.
    removal: Option<Pending<Option<Session<Solo>>>>,
}

impl SavesPage {
    pub fn new() -> Self {
        Self {
            menu: TabbedMenu::new(Tab::Saves, []),
            saves: Vec::new(),
            step: SavesStep::Browsing,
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
        match self.menu.handle(intent, context) {
            MenuEvent::Done(command) => return command,
            MenuEvent::Chosen(Some(index)) => {
                return Command::Open(Route::Resume(Box::new(self.saves[index].clone())));
            }
            MenuEvent::Changed(Some(_), step) => self.menu.jump(0, step, context),
            MenuEvent::Other(Some(_), Nav::Remove) => self.step = SavesStep::AskingDelete,
            MenuEvent::Other(_, Nav::Edit) if self.older().next().is_some() => {
                self.step = SavesStep::AskingEndOlder
            }
            _ => {}
        }
        Command::Stay
    }

    fn question(&self) -> Node<'_> {
        match (&self.step, self.focused()) {
            (SavesStep::AskingDelete, Some(save)) => {
                let detail = match &save.name {
                    Some(_) => msg!("save-delete-named", name = name(save)),
                    None => msg!("save-delete-unfinished"),
                };
                question(
                    msg!("save-delete-question"),
                    detail,
                    [
                        hint(Nav::Confirm, msg!("save-delete-yes")),
                        hint(Nav::Back, msg!("save-delete-no")),
                    ],
                )
            }
            (SavesStep::AskingEndOlder, _) => question(
                msg!("saves-end-question", count = self.older().count()),
                msg!("saves-end-detail"),
                [hint(Nav::Confirm, msg!("saves-end-yes")), hint(Nav::Back, msg!("saves-end-no"))],
            ),
            (SavesStep::Ending(left), _) => question(
                msg!("saves-ending"),
                msg!("saves-ending-left", count = left.len()),
                [hint(Nav::Back, msg!("stop"))],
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

fn name(save: &SaveEntry) -> Message {
    match &save.name {
        Some(name) => stored::save_name(name, &save.summary),
        None if save.in_use => msg!("save-in-use"),
        None if save.marks.taken_over => msg!("save-unranked"),
        None => msg!("save-unfinished"),
    }
}

impl Screen for SavesPage {
    fn id(&self) -> ScreenId {
        match self.step {
            SavesStep::Browsing => ScreenId::Saves,
            SavesStep::AskingDelete => ScreenId::DeleteQuestion,
            SavesStep::AskingEndOlder => ScreenId::EndOlderQuestion,
            SavesStep::Ending(_) => ScreenId::EndingOlder,
        }
    }

    fn enter(&mut self, context: &mut Context) {
        if !matches!(self.step, SavesStep::Ending(_)) {
            (self.step, self.listing) = (SavesStep::Browsing, Some(context.profile.saves.list()));
        }
    }

    fn is_loading(&self) -> bool {
        self.listing.is_some()
            || (self.removal.is_some() && matches!(self.step, SavesStep::Browsing))
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match (&self.step, intent, self.focused()) {
            (SavesStep::Browsing, ..) => return self.browse(intent, context),
            (SavesStep::AskingDelete, Intent::Nav(Nav::Confirm), Some(save)) => {
                self.removal = Some(remove(save.clone(), &context.profile.saves));
                self.step = SavesStep::Browsing;
            }
            (SavesStep::AskingEndOlder, Intent::Nav(Nav::Confirm), _) => {
                self.step = SavesStep::Ending(self.older().cloned().collect())
            }
            (_, Intent::Nav(Nav::Back), _) => {
                self.step = SavesStep::Browsing;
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
        if let (SavesStep::Ending(left), None) = (&mut self.step, &self.removal) {
            self.removal = left.pop().map(|oldest| remove(oldest, &context.profile.saves));
            if self.removal.is_none() {
                self.step = SavesStep::Browsing;
                self.enter(context);
            }
        }
        if let Some(saves) = Pending::poll(&mut self.listing) {
            self.menu.refill(0..saves.len());
            self.saves = saves;
        }
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let cells = |index: usize, _| {
            let (save, summary) = (&self.saves[index], &self.saves[index].summary);
            [
                name(save),
                wording::past_category(summary.category, &context.profile.rules),
                number(summary.score),
                number(summary.lines),
                date_and_time(summary.date),
            ]
            .map(text)
        };
        let empty = if self.is_loading() { Message::EMPTY } else { msg!("saves-empty") };
        let body = column([self.menu.table(0, COLUMNS, empty, cells)]);
        let keys = [
            hint(UP_DOWN, msg!("choose")),
            hint(Nav::Confirm, msg!("play-on")).when(self.focused().is_some()),
            hint(Nav::Remove, msg!("delete")).when(self.focused().is_some()),
            hint(Nav::Edit, msg!("saves-end-older")).when(self.older().next().is_some()),
        ];
        stack([self.menu.page(body.panel(), keys), self.question()])
    }
}
