//! Ties a session's time to the wall.

use std::time::{Duration, Instant};

use crate::engine::Micros;

/// It moves in whole milliseconds, which keeps replays small.
#[derive(Clone, Copy)]
pub struct Clock {
    began: Instant,
    /// What it read then.
    time: Micros,
    speed: f64,
}

impl Clock {
    pub fn new(began: Instant, time: Micros, speed: f64) -> Self {
        Self { began, time, speed }
    }

    pub fn time_at(self, wall: Instant) -> Micros {
        let passed = wall.saturating_duration_since(self.began).mul_f64(self.speed);
        self.time + Micros::from(passed).whole_millis()
    }

    /// The first instant at which it reads `time` or more.
    pub fn instant_of(self, time: Micros) -> Option<Instant> {
        let wait = Duration::from_millis((time - self.time).0.div_ceil(1000));
        self.began.checked_add(wait.div_f64(self.speed))
    }
}
