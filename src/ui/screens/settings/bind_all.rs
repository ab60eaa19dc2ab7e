//! Asks for each action's key or button in turn. Each answer applies at once.

use std::time::{Duration, Instant};

use crate::controls::{Action, Binding, Control, Device, Key, KeySet};
use crate::ui::prelude::*;
use crate::ui::widgets::key_cap::caps_that_fit;
use crate::ui::widgets::page::title_bar_with;
use crate::ui::widgets::progress::dots;

/// Any button of a pad can be bound, so waiting is how a pad leaves.
const PAD_TIMEOUT: Duration = Duration::from_secs(6);
const NAME_WIDTH: f32 = 170.0;

pub struct BindAllScreen {
    set: KeySet,
    actions: Vec<Action>,
    /// A place in `actions`.
    step: usize,
    /// Those pressed so far, which no later action may take.
    chosen: Vec<Binding>,
    /// Those that have lost a key to another.
    losers: Vec<Action>,
    asked_at: Instant,
}

impl BindAllScreen {
    pub fn new(set: KeySet, now: Instant) -> Self {
        Self {
            set,
            actions: set.actions().collect(),
            step: 0,
            chosen: Vec::new(),
            losers: Vec::new(),
            asked_at: now,
        }
    }

    fn action(&self) -> Action {
        self.actions[self.step]
    }

    fn capture(&mut self, binding: Binding, context: &mut Context) -> Command {
        // Two at a keyboard press keys at once, so theirs make no chords.
        let binding = if let KeySet::Half(_) = self.set { binding.control.into() } else { binding };
        match binding.control {
            Control::Key(Key::ESCAPE) if !self.takes_escape() => Command::Pop,
            Control::Key(Key::ENTER) if binding == binding.control.into() => self.go_on(context),
            // Someone with only a pad in hand must be able to leave the keyboard's questions.
            Control::Pad(_) if self.set.device() == Device::Keyboard => Command::Pop,
            Control::Key(_) if self.set.device() == Device::Pad => Command::Stay,
            Control::Pad(_) if self.chosen.contains(&binding) => self.go_on(context),
            Control::Key(_) if self.chosen.contains(&binding) => {
                context.news =
                    Some(msg!("binding-taken", key = binding.label(&context.input.layout)));
                Command::Stay
            }
            _ => {
                self.bind(binding, context);
                self.go_on(context)
            }
        }
    }

    fn takes_escape(&self) -> bool {
        self.action() == Action::Pause && self.set.device() == Device::Keyboard
    }

    /// A new key takes the place of the action's others. One that it has already only goes first.
    fn bind(&mut self, binding: Binding, context: &mut Context) {
        let bound = context.settings().bindings_of(self.set);
        self.losers.extend(bound.owner(binding));
        let is_own = bound.owner(binding) == Some(self.action());
        let others =
            bound.of(self.action(), self.set.device()).filter(|&other| is_own && other != binding);
        let bindings = [binding].into_iter().chain(others).collect();
        context
            .profile
            .settings
            .change(|settings| settings.bind(self.set, self.action(), bindings));
        self.chosen.push(binding);
    }

    fn go_on(&mut self, context: &mut Context) -> Command {
        if self.step + 1 == self.actions.len() {
            context.play(Sound::Clear);
            return Command::Pop;
        }
        (self.step, self.asked_at) = (self.step + 1, context.now);
        context.play(Sound::Hold);
        Command::Stay
    }

    fn list<'a>(&self, context: &Context) -> Node<'a> {
        let line = |(step, &action): (usize, &Action)| {
            let is_asked = step == self.step;
            let ink = if is_asked {
                Ink::Accent
            } else if step < self.step {
                Ink::Text
            } else {
                Ink::Quiet
            };
            let keys = context.settings().bindings_of(self.set).of(action, self.set.device());
            let name = text(wording::action(action)).bold().ink(ink).width(NAME_WIDTH);
            let line = row([name, caps_that_fit(keys)]).align(Align::Centre).padding_x(Gap::Large);
            let line = line
                .fill(is_asked.then_some(Ink::Tint))
                .highlight(is_asked.then_some(Highlight::Row));
            line.grow().max_height(ROW_HEIGHT)
        };
        column(self.actions.iter().enumerate().map(line)).justify(Align::Centre).panel()
    }

    fn question<'a>(&self) -> Node<'a> {
        let (ask, help) = match self.set.device() {
            Device::Keyboard => (msg!("bind-all-ask-key"), msg!("bind-all-help-key")),
            Device::Pad => (msg!("bind-all-ask-pad"), msg!("bind-all-help-pad")),
        };
        let parts = column([
            text(ask),
            text(wording::action(self.action())).size(TextSize::Display).bold().ink(Ink::Accent),
            dots(self.step, self.actions.len()).padding(Gap::Large),
            note(help),
        ]);
        parts
            .gap(Gap::Small)
            .justify(Align::Centre)
            .text_align(Align::Centre)
            .padding(Gap::Huge)
            .panel()
    }
}

impl Screen for BindAllScreen {
    fn id(&self) -> ScreenId {
        ScreenId::BindingAll
    }

    fn close(&mut self, context: &mut Context) {
        let (bound, device) = (context.settings().bindings_of(self.set), self.set.device());
        let is_lost = |action: &&Action| {
            self.losers.contains(action) && bound.of(**action, device).next().is_none()
        };
        let lost = Vec::from_iter(
            self.actions.iter().filter(is_lost).map(|&action| wording::action(action)),
        );
        if !lost.is_empty() {
            context.warnings.push(msg!("bind-all-unbound", actions = crate::i18n::list(lost)));
        }
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Binding
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match intent {
            Intent::Captured(binding) => self.capture(binding, context),
            // From the mouse, on a hint.
            Intent::Nav(Nav::Confirm) => self.go_on(context),
            Intent::Nav(Nav::Back) => Command::Pop,
            _ => Command::Stay,
        }
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        match self.deadline(context) {
            Some(until) if until <= context.now => Command::Pop,
            _ => Command::Stay,
        }
    }

    fn deadline(&self, _context: &Context) -> Option<Instant> {
        (self.set.device() == Device::Pad).then(|| self.asked_at + PAD_TIMEOUT)
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let place = msg!("share-of", part = self.step + 1, whole = self.actions.len());
        let header = title_bar_with(
            msg!("bind-all-title"),
            text(place).ink(Ink::Quiet).padding_x(Gap::Large),
        );
        let has_keys = context.input.device == Device::Keyboard;
        let keys = [
            hint(Nav::Confirm, msg!("pad-set-up-skip")).when(has_keys),
            hint(Nav::Back, msg!("stop")).when(has_keys && !self.takes_escape()),
        ];
        page(
            header,
            row([self.list(context).grow(), self.question().grow()]).gap(Gap::Medium),
            keys,
        )
    }
}
