//! From the keys that went down and up to what the player means.

use std::time::{Duration, Instant};

use crate::controls::{Action, Key};
use crate::engine::Button;

const REPEAT_DELAY: Duration = Duration::from_millis(350);
const REPEAT_INTERVAL: Duration = Duration::from_millis(60);

/// What the window reports. The system's key repeats are never among these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Key),
    Release(Key),
    FocusLost,
}

/// A step in a menu. Its keys cannot be rebound, so that the menus always work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Quit,
}

impl Nav {
    const KEYS: [(Self, Key); 12] = [
        (Self::Up, Key::UP),
        (Self::Down, Key::DOWN),
        (Self::Left, Key::LEFT),
        (Self::Right, Key::RIGHT),
        (Self::Confirm, Key::ENTER),
        (Self::Back, Key::ESCAPE),
        (Self::Quit, Key::letter('Q')),
        (Self::Up, Key::letter('W')),
        (Self::Down, Key::letter('S')),
        (Self::Left, Key::letter('A')),
        (Self::Right, Key::letter('D')),
        (Self::Confirm, Key::KEYPAD_ENTER),
    ];

    pub fn of(key: Key) -> Option<Self> {
        Self::KEYS.iter().find(|entry| entry.1 == key).map(|entry| entry.0)
    }

    /// The key to show for it.
    pub fn key(self) -> Key {
        Self::KEYS[self as usize].1
    }

    fn repeats(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }
}

/// What a screen is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Nav(Nav),
    Act(Action),
    /// The last key for this button came up.
    LetGo(Button),
    /// The player's attention is elsewhere.
    Interrupt,
}

/// The keys that are down, each with the action that it stood for when pressed.
#[derive(Default)]
pub struct Held {
    keys: Vec<(Key, Option<Action>)>,
    repeat: Option<(Key, Nav, Instant)>,
}

impl Held {
    pub fn holds(&self, button: Button) -> bool {
        self.keys.iter().any(|held| held.1 == Some(Action::Play(button)))
    }

    pub fn press(&mut self, key: Key, action: Option<Action>, nav: Option<Nav>, now: Instant) {
        self.keys.retain(|held| held.0 != key);
        self.keys.push((key, action));
        self.repeat = nav.filter(|nav| nav.repeats()).map(|nav| (key, nav, now + REPEAT_DELAY));
    }

    /// Gives the button that no key holds any more.
    pub fn release(&mut self, key: Key) -> Option<Button> {
        self.repeat.take_if(|repeat| repeat.0 == key);
        let index = self.keys.iter().position(|held| held.0 == key)?;
        match self.keys.remove(index).1? {
            Action::Play(button) if !self.holds(button) => Some(button),
            _ => None,
        }
    }

    pub fn repeat_deadline(&self) -> Option<Instant> {
        self.repeat.map(|repeat| repeat.2)
    }

    /// The menu step that a held key repeats now, if it is time.
    pub fn take_repeat(&mut self, now: Instant) -> Option<Nav> {
        let (_, nav, due) = self.repeat.as_mut().filter(|repeat| repeat.2 <= now)?;
        *due = now + REPEAT_INTERVAL;
        Some(*nav)
    }
}
