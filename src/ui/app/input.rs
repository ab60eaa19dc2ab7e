//! How keys, pads, the mouse, pastes and dropped files reach the screen on top.

use std::time::Instant;

use super::App;
use crate::controls::{Control, Device, Key, PadId, PadLayout, RawInput};
use crate::formats::Settings;
use crate::i18n::{ToMessage, msg};
use crate::net::Invitation;
use crate::trace::ScreenId;
use crate::ui::deferred::Deferred;
use crate::ui::input::{Composition, Gesture, Input, InputMode, InputState, Intent, Nav, Source};
use crate::ui::notices::Notices;
use crate::ui::route::Route;
use crate::ui::screen::{Command, Context};

const LONGEST_PASTE: usize = 2000;

impl App {
    pub fn handle(&mut self, event: Input, now: Instant) {
        self.note_input(&event, now);
        // No key repeats here: after a slow frame, this may be its release, read late.
        self.advance_screens(now);
        if self.screens.is_loading() {
            return self.defer(event);
        }
        if matches!(event, Input::Press(Control::Key(_)) | Input::Typed(_) | Input::FocusLost) {
            // Some systems pass on the Enter or Esc that ends a composition, which is not the field's.
            let was_composing = !std::mem::take(&mut self.composition).text.is_empty();
            if was_composing && matches!(event, Input::Press(_)) {
                return;
            }
        }
        let input_mode = self.input_mode();
        let Context { input, profile, .. } = &mut self.context;

        let press = |input: &mut InputState, source: Source| {
            let Settings { bindings, versus, .. } = &*profile.settings;
            let shared = (input_mode == InputMode::Shared)
                .then(|| input.shared.press(source, &versus.keys, bindings))
                .flatten();
            shared.map_or_else(
                || input.press(source.control, bindings, input_mode, now),
                |intent| vec![intent],
            )
        };
        let release = |input: &mut InputState, source: Source| {
            input
                .shared
                .release(source)
                .into_iter()
                .chain(input.release(source.control, now))
                .collect()
        };
        let intents = match event {
            Input::Press(control) => press(input, Source { control, pad: None }),
            Input::Release(control) => release(input, Source { control, pad: None }),
            Input::Pad { button, down, side, layout } => {
                input.layout.pad = layout;
                let source = Source { control: Control::Pad(button), pad: Some(side) };
                if down { press(input, source) } else { release(input, source) }
            }
            Input::Copy => {
                input.end_chord();
                vec![Intent::Copy]
            }
            Input::Mouse(gesture, x, y) => self.mouse.read(gesture, x, y),
            Input::Typed(letter) if input_mode == InputMode::Text => vec![Intent::Typed(letter)],
            Input::Typed(_) => Vec::new(),
            Input::MouseNav(nav) => vec![Intent::Nav(nav)],
            Input::PadUnplugged => vec![Intent::Interrupt],
            Input::FocusLost => {
                input.lose_focus(now);
                vec![Intent::Interrupt]
            }
            Input::FocusGained => {
                input.gain_focus(now);
                // Another copy may have left a game meanwhile.
                return self.screens.enter_top(&mut self.context);
            }
        };

        if matches!(event, Input::Mouse(Gesture::Click, ..))
            || intents.iter().any(|intent| matches!(intent, Intent::Nav(_)))
        {
            self.notices.dismiss(now);
        }
        let act = if matches!(event, Input::Pad { .. }) { Self::act_by_pad } else { Self::act };
        intents.into_iter().for_each(|intent| act(self, intent));
    }

    /// Keeps it for the screen that is coming. Back gives up one that is slow to open.
    fn defer(&mut self, event: Input) {
        let control = match event {
            Input::Press(control) => Some(control),
            Input::Pad { button, down: true, .. } => {
                Some(self.labels().in_menu(Control::Pad(button)))
            }
            _ => None,
        };
        if control.and_then(Nav::of) == Some(Nav::Back)
            && self.is_slow()
            && self.screens.cancel_opening()
        {
            return self.deferred.retain(Deferred::is_a_change_of_state);
        }
        self.deferred.push(Deferred::Input(event));
    }

    /// Pauses whatever is on, so that another screen can open over it. Says whether it could.
    fn interrupt(&mut self, now: Instant) -> bool {
        self.advance(now);
        self.screens.cancel_opening();
        let may_be_covered = self.screens.top().is_none_or(|screen| screen.may_be_covered());
        match may_be_covered {
            true => self.act(Intent::Interrupt),
            false => self.inform(msg!("busy-in-match")),
        }
        may_be_covered
    }

    /// Opens a replay or a puzzle, or installs rules. Those lead on to Modes only from the home screen.
    pub fn open_dropped(&mut self, route: Route, now: Instant) {
        if self.interrupt(now) {
            let route = match route {
                Route::InstallRules(path) if self.screen_id() == ScreenId::Title => {
                    Route::OfferRules(path)
                }
                route => route,
            };
            self.execute(Command::Open(route));
        }
    }

    /// Types the start of the clipboard, with single spaces between its words. In any menu, an
    /// invitation is taken up.
    pub fn paste(&mut self, text: &str, now: Instant) {
        self.context.input.end_chord();
        self.advance(now);
        if self.screens.is_loading() {
            return self.deferred.push(Deferred::Paste(text.to_owned()));
        }
        if self.screens.paste(text, &mut self.context) {
            return;
        }
        if matches!(self.input_mode(), InputMode::Menu | InputMode::OverGame) {
            match Invitation::find_in(text) {
                Ok(Some(invitation)) => return self.take_up(invitation, now),
                Ok(None) => {}
                Err(cause) => return self.warn(cause.to_message()),
            }
        }
        let words: Vec<_> = text.split_whitespace().take(LONGEST_PASTE).collect();
        self.act(Intent::Pasting { words: words.len() });
        words
            .iter()
            .flat_map(|word| " ".chars().chain(word.chars()))
            .skip(1)
            .take(LONGEST_PASTE)
            .for_each(|letter| self.act(Intent::Typed(letter)));
    }

    fn take_up(&mut self, invitation: Invitation, now: Instant) {
        use ScreenId::{NotConnected, RelayNotice, RoomClosed};
        self.notices = Notices::default();
        match self.screen_id() {
            // There is nothing in these to come back to.
            NotConnected | RelayNotice | RoomClosed => {
                self.execute(Command::Replace(Route::Invited(invitation)))
            }
            _ => self.open_dropped(Route::Invited(invitation), now),
        }
    }

    pub fn compose(&mut self, composition: Composition) {
        if self.wants_text() {
            self.composition = composition;
        }
    }

    /// A key that is waiting may open a text field, for the letters that follow it.
    pub fn wants_text(&self) -> bool {
        self.input_mode() == InputMode::Text || !self.deferred.is_empty()
    }

    /// Whether Ctrl+C and Ctrl+V are the clipboard's, and not a game's keys.
    pub fn uses_clipboard(&self) -> bool {
        matches!(
            self.input_mode(),
            InputMode::Menu
                | InputMode::OverGame
                | InputMode::Number
                | InputMode::Text
                | InputMode::Editing
                | InputMode::Sandbox
        )
    }

    /// Whether a press of this key would be taken as itself.
    pub fn is_bound(&self, key: Key) -> bool {
        let (Settings { bindings, versus, .. }, control) = (self.settings(), Control::Key(key));
        match self.input_mode() {
            InputMode::Binding => true,
            InputMode::Shared if versus.keys.iter().any(|half| half.uses(control)) => true,
            _ => bindings.uses(control),
        }
    }

    /// Its buttons are shown from now on, until a key is pressed.
    pub fn welcome_pad(&mut self, layout: PadLayout) {
        (self.context.input.device, self.context.input.layout.pad) = (Device::Pad, layout);
        self.inform(msg!("pad-connected"));
    }

    /// A press by the device's own number. A button of a pad that SDL does not know opens its set-up.
    pub fn press_raw(&mut self, pad: PadId, input: RawInput, is_known: bool, now: Instant) {
        if self.input_mode() == InputMode::RawPad {
            self.advance(now);
            self.act(Intent::RawPad(pad, input));
        } else if !is_known && matches!(input, RawInput::Button(_)) && self.interrupt(now) {
            self.notices = Notices::default();
            self.execute(Command::Open(Route::PadSetUp(Some(pad))));
        }
    }
}
