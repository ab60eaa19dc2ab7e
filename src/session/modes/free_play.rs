//! A game with no end and nothing at stake, to try the settings in.

use crate::engine::{Game, Goal, Handling, Position, RuleSetName, Seed};
use crate::session::game_session::Session;
use crate::session::mode::SessionMode;
use crate::session::seat::{Controller, Seat};

pub struct FreePlay;

impl SessionMode for FreePlay {}

impl Session<FreePlay> {
    pub fn free_play(handling: Handling) -> Self {
        let rules = RuleSetName::MODERN.latest();
        let position = Position::new(rules.clone(), Goal::Endless, rules.first_level, Seed(1));
        Self::lone(Seat::new(Game::new(position, handling), Controller::Keys), FreePlay)
    }
}
