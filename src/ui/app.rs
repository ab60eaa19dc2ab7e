//! The stack of screens, and what works on all of them.

use std::time::Instant;

use super::canvas::Canvas;
use super::input::{Held, Input, Intent, Nav};
use super::notices::Notices;
use super::screen::{Command, Context, Listening, Screen};
use super::screens::{PlayScreen, TitleScreen};
use super::sound::Sound;
use crate::controls::{Action, Bindings, Key};
use crate::play::Plan;
use crate::store::Profile;

pub struct App {
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    notices: Notices,
    muted: bool,
    full_screen: bool,
    logged_screen: &'static str,
}

impl App {
    /// Opens on the title screen, or in the game that `plan` asks for.
    pub fn new(profile: Profile, plan: Option<Plan>, muted: bool, now: Instant) -> Self {
        let context = Context {
            now,
            profile,
            bindings: Bindings::default(),
            held: Held::default(),
            sounds: Vec::new(),
        };
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(TitleScreen::new(plan))];
        if let Some(plan) = plan {
            screens.push(Box::new(PlayScreen::new(plan, &context)));
        }
        Self {
            screens,
            context,
            notices: Notices::default(),
            muted,
            full_screen: false,
            logged_screen: "",
        }
    }

    pub fn is_done(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn wants_full_screen(&self) -> bool {
        self.full_screen
    }

    pub fn is_muted(&self) -> bool {
        self.muted
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.context.sounds)
    }

    /// Tells the player of a fault, on the screen and on standard error.
    pub fn warn(&mut self, message: String) {
        log::warn!("{message}");
        self.notices.warn(message);
    }

    pub fn handle(&mut self, input: Input, now: Instant) {
        self.advance(now);
        match input {
            Input::Press(key) => self.press(key),
            Input::Release(key) => {
                if let Some(button) = self.context.held.release(key) {
                    self.tell(Intent::LetGo(button));
                }
            }
            Input::FocusLost => {
                self.context.held = Held::default();
                self.tell(Intent::Interrupt);
            }
        }
    }

    pub fn advance(&mut self, now: Instant) {
        self.context.now = now;
        if let Some(screen) = self.screens.last_mut() {
            screen.advance(&mut self.context);
        }
        if let Some(nav) = self.context.held.take_repeat(now) {
            self.tell(Intent::Nav(nav));
        }
        self.pass_on_complaints();
        self.notices.advance(now);
        if let Some(screen) =
            self.screens.last().filter(|screen| screen.name() != self.logged_screen)
        {
            self.logged_screen = screen.name();
            log::debug!("screen: {}", self.logged_screen);
        }
    }

    /// When the picture next changes by itself.
    pub fn deadline(&self) -> Option<Instant> {
        let screen = self.screens.last()?.deadline(&self.context);
        [screen, self.context.held.repeat_deadline(), self.notices.deadline()]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(screen) = self.screens.last() {
            screen.draw(canvas, &self.context);
        }
        self.notices.draw(canvas);
    }

    /// Closes every screen, and waits until what they stored is on the disk.
    pub fn quit(&mut self) {
        while !self.is_done() {
            self.pop();
        }
        self.context.profile.finish();
        self.pass_on_complaints();
    }

    fn pass_on_complaints(&mut self) {
        for complaint in self.context.profile.take_complaints() {
            self.warn(complaint);
        }
    }

    fn press(&mut self, key: Key) {
        let in_menu =
            self.screens.last().is_some_and(|screen| screen.listening() == Listening::Menu);
        let (action, nav) = (self.context.bindings.action(key), Nav::of(key).filter(|_| in_menu));
        self.context.held.press(key, action, nav, self.context.now);
        match (nav, action) {
            (Some(nav), _) => self.tell(Intent::Nav(nav)),
            (_, Some(Action::FullScreen)) => self.full_screen = !self.full_screen,
            (_, Some(Action::Mute)) => {
                self.muted = !self.muted;
                self.notices.mention(if self.muted { "Sound off" } else { "Sound on" });
            }
            (_, Some(action)) => self.tell(Intent::Act(action)),
            (None, None) => {}
        }
    }

    fn tell(&mut self, intent: Intent) {
        let Some(screen) = self.screens.last_mut() else { return };
        match screen.handle(intent, &mut self.context) {
            Command::Stay => {}
            Command::Push(screen) => self.screens.push(screen),
            Command::Pop => self.pop(),
            Command::Quit => self.quit(),
        }
    }

    fn pop(&mut self) {
        if let Some(mut screen) = self.screens.pop() {
            screen.close(&mut self.context);
        }
    }
}
