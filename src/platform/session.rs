//! The loop: it sleeps until an event or a deadline, feeds the screens, and repaints what changed.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::Instant;

use anyhow::{Error, Result, anyhow};
use sdl2::event::{Event, WindowEvent};
use sdl2::{EventPump, Sdl, sys};

use super::audio::Audio;
use super::fonts::Fonts;
use super::keyboard;
use super::window::{self, RendererChoice, Window};
use crate::controls::KeyLabels;
use crate::play::Plan;
use crate::skin::{Problem, Skin};
use crate::store::{DataFolder, Profile, Waker};
use crate::ui::{App, Canvas, Input};

pub struct Launch {
    /// The game to start with; the title screen if none.
    pub plan: Option<Plan>,
    pub skin: Option<PathBuf>,
    pub folder: DataFolder,
    pub muted: bool,
    pub renderer: RendererChoice,
}

struct Session {
    app: App,
    window: Window,
    skin: Skin,
    fonts: Fonts,
    labels: KeyLabels,
    audio: Option<Audio>,
    /// What was last asked of the window, which the system may have refused or undone.
    full_screen: bool,
}

/// Returns when the player quits.
pub fn run(launch: Launch) -> Result<()> {
    // Decoding pictures takes about as long as opening the window, so they overlap.
    let loading = thread::spawn(move || {
        let mut problems = Vec::new();
        (Skin::load(launch.skin.as_deref(), &mut problems), problems)
    });
    let sdl = sdl2::init().map_err(Error::msg)?;
    let video = window::start_video(&sdl)?;
    let window = Window::open(&video, launch.renderer)?;
    let mut events = sdl.event_pump().map_err(Error::msg)?;
    let profile = Profile::open(launch.folder, waker(&sdl)?);
    let (skin, mut problems) =
        loading.join().map_err(|_| anyhow!("the skin could not be loaded"))?;
    let fonts = Fonts::new(skin.typeface(&mut problems));
    let app = App::new(profile, launch.plan, launch.muted, Instant::now());
    let mut session = Session {
        app,
        window,
        skin,
        fonts,
        labels: keyboard::labels(),
        audio: None,
        full_screen: false,
    };
    session.report(problems);
    let outcome = session.run(&sdl, &mut events);
    session.app.quit();
    outcome
}

fn waker(sdl: &Sdl) -> Result<Waker> {
    let sender = sdl.event().map_err(Error::msg)?.event_sender();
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

impl Session {
    fn run(&mut self, sdl: &Sdl, events: &mut EventPump) -> Result<()> {
        self.refresh()?;
        // Only now, so that a slow sound server does not hold up the first frame.
        self.open_audio(sdl);
        log::debug!("ready");
        loop {
            self.refresh()?;
            let mut next = self.wait(events);
            while let Some(event) = next {
                self.dispatch(event);
                next = events.poll_event();
            }
            if self.app.is_done() {
                return Ok(());
            }
        }
    }

    fn open_audio(&mut self, sdl: &Sdl) {
        let mut problems = Vec::new();
        let opened = Audio::open(sdl, &self.skin, &mut problems);
        self.audio = opened.inspect_err(|cause| log::warn!("Playing without sound: {cause}")).ok();
        self.report(problems);
    }

    fn report(&mut self, problems: Vec<Problem>) {
        problems.into_iter().for_each(|problem| self.app.warn(problem.to_string()));
    }

    fn wait(&self, events: &mut EventPump) -> Option<Event> {
        let Some(deadline) = self.app.deadline() else { return Some(events.wait_event()) };
        let millis = deadline.saturating_duration_since(Instant::now()).as_micros().div_ceil(1000);
        events.wait_event_timeout(millis.min(i32::MAX as u128) as u32)
    }

    fn dispatch(&mut self, event: Event) {
        let input = match event {
            Event::KeyDown { scancode: Some(code), repeat: false, .. } => {
                Input::Press(keyboard::key(code))
            }
            Event::KeyUp { scancode: Some(code), .. } => Input::Release(keyboard::key(code)),
            Event::Window {
                win_event: WindowEvent::FocusLost | WindowEvent::Minimized, ..
            } => Input::FocusLost,
            Event::Window {
                win_event: WindowEvent::Exposed | WindowEvent::SizeChanged(..),
                ..
            } => {
                return self.window.invalidate();
            }
            Event::RenderDeviceReset { .. } => return self.window.forget_art(),
            Event::Quit { .. } => return self.app.quit(),
            Event::Unknown { type_, .. }
                if type_ == sys::SDL_EventType::SDL_KEYMAPCHANGED as u32 =>
            {
                return self.labels = keyboard::labels();
            }
            _ => return,
        };
        self.app.handle(input, Instant::now());
    }

    /// The picture comes first and the sound after, which nobody can tell apart.
    fn refresh(&mut self) -> Result<()> {
        self.app.advance(Instant::now());
        if self.full_screen != self.app.wants_full_screen() {
            self.full_screen = !self.full_screen;
            if let Err(cause) = self.window.set_full_screen(self.full_screen) {
                self.app.warn(format!("Full screen is not available: {cause}"));
            }
        }
        let size = self.window.size();
        let mut canvas = Canvas::new(size, self.skin.theme(), &self.labels, &mut self.fonts);
        self.app.draw(&mut canvas);
        self.window.show(canvas.finish(), size, &self.skin, &mut self.fonts)?;
        let sounds = self.app.take_sounds();
        match &self.audio {
            Some(audio) if self.app.is_muted() => audio.silence(),
            Some(audio) => audio.play(&sounds),
            None => {}
        }
        Ok(())
    }
}
