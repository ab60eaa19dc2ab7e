//! A screen made of pages.

use std::time::Instant;

use crate::skin::{SkinChoice, Sound};
use crate::trace::ScreenId;
use crate::ui::canvas::Canvas;
use crate::ui::input::{InputMode, Intent, Nav, Spot};
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::widgets::menu;

/// A screen under the tabs, which are the first row of its menu.
pub trait Page: Screen {
    fn is_on_tabs(&self) -> bool;

    /// Whether it is in the middle of something, and the tabs must not turn.
    fn is_busy(&self) -> bool {
        false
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
            Intent::Focus(Spot { row: 0, column }) => Some(column),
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

    fn skin_on_trial(&self, context: &Context) -> Option<SkinChoice> {
        self.page.skin_on_trial(context)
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

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let names: Vec<_> = self.tabs.iter().map(|tab| tab.0).collect();
        menu::tabs(canvas, self.title, &names, self.current, self.page.is_on_tabs());
        self.page.draw(canvas, context);
    }
}
