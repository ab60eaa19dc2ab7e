//! Rebinding the keyboard or the pad.

use std::time::{Duration, Instant};

use super::Page;
use crate::controls::{Action, Binding, Control, Device, Key, KeySet, MAX_BINDINGS};
use crate::gfx::Area;
use crate::skin::Sound;
use crate::trace::ScreenId;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::{InputMode, Intent, Nav, Spot};
use crate::ui::route::Route;
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::widgets::menu::{self, Menu, ROW_HEIGHT, Row};
use crate::ui::widgets::{keys, panel};
use crate::ui::wording;

/// Any button of a pad can be bound, so waiting is how a pad cancels.
const PATIENCE: Duration = Duration::from_secs(6);
const ACTION_HEIGHT: f32 = 32.0;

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
        context.profile.change_settings(|settings| settings.bind(self.set, action, bindings));
        context.play(Sound::Hold);
        self.step = Step::Browsing;
    }

    fn browse(&mut self, intent: Intent, context: &mut Context) {
        self.menu.navigate(intent, context);
        match (self.menu.focused(), intent) {
            (_, Intent::Focus(Spot { column, .. })) => self.slot = column,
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
                context.profile.change_settings(|settings| settings.reset_bindings(self.set));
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

    fn draw_action(
        &self,
        canvas: &mut Canvas,
        area: Area,
        (row, action, focused): (usize, Action, bool),
        context: &Context,
    ) {
        let (theme, bindings) = (canvas.theme, self.bindings(action, context));
        if focused {
            canvas.rounded(area, 8.0, theme.text.faded(0.08));
        }
        let hover = |column| Some(Intent::Focus(Spot { row, column }));
        canvas.hotspot(area, hover(0), None);
        let mut inside = area.inset(16.0, 0.0);
        canvas.text(
            inside.cut_left(140.0),
            wording::action(action),
            Style::new(17.0, if focused { theme.accent } else { theme.text }).bold(),
        );
        let widest = inside.width / (self.last_slot(action, context) + 1) as f32 - 8.0;
        for column in 0..=self.last_slot(action, context) {
            let (binding, focused) = (bindings.get(column), focused && column == self.slot);
            let cap =
                inside.cut_left(binding.map_or(52.0, |&binding| {
                    keys::cap_width(canvas, binding).max(36.0).min(widest)
                }));
            canvas.hotspot(cap.inset(-4.0, 0.0), hover(column), Some(Intent::Nav(Nav::Confirm)));
            match binding {
                Some(&binding) => keys::cap(canvas, cap, binding, focused),
                None => {
                    let ink = if focused {
                        keys::blank_cap(canvas, cap, self.set.device(), true)
                    } else {
                        theme.quiet()
                    };
                    canvas.text(cap, "+ Add", Style::new(14.0, ink).centred());
                }
            }
            inside.cut_left(8.0);
        }
        if bindings.is_empty() {
            canvas.text(inside, "Not bound", Style::new(15.0, theme.quiet()).right());
        }
    }

    fn draw_question(&self, canvas: &mut Canvas) {
        let (title, detail, hints): (_, _, &[(&[Nav], &str)]) = match self.step {
            Step::Browsing => return,
            Step::Waiting { action, .. } => {
                let what = if self.set.device() == Device::Pad {
                    "a button, a trigger or a stick"
                } else {
                    "a key or a chord"
                };
                (
                    wording::action(action).to_owned(),
                    format!("Press {what} for it, or wait to leave it as it is."),
                    if canvas.device == Device::Keyboard && action != Action::Pause {
                        &[(&[Nav::Back], "Cancel")]
                    } else {
                        &[]
                    },
                )
            }
            Step::Conflict { action, binding, rival } => {
                let title = format!("{} is in use", binding.label(canvas.labels));
                let detail = format!(
                    "It is bound to “{}”. Move it to “{}”?",
                    wording::action(rival),
                    wording::action(action)
                );
                (title, detail, &[(&[Nav::Confirm], "Move it"), (&[Nav::Back], "Leave it")])
            }
        };
        panel::question(canvas, &title, &detail, hints);
    }
}

impl Page for BindingPage {
    fn is_on_tabs(&self) -> bool {
        matches!(self.menu.focused(), BindingRow::Tabs)
    }

    fn is_busy(&self) -> bool {
        !matches!(self.step, Step::Browsing)
    }
}

impl Screen for BindingPage {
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

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        panel::panel(canvas, panel::BODY);
        let mut inside = panel::BODY.inset(16.0, 12.0);
        let mut foot = inside.cut_bottom(ROW_HEIGHT);
        let set_up =
            foot.cut_right(if self.set.device() == Device::Pad { foot.width / 2.0 } else { 0.0 });
        for (row, entry, focused) in self.menu.rows() {
            match entry {
                BindingRow::Tabs => {}
                BindingRow::Action(action) => self.draw_action(
                    canvas,
                    inside.cut_top(ACTION_HEIGHT),
                    (row, action, focused),
                    context,
                ),
                BindingRow::SetUp => menu::draw_row(
                    canvas,
                    set_up,
                    &Row::Button("Set up a pad’s buttons"),
                    row,
                    focused,
                ),
                BindingRow::Reset => {
                    menu::draw_row(canvas, foot, &Row::Button("Back to the defaults"), row, focused)
                }
            }
        }
        keys::footer(
            canvas,
            &[
                (&[Nav::Up, Nav::Down, Nav::Left, Nav::Right], "Choose"),
                (
                    &[Nav::Confirm],
                    match self.menu.focused() {
                        BindingRow::Reset => "Reset",
                        BindingRow::SetUp => "Set up",
                        _ => "Bind",
                    },
                ),
                (&[Nav::Remove], "Remove"),
                (&[Nav::NextPage], "Next page"),
                (&[Nav::Back], "Back"),
            ],
        );
        self.draw_question(canvas);
    }
}
