//! A way to play alone, with records of its own.

use std::fmt;

use super::goal::Goal;
use crate::i18n::{Message, ToMessage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    /// In flags, settings, records and replays, so it never changes.
    pub(super) name: &'static str,
    pub(super) goal: Goal,
}

impl Mode {
    pub fn as_str(self) -> &'static str {
        self.name
    }

    pub fn goal(self) -> Goal {
        self.goal
    }

    /// One line on what it is played for.
    pub fn summary(self) -> Message {
        Message::named(format!("mode-{}-summary", self.name))
    }

    /// Nothing is at stake, so it has undo and hints, and gravity can be turned off.
    pub fn is_practice(self) -> bool {
        self.goal == Goal::Endless
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name)
    }
}

impl ToMessage for Mode {
    fn to_message(&self) -> Message {
        Message::named(format!("mode-{}", self.name))
    }
}
