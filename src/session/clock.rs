use std::time::{Duration, Instant};

use crate::engine::Micros;

/// A loop this late was frozen, as by a dragged window or a stopped process. The game pauses
/// rather than play on unseen.
pub const FROZEN: Duration = Duration::from_secs(1);

/// Ties a game's clock to the wall: an instant there, and what the game's clock read then.
/// It moves in whole milliseconds, which keeps replays small.
#[derive(Clone, Copy)]
pub struct Clock {
    pub wall: Instant,
    pub game: Micros,
}

impl Clock {
    pub fn game_time(self, wall: Instant) -> Micros {
        self.game + Micros::from(wall.saturating_duration_since(self.wall)).whole_millis()
    }

    pub fn wall_time(self, game: Micros) -> Option<Instant> {
        self.wall.checked_add(Micros::from_millis((game - self.game).0.div_ceil(1000)).into())
    }
}
