use crate::engine::{Level, Position, Seed};
use crate::store::{Category, DefaultGame};

/// The game that a player asked for.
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
    pub(super) fn position(&self, seed: Seed) -> Position {
        let mut position = Position::new(
            self.category.rules.latest(),
            self.category.mode.goal(),
            self.level,
            seed,
        );
        position.gravity = self.gravity;
        position
    }
}
