//! What the window talks to: the screens, and what works on all of them.

mod input;
mod skins;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::ambience::{Ambience, GameState};
use super::animation::{Ambient, Clock, Glides};
use super::announcements::Announcements;
use super::backdrop::Backdrop;
use super::canvas::Canvas;
use super::deferred::Deferred;
use super::input::{Composition, Input, InputMode, InputState, Intent, Mouse};
use super::language::LanguageState;
use super::layout::TextSize;
use super::layout_cache::LayoutCache;
use super::notices::Notices;
use super::pad_keyboard::PadKeyboard;
use super::route::Route;
use super::screen::{Command, Context, Screen};
use super::screen_stack::ScreenStack;
use super::screens::unsaved_names;
use super::transition::Transition;
use super::widgets::dialog::{banner, dimmed};
use crate::controls::{Action, Device, Key, KeyLabels, PadSetUp};
use crate::formats::Settings;
use crate::gfx::Rect;
use crate::i18n::{LanguageTag, Message, ToMessage, msg};
use crate::skin::{Cue, Skins};
use crate::store::{Fault, Profile};
use crate::trace::{ScreenId, Trace};

/// A shorter wait is not worth a word.
const NOTICEABLE_WAIT: Duration = Duration::from_millis(200);

/// With no input for so long, the scenery stops moving.
const IDLE: Duration = Duration::from_secs(60);

pub struct App {
    screens: ScreenStack,
    context: Context,
    notices: Notices,
    announcements: Announcements,
    layouts: LayoutCache,
    glides: Glides,
    transition: Transition,
    /// The frame that the last one booked.
    next_frame: Option<Instant>,
    /// None while the window is out of focus.
    last_input: Option<Instant>,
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
            clock: Clock::new(now, profile.settings.effect_level()),
            backdrop: Backdrop::default(),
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
            announcements: Announcements::default(),
            layouts: LayoutCache::default(),
            glides: Glides::default(),
            transition: Transition::default(),
            next_frame: None,
            last_input: Some(now),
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

    pub fn take_wish_to_paste(&mut self) -> bool {
        std::mem::take(&mut self.context.wants_paste)
    }

    pub fn take_copied(&mut self) -> Option<String> {
        self.context.clipboard.take()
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

    pub fn stop_repeating(&mut self) {
        self.context.input.stop_repeating();
    }

    pub fn take_full_screen_toggle(&mut self) -> bool {
        std::mem::take(&mut self.full_screen_toggled)
    }

    pub fn set_full_screen(&mut self, on: bool) {
        self.context.profile.settings.change(|settings| settings.full_screen = on);
    }

    pub fn take_pad_set_up(&mut self) -> Option<PadSetUp> {
        self.context.pad_set_up.take()
    }

    pub fn keep_pad_mapping(&self, mapping: String) {
        self.context.profile.pads.add_mapping(mapping);
    }

    pub fn backdrop(&mut self) -> &mut Backdrop {
        &mut self.context.backdrop
    }

    pub fn set_muted(&mut self, muted: bool) {
        self.muted = muted;
    }

    pub fn is_muted(&self) -> bool {
        self.muted
    }

    pub fn ambience(&self) -> Ambience {
        self.screens.top().map_or(Ambience::Menu, |screen| screen.ambience())
    }

    /// Between two of the display's frames, if that is known.
    pub fn set_frame_interval(&mut self, interval: Option<Duration>) {
        self.context.clock.set_frame_interval(interval);
    }

    fn note_input(&mut self, event: &Input, now: Instant) {
        match event {
            Input::FocusLost => self.last_input = None,
            Input::FocusGained => self.last_input = Some(now),
            _ => self.last_input = self.last_input.and(Some(now)),
        }
    }

    fn advance_clock(&mut self, now: Instant) {
        let is_paused = matches!(self.ambience(), Ambience::Game { state: GameState::Paused, .. });
        let is_attended = self.last_input.is_some_and(|last| now < last + IDLE);
        let ambient = if is_attended && !is_paused { Ambient::Moving } else { Ambient::Resting };
        self.context.now = now;
        self.context.clock.advance(now, self.settings().effect_level(), ambient);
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
        self.advance_clock(now);
        self.screens.advance(&mut self.context);
        if let Some(direction) = self.screens.change.take() {
            self.transition.begin(direction, now);
            self.glides = Glides::default();
        }
        self.context.backdrop.follow(self.ambience(), now);
        self.show_reports();
        self.notices.advance(now);
        self.announcements.advance(self.ambience(), &mut self.context);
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
        [
            screen,
            slow,
            self.next_frame,
            self.context.input.repeat_deadline(),
            self.notices.deadline(),
            self.announcements.deadline(),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let Some(screen) = self.screens.top() else { return };
        (canvas.device, canvas.patterns) = (self.context.input.device, self.settings().patterns);
        canvas.locale = self.context.language.shown.clone();
        canvas.composition = self.composition.clone();
        canvas.clock = self.context.clock.clone();
        std::mem::swap(&mut canvas.layouts, &mut self.layouts);
        std::mem::swap(&mut canvas.glides, &mut self.glides);
        self.context.backdrop.draw(canvas);
        self.transition.follow(screen.page(&self.context), self.context.now);
        self.transition.draw(canvas, |canvas| screen.view(&self.context).draw(canvas));
        if self.types_by_pad() {
            self.pad_keyboard.view().draw(canvas);
        }
        if self.is_slow() {
            dimmed(banner(msg!("loading"), TextSize::Heading)).draw(canvas);
        }
        self.announcements.view().draw(canvas);
        self.notices.draw(canvas);
        (self.mouse.hotspots, self.caret) = (canvas.take_hotspots(), canvas.caret);
        std::mem::swap(&mut canvas.layouts, &mut self.layouts);
        std::mem::swap(&mut canvas.glides, &mut self.glides);
        self.layouts.end_frame();
        self.glides.end_frame();
        // A screen's view may have read the context's clock too.
        self.next_frame = [&canvas.clock, &self.context.clock]
            .into_iter()
            .filter_map(Clock::take_next_frame)
            .min();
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

    pub(super) fn execute(&mut self, command: Command) {
        self.screens.execute(command, &mut self.context);
    }
}
