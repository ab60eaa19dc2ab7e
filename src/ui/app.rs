//! The stack of screens, and what works on all of them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::canvas::Canvas;
use super::input::{Gesture, Input, InputMode, InputState, Intent, Mouse, Source};
use super::notices::Notices;
use super::pad_keyboard::PadKeyboard;
use super::route::{ReplaySource, Route};
use super::router;
use super::screen::{Command, Context, Screen};
use super::screens::unsaved_names;
use crate::controls::{Action, Control, Device, Key, KeyLabels, PadId, PadSetUp, RawInput};
use crate::skin::{Cue, SkinChoice, Skins};
use crate::store::{Profile, Settings, is_puzzle};
use crate::trace::{ScreenId, Trace};

const LONGEST_PASTE: usize = 2000;

pub struct App {
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    notices: Notices,
    mouse: Mouse,
    pad_keyboard: PadKeyboard,
    /// The player has asked to, and `quit` is still to be called.
    pub wants_to_quit: bool,
    muted: bool,
    /// Only the window knows whether it is full screen now, so it answers this.
    full_screen_toggled: bool,
    shown: Option<ScreenId>,
    /// What came while a screen was loading.
    deferred: Vec<Input>,
}

impl App {
    pub fn new(profile: Profile, opening: Route, muted: bool, now: Instant) -> Self {
        let context = Context {
            now,
            profile,
            input: InputState::default(),
            skins: Skins::default(),
            cues: Vec::new(),
            clipboard: None,
            wants_paste: false,
            pad_set_up: None,
            news: None,
        };
        let mut app = Self {
            screens: Vec::new(),
            context,
            deferred: Vec::new(),
            notices: Notices::default(),
            mouse: Mouse::default(),
            pad_keyboard: PadKeyboard::default(),
            wants_to_quit: false,
            muted,
            full_screen_toggled: false,
            shown: None,
        };
        if !matches!(opening, Route::Title) {
            app.obey(Command::Open(Route::Title));
        }
        app.obey(Command::Open(opening));
        app
    }

    /// Pauses whatever is on, so that another screen can open over it. Says whether it could.
    fn interrupt(&mut self, now: Instant) -> bool {
        self.advance(now);
        let may_be_covered = self.screens.last().is_none_or(|screen| screen.may_be_covered());
        match may_be_covered {
            true => self.act(Intent::Interrupt),
            false => self.mention("Nothing can be opened during a network match."),
        }
        may_be_covered
    }

    /// Opens a replay or a puzzle.
    pub fn open_dropped(&mut self, path: &Path, now: Instant) {
        if !self.interrupt(now) {
            return;
        }
        self.obey(Command::Open(match is_puzzle(path) {
            true => Route::PuzzleFile(path.to_owned()),
            false => Route::Replay(ReplaySource::File(path.to_owned())),
        }));
    }

    /// Types the start of the clipboard, with single spaces between its words.
    pub fn paste(&mut self, text: &str, now: Instant) {
        self.advance(now);
        if self.screens.last_mut().is_some_and(|screen| screen.paste(text)) {
            return;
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

    pub fn take_wish_to_paste(&mut self) -> bool {
        std::mem::take(&mut self.context.wants_paste)
    }

    pub fn take_copied(&mut self) -> Option<String> {
        self.context.clipboard.take()
    }

    pub fn wants_text(&self) -> bool {
        self.input_mode() == InputMode::Text
    }

    /// Whether Ctrl+C and Ctrl+V are the clipboard's, and not a game's keys.
    pub fn uses_clipboard(&self) -> bool {
        matches!(self.input_mode(), InputMode::Menu | InputMode::Text | InputMode::Editing)
    }

    pub fn settings(&self) -> &Settings {
        self.context.settings()
    }

    pub fn screen_id(&self) -> ScreenId {
        self.screens
            .last()
            .filter(|_| !self.is_loading())
            .map_or(ScreenId::Loading, |screen| screen.id())
    }

    pub fn set_printed_letters(&mut self, letters: HashMap<Key, char>) {
        self.context.input.layout.letters = letters;
    }

    pub fn labels(&self) -> &KeyLabels {
        &self.context.input.layout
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

    pub fn stop_repeating(&mut self) {
        self.context.input.stop_repeating();
    }

    pub fn take_full_screen_toggle(&mut self) -> bool {
        std::mem::take(&mut self.full_screen_toggled)
    }

    pub fn set_full_screen(&mut self, on: bool) {
        self.context.profile.change_settings(|settings| settings.full_screen = on);
    }

    /// A press by the device's own number. A button of a pad that SDL does not know opens its set-up.
    pub fn press_raw(&mut self, pad: PadId, input: RawInput, is_known: bool, now: Instant) {
        if self.input_mode() == InputMode::RawPad {
            self.advance(now);
            self.act(Intent::RawPad(pad, input));
        } else if !is_known && matches!(input, RawInput::Button(_)) && self.interrupt(now) {
            self.notices = Notices::default();
            self.obey(Command::Open(Route::PadSetUp(Some(pad))));
        }
    }

    pub fn take_pad_set_up(&mut self) -> Option<PadSetUp> {
        self.context.pad_set_up.take()
    }

    pub fn keep_pad_mapping(&self, mapping: String) {
        self.context.profile.add_pad_mapping(mapping);
    }

    pub fn skins(&mut self) -> &mut Skins {
        &mut self.context.skins
    }

    /// The skin to wear now.
    pub fn skin(&self) -> SkinChoice {
        let on_trial = self.screens.last().and_then(|screen| screen.skin_on_trial(&self.context));
        on_trial
            .unwrap_or_else(|| SkinChoice::of(self.context.skins.passed.as_ref(), self.settings()))
    }

    /// `name` is that of its installed copy, which later runs use.
    pub fn apply_dropped(&mut self, path: PathBuf, name: Option<String>) {
        self.context.skins.passed = Some(path);
        if let Some(name) = name {
            self.mention(&format!("Skin installed: {name}"));
            self.context.profile.change_settings(|settings| settings.skin = Some(name));
        }
    }

    /// Follows a choice that was made outside this game.
    pub fn adopt_skin(&mut self, name: Option<String>) {
        if self.settings().skin != name {
            self.context.skins.passed = None;
            self.context.profile.change_settings(|settings| settings.skin = name);
        }
    }

    pub fn is_muted(&self) -> bool {
        self.muted
    }

    pub fn has_music(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.has_music())
    }

    pub fn is_playing(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.is_playing())
    }

    pub fn uses_mouse(&self) -> bool {
        !matches!(self.input_mode(), InputMode::Game { .. } | InputMode::Shared)
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.context.cues)
    }

    /// Tells the player of a fault, on the screen and on standard error.
    pub fn warn(&mut self, message: String) {
        if self.notices.warn(&message) {
            log::warn!("{message}");
            Trace::Warning(message).emit();
        }
    }

    pub fn mention(&mut self, news: &str) {
        self.notices.mention(news);
    }

    pub fn handle(&mut self, event: Input, now: Instant) {
        self.advance(now);
        if self.is_loading() {
            return self.deferred.push(event);
        }
        let input_mode = self.input_mode();
        let Context { input, profile, .. } = &mut self.context;

        let press = |input: &mut InputState, source: Source| {
            let Settings { bindings, versus, .. } = profile.settings();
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
            Input::Copy => vec![Intent::Copy],
            Input::Mouse(gesture, x, y) => self.mouse.read(gesture, x, y),
            Input::Typed(letter) => vec![Intent::Typed(letter)],
            Input::MouseNav(nav) => vec![Intent::Nav(nav)],
            Input::PadUnplugged => vec![Intent::Interrupt],
            Input::FocusLost => {
                input.lose_focus(now);
                vec![Intent::Interrupt]
            }
            Input::FocusGained => {
                input.gain_focus(now);
                // Another copy may have left a game meanwhile.
                return self.enter_top();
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

    pub fn advance(&mut self, now: Instant) {
        self.context.now = now;
        if let Some(intent) = self.context.input.take_repeat(now) {
            self.act_by_pad(intent);
        }
        if let Some(screen) = self.screens.last_mut() {
            let command = screen.advance(&mut self.context);
            if !matches!(command, Command::Stay) {
                self.obey(command);
                return self.advance(now);
            }
        }
        self.show_reports();
        self.notices.advance(now);
        if self.shown.replace(self.screen_id()) != self.shown {
            self.mouse.hotspots.clear();
            self.pad_keyboard = PadKeyboard::default();
            self.context.input.stop_repeating();
            Trace::Screen(self.screen_id()).emit();
        }
        if !self.is_loading() {
            std::mem::take(&mut self.deferred)
                .into_iter()
                .for_each(|event| self.handle(event, now));
        }
    }

    /// When the picture next changes by itself.
    pub fn deadline(&self) -> Option<Instant> {
        let screen = self.screens.last()?.deadline(&self.context);
        [screen, self.context.input.repeat_deadline(), self.notices.deadline()]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let Some(screen) = self.screens.last() else { return };
        (canvas.device, canvas.patterns) = (self.context.input.device, self.settings().patterns);
        screen.draw(canvas, &self.context);
        if self.types_by_pad() {
            self.pad_keyboard.draw(canvas);
        }
        self.notices.draw(canvas, screen.notice_column());
        self.mouse.hotspots = canvas.take_hotspots();
    }

    /// If anything cannot be written, the player is asked first.
    pub fn ask_to_quit(&mut self) {
        let top = self.screens.last();
        if top.is_some_and(|screen| screen.is_last_word()) {
            return self.obey(Command::Exit);
        }
        // A game that cannot be saved stays open, to be played on.
        let can_wait = top.is_some_and(|screen| screen.may_be_covered());
        self.act(Intent::Interrupt);
        if !can_wait || self.is_all_saved() {
            // Some screens store what they hold only as they close.
            (1..self.screens.len()).for_each(|_| self.pop());
        }
        if self.is_all_saved() {
            return self.obey(Command::Exit);
        }
        // The question says it all, and they would cover it.
        self.show_reports();
        self.notices = Notices::default();
        self.obey(Command::Open(Route::Unsaved));
    }

    fn is_all_saved(&self) -> bool {
        self.context.profile.catch_up();
        self.context.profile.failed_writes().is_empty()
    }

    /// Closes every screen, and waits until what they stored is on the disk.
    pub fn quit(&mut self) {
        while !self.screens.is_empty() {
            self.pop();
        }
        self.context.profile.finish();
        self.show_reports();
        for name in unsaved_names(&self.context.profile.failed_writes()) {
            log::warn!("Not saved: {name}");
        }
    }

    fn is_loading(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.is_loading())
    }

    fn input_mode(&self) -> InputMode {
        self.screens.last().map_or(InputMode::Menu, |screen| screen.input_mode())
    }

    fn show_reports(&mut self) {
        if let Some(news) = self.context.news.take() {
            self.mention(&news);
        }
        for report in self.context.profile.take_reports() {
            self.warn(report);
        }
    }

    fn types_by_pad(&self) -> bool {
        self.wants_text() && self.context.input.device == Device::Pad
    }

    fn act_by_pad(&mut self, intent: Intent) {
        let heard = if self.types_by_pad() { self.pad_keyboard.read(intent) } else { Some(intent) };
        heard.into_iter().for_each(|intent| self.act(intent));
    }

    fn act(&mut self, intent: Intent) {
        let Some(screen) = self.screens.last_mut().filter(|_| !self.wants_to_quit) else { return };
        match intent {
            Intent::Act(Action::FullScreen) => self.full_screen_toggled ^= true,
            Intent::Act(Action::Mute) => {
                self.muted = !self.muted;
                self.mention(if self.muted { "Sound off" } else { "Sound on" });
            }
            _ => {
                let command = screen.handle(intent, &mut self.context);
                self.obey(command);
            }
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Stay => return,
            Command::Open(route) => {
                if let Command::Push(screen) = router::open(route, &mut self.context) {
                    self.screens.push(screen)
                }
            }
            Command::Replace(route) => {
                self.pop();
                return self.obey(Command::Open(route));
            }
            Command::Push(screen) => self.screens.push(screen),
            Command::Pop => self.pop(),
            Command::Quit => return self.ask_to_quit(),
            Command::Exit => return self.wants_to_quit = true,
        }
        self.enter_top();
    }

    fn enter_top(&mut self) {
        if let Some(screen) = self.screens.last_mut() {
            screen.enter(&mut self.context);
        }
    }

    fn pop(&mut self) {
        if let Some(mut screen) = self.screens.pop() {
            screen.close(&mut self.context);
        }
    }
}
