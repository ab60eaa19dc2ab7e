//! The loop: it sleeps until an event or a deadline, feeds the screens, and repaints what changed.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::Instant;

use anyhow::{Error, Result, anyhow};
use sdl2::event::{Event, WindowEvent};
use sdl2::mouse::MouseButton;
use sdl2::{EventPump, Sdl, VideoSubsystem, sys};

use super::audio::Audio;
use super::fonts::Fonts;
use super::keyboard;
use super::pads::Pads;
use super::window::{self, Window};
use crate::controls::KeyLabels;
use crate::play::Plan;
use crate::skin::{Problem, Skin};
use crate::store::{DataFolder, Profile, Renderer, Waker};
use crate::ui::{App, Canvas, Input, Nav};

pub struct Launch {
    /// The game to start with; the title screen if none.
    pub plan: Option<Plan>,
    pub skin: Option<PathBuf>,
    pub folder: DataFolder,
    pub muted: bool,
    /// In place of the one in the settings, until that is changed.
    pub renderer: Option<Renderer>,
}

pub struct Session {
    pub app: App,
    window: Window,
    /// What the settings said when the window was opened.
    renderer: Renderer,
    skin: Skin,
    fonts: Fonts,
    labels: KeyLabels,
    audio: Option<Audio>,
    pads: Option<Pads>,
    events: EventPump,
    video: VideoSubsystem,
    sdl: Sdl,
}

/// Returns when the player quits.
pub fn run(launch: Launch) -> Result<()> {
    let mut session = Session::open(launch)?;
    let outcome = session.run();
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
    pub fn open(launch: Launch) -> Result<Self> {
        // Decoding pictures takes about as long as opening the window, so they overlap.
        let loading = thread::spawn(move || {
            let mut problems = Vec::new();
            (Skin::load(launch.skin.as_deref(), &mut problems), problems)
        });
        let sdl = sdl2::init().map_err(Error::msg)?;
        let video = window::start_video(&sdl)?;
        let profile = Profile::open(launch.folder, waker(&sdl)?);
        let renderer = profile.settings().renderer;
        let window = Window::open(
            &video,
            launch.renderer.unwrap_or(renderer),
            profile.settings().full_screen,
        )?;
        let events = sdl.event_pump().map_err(Error::msg)?;
        let (skin, mut problems) =
            loading.join().map_err(|_| anyhow!("the skin could not be loaded"))?;
        let fonts = Fonts::new(skin.typeface(&mut problems));
        let app = App::new(profile, launch.plan, launch.muted, Instant::now());
        let labels = keyboard::labels();
        let mut session = Self {
            app,
            window,
            renderer,
            skin,
            fonts,
            labels,
            audio: None,
            pads: None,
            events,
            video,
            sdl,
        };
        session.report(problems);
        session.refresh()?;
        // Only now, so that a slow sound server or USB bus does not hold up the first frame.
        session.open_devices();
        log::debug!("ready");
        Ok(session)
    }

    fn run(&mut self) -> Result<()> {
        while !self.app.is_done() {
            self.refresh()?;
            if let Some(event) = self.wait() {
                self.dispatch(event);
                self.dispatch_pending();
            }
        }
        Ok(())
    }

    fn open_devices(&mut self) {
        let mut problems = Vec::new();
        let audio = Audio::open(&self.sdl, &self.skin, &mut problems);
        self.audio = audio.inspect_err(|cause| log::warn!("Playing without sound: {cause}")).ok();
        self.pads = Pads::open(&self.sdl)
            .inspect_err(|cause| log::warn!("Playing without pads: {cause}"))
            .ok();
        self.report(problems);
    }

    fn report(&mut self, problems: Vec<Problem>) {
        problems.into_iter().for_each(|problem| self.app.warn(problem.to_string()));
    }

    fn wait(&mut self) -> Option<Event> {
        let Some(deadline) = self.app.deadline() else { return Some(self.events.wait_event()) };
        let millis = deadline.saturating_duration_since(Instant::now()).as_micros().div_ceil(1000);
        self.events.wait_event_timeout(millis.min(i32::MAX as u128) as u32)
    }

    pub fn dispatch_pending(&mut self) {
        while let Some(event) = self.events.poll_event() {
            self.dispatch(event);
        }
    }

    fn dispatch(&mut self, event: Event) {
        let input = match event {
            Event::KeyDown { scancode: Some(code), repeat: false, .. } => {
                Input::Press(keyboard::control(code))
            }
            Event::KeyUp { scancode: Some(code), .. } => Input::Release(keyboard::control(code)),
            // A window that opens under a resting mouse reports it too, and must not move the focus.
            Event::MouseMotion { x, y, xrel, yrel, .. } if (xrel, yrel) != (0, 0) => {
                let (x, y) = self.window.to_pixels(x, y);
                Input::Point(x, y)
            }
            Event::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. } => {
                let (x, y) = self.window.to_pixels(x, y);
                Input::Click(x, y)
            }
            Event::MouseButtonDown { mouse_btn: MouseButton::Right, .. } => {
                Input::MouseNav(Nav::Back)
            }
            Event::MouseWheel { y, .. } if y != 0 => {
                Input::MouseNav(if y > 0 { Nav::Up } else { Nav::Down })
            }
            Event::Window { win_event, .. } => match win_event {
                WindowEvent::FocusLost | WindowEvent::Minimized => Input::FocusLost,
                WindowEvent::FocusGained => Input::FocusGained,
                WindowEvent::Exposed | WindowEvent::SizeChanged(..) => {
                    return self.window.invalidate();
                }
                _ => return,
            },
            Event::RenderDeviceReset { .. } => return self.window.forget_art(),
            Event::Quit { .. } => return self.app.quit(),
            Event::Unknown { type_, .. }
                if type_ == sys::SDL_EventType::SDL_KEYMAPCHANGED as u32 =>
            {
                return self.labels = keyboard::labels();
            }
            _ => return self.pads.iter_mut().for_each(|pads| pads.dispatch(&event, &mut self.app)),
        };
        self.app.handle(input, Instant::now());
    }

    /// The picture comes first and the sound after, which nobody can tell apart.
    pub fn refresh(&mut self) -> Result<()> {
        self.app.advance(Instant::now());
        self.follow_settings()?;
        let size = self.window.size();
        let mut canvas = Canvas::new(size, self.skin.theme(), &self.labels, &mut self.fonts);
        self.app.draw(&mut canvas);
        self.window.show(canvas.finish(), size, &self.skin, &mut self.fonts)?;
        self.sdl.mouse().show_cursor(self.app.uses_mouse());
        let cues = self.app.take_cues();
        if let Some(audio) = &mut self.audio {
            audio.follow(&self.app);
            audio.play(&cues);
        }
        Ok(())
    }

    fn follow_settings(&mut self) -> Result<()> {
        let (renderer, full_screen) =
            (self.app.settings().renderer, self.app.settings().full_screen);
        if std::mem::replace(&mut self.renderer, renderer) != renderer {
            self.window = self.window.reopened(&self.video, renderer)?;
        }
        if let Err(cause) = self.window.set_full_screen(full_screen) {
            self.app.warn(format!("Full screen is not available: {cause}"));
        }
        Ok(())
    }
}
