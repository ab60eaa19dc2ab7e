//! A page of settings, beside a small live well to try them in.

use std::time::Instant;

use super::preview::{beside_preview, preview};
use super::rows::{SettingRow, SettingRows};
use crate::controls::Action;
use crate::session::{FreePlay, SeatId, Session};
use crate::skin::Sound;
use crate::trace::ScreenId;
use crate::ui::effects::SessionEffects;
use crate::ui::input::{InputMode, Intent, Nav};
use crate::ui::layout::{Ink, Node, Stroke, column};
use crate::ui::screen::{Command, Context};
use crate::ui::screens::tabs::Page;
use crate::ui::session_input;
use crate::ui::widgets::hints::{LEFT_RIGHT, UP_DOWN, action_hint, hint};
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::menu_row::MenuRow;
use crate::ui::widgets::page::page;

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
    trial: Session<FreePlay>,
    effects: SessionEffects,
}

impl RowPage {
    pub fn new(rows: &'static SettingRows, context: &Context) -> Self {
        let entries = [PageRow::Tabs]
            .into_iter()
            .chain(rows.rows.iter().map(PageRow::SettingRow))
            .chain([PageRow::Try, PageRow::Reset]);
        let trial = Session::free_play(context.settings().handling);
        Self {
            rows,
            menu: Menu::new(entries.collect::<Vec<_>>()),
            effects: SessionEffects::new(&trial),
            trial,
        }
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
                context.profile.settings.change(|settings| (setting.turn)(settings, step))
            }
            (PageRow::SettingRow(setting), Nav::Remove, _) => {
                context.profile.settings.change(setting.reset)
            }
            (PageRow::Reset, Nav::Confirm, _) => context.profile.settings.change(|settings| {
                self.rows.rows.iter().for_each(|setting| (setting.reset)(settings))
            }),
            (_, Nav::Confirm, _) => session_input::resume(&mut self.trial, context),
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
        !self.trial.is_paused()
    }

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
                self.trial.pause()
            }
            (true, _) => session_input::pass_on(&mut self.trial, intent, context),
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
        self.trial.advance(context.now);
        self.effects.update(&mut self.trial, &mut context.cues);
        Command::Stay
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        self.effects.deadline(&self.trial, context.now, context.settings())
    }

    fn view<'a>(&'a self, tabs: Node<'a>, context: &'a Context) -> Node<'a> {
        let settings = context.settings();
        let rows = self.menu.entries().filter_map(|(entry, state)| {
            let row = match entry {
                PageRow::Tabs => return None,
                PageRow::SettingRow(setting) => {
                    MenuRow::Choice(setting.name, (setting.show)(settings))
                }
                PageRow::Try => MenuRow::Button("Try it"),
                PageRow::Reset => MenuRow::Button("Back to the defaults"),
            };
            Some(row.view(state.lit_if(!self.is_busy())))
        });
        let board = preview(self.trial.game(), self.effects.of(SeatId::FIRST), settings);
        if self.is_busy() {
            let body = beside_preview(
                column(rows),
                self.help(),
                board.outline(Ink::Accent, Stroke::Thick),
            );
            return page(
                tabs,
                body,
                [action_hint(&[Action::Pause], &settings.bindings, "Back to the settings")],
            );
        }
        let keys = [
            hint(UP_DOWN, "Choose"),
            hint(LEFT_RIGHT, "Change"),
            hint(
                Nav::Confirm,
                if matches!(self.menu.focused(), PageRow::Reset) { "Reset" } else { "Try it" },
            ),
            hint(Nav::Remove, "Default"),
            hint(Nav::NextPage, "Next page"),
            hint(Nav::Back, "Back"),
        ];
        page(tabs, beside_preview(column(rows), self.help(), board), keys)
    }
}
