//! The settings, a page at a time. Every change applies and is stored at once.

mod binding_page;
mod dial_page;
mod dials;
mod skin_page;

use std::time::Instant;

use strum::VariantArray;

use self::binding_page::BindingPage;
use self::dial_page::DialPage;
use self::skin_page::SkinPage;
use crate::controls::Device;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::geometry::Area;
use crate::ui::input::{Intent, Listening};
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::skins::SkinChoice;
use crate::ui::sound::Sound;
use crate::ui::widgets::well::Well;
use crate::ui::widgets::{menu, panel};

const LIST: Area = Area { width: 528.0, ..panel::BODY };
const TRIAL: Area = Area { x: 610.0, width: 280.0, ..panel::BODY };

#[derive(Clone, Copy, PartialEq, strum::Display, strum::VariantArray)]
enum Tab {
    Handling,
    Keys,
    Pad,
    Display,
    Skin,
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
            Tab::Skin => Box::new(SkinPage::new(context)),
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

    fn skin_on_trial(&self, context: &Context) -> Option<SkinChoice> {
        self.page.skin_on_trial(context)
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

/// A panel for a list over its help, and one for a well; gives the room for the list.
fn panels(canvas: &mut Canvas, help: &str) -> Area {
    panel::panel(canvas, LIST);
    panel::panel(canvas, TRIAL);
    let mut inside = LIST.inset(16.0, 12.0);
    let mut foot = inside.cut_bottom(96.0).inset(16.0, 0.0);
    canvas.rule(foot.cut_top(8.0), canvas.theme.line());
    canvas.paragraph(foot, help, Style::new(16.0, canvas.theme.quiet()));
    inside
}

fn small_well(canvas: &Canvas) -> Well {
    Well::at(canvas, (TRIAL.centre().0, TRIAL.bottom() - 24.0), 23.0)
}
