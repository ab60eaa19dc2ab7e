//! The loop: it sleeps until an event or a deadline, feeds the screens, and repaints what changed.

mod dropped;
mod skins;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod};
use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};
use sdl2::mouse::MouseButton;
use sdl2::{EventPump, Sdl, VideoSubsystem, sys};

use self::dropped::Dropped;
use super::audio::Audio;
use super::console;
use super::error::{PlatformError, Result};
use super::events::{self, Incoming};
use super::fonts::Fonts;
use super::keyboard::{self, Keyboard};
use super::language::ShownLanguage;
use super::pads::Pads;
use super::preload::{LanguagePreload, ScenePreload, SkinPreload};
use super::skin_loader::SkinLoader;
use super::text_input::TextInput;
use super::window::{self, Window};
use crate::controls::Control;
use crate::formats::{Renderer, Settings, WindowPlace};
use crate::gfx::{Scene, Size};
use crate::i18n::{LanguageTag, Message, ToMessage, msg};
use crate::skin::{Skin, Skins};
use crate::store::{
    DataFolder, LargeBlocks, NoBlocking, PadFile, Pending, Profile, SettingsFile, Waker,
    treat_large_blocks,
};
use crate::trace::Trace;
use crate::ui::{App, Canvas, Gesture, Input, Nav, Route};

/// Ctrl, and a Mac's Command key.
const COMMAND: Mod = {
    let ctrl = Mod::LCTRLMOD.union(Mod::RCTRLMOD);
    if cfg!(target_os = "macos") { ctrl.union(Mod::LGUIMOD).union(Mod::RGUIMOD) } else { ctrl }
};

/// So that the first frame is the screen that was asked for, unless the disk is slow.
const FIRST_FRAME_PATIENCE: Duration = Duration::from_millis(150);

pub struct Launch {
    pub opening: Route,
    pub skin: Option<PathBuf>,
    pub folder: DataFolder,
    pub muted: bool,
    /// In place of the one in the settings, until that is changed.
    pub language: Option<LanguageTag>,
    /// In place of the one in the settings, until that is changed.
    pub renderer: Option<Renderer>,
}

pub struct EventLoop {
    pub app: App,
    /// Tests hurry it on.
    pub clock: Box<dyn Fn() -> Instant>,
    pub window: Window,
    /// What the settings said when the window was opened.
    renderer: Renderer,
    skin: Skin,
    fonts: Fonts,
    /// What was asked for when the fonts were chosen.
    language: Option<LanguageTag>,
    text_input: TextInput,
    keyboard: Keyboard,
    folder: DataFolder,
    /// The window was closed, and SDL's wish to quit follows.
    is_closing: bool,
    /// Whose first bytes are being read, to see what it is.
    dropped: Option<Pending<Dropped>>,
    wake: Waker,
    /// Before the audio, so that it stops first. None only until the first frame is out.
    skin_loader: Option<SkinLoader>,
    audio: Option<Audio>,
    pub pads: Option<Pads>,
    events: EventPump,
    video: VideoSubsystem,
    sdl: Sdl,
}

/// Returns when the player quits.
pub fn run(launch: Launch, translate: impl FnOnce(&Message) -> String) -> Result<()> {
    treat_large_blocks(LargeBlocks::Reused);
    let has_no_console = console::leave_if_ours_alone();
    let outcome = EventLoop::open(launch).and_then(|mut event_loop| {
        treat_large_blocks(LargeBlocks::Released);
        let outcome = event_loop.run();
        event_loop.close();
        outcome
    });
    if let (Err(error), true) = (&outcome, has_no_console) {
        // If this fails too, there is no way left to tell anyone.
        let text = translate(&error.to_message());
        let _ = show_simple_message_box(MessageBoxFlag::ERROR, "Minofall", &text, None);
    }
    outcome
}

fn waker(sdl: &Sdl) -> Result<Waker> {
    let sender = sdl.event().map_err(PlatformError::sdl)?.event_sender();
    Ok(Arc::new(move || {
        let (type_, nothing) = (sys::SDL_EventType::SDL_USEREVENT as u32, std::ptr::null_mut());
        // This fails only when the queue is full, and then the loop is awake anyway.
        let _ = sender.push_event(Event::User {
            timestamp: 0,
            window_id: 0,
            type_,
            code: 0,
            data1: nothing,
            data2: nothing,
        });
    }))
}

impl EventLoop {
    pub fn open(launch: Launch) -> Result<Self> {
        let settings = SettingsFile::new(launch.folder.clone()).load();
        let known = settings.as_ref().map(|loaded| loaded.0.clone()).unwrap_or_default();
        let mut skins = Skins::new(launch.skin);
        skins.shown = skins.chosen(&known);
        let (mix, Settings { renderer, full_screen, language, .. }) = (skins.shown.clone(), known);
        let place =
            WindowPlace::load(&launch.folder).inspect_err(|error| log::debug!("{error}")).ok();
        let loading = SkinPreload::start(&launch.folder, mix.clone(), place, full_screen);
        let language = launch.language.clone().or(language);
        let translating = LanguagePreload::start(&launch.folder, language.clone());
        let sdl = sdl2::init().map_err(PlatformError::sdl)?;
        let video = window::start_video(&sdl)?;
        let wake = waker(&sdl)?;
        let profile = Profile::open(launch.folder.clone(), settings, wake.clone());

        let window = Window::open(&video, launch.renderer.unwrap_or(renderer), place, full_screen)?;
        let events = sdl.event_pump().map_err(PlatformError::sdl)?;
        let (skin, view, mut report) = loading.finish(window.size())?;
        let fonts = Fonts::new(skin.typeface(&mut report));
        let mut app = App::new(profile, launch.opening, Instant::now());
        let (languages, errors, shown) = translating.finish();
        (app.language().all, app.language().passed) = (languages, launch.language);
        errors.into_iter().for_each(|error| app.warn(error));
        app.set_muted(launch.muted);
        app.wait_for_loading(FIRST_FRAME_PATIENCE);
        *app.skins() = skins;
        app.set_printed_letters(keyboard::printed_letters());
        let mut event_loop = Self {
            app,
            clock: Box::new(Instant::now),
            window,
            renderer,
            skin,
            fonts,
            language,
            text_input: TextInput::default(),
            keyboard: Keyboard::default(),
            folder: launch.folder.clone(),
            is_closing: false,
            dropped: None,
            wake: wake.clone(),
            skin_loader: None,
            audio: None,
            pads: None,
            events,
            video,
            sdl,
        };
        event_loop.show_language(shown);
        event_loop.show_first_frame(view)?;
        // Only now, so that a slow sound server or USB bus does not hold up the first frame.
        event_loop.open_devices();
        event_loop.warn_of(&report);
        Trace::SkinApplied.emit();
        event_loop.skin_loader = Some(SkinLoader::open(
            launch.folder,
            mix,
            &event_loop.skin,
            report,
            event_loop.audio.is_some(),
            wake,
        ));
        Ok(event_loop)
    }

    /// The letters and tiles are made while the scene is still being decoded.
    fn show_first_frame(&mut self, view: ScenePreload) -> Result<()> {
        self.app.advance((self.clock)());
        let size = self.window.size();
        let scene = self.draw(size);
        self.window.prepare(&scene, size, &self.skin, &mut self.fonts)?;
        self.app.backdrop().set_scenery(self.skin.scenery().clone(), view.finish(&self.wake));
        self.refresh()
    }

    fn draw(&mut self, size: Size) -> Scene {
        let look = self.skin.look(self.app.backdrop().palette_level());
        let labels = self.app.labels().clone();
        let mut canvas = Canvas::new(size, look, &labels, &mut self.fonts);
        self.app.draw(&mut canvas);
        canvas.finish()
    }

    fn run(&mut self) -> Result<()> {
        let _guard = NoBlocking::begin();
        loop {
            self.refresh()?;
            if self.app.wants_to_quit() {
                return Ok(());
            }
            let first = events::wait(&mut self.events, self.app.deadline());
            self.dispatch_from(first);
        }
    }

    fn open_devices(&mut self) {
        self.audio = Audio::open(&self.sdl)
            .inspect_err(|cause| log::warn!("Playing without sound: {cause}"))
            .ok();
        let mut faults = Vec::new();
        self.pads = Pads::open(&self.sdl, &PadFile::new(&self.folder), &mut faults)
            .inspect_err(|cause| log::warn!("Playing without pads: {cause}"))
            .ok();
        faults.into_iter().for_each(|fault| self.app.warn(fault));
    }

    fn close(&mut self) {
        self.app.quit();
        if let Some(Err(error)) = self.window.place().map(|place| place.save(&self.folder)) {
            log::debug!("the window's place is not kept: {error}");
        }
    }

    /// Handles `first`, and every event that is waiting.
    pub fn dispatch_from(&mut self, mut first: Option<Incoming>) {
        let mut dropped = Vec::new();
        while let Some(incoming) = first.take().or_else(|| events::poll(&mut self.events)) {
            match incoming {
                Incoming::Event(event) => self.dispatch(event),
                Incoming::Pad(event) => {
                    if let Some(pads) = &mut self.pads {
                        pads.dispatch(event, &mut self.app, (self.clock)());
                    }
                }
                Incoming::Dropped(path) => dropped.push(path),
                Incoming::Composing(composition) => self.app.compose(composition),
                Incoming::LayoutChanged => {
                    self.app.set_printed_letters(keyboard::printed_letters())
                }
                Incoming::Other => {}
            }
        }
        if !dropped.is_empty() {
            self.dropped = Some(Pending::spawn(self.wake.clone(), |_| Dropped::of(dropped)));
        }
    }

    fn dispatch(&mut self, event: Event) {
        let now = (self.clock)();
        let mouse = |gesture, x, y| {
            let (x, y) = self.window.mouse_pixel(x, y, &self.events);
            Input::Mouse(gesture, x, y)
        };
        let input = match event {
            Event::KeyDown { keycode: Some(Keycode::V), keymod, repeat: false, .. }
                if keymod.intersects(COMMAND) && self.app.uses_clipboard() =>
            {
                return self.paste();
            }
            Event::KeyDown { keycode: Some(Keycode::C), keymod, repeat: false, .. }
                if keymod.intersects(COMMAND) && self.app.uses_clipboard() =>
            {
                Input::Copy
            }
            Event::KeyDown { scancode: Some(code), keycode, keymod, repeat: false, .. } => {
                let key = self.keyboard.press(code, keycode, keymod, |key| self.app.is_bound(key));
                Input::Press(Control::Key(key))
            }
            Event::KeyUp { scancode: Some(code), .. } => {
                Input::Release(Control::Key(self.keyboard.release(code)))
            }
            Event::MouseMotion { x, y, mousestate, .. }
                if mousestate.left() || mousestate.right() =>
            {
                mouse(Gesture::Drag, x, y)
            }
            // A resting mouse is reported too as a window opens under it or, by SDL 3, is covered.
            // That must not move the focus.
            Event::MouseMotion { x, y, xrel, yrel, .. }
                if (xrel, yrel) != (0, 0) && self.sdl.mouse().focused_window_id().is_some() =>
            {
                mouse(Gesture::Point, x, y)
            }
            Event::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. } => {
                mouse(Gesture::Click, x, y)
            }
            Event::MouseButtonDown { mouse_btn: MouseButton::Right, x, y, .. } => {
                mouse(Gesture::RightClick, x, y)
            }
            Event::MouseWheel { y, .. } if y != 0 => {
                Input::MouseNav(if y > 0 { Nav::Up } else { Nav::Down })
            }
            Event::Window { win_event, .. } => match win_event {
                WindowEvent::FocusLost | WindowEvent::Minimized => Input::FocusLost,
                WindowEvent::FocusGained => Input::FocusGained,
                WindowEvent::Exposed => return self.window.invalidate(),
                WindowEvent::SizeChanged(..) => {
                    self.window.note_place();
                    return self.window.invalidate();
                }
                WindowEvent::Moved(..) | WindowEvent::Maximized | WindowEvent::Restored => {
                    return self.window.note_place();
                }
                WindowEvent::Close => {
                    self.is_closing = true;
                    return self.app.ask_to_quit();
                }
                _ => return,
            },
            Event::TextInput { text, .. } => {
                return text.chars().for_each(|letter| self.app.handle(Input::Typed(letter), now));
            }
            // Direct3D 9 reports a lost frame as the second.
            Event::RenderDeviceReset { .. } | Event::RenderTargetsReset { .. } => {
                return self.window.forget_art();
            }
            Event::Quit { .. } if std::mem::take(&mut self.is_closing) => return,
            // Cmd+Q. Elsewhere it is a signal, as at a logout, and nobody is there to answer.
            Event::Quit { .. } if cfg!(target_os = "macos") => return self.app.ask_to_quit(),
            Event::Quit { .. } => return self.app.exit(),
            _ => return,
        };
        self.app.handle(input, now);
    }

    fn paste(&mut self) {
        self.app
            .paste(&self.video.clipboard().clipboard_text().unwrap_or_default(), (self.clock)());
    }

    /// The picture comes first and the sound after, which nobody can tell apart.
    pub fn refresh(&mut self) -> Result<()> {
        match Pending::poll(&mut self.dropped) {
            Some(Dropped::File(route)) => self.app.open_dropped(route, (self.clock)()),
            Some(Dropped::Skin(paths)) => {
                self.skin_loader.iter().for_each(|loader| loader.take_dropped(paths.clone()))
            }
            Some(Dropped::TooMany) => self.app.warn(msg!("drop-one")),
            None => {}
        }
        self.follow_skin_loader();
        if self.app.take_wish_to_paste() {
            self.paste();
        }
        if let Some((set_up, pads)) = self.app.take_pad_set_up().zip(self.pads.as_mut()) {
            pads.set_up(&set_up, &mut self.app, (self.clock)());
        }
        self.app.advance((self.clock)());
        self.follow_settings()?;
        let size = self.window.size();
        // Loading the scene's layers would take a core from the first frame.
        if self.skin_loader.is_some() {
            for problem in self.app.backdrop().load(size, &self.wake, (self.clock)()) {
                self.app.warn(msg!("skin-problem", problem));
            }
        }
        let scene = self.draw(size);
        // First, since showing a frame reads keys, whose letters would be lost with the input off.
        let caret = self.app.caret().map(|caret| self.window.in_units(caret));
        self.text_input.follow(&self.video, self.app.wants_text(), caret);
        self.window.show(scene, size, &self.skin, &mut self.fonts)?;
        self.sdl.mouse().show_cursor(self.app.uses_mouse());
        // A pad's buttons do not hold off the screensaver as keys do.
        match (self.app.is_playing(), self.video.is_screen_saver_enabled()) {
            (true, true) => self.video.disable_screen_saver(),
            (false, false) => self.video.enable_screen_saver(),
            _ => {}
        }
        if let Some(Err(cause)) =
            self.app.take_copied().map(|text| self.video.clipboard().set_clipboard_text(&text))
        {
            self.app.warn(msg!("not-copied", cause));
        }
        let cues = self.app.take_cues();
        if let Some(audio) = &mut self.audio {
            audio.follow(&self.app);
            audio.play(&cues);
        }
        Ok(())
    }

    fn show_language(&mut self, ShownLanguage { locale, fonts, warnings }: ShownLanguage) {
        self.fonts.set_system_fonts(fonts);
        self.window.forget_art();
        self.app.language().shown = locale;
        warnings.into_iter().for_each(|warning| self.app.warn(warning));
    }

    fn follow_settings(&mut self) -> Result<()> {
        if self.app.language_choice() != self.language.as_ref() {
            self.language = self.app.language_choice().cloned();
            let (languages, fonts) = (&self.app.language().all, self.fonts.take_system_fonts());
            let shown = ShownLanguage::prepare(languages, self.language.as_ref(), fonts);
            self.show_language(shown);
        }
        self.window.follow_vsync(self.app.settings().vsync);
        self.app.set_frame_interval(self.window.frame_interval());
        let (renderer, full_screen) =
            (self.app.settings().renderer, self.app.settings().full_screen);
        if std::mem::replace(&mut self.renderer, renderer) != renderer {
            self.window = self.window.reopened(&self.video, renderer)?;
            // That can take long enough for the key that chose it to seem held.
            self.app.stop_repeating();
        }
        let outcome = match self.app.take_full_screen_toggle() {
            true => self.window.toggle_full_screen().map(|on| self.app.set_full_screen(on)),
            false => self.window.follow_full_screen(full_screen),
        };
        if let Err(cause) = outcome {
            self.app.warn(msg!("no-full-screen", cause));
        }
        Ok(())
    }
}
