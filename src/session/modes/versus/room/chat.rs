//! What is said in a room, and who comes and goes.

use std::collections::VecDeque;

use crate::engine::Micros;
use crate::net::Departure;

const KEPT_LINES: usize = 50;
const BETWEEN_LINES: Micros = Micros::from_seconds(2);
const LINES_AT_ONCE: u64 = 5;

/// Each begins with a member's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChatLine {
    Said(String, String),
    Came(String),
    Went(String, Departure),
    /// The host is to be ready before they can play.
    FirstRelease(String),
}

#[derive(Default)]
pub struct Chat {
    pub lines: VecDeque<ChatLine>,
    /// With those that are no longer kept.
    pub count: usize,
}

impl Chat {
    pub(super) fn add(&mut self, line: ChatLine) {
        self.lines.drain(..self.lines.len().saturating_sub(KEPT_LINES - 1));
        self.lines.push_back(line);
        self.count += 1;
    }
}

/// How fast one member may talk.
#[derive(Default)]
pub struct ChatLimit {
    /// When their lines so far would have taken until, at the steady rate.
    busy_until: Micros,
}

impl ChatLimit {
    pub fn allows(&self, now: Micros) -> bool {
        self.busy_until <= now + Micros(BETWEEN_LINES.0 * (LINES_AT_ONCE - 1))
    }

    /// Counts a line, if it is allowed.
    pub fn take(&mut self, now: Micros) -> bool {
        let is_allowed = self.allows(now);
        if is_allowed {
            self.busy_until = self.busy_until.max(now) + BETWEEN_LINES;
        }
        is_allowed
    }
}
