//! A page of dials, beside a small live well to try them in.

use std::time::Instant;

use super::rows::{SettingRow, SettingRows};
use super::{Page, TRIAL, panels, small_well};
use crate::controls::Action;
use crate::engine::{Mode, RuleSetName, Seed};
use crate::session::{Plan, Solo};
use crate::store::Category;
use crate::trace::ScreenId;
use crate::ui::canvas::Canvas;

use crate::skin::Sound;
use crate::ui::input::{InputMode, Intent, Nav};
use crate::ui::live::Live;
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::widgets::keys::{self, Hint};
use crate::ui::widgets::menu::{self, Menu, ROW_HEIGHT, Row};
use crate::ui::widgets::panel;

#[derive(Clone, Copy)]
enum PageRow {
    Tabs,
    SettingRow(&'static SettingRow),
    Try,
    Reset,
}

pub struct RowPage {
    rows: &'static SettingRows,
    menu: Menu<PageRow>,
    /// Paused unless the player is trying it.
    trial: Live,
}

impl RowPage {
    pub fn new(rows: &'static SettingRows, context: &Context) -> Self {
        let entries = [PageRow::Tabs]
            .into_iter()
            .chain(rows.rows.iter().map(PageRow::SettingRow))
            .chain([PageRow::Try, PageRow::Reset]);
        let category = Category { rules: RuleSetName::MODERN, mode: Mode::ZEN };
        let plan = Plan {
            category,
            level: category.rules.latest().first_level(),
            gravity: true,
            seed: Some(Seed(1)),
        };
        let mut solo = Solo::start(plan, context.settings(), context.now);
        solo.pause(context.now);
        Self { rows, menu: Menu::new(entries.collect::<Vec<_>>()), trial: Live::new(solo) }
    }

    fn help(&self) -> &'static str {
        match self.menu.focused() {
            PageRow::Tabs => self.rows.about,
            PageRow::SettingRow(setting) => setting.help,
            PageRow::Try => "Play in the small well with these settings.",
            PageRow::Reset => "Puts everything on this page back as it came.",
        }
    }

    fn navigate(&mut self, nav: Nav, context: &mut Context) {
        match (self.menu.focused(), nav, Intent::Nav(nav).sideways()) {
            (PageRow::SettingRow(setting), _, Some(step)) => {
                context.profile.change_settings(|settings| (setting.turn)(settings, step))
            }
            (PageRow::SettingRow(setting), Nav::Remove, _) => {
                context.profile.change_settings(setting.reset)
            }
            (PageRow::Reset, Nav::Confirm, _) => context.profile.change_settings(|settings| {
                self.rows.rows.iter().for_each(|setting| (setting.reset)(settings))
            }),
            (_, Nav::Confirm, _) => self.trial.resume(context),
            _ => return,
        }
        context.play(Sound::Menu);
    }
}

impl Page for RowPage {
    fn is_on_tabs(&self) -> bool {
        matches!(self.menu.focused(), PageRow::Tabs) && !self.is_busy()
    }

    fn is_busy(&self) -> bool {
        !self.trial.solo.is_paused()
    }
}

impl Screen for RowPage {
    fn id(&self) -> ScreenId {
        if self.is_busy() { ScreenId::Trying } else { self.rows.id }
    }

    fn has_music(&self) -> bool {
        self.rows.has_music
    }

    fn input_mode(&self) -> InputMode {
        if self.is_busy() { InputMode::Game { undo: false } } else { InputMode::Menu }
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

    fn advance(&mut self, context: &mut Context) -> Command {
        self.trial.advance(context);
        Command::Stay
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        self.trial.deadline(context)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (settings, theme) = (context.settings(), canvas.theme);
        let mut inside = panels(canvas, self.help());
        for (row, entry, focused) in self.menu.rows() {
            let look = match entry {
                PageRow::Tabs => continue,
                PageRow::SettingRow(setting) => Row::Choice(setting.name, (setting.show)(settings)),
                PageRow::Try => Row::Button("Try it"),
                PageRow::Reset => Row::Button("Back to the defaults"),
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
        let confirm =
            if matches!(self.menu.focused(), PageRow::Reset) { "Reset" } else { "Try it" };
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
