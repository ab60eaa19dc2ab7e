use std::time::Instant;

use crate::engine::Micros;

/// Ties a game's clock to the wall: an instant there, and what the game's clock read then.
#[derive(Clone, Copy)]
pub struct Clock {
    pub wall: Instant,
    pub game: Micros,
}

impl Clock {
    pub fn game_time(self, wall: Instant) -> Micros {
        self.game + wall.saturating_duration_since(self.wall).into()
    }

    pub fn wall_time(self, game: Micros) -> Option<Instant> {
        self.wall.checked_add((game - self.game).into())
    }
}
