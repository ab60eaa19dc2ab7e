//! The menu of one page among several. Its first row is the tabs, and has no entry.

use super::hints::{KeyHint, hint};
use super::menu::{Menu, MenuEvent, cycled};
use super::menu_row::{ROW_HEIGHT, RowState};
use super::page::{page, title_bar_with};
use super::table::{TABLE_ROW_HEIGHT, TableColumn, table, table_row};
use crate::controls::Side;
use crate::i18n::{Message, msg};
use crate::skin::Sound;
use crate::ui::input::{Intent, MenuPosition, Nav};
use crate::ui::layout::{Align, Gap, Highlight, Ink, Node, row, text};
use crate::ui::route::{Route, Tab};
use crate::ui::screen::{Command, Context};

/// Each screen's title, and its pages.
const SCREENS: [(Message, &[(Tab, Message)]); 3] = [
    (
        msg!("profile"),
        &[
            (Tab::Overview, msg!("overview")),
            (Tab::Records, msg!("records")),
            (Tab::Replays, msg!("replays")),
            (Tab::Progress, msg!("progress")),
            (Tab::Coach, msg!("coach")),
            (Tab::Saves, msg!("saves")),
        ],
    ),
    (
        msg!("settings"),
        &[
            (Tab::General, msg!("tab-general")),
            (Tab::Handling, msg!("tab-handling")),
            (Tab::Keys, msg!("keys")),
            (Tab::Pad, msg!("tab-pad")),
            (Tab::Board, msg!("tab-board")),
            (Tab::Display, msg!("tab-display")),
            (Tab::Skin, msg!("tab-skin")),
        ],
    ),
    (
        msg!("keys-for-two"),
        &[
            (Tab::SharedKeys(Side::Left), msg!("player-left")),
            (Tab::SharedKeys(Side::Right), msg!("player-right")),
        ],
    ),
];
const NARROWEST_TAB: f32 = 84.0;
/// In a table, left and right move by so many rows.
const JUMP: isize = 10;

pub struct TabbedMenu<T> {
    tab: Tab,
    pub rows: Menu<Option<T>>,
}

impl<T: Copy> TabbedMenu<T> {
    pub fn new(tab: Tab, entries: impl IntoIterator<Item = T>) -> Self {
        let mut menu = Self { tab, rows: Menu::new([None]) };
        menu.refill(entries);
        menu
    }

    pub fn refill(&mut self, entries: impl IntoIterator<Item = T>) {
        self.rows.refill([None].into_iter().chain(entries.into_iter().map(Some)));
    }

    /// None on the tabs.
    pub fn focused(&self) -> Option<T> {
        self.rows.focused()
    }

    pub fn entries(&self) -> impl Iterator<Item = (T, RowState)> {
        self.rows.entries().filter_map(|(entry, state)| Some((entry?, state)))
    }

    fn screen(&self) -> (Message, &'static [(Tab, Message)]) {
        let found = SCREENS.into_iter().find(|(_, tabs)| tabs.iter().any(|tab| tab.0 == self.tab));
        found.expect("every tab is in SCREENS")
    }

    /// As `Menu::handle`, and it turns the pages.
    pub fn handle(&mut self, intent: Intent, context: &mut Context) -> MenuEvent<Option<T>> {
        let tabs = Vec::from_iter(self.screen().1.iter().map(|tab| tab.0));
        let next = match (intent, intent.sideways()) {
            (Intent::Nav(Nav::NextPage), _) => cycled(&tabs, self.tab, 1),
            (Intent::Nav(Nav::PreviousPage), _) => cycled(&tabs, self.tab, -1),
            (_, Some(step)) if self.focused().is_none() => cycled(&tabs, self.tab, step),
            (Intent::Focus(MenuPosition { row: 0, column }), _) if column < tabs.len() => {
                tabs[column]
            }
            _ => return self.rows.handle(intent, context),
        };
        context.play(Sound::Menu);
        MenuEvent::Done(Command::Replace(Route::Tab(next)))
    }

    /// Moves far through a table, which follows `above` other entries.
    pub fn jump(&mut self, above: usize, step: isize, context: &mut Context) {
        let list = self.rows.list_after(1 + above, TABLE_ROW_HEIGHT);
        let index = list.focus.saturating_add_signed(step * JUMP).min(list.count - 1);
        self.rows.focus_on(1 + above + index, context);
    }

    /// The entries after the first `above`, with every other one shaded.
    pub fn table<'a, Cells: IntoIterator<Item = Node<'a>>>(
        &'a self,
        above: usize,
        columns: impl AsRef<[TableColumn]> + 'a,
        empty: Message,
        cells: impl Fn(usize, RowState) -> Cells + 'a,
    ) -> Node<'a> {
        let header = columns.as_ref().to_vec();
        let line = move |index: usize| {
            let state = self.rows.state(1 + above + index);
            let line = state.selectable(table_row(columns.as_ref(), cells(index, state)));
            match state.is_focused {
                true => line.bold(),
                false => line.fill((index % 2 == 1).then_some(Ink::Faint)),
            }
        };
        table(&header, self.rows.list_after(1 + above, TABLE_ROW_HEIGHT), empty, line)
    }

    /// The whole window. The keys for the next page and for Back follow `keys`.
    pub fn page<'a>(
        &self,
        body: Node<'a>,
        keys: impl IntoIterator<Item = KeyHint<'a>>,
    ) -> Node<'a> {
        let usual = [hint(Nav::NextPage, msg!("next-page")), hint(Nav::Back, msg!("back"))];
        page(self.header(self.rows.state(0)), body, keys.into_iter().chain(usual))
    }

    pub fn header<'a>(&self, state: RowState) -> Node<'a> {
        let (title, tabs) = self.screen();
        let tab = |(column, (tab, name)): (usize, &(Tab, Message))| {
            let (fill, ink) = match (*tab == self.tab, state.is_focused) {
                (true, true) => (Some(Ink::Accent), Ink::OnAccent),
                (true, false) => (Some(Ink::Line), Ink::Accent),
                (false, _) => (None, Ink::Quiet),
            };
            let name = text(name.clone()).bold().ink(ink).text_align(Align::Centre);
            let name = name.min_width(NARROWEST_TAB).padding_x(Gap::Medium).fill(fill);
            name.highlight(fill.map(|_| Highlight::Tab)).on_click(state.hover(column))
        };
        title_bar_with(title, row(tabs.iter().enumerate().map(tab)).height(ROW_HEIGHT))
    }
}
