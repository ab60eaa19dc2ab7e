//! A page of settings, beside a small live board to try them in.

use std::time::Instant;

use super::language_row;
use super::number::Scale;
use super::preview::{beside_preview, list_panel, preview};
use super::rows::{GENERAL, NumberSetting, RowControl, SettingRow, SettingRows, delay_unit};
use super::skin_row;
use crate::controls::Action;
use crate::formats::DelayUnit;
use crate::session::{FreePlay, SeatId, Session};
use crate::skin::SkinChoice;
use crate::ui::ambience::Ambience;
use crate::ui::effects::SessionEffects;
use crate::ui::prelude::*;
use crate::ui::route::Tab;
use crate::ui::session_input;
use crate::ui::widgets::hints::HintKeys;
use crate::ui::widgets::menu_row::{framed_button, slider_row};
use crate::ui::widgets::tabbed_menu::TabbedMenu;

const LONGEST_NUMBER: usize = 7;
const SETTING_HEIGHT: f32 = 48.0;

#[derive(Clone, Copy)]
enum PageRow {
    Language,
    Skin,
    SettingRow(&'static SettingRow),
    Try,
    Reset,
}

pub struct RowPage {
    rows: &'static SettingRows,
    menu: TabbedMenu<PageRow>,
    /// What has been typed on the row in focus, and is not yet its value.
    typed: String,
    /// Where the mouse has gone meanwhile.
    pointed: Option<MenuPosition>,
    /// Paused unless the player is trying it.
    trial: Session<FreePlay>,
    effects: SessionEffects,
}

impl RowPage {
    pub fn new(tab: Tab, rows: &'static SettingRows, context: &Context) -> Self {
        let first = (tab == Tab::General).then_some([PageRow::Language, PageRow::Skin]);
        let settings = first.into_iter().flatten().chain(rows.rows.iter().map(PageRow::SettingRow));
        let entries = settings.chain([PageRow::Try, PageRow::Reset]);
        let trial = Session::free_play(context.settings().handling);
        Self {
            rows,
            menu: TabbedMenu::new(tab, entries),
            typed: String::new(),
            pointed: None,
            effects: SessionEffects::new(&trial),
            trial,
        }
    }

    pub fn on_language_row(context: &mut Context) -> Self {
        let mut page = Self::new(Tab::General, &GENERAL, context);
        page.menu.rows.focus_on(1, context);
        page
    }

    fn is_trying(&self) -> bool {
        !self.trial.is_paused()
    }

    /// On the General page, a player who presses it to confirm a volume would lose the menu.
    fn enter_tries(&self) -> bool {
        self.rows.id != GENERAL.id || matches!(self.menu.focused(), Some(PageRow::Try))
    }

    fn help(&self) -> Message {
        match self.menu.focused() {
            None => self.rows.about.clone(),
            Some(PageRow::Language) => msg!("language-help"),
            Some(PageRow::Skin) => msg!("skin-help"),
            Some(PageRow::SettingRow(setting)) => setting.help.clone(),
            Some(PageRow::Try) => msg!("try-it-help"),
            Some(PageRow::Reset) => msg!("reset-page-help"),
        }
    }

    fn focused_number(&self) -> Option<NumberSetting> {
        match self.menu.focused()? {
            PageRow::SettingRow(&SettingRow { control: RowControl::Number(number), .. }) => {
                Some(number)
            }
            _ => None,
        }
    }

    fn is_on_delay(&self) -> bool {
        matches!(self.focused_number(), Some(NumberSetting { scale: Scale::Delay { .. }, .. }))
    }

    /// Types and slides the number in focus. Says whether that was all that the intent meant.
    fn edit_number(&mut self, intent: Intent, context: &mut Context) -> bool {
        let Some(number @ NumberSetting { scale, get, set }) = self.focused_number() else {
            return false;
        };
        match intent {
            Intent::Typed(letter @ ('0'..='9' | '.')) if self.typed.len() < LONGEST_NUMBER => {
                self.typed.push(letter)
            }
            Intent::Slide(_) if !self.typed.is_empty() => {
                // The slider may be another row's.
                self.enter_typed(number, context);
                if let Some(pointed) = self.pointed.take() {
                    self.menu.rows.navigate(Intent::Focus(pointed), context);
                }
                return self.edit_number(intent, context);
            }
            Intent::Slide(along) => {
                let mut slid = context.settings().clone();
                set(&mut slid, scale.at_share(along.share(), context.settings().delay_unit));
                if get(&slid) != get(context.settings()) {
                    context.change_settings(|settings| *settings = slid);
                }
            }
            // A nudge of the mouse must not cut a number short.
            Intent::Focus(position) if !self.typed.is_empty() => self.pointed = Some(position),
            Intent::Typed(_) if !self.typed.is_empty() => {}
            Intent::Nav(nav) if !self.typed.is_empty() => match nav {
                Nav::Remove => _ = self.typed.pop(),
                Nav::Back => self.typed.clear(),
                Nav::Toggle => return false,
                // Moving on enters it too.
                _ => return !self.enter_typed(number, context) || nav == Nav::Confirm,
            },
            _ => return false,
        }
        true
    }

    /// Says whether the setting can have that value.
    fn enter_typed(&mut self, number: NumberSetting, context: &mut Context) -> bool {
        let typed = std::mem::take(&mut self.typed);
        let parsed = number.scale.parse(&typed, context.settings().delay_unit);
        match &parsed {
            &Ok(value) => context.change_settings(|settings| (number.set)(settings, value)),
            Err(range) => {
                context.news = Some(msg!("with-cause", subject = typed, cause = range.clone()))
            }
        }
        parsed.is_ok()
    }

    fn row<'a>(&self, entry: PageRow, state: RowState, context: &Context) -> Node<'a> {
        let settings = context.settings();
        let setting = match entry {
            PageRow::Language => return language_row::view(state, context),
            PageRow::Skin => return skin_row::view(state, context),
            PageRow::Try => return framed_button(msg!("try-it"), state),
            PageRow::Reset => return framed_button(msg!("reset-page"), state),
            PageRow::SettingRow(setting) => setting,
        };
        match setting.control {
            RowControl::Choice { show, .. } => {
                MenuRow::Choice(setting.name.clone(), show(settings)).view(state)
            }
            RowControl::Number(NumberSetting { scale, get, .. }) => {
                let value = match state.is_focused && !self.typed.is_empty() {
                    true => text(scale.show_typed(&self.typed, settings.delay_unit)).bold(),
                    false => text(scale.show(get(settings))),
                };
                slider_row(setting.name.clone(), scale.share(get(settings)) as f32, value, state)
            }
        }
    }

    fn rows_view<'a>(&self, context: &Context) -> Node<'a> {
        let (mut rows, mut buttons) = (Vec::new(), Vec::new());
        for (entry, state) in self.menu.entries() {
            let view = self.row(entry, state.lit_if(!self.is_trying()), context);
            match entry {
                PageRow::Try | PageRow::Reset => buttons.push(view),
                // Over a box of that height, which gives way where the page is too long.
                _ => rows.push(stack([column([space().height(SETTING_HEIGHT)]), view])),
            }
        }
        rows.push(row(buttons).gap(Gap::Small).padding_xy(Gap::None, Gap::Medium).rigid());
        column(rows)
    }

    fn hints<'a>(&self, context: &Context) -> Vec<KeyHint<'a>> {
        let confirm = match self.menu.focused() {
            Some(PageRow::Reset) => msg!("reset"),
            Some(PageRow::Language) => msg!("next-language"),
            Some(PageRow::Skin) => msg!("all-skins"),
            _ if !self.typed.is_empty() => msg!("done"),
            _ if self.enter_tries() => msg!("try-it"),
            _ => Message::EMPTY,
        };
        if self.menu.focused().is_none() {
            return vec![
                hint(UP_DOWN, msg!("choose")),
                hint(Nav::Confirm, confirm).when(self.enter_tries()),
            ];
        }
        let unit = delay_unit(other_unit(context.settings().delay_unit));
        vec![
            hint(LEFT_RIGHT, msg!("change")),
            hint(HintKeys::Digits, msg!("type-a-number")).when(self.focused_number().is_some()),
            hint(Nav::Toggle, unit).when(self.is_on_delay()),
            hint(Nav::Confirm, confirm.clone()).when(!confirm.is_empty()),
            hint(Nav::Remove, msg!("default")).when(self.typed.is_empty()),
        ]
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
            MenuEvent::Changed(Some(PageRow::Skin), step) => skin_row::change(step, context),
            MenuEvent::Chosen(Some(PageRow::Skin)) => {
                return Command::Replace(Route::Tab(Tab::Skin));
            }
            MenuEvent::Other(Some(PageRow::Skin), Nav::Remove) => {
                skin_row::set(SkinChoice::Assets, context)
            }
            MenuEvent::Changed(Some(PageRow::SettingRow(setting)), step) => context
                .change_settings(|settings| match setting.control {
                    RowControl::Choice { change, .. } => change(settings, step),
                    RowControl::Number(NumberSetting { scale, get, set }) => {
                        set(settings, scale.stepped(get(settings), step, settings.delay_unit))
                    }
                }),
            MenuEvent::Other(_, Nav::Toggle) if self.is_on_delay() => context
                .change_settings(|settings| settings.delay_unit = other_unit(settings.delay_unit)),
            MenuEvent::Other(Some(PageRow::SettingRow(setting)), Nav::Remove) => {
                context.change_settings(setting.reset)
            }
            // These two are side by side.
            MenuEvent::Changed(Some(PageRow::Try), 1) => {
                self.menu.rows.navigate(Intent::Nav(Nav::Down), context)
            }
            MenuEvent::Changed(Some(PageRow::Reset), -1) => {
                self.menu.rows.navigate(Intent::Nav(Nav::Up), context)
            }
            MenuEvent::Chosen(Some(PageRow::Reset)) => {
                context.change_settings(|settings| {
                    self.rows.rows.iter().for_each(|setting| (setting.reset)(settings))
                });
                if self.menu.entries().any(|(entry, _)| matches!(entry, PageRow::Language)) {
                    language_row::set(None, context);
                    skin_row::set(SkinChoice::Assets, context);
                }
            }
            MenuEvent::Chosen(_) if self.enter_tries() => {
                session_input::resume(&mut self.trial, context);
                context.play(Sound::Menu);
            }
            _ => {}
        }
        Command::Stay
    }
}

fn other_unit(unit: DelayUnit) -> DelayUnit {
    cycled(<DelayUnit as strum::VariantArray>::VARIANTS, unit, 1)
}

impl Screen for RowPage {
    fn id(&self) -> ScreenId {
        if self.is_trying() { ScreenId::Trying } else { self.rows.id }
    }

    fn ambience(&self) -> Ambience {
        match self.menu.focused() {
            Some(PageRow::SettingRow(setting)) if setting.plays_track => Ambience::Preview,
            _ => Ambience::Menu,
        }
    }

    fn input_mode(&self) -> InputMode {
        match self.focused_number() {
            _ if self.is_trying() => InputMode::Game { undo: false },
            Some(_) => InputMode::Number,
            None => InputMode::Menu,
        }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match intent {
            _ if !self.is_trying() && self.edit_number(intent, context) => {}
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
        let rows = column([list_panel(self.rows_view(context), self.help())]);
        let board = preview(self.trial.game(), self.effects.of(SeatId::FIRST), settings);
        if self.is_trying() {
            let board = board.outline(Ink::Accent, Stroke::Thick);
            let back = action_hint(&[Action::Pause], &settings.bindings, msg!("back-to-settings"));
            let header = self.menu.header(RowState { index: 0, is_focused: false });
            return page(header, beside_preview(rows, board), [back]);
        }
        self.menu.page(beside_preview(rows, board), self.hints(context))
    }
}
