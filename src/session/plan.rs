//! The game that a player asks for.

use crate::engine::{Game, Handling, Level, Position, Seed};
use crate::formats::{Category, DefaultGame};
use crate::trace::Trace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub category: Category,
    pub level: Level,
    pub gravity: bool,
    /// A new one for each game, if none.
    pub seed: Option<Seed>,
}

impl From<DefaultGame> for Plan {
    fn from(DefaultGame { rules, mode, level, zen_gravity }: DefaultGame) -> Self {
        let level = level.clamp(rules.latest().first_level(), rules.latest().last_starting_level());
        Self {
            category: Category { rules, mode },
            level,
            gravity: zen_gravity || !mode.is_practice(),
            seed: None,
        }
    }
}

impl Plan {
    pub(super) fn new_game(&self, handling: Handling) -> Game {
        let (Category { rules, mode }, level) = (self.category, self.level);
        let seed = self.seed.unwrap_or_else(|| Seed(rand::random()));
        log::debug!("start: {} {mode}, level {level}, seed {}", rules.as_str(), seed.0);
        Trace::Started { rules: rules.as_str().to_owned(), mode: mode.to_string(), level: level.0 }
            .emit();
        let mut position = Position::new(rules.latest(), mode.goal(), level, seed);
        position.gravity = self.gravity;
        Game::new(position, handling)
    }
}
