//! A page of settings, beside a small live board to try them in.

use std::time::Instant;

use super::language_row;
use super::preview::{beside_preview, preview};
use super::rows::{DISPLAY, SettingRow, SettingRows};
use crate::controls::Action;
use crate::session::{FreePlay, SeatId, Session};
use crate::ui::ambience::Ambience;
use crate::ui::effects::SessionEffects;
use crate::ui::prelude::*;
use crate::ui::route::Tab;
use crate::ui::session_input;
use crate::ui::widgets::tabbed_menu::TabbedMenu;

#[derive(Clone, Copy)]
enum PageRow {
    Language,
    SettingRow(&'static SettingRow),
    Try,
    Reset,
}

pub struct RowPage {
    rows: &'static SettingRows,
    menu: TabbedMenu<PageRow>,
    /// Paused unless the player is trying it.
    trial: Session<FreePlay>,
    effects: SessionEffects,
}

impl RowPage {
    pub fn new(tab: Tab, rows: &'static SettingRows, context: &Context) -> Self {
        let language = (tab == Tab::Display).then_some(PageRow::Language);
        let settings = language.into_iter().chain(rows.rows.iter().map(PageRow::SettingRow));
        let entries = settings.chain([PageRow::Try, PageRow::Reset]);
        let trial = Session::free_play(context.settings().handling);
        Self {
            rows,
            menu: TabbedMenu::new(tab, entries),
            effects: SessionEffects::new(&trial),
            trial,
        }
    }

    pub fn on_language_row(context: &mut Context) -> Self {
        let mut page = Self::new(Tab::Display, &DISPLAY, context);
        page.menu.rows.focus_on(1, context);
        page
    }

    fn is_trying(&self) -> bool {
        !self.trial.is_paused()
    }

    fn help(&self) -> Message {
        match self.menu.focused() {
            None => self.rows.about.clone(),
            Some(PageRow::Language) => msg!("language-help"),
            Some(PageRow::SettingRow(setting)) => setting.help.clone(),
            Some(PageRow::Try) => msg!("try-it-help"),
            Some(PageRow::Reset) => msg!("reset-page-help"),
        }
    }

    fn browse(&mut self, intent: Intent, context: &mut Context) -> Command {
        match self.menu.handle(intent, context) {
            MenuEvent::Done(command) => return command,
            MenuEvent::Changed(Some(PageRow::Language), step) => {
                language_row::change(step, context)
            }
            // Someone who cannot read the hints tries Enter first.
            MenuEvent::Chosen(Some(PageRow::Language)) => language_row::change(1, context),
            MenuEvent::Other(Some(PageRow::Language), Nav::Remove) => {
                language_row::set(None, context)
            }
            MenuEvent::Changed(Some(PageRow::SettingRow(setting)), step) => {
                context.change_settings(|settings| (setting.change)(settings, step))
            }
            MenuEvent::Other(Some(PageRow::SettingRow(setting)), Nav::Remove) => {
                context.change_settings(setting.reset)
            }
            MenuEvent::Chosen(Some(PageRow::Reset)) => {
                context.change_settings(|settings| {
                    self.rows.rows.iter().for_each(|setting| (setting.reset)(settings))
                });
                if self.menu.entries().any(|(entry, _)| matches!(entry, PageRow::Language)) {
                    language_row::set(None, context);
                }
            }
            MenuEvent::Chosen(_) => {
                session_input::resume(&mut self.trial, context);
                context.play(Sound::Menu);
            }
            _ => {}
        }
        Command::Stay
    }
}

impl Screen for RowPage {
    fn id(&self) -> ScreenId {
        if self.is_trying() { ScreenId::Trying } else { self.rows.id }
    }

    fn ambience(&self) -> Ambience {
        if self.rows.has_music { Ambience::Preview } else { Ambience::Menu }
    }

    fn input_mode(&self) -> InputMode {
        if self.is_trying() { InputMode::Game { undo: false } } else { InputMode::Menu }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match intent {
            _ if !self.is_trying() => return self.browse(intent, context),
            Intent::Act(Action::Pause) | Intent::Interrupt | Intent::Nav(Nav::Back) => {
                self.trial.pause()
            }
            _ => session_input::pass_on(&mut self.trial, intent, context),
        }
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        self.trial.advance(context.now);
        context.cues.extend(self.effects.update(&mut self.trial, &context.clock).cues);
        Command::Stay
    }

    fn deadline(&self, _context: &Context) -> Option<Instant> {
        self.effects.deadline(&self.trial)
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let settings = context.settings();
        let rows = self.menu.entries().map(|(entry, state)| {
            let state = state.lit_if(!self.is_trying());
            let row = match entry {
                PageRow::Language => return language_row::view(state, context),
                PageRow::SettingRow(setting) => {
                    MenuRow::Choice(setting.name.clone(), (setting.show)(settings))
                }
                PageRow::Try => MenuRow::Button(msg!("try-it")),
                PageRow::Reset => MenuRow::Button(msg!("reset-page")),
            };
            row.view(state).height(ROW_HEIGHT.min(410.0 / (self.rows.rows.len() + 3) as f32))
        });
        let board = preview(self.trial.game(), self.effects.of(SeatId::FIRST), settings);
        if self.is_trying() {
            let board = board.outline(Ink::Accent, Stroke::Thick);
            let back = action_hint(&[Action::Pause], &settings.bindings, msg!("back-to-settings"));
            let header = self.menu.header(RowState { index: 0, is_focused: false });
            return page(header, beside_preview(column(rows), self.help(), board), [back]);
        }
        let keys = [
            hint(UP_DOWN, msg!("choose")),
            hint(LEFT_RIGHT, msg!("change")),
            hint(
                Nav::Confirm,
                match self.menu.focused() {
                    Some(PageRow::Reset) => msg!("reset"),
                    Some(PageRow::Language) => msg!("next-language"),
                    _ => msg!("try-it"),
                },
            ),
            hint(Nav::Remove, msg!("default")),
        ];
        self.menu.page(beside_preview(column(rows), self.help(), board), keys)
    }
}
