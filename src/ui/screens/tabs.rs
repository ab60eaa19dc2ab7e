//! A screen made of pages.

use std::time::Instant;

use crate::skin::{SkinChoice, Sound};
use crate::trace::ScreenId;
use crate::ui::input::{InputMode, Intent, MenuPosition, Nav};
use crate::ui::layout::Node;
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::widgets::page::TabBar;

/// What lies under the tabs, which are the first row of its menu.
pub trait Page {
    fn is_on_tabs(&self) -> bool;

    /// Whether it is in the middle of something, and the tabs must not turn.
    fn is_busy(&self) -> bool {
        false
    }

    /// The whole window, with `tabs` as its header.
    fn view<'a>(&'a self, tabs: Node<'a>, context: &'a Context) -> Node<'a>;

    // The rest are as in `Screen`.

    fn id(&self) -> ScreenId;

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command;

    fn input_mode(&self) -> InputMode {
        InputMode::Menu
    }

    fn enter(&mut self, _context: &mut Context) {}

    fn advance(&mut self, _context: &mut Context) -> Command {
        Command::Stay
    }

    fn is_loading(&self) -> bool {
        false
    }

    fn deadline(&self, _context: &Context) -> Option<Instant> {
        None
    }

    fn has_music(&self) -> bool {
        false
    }

    fn previewed_skin(&self, _context: &Context) -> Option<SkinChoice> {
        None
    }
}

/// A page's name, and how to open it.
pub type Tab = (&'static str, fn(&mut Context) -> Box<dyn Page>);

pub struct Tabs {
    title: &'static str,
    tabs: &'static [Tab],
    current: usize,
    page: Box<dyn Page>,
}

impl Tabs {
    pub fn new(title: &'static str, tabs: &'static [Tab], context: &mut Context) -> Self {
        Self { title, tabs, current: 0, page: tabs[0].1(context) }
    }

    fn turned_to(&self, intent: Intent) -> Option<usize> {
        let beside = |step: isize| {
            (self.current as isize + step).rem_euclid(self.tabs.len() as isize) as usize
        };
        match intent {
            _ if self.page.is_busy() => None,
            Intent::Nav(Nav::NextPage) => Some(beside(1)),
            Intent::Nav(Nav::PreviousPage) => Some(beside(-1)),
            Intent::Nav(_) if self.page.is_on_tabs() => intent.sideways().map(beside),
            Intent::Focus(MenuPosition { row: 0, column }) => Some(column),
            _ => None,
        }
    }
}

impl Screen for Tabs {
    fn id(&self) -> ScreenId {
        self.page.id()
    }

    fn input_mode(&self) -> InputMode {
        self.page.input_mode()
    }

    fn has_music(&self) -> bool {
        self.page.has_music()
    }

    fn previewed_skin(&self, context: &Context) -> Option<SkinChoice> {
        self.page.previewed_skin(context)
    }

    fn enter(&mut self, context: &mut Context) {
        self.page.enter(context);
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let Some(index) = self.turned_to(intent).filter(|&index| index < self.tabs.len()) else {
            return self.page.handle(intent, context);
        };
        (self.current, self.page) = (index, self.tabs[index].1(context));
        self.enter(context);
        context.play(Sound::Menu);
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        self.page.advance(context)
    }

    fn is_loading(&self) -> bool {
        self.page.is_loading()
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        self.page.deadline(context)
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let names = self.tabs.iter().map(|tab| tab.0).collect();
        let tabs = TabBar {
            title: self.title,
            names,
            current: self.current,
            is_focused: self.page.is_on_tabs(),
        };
        self.page.view(tabs.view(), context)
    }
}
