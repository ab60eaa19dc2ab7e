//! What the window talks to: the screens, and what works on all of them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::canvas::Canvas;
use super::deferred::Deferred;
use super::input::{
    Composition, Gesture, Input, InputMode, InputState, Intent, Mouse, Nav, Source,
};
use super::language::LanguageState;
use super::layout::TextSize;
use super::layout_cache::LayoutCache;
use super::notices::Notices;
use super::pad_keyboard::PadKeyboard;
use super::route::{ReplaySource, Route};
use super::screen::{Command, Context, Screen};
use super::screen_stack::ScreenStack;
use super::screens::unsaved_names;
use super::widgets::dialog::{banner, dimmed};
use crate::controls::{Action, Control, Device, Key, KeyLabels, PadId, PadSetUp, RawInput};
use crate::formats::{Settings, is_puzzle};
use crate::gfx::Rect;
use crate::i18n::{LanguageTag, Message, ToMessage, msg};
use crate::skin::{Cue, SkinChoice, Skins};
use crate::store::{Fault, Profile};
use crate::trace::{ScreenId, Trace};

const LONGEST_PASTE: usize = 2000;
/// A shorter wait is not worth a word.
const NOTICEABLE_WAIT: Duration = Duration::from_millis(200);

pub struct App {
    screens: ScreenStack,
    context: Context,
    notices: Notices,
    layouts: LayoutCache,
    mouse: Mouse,
    pad_keyboard: PadKeyboard,
    composition: Composition,
    /// Of the text field that was last drawn, in pixels.
    caret: Option<Rect>,
    muted: bool,
    /// Only the window knows whether it is full screen now, so it answers this.
    full_screen_toggled: bool,
    shown: Option<ScreenId>,
    deferred: Vec<Deferred>,
    loading_since: Option<Instant>,
}

impl App {
    pub fn new(profile: Profile, opening: Route, now: Instant) -> Self {
        let context = Context {
            now,
            profile,
            input: InputState::default(),
            skins: Skins::default(),
            language: LanguageState::default(),
            cues: Vec::new(),
            clipboard: None,
            wants_paste: false,
            pad_set_up: None,
            news: None,
            warnings: Vec::new(),
        };
        let mut app = Self {
            screens: ScreenStack::default(),
            context,
            deferred: Vec::new(),
            notices: Notices::default(),
            layouts: LayoutCache::default(),
            mouse: Mouse::default(),
            pad_keyboard: PadKeyboard::default(),
            composition: Composition::default(),
            caret: None,
            loading_since: None,
            muted: false,
            full_screen_toggled: false,
            shown: None,
        };
        if !matches!(opening, Route::Title) {
            app.execute(Command::Open(Route::Title));
        }
        app.execute(Command::Open(opening));
        app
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

    /// Opens a replay or a puzzle.
    pub fn open_dropped(&mut self, path: &Path, now: Instant) {
        if !self.interrupt(now) {
            return;
        }
        self.execute(Command::Open(match is_puzzle(path) {
            true => Route::PuzzleFile(path.to_owned()),
            false => Route::Replay(ReplaySource::File(path.to_owned())),
        }));
    }

    /// Types the start of the clipboard, with single spaces between its words.
    pub fn paste(&mut self, text: &str, now: Instant) {
        self.advance(now);
        if self.screens.is_loading() {
            return self.deferred.push(Deferred::Paste(text.to_owned()));
        }
        if self.screens.paste(text) {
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

    /// A key that is waiting may open a text field, for the letters that follow it.
    pub fn wants_text(&self) -> bool {
        self.input_mode() == InputMode::Text || !self.deferred.is_empty()
    }

    pub fn compose(&mut self, composition: Composition) {
        if self.wants_text() {
            self.composition = composition;
        }
    }

    pub fn caret(&self) -> Option<Rect> {
        self.caret
    }

    pub fn language(&mut self) -> &mut LanguageState {
        &mut self.context.language
    }

    pub fn language_choice(&self) -> Option<&LanguageTag> {
        self.context.language.choice(self.settings())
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
            .top()
            .filter(|_| !self.screens.is_loading())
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
        self.context.profile.settings.change(|settings| settings.full_screen = on);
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

    pub fn take_pad_set_up(&mut self) -> Option<PadSetUp> {
        self.context.pad_set_up.take()
    }

    pub fn keep_pad_mapping(&self, mapping: String) {
        self.context.profile.pads.add_mapping(mapping);
    }

    pub fn skins(&mut self) -> &mut Skins {
        &mut self.context.skins
    }

    /// The skin to show now.
    pub fn skin(&self) -> SkinChoice {
        let previewed = self.screens.top().and_then(|screen| screen.previewed_skin(&self.context));
        previewed
            .unwrap_or_else(|| SkinChoice::of(self.context.skins.passed.as_ref(), self.settings()))
    }

    /// `name` is that of its installed copy, which later runs use.
    pub fn apply_dropped(&mut self, path: PathBuf, name: Option<String>) {
        self.context.skins.passed = Some(path);
        if let Some(name) = name {
            self.inform(msg!("skin-installed", name));
            self.context.profile.settings.change(|settings| settings.skin = Some(name));
        }
    }

    /// Follows a choice that was made outside this game.
    pub fn adopt_skin(&mut self, name: Option<String>) {
        if self.settings().skin != name {
            self.context.skins.passed = None;
            self.context.profile.settings.change(|settings| settings.skin = name);
        }
    }

    pub fn set_muted(&mut self, muted: bool) {
        self.muted = muted;
    }

    pub fn is_muted(&self) -> bool {
        self.muted
    }

    pub fn has_music(&self) -> bool {
        self.screens.top().is_some_and(|screen| screen.has_music())
    }

    pub fn is_playing(&self) -> bool {
        self.screens.top().is_some_and(|screen| screen.is_playing())
    }

    pub fn uses_mouse(&self) -> bool {
        !matches!(self.input_mode(), InputMode::Game { .. } | InputMode::Shared)
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.context.cues)
    }

    /// Tells the player of a fault, on the screen and, in English, in the log.
    pub fn warn(&mut self, warning: impl ToMessage) {
        let message = warning.to_message();
        if self.notices.warn(&message) {
            log::warn!("{message}");
            Trace::Warning(message.to_string()).emit();
        }
    }

    pub fn inform(&mut self, news: Message) {
        self.notices.inform(news);
    }

    pub fn handle(&mut self, event: Input, now: Instant) {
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
            Input::Copy => vec![Intent::Copy],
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

    fn is_slow(&self) -> bool {
        self.loading_since.is_some_and(|since| self.context.now >= since + NOTICEABLE_WAIT)
    }

    pub fn advance(&mut self, now: Instant) {
        self.context.now = now;
        if let Some(intent) =
            self.context.input.take_repeat(now).filter(|_| !self.screens.is_loading())
        {
            self.act_by_pad(intent);
        }
        self.advance_screens(now);
    }

    fn advance_screens(&mut self, now: Instant) {
        self.context.now = now;
        self.screens.advance(&mut self.context);
        self.show_reports();
        self.notices.advance(now);
        if self.screens.is_loading() {
            self.loading_since.get_or_insert(now);
            return;
        }
        self.loading_since = None;
        if self.shown.replace(self.screen_id()) != self.shown {
            self.mouse.hotspots.clear();
            self.pad_keyboard = PadKeyboard::default();
            self.composition = Composition::default();
            self.context.input.stop_repeating();
            if self.screens.top().is_some_and(Screen::is_quit_prompt) {
                // The question says it all, and they would cover it.
                self.notices = Notices::default();
            }
            Trace::Screen(self.screen_id()).emit();
        }
        for event in std::mem::take(&mut self.deferred) {
            match event {
                Deferred::Input(input) => self.handle(input, now),
                Deferred::Paste(text) => self.paste(&text, now),
            }
        }
    }

    /// Blocks until no screen is loading, for so long at most: before the first frame, and in tests.
    pub fn wait_for_loading(&mut self, timeout: Duration) {
        let give_up = Instant::now() + timeout;
        while self.screens.is_loading() && Instant::now() < give_up {
            std::thread::sleep(Duration::from_micros(100));
            self.advance(self.context.now);
        }
    }

    /// When the picture next changes by itself.
    pub fn deadline(&self) -> Option<Instant> {
        let slow =
            self.loading_since.filter(|_| !self.is_slow()).map(|since| since + NOTICEABLE_WAIT);
        let screen = self.screens.deadline(&self.context);
        [screen, slow, self.context.input.repeat_deadline(), self.notices.deadline()]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let Some(screen) = self.screens.top() else { return };
        (canvas.device, canvas.patterns) = (self.context.input.device, self.settings().patterns);
        canvas.locale = self.context.language.shown.clone();
        canvas.composition = self.composition.clone();
        std::mem::swap(&mut canvas.layouts, &mut self.layouts);
        screen.view(&self.context).draw(canvas);
        if self.types_by_pad() {
            self.pad_keyboard.view().draw(canvas);
        }
        if self.is_slow() {
            dimmed(banner(msg!("loading"), TextSize::Heading)).draw(canvas);
        }
        self.notices.draw(canvas);
        (self.mouse.hotspots, self.caret) = (canvas.take_hotspots(), canvas.caret);
        std::mem::swap(&mut canvas.layouts, &mut self.layouts);
        self.layouts.end_frame();
    }

    /// If anything cannot be written, the player is asked first.
    pub fn ask_to_quit(&mut self) {
        self.execute(Command::Quit);
    }

    /// Asks nothing.
    pub fn exit(&mut self) {
        self.execute(Command::Exit);
    }

    /// `quit` is still to be called.
    pub fn wants_to_quit(&self) -> bool {
        self.screens.is_done
    }

    #[cfg(test)]
    pub fn cancel_quit(&mut self) {
        self.screens.is_done = false;
    }

    /// Closes every screen, and waits until what they stored is on the disk.
    pub fn quit(&mut self) {
        self.screens.close_down_to(0, &mut self.context);
        self.context.profile.finish();
        self.show_reports();
        for name in unsaved_names(&self.context.profile.files.failed_writes()) {
            log::warn!("Not saved: {name}");
        }
    }

    fn input_mode(&self) -> InputMode {
        self.screens.top().map_or(InputMode::Menu, |screen| screen.input_mode())
    }

    fn show_reports(&mut self) {
        if let Some(news) = self.context.news.take() {
            self.inform(news);
        }
        let faults = self.context.profile.files.take_faults();
        for warning in
            faults.iter().map(Fault::to_message).chain(std::mem::take(&mut self.context.warnings))
        {
            self.warn(warning);
        }
    }

    fn types_by_pad(&self) -> bool {
        self.input_mode() == InputMode::Text && self.context.input.device == Device::Pad
    }

    fn act_by_pad(&mut self, intent: Intent) {
        let heard = if self.types_by_pad() { self.pad_keyboard.read(intent) } else { Some(intent) };
        heard.into_iter().for_each(|intent| self.act(intent));
    }

    fn act(&mut self, intent: Intent) {
        match intent {
            Intent::Act(Action::FullScreen) => self.full_screen_toggled ^= true,
            Intent::Act(Action::Mute) => {
                self.muted = !self.muted;
                self.inform(if self.muted { msg!("sound-off") } else { msg!("sound-on") });
            }
            _ => self.screens.handle(intent, &mut self.context),
        }
    }

    fn execute(&mut self, command: Command) {
        self.screens.execute(command, &mut self.context);
    }
}
