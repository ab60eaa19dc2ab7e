//! Rebinding the keyboard or the pad.

use std::time::{Duration, Instant};

use crate::controls::{Action, Binding, Control, Device, Key, KeySet, MAX_BINDINGS};
use crate::skin::Sound;
use crate::trace::ScreenId;
use crate::ui::input::{InputMode, Intent, MenuPosition, Nav};
use crate::ui::layout::{Align, Gap, Ink, Node, TextSize, column, note, row, spacer, stack, text};
use crate::ui::route::Route;
use crate::ui::screen::{Command, Context};
use crate::ui::screens::tabs::Page;
use crate::ui::widgets::dialog::question;
use crate::ui::widgets::hints::{ARROWS, hint};
use crate::ui::widgets::key_cap::{CapState, cap, key_cap};
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::menu_row::{MenuRow, ROW_HEIGHT, RowState};
use crate::ui::widgets::page::page;
use crate::ui::wording;

/// Any button of a pad can be bound, so waiting is how a pad cancels.
const PATIENCE: Duration = Duration::from_secs(6);
const NAME_WIDTH: f32 = 140.0;

#[derive(Clone, Copy)]
enum BindingRow {
    Tabs,
    Action(Action),
    SetUp,
    Reset,
}

#[derive(Clone, Copy)]
enum Step {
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
    menu: Menu<BindingRow>,
    /// Which of the action's bindings has the focus; past the last is the place to add one.
    slot: usize,
    step: Step,
}

impl BindingPage {
    pub fn new(set: KeySet) -> Self {
        let set_up = (set.device() == Device::Pad).then_some(BindingRow::SetUp);
        let entries = [BindingRow::Tabs]
            .into_iter()
            .chain(set.actions().map(BindingRow::Action))
            .chain([BindingRow::Reset])
            .chain(set_up);
        Self { set, menu: Menu::new(entries.collect::<Vec<_>>()), slot: 0, step: Step::Browsing }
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
        self.step = Step::Browsing;
    }

    fn browse(&mut self, intent: Intent, context: &mut Context) {
        self.menu.navigate(intent, context);
        match (self.menu.focused(), intent) {
            (_, Intent::Focus(MenuPosition { column, .. })) => self.slot = column,
            (BindingRow::Action(action), Intent::Nav(Nav::Confirm)) => {
                self.step = Step::Waiting { action, until: context.now + PATIENCE }
            }
            (BindingRow::Action(action), Intent::Nav(Nav::Remove)) => {
                self.fill_slot(action, None, context)
            }
            (BindingRow::Action(_), Intent::Nav(_)) => {
                self.slot = self.slot.saturating_add_signed(intent.sideways().unwrap_or(0))
            }
            (BindingRow::Reset, Intent::Nav(Nav::Right)) if self.set.device() == Device::Pad => {
                self.menu.navigate(Intent::Nav(Nav::Down), context)
            }
            (BindingRow::SetUp, Intent::Nav(Nav::Left)) => {
                self.menu.navigate(Intent::Nav(Nav::Up), context)
            }
            (BindingRow::Reset, Intent::Nav(Nav::Confirm)) => {
                context.profile.settings.change(|settings| settings.reset_bindings(self.set));
                context.play(Sound::Hold);
            }
            _ => {}
        }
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
                self.step = Step::Browsing
            }
            Some(rival) => self.step = Step::Conflict { action, binding, rival },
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
                None if look == CapState::Focused => cap(text("+ Add"), self.set.device(), look),
                None => text("+ Add").size(TextSize::Caption).ink(Ink::Quiet).padding_x(Gap::Small),
            };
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
            .chain([spacer(), note("Not bound").when(bindings.is_empty())]);
        let line = row(parts).gap(Gap::Small).align(Align::Centre).padding_x(Gap::Large);
        line.fill(state.is_focused.then_some(Ink::Faint))
            .on_hover(state.hover(0))
            .grow()
            .max_height(ROW_HEIGHT)
    }

    fn question(&self, context: &Context) -> Node<'_> {
        match self.step {
            Step::Browsing => Node::default(),
            Step::Waiting { action, .. } => {
                let detail = match self.set.device() {
                    Device::Pad => {
                        "Press a button, a trigger or a stick for it, or wait to leave it as it is."
                    }
                    Device::Keyboard => {
                        "Press a key or a chord for it, or wait to leave it as it is."
                    }
                };
                let can_cancel =
                    context.input.device == Device::Keyboard && action != Action::Pause;
                question(
                    wording::action(action),
                    detail,
                    [hint(Nav::Back, "Cancel").when(can_cancel)],
                )
            }
            Step::Conflict { action, binding, rival } => question(
                format!("{} is in use", binding.label(&context.input.layout)),
                format!(
                    "It is bound to “{}”. Move it to “{}”?",
                    wording::action(rival),
                    wording::action(action)
                ),
                [hint(Nav::Confirm, "Move it"), hint(Nav::Back, "Leave it")],
            ),
        }
    }
}

impl Page for BindingPage {
    fn is_on_tabs(&self) -> bool {
        matches!(self.menu.focused(), BindingRow::Tabs)
    }

    fn is_busy(&self) -> bool {
        !matches!(self.step, Step::Browsing)
    }

    fn id(&self) -> ScreenId {
        match (self.step, self.set.device()) {
            (Step::Browsing, Device::Keyboard) => ScreenId::KeySettings,
            (Step::Browsing, Device::Pad) => ScreenId::PadSettings,
            (Step::Waiting { .. }, _) => ScreenId::Binding,
            (Step::Conflict { .. }, _) => ScreenId::Conflict,
        }
    }

    fn input_mode(&self) -> InputMode {
        if matches!(self.step, Step::Waiting { .. }) { InputMode::Binding } else { InputMode::Menu }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match (self.step, intent) {
            (Step::Browsing, Intent::Nav(Nav::Back)) => return Command::Pop,
            (Step::Browsing, Intent::Nav(Nav::Confirm))
                if matches!(self.menu.focused(), BindingRow::SetUp) =>
            {
                return Command::Open(Route::PadSetUp(None));
            }
            (Step::Browsing, _) => self.browse(intent, context),
            (_, Intent::Nav(Nav::Back) | Intent::Interrupt) => self.step = Step::Browsing,
            (Step::Waiting { action, .. }, Intent::Captured(binding)) => {
                self.capture(action, binding, context)
            }
            (Step::Conflict { action, binding, .. }, Intent::Nav(Nav::Confirm)) => {
                self.fill_slot(action, Some(binding), context)
            }
            _ => {}
        }
        if let BindingRow::Action(action) = self.menu.focused() {
            self.slot = self.slot.min(self.last_slot(action, context));
        }
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        if self.deadline(context).is_some_and(|until| until <= context.now) {
            self.step = Step::Browsing;
        }
        Command::Stay
    }

    fn deadline(&self, _context: &Context) -> Option<Instant> {
        if let Step::Waiting { until, .. } = self.step { Some(until) } else { None }
    }

    fn view<'a>(&'a self, tabs: Node<'a>, context: &'a Context) -> Node<'a> {
        let (mut actions, mut buttons) = (Vec::new(), Vec::new());
        for (entry, state) in self.menu.entries() {
            match entry {
                BindingRow::Tabs => {}
                BindingRow::Action(action) => actions.push(self.action_row(action, state, context)),
                BindingRow::Reset => {
                    buttons.push(MenuRow::Button("Back to the defaults").view(state).grow())
                }
                BindingRow::SetUp => {
                    buttons.push(MenuRow::Button("Set up a pad’s buttons").view(state).grow())
                }
            }
        }
        let confirm = match self.menu.focused() {
            BindingRow::Reset => "Reset",
            BindingRow::SetUp => "Set up",
            _ => "Bind",
        };
        let keys = [
            hint(ARROWS, "Choose"),
            hint(Nav::Confirm, confirm),
            hint(Nav::Remove, "Remove"),
            hint(Nav::NextPage, "Next page"),
            hint(Nav::Back, "Back"),
        ];
        let body = column([column(actions).grow(), row(buttons).rigid()]).panel();
        stack([page(tabs, body, keys), self.question(context)])
    }
}
