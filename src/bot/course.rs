//! The way to a target, and what a copy of the game says about following it.

use super::descent::Descent;
use super::observation::{Observation, Placement};
use super::route::{RouteStep, route};
use crate::engine::{Button, Game, Input, Micros};

pub struct Course {
    target: Placement,
    pub descent: Descent,
    /// Before the drop that locks the piece.
    pub steps: Vec<RouteStep>,
}

impl Course {
    /// For a target that was chosen with `descent` in mind. One that was not, as another program's
    /// or a solution's, may still be reached before the piece lands.
    pub fn to(game: &Game, target: Placement, descent: Descent) -> Option<Self> {
        let with = |descent| Some(Self { target, descent, steps: route(game, target, descent)? });
        match (descent, Descent::at_best(game)) {
            (Descent::AtOnce, Descent::Free) => with(descent).or_else(|| with(Descent::Free)),
            (_, at_best) => with(at_best),
        }
    }

    pub fn straight_down(observation: &Observation) -> Self {
        Self { target: observation.straight_down(), descent: Descent::Free, steps: Vec::new() }
    }

    /// Whether the piece will then be no further from its target.
    pub fn can_wait(&self, game: &Game, until: Micros) -> bool {
        self.rest_after(game, |later| later.advance_to(until))
            .is_some_and(|rest| rest.len() <= self.steps.len())
    }

    /// Whether to leave the way down to gravity. Where soft drop locks a piece as it lands, only
    /// gravity can take it the last row.
    pub fn waits_for_gravity(&self, game: &Game) -> bool {
        let soft_drop = |later: &mut Game| later.apply(Input::Press(Button::Soft));
        self.steps.first().is_some_and(|step| step.descends())
            && game.fall_interval().is_some()
            && (self.descent == Descent::AtOnce || self.rest_after(game, soft_drop).is_none())
    }

    /// A row that rises is no reason to hurry, for it brings a new plan anyway.
    fn rest_after(&self, game: &Game, change: impl FnOnce(&mut Game)) -> Option<Vec<RouteStep>> {
        let mut later = game.clone().without_rising_garbage();
        change(&mut later);
        let is_same_piece = later.position().tally.pieces == game.position().tally.pieces;
        is_same_piece.then(|| route(&later, self.target, self.descent))?
    }
}

/// Between two pieces: the key to hold as the next appears, for the shortest way to `target`.
pub fn initial_rotation(game: &Game, target: Placement) -> Option<Button> {
    let steps = |button: Option<Button>| {
        let mut next = game.clone();
        game.buttons_down().iter().for_each(|down| next.apply(Input::Release(down)));
        button.into_iter().for_each(|button| next.apply(Input::Press(button)));
        next.await_piece();
        button.into_iter().for_each(|button| next.apply(Input::Release(button)));
        Some((button, route(&next, target, Descent::AtOnce)?.len()))
    };
    let rotations = [Button::Clockwise, Button::CounterClockwise, Button::Rotate180].map(Some);
    [None].into_iter().chain(rotations).filter_map(steps).min_by_key(|way| way.1)?.0
}
