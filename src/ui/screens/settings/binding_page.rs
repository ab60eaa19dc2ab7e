//! Rebinding the keyboard or the pad.

use std::time::{Duration, Instant};

use crate::controls::{Action, Binding, Control, Device, Key, KeySet, MAX_BINDINGS};
use crate::ui::prelude::*;
use crate::ui::route::Tab;
use crate::ui::widgets::dialog::question;
use crate::ui::widgets::key_cap::{CapState, cap, key_cap};
use crate::ui::widgets::menu_row::framed_button;
use crate::ui::widgets::tabbed_menu::TabbedMenu;

/// Any button of a pad can be bound, so waiting is how a pad cancels.
const TIMEOUT: Duration = Duration::from_secs(6);
const NAME_WIDTH: f32 = 140.0;

#[derive(Clone, Copy)]
enum BindingRow {
    All,
    Action(Action),
    SetUp,
    Reset,
}

#[derive(Clone, Copy)]
enum BindingStep {
    Browsing,
    Waiting {
        action: Action,
        until: Instant,
    },
    /// Another action has what was pressed.
    Conflict {
        action: Action,
        binding: Binding,
        rival: Action,
    },
}

pub struct BindingPage {
    set: KeySet,
    menu: TabbedMenu<BindingRow>,
    /// Which of the action's bindings has the focus; past the last is the place to add one.
    slot: usize,
    step: BindingStep,
}

impl BindingPage {
    pub fn new(tab: Tab, set: KeySet) -> Self {
        let set_up = (set.device() == Device::Pad).then_some(BindingRow::SetUp);
        let entries = [BindingRow::All]
            .into_iter()
            .chain(set.actions().map(BindingRow::Action))
            .chain([BindingRow::Reset])
            .chain(set_up);
        Self { set, menu: TabbedMenu::new(tab, entries), slot: 0, step: BindingStep::Browsing }
    }

    fn bindings(&self, action: Action, context: &Context) -> Vec<Binding> {
        context.settings().bindings_of(self.set).of(action, self.set.device()).collect()
    }

    fn last_slot(&self, action: Action, context: &Context) -> usize {
        self.bindings(action, context).len().min(MAX_BINDINGS - 1)
    }

    /// Puts a binding in the focused slot, or empties it.
    fn fill_slot(&mut self, action: Action, binding: Option<Binding>, context: &mut Context) {
        let mut bindings = self.bindings(action, context);
        bindings
            .splice(self.slot.min(bindings.len())..(self.slot + 1).min(bindings.len()), binding);
        context.profile.settings.change(|settings| settings.bind(self.set, action, bindings));
        context.play(Sound::Hold);
        self.step = BindingStep::Browsing;
    }

    fn browse(&mut self, intent: Intent, context: &mut Context) -> Command {
        use BindingRow::{Action, All, Reset, SetUp};
        if let Intent::Focus(MenuPosition { column, .. }) = intent {
            self.slot = column;
        }
        match self.menu.handle(intent, context) {
            MenuEvent::Done(command) => return command,
            MenuEvent::Chosen(Some(Action(action))) => {
                self.step = BindingStep::Waiting { action, until: context.now + TIMEOUT }
            }
            MenuEvent::Chosen(Some(All) | None) => return Command::Open(Route::BindAll(self.set)),
            MenuEvent::Chosen(Some(SetUp)) => return Command::Open(Route::PadSetUp(None)),
            MenuEvent::Chosen(Some(Reset)) => {
                context.profile.settings.change(|settings| settings.reset_bindings(self.set));
                context.play(Sound::Hold);
            }
            MenuEvent::Other(Some(Action(action)), Nav::Remove) => {
                self.fill_slot(action, None, context)
            }
            MenuEvent::Changed(Some(Action(_)), step) => {
                self.slot = self.slot.saturating_add_signed(step)
            }
            // These two are side by side.
            MenuEvent::Changed(Some(Reset), 1) if self.set.device() == Device::Pad => {
                self.menu.rows.navigate(Intent::Nav(Nav::Down), context)
            }
            MenuEvent::Changed(Some(SetUp), -1) => {
                self.menu.rows.navigate(Intent::Nav(Nav::Up), context)
            }
            _ => {}
        }
        Command::Stay
    }

    fn capture(&mut self, action: Action, binding: Binding, context: &mut Context) {
        let cancels = binding.control == Control::Key(Key::ESCAPE) && action != Action::Pause;
        // Two at a keyboard press keys at once, so theirs make no chords.
        let (binding, other_half) = match self.set {
            KeySet::Half(side) => (binding.control.into(), Some(KeySet::Half(side.other()))),
            KeySet::Whole(_) => (binding, None),
        };
        let owner = |set| context.settings().bindings_of(set).owner(binding);
        match owner(self.set).filter(|&rival| rival != action).or(other_half.and_then(owner)) {
            _ if cancels || binding.control.device() != self.set.device() => {
                self.step = BindingStep::Browsing
            }
            Some(rival) => self.step = BindingStep::Conflict { action, binding, rival },
            _ => self.fill_slot(action, Some(binding), context),
        }
    }

    fn action_row<'a>(&self, action: Action, state: RowState, context: &Context) -> Node<'a> {
        let bindings = self.bindings(action, context);
        let slot = |slot: usize| {
            let look = if state.is_focused && slot == self.slot {
                CapState::Focused
            } else {
                CapState::Plain
            };
            let face = match bindings.get(slot) {
                Some(&binding) => key_cap(binding, &context.input.layout, look),
                None if look == CapState::Focused => {
                    cap(text(msg!("binding-add")), self.set.device(), look)
                }
                None => text(msg!("binding-add"))
                    .size(TextSize::Caption)
                    .ink(Ink::Quiet)
                    .padding_x(Gap::Small),
            };
            let face = face.highlight((look == CapState::Focused).then_some(Highlight::Key));
            face.on_hover(state.hover(slot)).on_click(Intent::Nav(Nav::Confirm))
        };
        let name = text(wording::action(action)).bold().ink(if state.is_focused {
            Ink::Accent
        } else {
            Ink::Text
        });
        let slots = (0..=self.last_slot(action, context)).map(slot);
        let parts = [name.width(NAME_WIDTH)]
            .into_iter()
            .chain(slots)
            .chain([spacer(), note(msg!("binding-none")).when(bindings.is_empty())]);
        let line = row(parts).gap(Gap::Small).align(Align::Centre).padding_x(Gap::Large);
        line.fill(state.is_focused.then_some(Ink::Faint))
            .highlight(state.is_focused.then_some(Highlight::Row))
            .on_hover(state.hover(0))
            .grow()
            .max_height(ROW_HEIGHT)
    }

    fn question(&self, context: &Context) -> Node<'_> {
        match self.step {
            BindingStep::Browsing => Node::default(),
            BindingStep::Waiting { action, .. } => {
                let detail = match self.set.device() {
                    Device::Pad => {
                        msg!("binding-ask-pad")
                    }
                    Device::Keyboard => {
                        msg!("binding-ask-key")
                    }
                };
                let can_cancel =
                    context.input.device == Device::Keyboard && action != Action::Pause;
                question(
                    wording::action(action),
                    detail,
                    [hint(Nav::Back, msg!("cancel")).when(can_cancel)],
                )
            }
            BindingStep::Conflict { action, binding, rival } => question(
                msg!("binding-taken", key = binding.label(&context.input.layout)),
                msg!(
                    "binding-taken-detail",
                    old = wording::action(rival),
                    new = wording::action(action)
                ),
                [hint(Nav::Confirm, msg!("binding-move")), hint(Nav::Back, msg!("binding-leave"))],
            ),
        }
    }
}

impl Screen for BindingPage {
    fn id(&self) -> ScreenId {
        match (self.step, self.set.device()) {
            (BindingStep::Browsing, Device::Keyboard) => ScreenId::KeySettings,
            (BindingStep::Browsing, Device::Pad) => ScreenId::PadSettings,
            (BindingStep::Waiting { .. }, _) => ScreenId::Binding,
            (BindingStep::Conflict { .. }, _) => ScreenId::Conflict,
        }
    }

    fn input_mode(&self) -> InputMode {
        if matches!(self.step, BindingStep::Waiting { .. }) {
            InputMode::Binding
        } else {
            InputMode::Menu
        }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let mut command = Command::Stay;
        match (self.step, intent) {
            (BindingStep::Browsing, _) => command = self.browse(intent, context),
            (_, Intent::Nav(Nav::Back) | Intent::Interrupt) => self.step = BindingStep::Browsing,
            (BindingStep::Waiting { action, .. }, Intent::Captured(binding)) => {
                self.capture(action, binding, context)
            }
            (BindingStep::Conflict { action, binding, .. }, Intent::Nav(Nav::Confirm)) => {
                self.fill_slot(action, Some(binding), context)
            }
            _ => {}
        }
        if let Some(BindingRow::Action(action)) = self.menu.focused() {
            self.slot = self.slot.min(self.last_slot(action, context));
        }
        command
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        if self.deadline(context).is_some_and(|until| until <= context.now) {
            self.step = BindingStep::Browsing;
        }
        Command::Stay
    }

    fn deadline(&self, _context: &Context) -> Option<Instant> {
        if let BindingStep::Waiting { until, .. } = self.step { Some(until) } else { None }
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let (mut actions, mut buttons) = (Vec::new(), Vec::new());
        for (entry, state) in self.menu.entries() {
            match entry {
                BindingRow::All => {
                    let button = MenuRow::Button(msg!("bind-all")).view(state);
                    actions.push(if state.is_focused { button } else { button.fill(Ink::Tint) })
                }
                BindingRow::Action(action) => actions.push(self.action_row(action, state, context)),
                BindingRow::Reset => buttons.push(framed_button(msg!("reset-page"), state)),
                BindingRow::SetUp => buttons.push(framed_button(msg!("pad-set-up-button"), state)),
            }
        }
        let confirm = match self.menu.focused() {
            Some(BindingRow::Reset) => msg!("reset"),
            Some(BindingRow::SetUp) => msg!("set-up"),
            _ => msg!("bind"),
        };
        let keys = [
            hint(ARROWS, msg!("choose")),
            hint(Nav::Confirm, confirm),
            hint(Nav::Remove, msg!("remove")),
        ];
        let body = column([column(actions).grow(), row(buttons).gap(Gap::Small).rigid()]).panel();
        stack([self.menu.page(body, keys), self.question(context)])
    }
}
