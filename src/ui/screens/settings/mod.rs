//! The settings, a page at a time. Every change applies and is stored at once.

mod binding_page;
mod dial_page;
mod dials;

use std::time::Instant;

use strum::VariantArray;

use self::binding_page::BindingPage;
use self::dial_page::DialPage;
use crate::controls::Device;
use crate::ui::canvas::Canvas;
use crate::ui::input::{Intent, Listening};
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::sound::Sound;
use crate::ui::widgets::menu;

#[derive(Clone, Copy, PartialEq, strum::Display, strum::VariantArray)]
enum Tab {
    Handling,
    Keys,
    Pad,
    Display,
    Sound,
}

/// A screen under the tabs, which are the first row of its menu.
trait Page: Screen {
    fn is_on_tabs(&self) -> bool;

    /// Whether it is in the middle of something, and the tabs must not turn.
    fn is_busy(&self) -> bool;
}

pub struct SettingsScreen {
    tab: Tab,
    page: Box<dyn Page>,
}

impl SettingsScreen {
    pub fn new(context: &Context) -> Self {
        Self::on(Tab::Handling, context)
    }

    fn on(tab: Tab, context: &Context) -> Self {
        let page: Box<dyn Page> = match tab {
            Tab::Handling => Box::new(DialPage::new(&dials::HANDLING, context)),
            Tab::Keys => Box::new(BindingPage::new(Device::Keyboard)),
            Tab::Pad => Box::new(BindingPage::new(Device::Pad)),
            Tab::Display => Box::new(DialPage::new(&dials::DISPLAY, context)),
            Tab::Sound => Box::new(DialPage::new(&dials::SOUND, context)),
        };
        Self { tab, page }
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        self.page.name()
    }

    fn listening(&self) -> Listening {
        self.page.listening()
    }

    fn has_music(&self) -> bool {
        self.tab == Tab::Sound
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let turned = menu::turned_page(Tab::VARIANTS, self.tab, intent, self.page.is_on_tabs());
        let Some(tab) = turned.filter(|_| !self.page.is_busy()) else {
            return self.page.handle(intent, context);
        };
        *self = Self::on(tab, context);
        context.play(Sound::Menu);
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) {
        self.page.advance(context);
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        self.page.deadline(context)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let names: Vec<_> = Tab::VARIANTS.iter().map(Tab::to_string).collect();
        menu::tabs(canvas, "Settings", &names, self.tab as usize, self.page.is_on_tabs());
        self.page.draw(canvas, context);
    }
}
