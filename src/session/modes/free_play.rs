//! A game with no end and nothing at stake, to try settings or rules in.

use std::sync::Arc;

use crate::engine::{Game, Goal, Handling, Level, Position, RuleSet, RuleSetName, Seed};
use crate::session::game_session::Session;
use crate::session::mode::SessionMode;
use crate::session::seat::{Controller, Seat};

pub struct FreePlay;

impl SessionMode for FreePlay {}

impl Session<FreePlay> {
    pub fn free_play(handling: Handling) -> Self {
        let rules = RuleSetName::MODERN.latest();
        Self::playing(endless(rules.first_level, rules), handling)
    }

    /// The level rises here, since how it does is one of the rules.
    pub fn trying_rules(rules: Arc<RuleSet>, level: Level, handling: Handling) -> Self {
        let mut position = endless(level, rules);
        position.keeps_level = false;
        Self::playing(position, handling)
    }

    fn playing(position: Position, handling: Handling) -> Self {
        Self::lone(Seat::new(Game::new(position, handling), Controller::Keys), FreePlay)
    }
}

fn endless(level: Level, rules: Arc<RuleSet>) -> Position {
    Position::new(rules, Goal::Endless, level, Seed(1))
}
