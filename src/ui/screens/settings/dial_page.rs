//! A page of dials, beside a small live well to try them in.

use std::time::Instant;

use super::dials::{Dial, Dials};
use super::{Page, TRIAL, panels, small_well};
use crate::controls::Action;
use crate::engine::{Mode, Rules, Seed};
use crate::play::{Plan, Solo};
use crate::store::Category;
use crate::ui::canvas::Canvas;

use crate::ui::input::{Intent, Listening, Nav};
use crate::ui::live::Live;
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::sound::Sound;
use crate::ui::widgets::keys::{self, Hint};
use crate::ui::widgets::menu::{self, Menu, ROW_HEIGHT, Row};
use crate::ui::widgets::panel;

#[derive(Clone, Copy)]
enum Entry {
    Tabs,
    Dial(&'static Dial),
    Try,
    Reset,
}

pub struct DialPage {
    dials: &'static Dials,
    menu: Menu<Entry>,
    /// Paused unless the player is trying it.
    trial: Live,
}

impl DialPage {
    pub fn new(dials: &'static Dials, context: &Context) -> Self {
        let entries = [Entry::Tabs]
            .into_iter()
            .chain(dials.dials.iter().map(Entry::Dial))
            .chain([Entry::Try, Entry::Reset]);
        let category = Category { rules: &Rules::MODERN, mode: Mode::Zen };
        let plan = Plan {
            category,
            level: category.rules.first_level(),
            gravity: true,
            seed: Some(Seed(1)),
        };
        let mut solo = Solo::start(plan, context.settings(), context.now);
        solo.pause(context.now);
        Self { dials, menu: Menu::new(entries.collect::<Vec<_>>()), trial: Live::new(solo) }
    }

    fn help(&self) -> &'static str {
        match self.menu.focused() {
            Entry::Tabs => self.dials.about,
            Entry::Dial(dial) => dial.help,
            Entry::Try => "Play in the small well with these settings.",
            Entry::Reset => "Puts everything on this page back as it came.",
        }
    }

    fn navigate(&mut self, nav: Nav, context: &mut Context) {
        match (self.menu.focused(), nav, Intent::Nav(nav).sideways()) {
            (Entry::Dial(dial), _, Some(step)) => {
                context.profile.change_settings(|settings| (dial.turn)(settings, step))
            }
            (Entry::Dial(dial), Nav::Remove, _) => context.profile.change_settings(dial.reset),
            (Entry::Reset, Nav::Confirm, _) => context.profile.change_settings(|settings| {
                self.dials.dials.iter().for_each(|dial| (dial.reset)(settings))
            }),
            (_, Nav::Confirm, _) => self.trial.resume(context),
            _ => return,
        }
        context.play(Sound::Menu);
    }
}

impl Page for DialPage {
    fn is_on_tabs(&self) -> bool {
        matches!(self.menu.focused(), Entry::Tabs) && !self.is_busy()
    }

    fn is_busy(&self) -> bool {
        !self.trial.solo.is_paused()
    }
}

impl Screen for DialPage {
    fn name(&self) -> &'static str {
        if self.is_busy() { "trying" } else { self.dials.name }
    }

    fn has_music(&self) -> bool {
        self.dials.has_music
    }

    fn listening(&self) -> Listening {
        if self.is_busy() { Listening::Game { undo: false } } else { Listening::Menu }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match (self.is_busy(), intent) {
            (true, Intent::Act(Action::Pause) | Intent::Interrupt | Intent::Nav(Nav::Back)) => {
                self.trial.solo.pause(context.now)
            }
            (true, _) => self.trial.handle(intent, context),
            (false, Intent::Nav(Nav::Back)) => return Command::Pop,
            (false, _) => {
                if let Intent::Nav(nav) = intent {
                    self.navigate(nav, context);
                }
                self.menu.navigate(intent, context);
            }
        }
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) {
        self.trial.advance(context);
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        self.trial.deadline(context)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (settings, theme) = (context.settings(), canvas.theme);
        let mut inside = panels(canvas, self.help());
        for (row, entry, focused) in self.menu.rows() {
            let look = match entry {
                Entry::Tabs => continue,
                Entry::Dial(dial) => Row::Choice(dial.name, (dial.show)(settings)),
                Entry::Try => Row::Button("Try it"),
                Entry::Reset => Row::Button("Back to the defaults"),
            };
            menu::draw_row(
                canvas,
                inside.cut_top(ROW_HEIGHT),
                &look,
                row,
                focused && !self.is_busy(),
            );
        }
        self.trial.draw(canvas, &small_well(canvas), None, settings);
        if self.is_busy() {
            canvas.outline(TRIAL, panel::RADIUS, 2.0, theme.accent);
            return keys::footer_of(
                canvas,
                &[Hint::action(
                    Action::Pause,
                    &settings.bindings,
                    canvas.device,
                    "Back to the settings",
                )],
            );
        }
        let confirm = if matches!(self.menu.focused(), Entry::Reset) { "Reset" } else { "Try it" };
        keys::footer(
            canvas,
            &[
                (&[Nav::Up, Nav::Down], "Choose"),
                (&[Nav::Left, Nav::Right], "Change"),
                (&[Nav::Confirm], confirm),
                (&[Nav::Remove], "Default"),
                (&[Nav::NextPage], "Next page"),
                (&[Nav::Back], "Back"),
            ],
        );
    }
}
