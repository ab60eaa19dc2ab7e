//! The game that a player asks for.

use std::sync::Arc;

use crate::engine::{Game, Handling, Level, Micros, Mode, Position, RuleSet, RuleSetName, Seed};
use crate::formats::{Category, Daily, DefaultGame, Settings};
use crate::trace::Trace;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub rules: Arc<RuleSet>,
    pub mode: Mode,
    pub level: Level,
    /// If the rules have any.
    pub gravity: bool,
    /// A new one for each game, if none.
    pub seed: Option<Seed>,
}

impl Plan {
    /// From the first level.
    pub fn new(rules: Arc<RuleSet>, mode: Mode) -> Self {
        Self { level: rules.first_level, rules, mode, gravity: true, seed: None }
    }

    /// `rules` are those that the game names.
    pub fn of(
        DefaultGame { mode, level, zen_gravity, .. }: DefaultGame,
        rules: Arc<RuleSet>,
    ) -> Self {
        Self {
            level: level.clamp(rules.first_level, rules.last_starting_level),
            gravity: zen_gravity || !mode.is_practice(),
            ..Self::new(rules, mode)
        }
    }

    pub fn of_daily(daily: Daily) -> Self {
        Self {
            seed: Some(daily.seed()),
            ..Self::new(RuleSetName::MODERN.latest(), daily.category().mode)
        }
    }

    pub fn category(&self) -> Category {
        Category::new(self.rules.id(), self.mode)
    }

    pub(super) fn new_game(&self, handling: Handling) -> Game {
        Game::new(self.new_position(), handling)
    }

    /// As the player likes to start.
    pub(super) fn new_game_for(&self, settings: &Settings) -> Game {
        let mut position = self.new_position();
        if !settings.start_countdown {
            position.countdown = Micros::ZERO;
        }
        Game::new(position, settings.handling)
    }

    fn new_position(&self) -> Position {
        let (Category { rules, mode }, level) = (self.category(), self.level);
        let seed = self.seed.unwrap_or_else(|| Seed(rand::random()));
        log::debug!("start: {rules} {mode}, level {level}, seed {}", seed.0);
        Trace::Started { rules: rules.to_string(), mode: mode.to_string(), level: level.0 }.emit();
        let mut position = Position::new(self.rules.clone(), mode.goal(), level, seed);
        position.gravity &= self.gravity;
        position
    }
}
