//! What the game screen asks of each mode.

use std::time::{Duration, Instant};

use super::pause::{PauseCard, PauseChoice};
use crate::engine::Ending;
use crate::session::{PlayedBy, Session};
use crate::ui::panels::boards::Boards;
use crate::ui::prelude::*;

/// The last board stays in view this long, so that the player sees what happened.
const LINGER: Duration = Duration::from_millis(800);

/// Where the game screen is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// The pause menu is open.
    Paused,
    Over,
}

/// What a view has made of a key, a choice or a moment.
pub enum Reply {
    /// The screen does what it does for every mode.
    Ignored,
    Handled,
    /// Another game has taken the last one's place, and is to run.
    Started,
    /// The pause menu is to open afresh.
    Paused,
    Go(Command),
}

impl Reply {
    pub fn open(route: Route) -> Self {
        Self::Go(Command::Open(route))
    }
}

pub struct Results<'a> {
    pub body: Node<'a>,
    /// What the key for another game is called, if there can be one.
    pub again: Option<Message>,
    /// Whose it is, if there is a replay to open.
    pub replay: Option<PlayedBy>,
    /// A record was beaten, or a medal or a match was won.
    pub is_earned: bool,
}

pub trait ModeView {
    fn session(&self) -> &Session;

    fn session_mut(&mut self) -> &mut Session;

    fn id(&self, phase: Phase) -> ScreenId;

    /// The boards, with this mode's panels round them.
    fn view<'a>(&'a self, boards: Boards<'a>) -> Node<'a>;

    /// Begins another game like this one.
    fn restart(&mut self, context: &mut Context) -> Reply;

    /// It sees each intent before the screen does.
    fn handle(&mut self, _intent: Intent, _phase: Phase, _context: &mut Context) -> Reply {
        Reply::Ignored
    }

    /// In place of the usual one for the phase.
    fn input_mode(&self, _phase: Phase) -> Option<InputMode> {
        None
    }

    /// None if it has no pause menu.
    fn pause_card(&self, _context: &Context) -> Option<PauseCard> {
        None
    }

    /// It sees each choice from the pause menu before the screen does.
    fn choose(&mut self, _choice: PauseChoice, _context: &mut Context) -> Reply {
        Reply::Ignored
    }

    /// Whether a restart would throw away so much that the player is asked first.
    fn is_long(&self) -> bool {
        false
    }

    /// Once it is over. With none, its boards stay on the screen. They are shown from `shown`.
    fn results<'a>(&'a self, _context: &'a Context, _shown: Instant) -> Option<Results<'a>> {
        None
    }

    /// A line about its result, to copy and send to a friend.
    fn share_line(&self, _context: &Context) -> Option<Message> {
        None
    }

    /// From its end to its results, unless the end takes longer to play out. Keys wait as long.
    fn linger(&self) -> Duration {
        let has_forfeited = self.session().game().ending() == Some(Ending::Forfeit);
        if self.is_real_time() && !has_forfeited { LINGER } else { Duration::ZERO }
    }

    /// Something of its own, over everything else.
    fn dialog<'a>(&'a self, _context: &'a Context) -> Node<'a> {
        Node::default()
    }

    /// It runs against the clock, so it has music, and a countdown after a pause.
    fn is_real_time(&self) -> bool {
        true
    }

    /// What it shows just now is a menu, and no board.
    fn is_in_menu(&self) -> bool {
        false
    }

    /// Other machines depend on it, so it must go on under another screen.
    fn is_online(&self) -> bool {
        false
    }

    // The rest are as in `Screen`.

    fn enter(&mut self, _context: &mut Context) {}

    fn advance(&mut self, _context: &mut Context) -> Reply {
        Reply::Ignored
    }

    fn deadline(&self, _now: Instant) -> Option<Instant> {
        None
    }

    fn paste(&mut self, _text: &str, _context: &mut Context) -> bool {
        false
    }

    fn is_loading(&self) -> bool {
        false
    }

    fn may_be_covered(&self) -> bool {
        true
    }
}
