//! The level that the game has reached, and the one whose palette is shown.

use std::time::{Duration, Instant};

use crate::engine::Level;
use crate::ui::animation::Clock;

/// However quickly a replay is wound, so that the window never flashes.
const SHORTEST_STAY: Duration = Duration::from_millis(500);

pub struct ShownLevel {
    shown: Level,
    wanted: Level,
    /// When `shown` may next change.
    stays_until: Option<Instant>,
}

impl Default for ShownLevel {
    fn default() -> Self {
        Self { shown: Level(1), wanted: Level(1), stays_until: None }
    }
}

impl ShownLevel {
    pub fn get(&self) -> Level {
        self.shown
    }

    pub fn wanted(&self) -> Level {
        self.wanted
    }

    pub fn want(&mut self, level: Level) {
        self.wanted = level;
    }

    pub fn advance(&mut self, now: Instant) {
        if self.shown != self.wanted && self.stays_until.is_none_or(|end| now >= end) {
            (self.shown, self.stays_until) = (self.wanted, Some(now + SHORTEST_STAY));
        }
    }

    /// Has the loop wake for a change that is waiting.
    pub fn book_frame(&self, clock: &Clock) {
        if let Some(end) = self.stays_until.filter(|_| self.shown != self.wanted) {
            clock.is_before(end);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_changes_at_once_but_no_more_than_twice_a_second() {
        let (start, mut level) = (Instant::now(), ShownLevel::default());
        let shown =
            [(0, 2), (100, 3), (499, 4), (500, 4), (600, 5), (3000, 5)].map(|(millis, wanted)| {
                level.want(Level(wanted));
                level.advance(start + Duration::from_millis(millis));
                level.get().0
            });
        assert_eq!(shown, [2, 2, 2, 4, 4, 5]);
    }
}
