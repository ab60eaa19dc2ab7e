//! What every screen is given, and what it gives back.

use std::time::{Duration, Instant};

use super::canvas::Canvas;
use super::input::{Held, Intent};
use super::sound::Sound;
use crate::controls::Bindings;
use crate::store::Profile;

/// Between the frames of an animation.
pub const FRAME: Duration = Duration::from_millis(16);

/// What screens share.
pub struct Context {
    pub now: Instant,
    pub profile: Profile,
    pub bindings: Bindings,
    pub held: Held,
    /// To be played once the frame is shown.
    pub sounds: Vec<Sound>,
}

pub enum Command {
    Stay,
    Push(Box<dyn Screen>),
    Pop,
    Quit,
}

/// How a screen wants keys to be read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listening {
    /// As menu steps first.
    Menu,
    /// As the actions that they are bound to.
    Game,
}

pub trait Screen {
    /// For the log.
    fn name(&self) -> &'static str;

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command;

    fn draw(&self, canvas: &mut Canvas, context: &Context);

    fn listening(&self) -> Listening {
        Listening::Menu
    }

    /// Catches up with `context.now`.
    fn advance(&mut self, _context: &mut Context) {}

    /// When it next changes by itself.
    fn deadline(&self, _context: &Context) -> Option<Instant> {
        None
    }

    /// The last chance to store anything.
    fn close(&mut self, _context: &mut Context) {}
}
