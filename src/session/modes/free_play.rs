//! A game with no end and nothing at stake, to try settings or rules in.

use std::sync::Arc;

use crate::engine::{Game, Goal, Handling, Position, RuleSet, RuleSetName, Seed};
use crate::session::game_session::Session;
use crate::session::mode::SessionMode;
use crate::session::seat::{Controller, Seat};

pub struct FreePlay;

impl SessionMode for FreePlay {}

impl Session<FreePlay> {
    pub fn free_play(handling: Handling) -> Self {
        Self::free_play_by(RuleSetName::MODERN.latest(), handling)
    }

    pub fn free_play_by(rules: Arc<RuleSet>, handling: Handling) -> Self {
        let position = Position::new(rules.clone(), Goal::Endless, rules.first_level, Seed(1));
        Self::lone(Seat::new(Game::new(position, handling), Controller::Keys), FreePlay)
    }
}
