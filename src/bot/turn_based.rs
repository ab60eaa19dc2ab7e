//! Games whose players take a move each in turn, with no clock to beat.

use std::sync::Arc;

use super::observation::Placement;
use super::route::play_at_once;
use crate::engine::{
    Event, Game, GarbageHoles, Goal, Handling, Input, Level, Micros, Position, RuleSet, Seed,
};

/// Under the built-in rules, long enough for garbage to be ready and the next piece to appear.
const ROUND: Micros = Micros::from_millis(1000);

#[derive(Clone)]
pub struct TurnPlayer {
    pub game: Game,
    pub holes: GarbageHoles,
    /// Rows attacked for, whether they cancelled or were sent.
    pub attack: u32,
    pub unsent: Vec<u8>,
}

impl TurnPlayer {
    pub fn new(rules: Arc<RuleSet>, goal: Goal, seed: Seed) -> Self {
        let mut position = Position::new(rules, goal, Level(1), seed);
        position.gravity = false;
        let mut game = Game::new(position, Handling::default());
        game.advance_to(goal.countdown());
        Self { game, holes: GarbageHoles::new(seed), attack: 0, unsent: Vec::new() }
    }

    /// Says whether any keys could make the placement.
    pub fn play(&mut self, placement: Placement) -> bool {
        let played = play_at_once(&mut self.game, placement);
        self.note_attacks();
        played
    }

    /// For one that is known to have a way.
    #[cfg(test)]
    pub fn lock_at_once(&mut self, Placement { piece, spin }: Placement) {
        self.game.lock_at_once(piece, spin);
        self.note_attacks();
    }

    fn note_attacks(&mut self) {
        for lock in self.game.take_events().iter().filter_map(Event::lock) {
            self.attack += lock.attack;
            self.unsent.extend(lock.sent.iter());
        }
    }
}

/// Once all have moved: each player's attack goes to the next, unless it is alone.
pub fn end_round(players: &mut [TurnPlayer]) {
    for from in 0..players.len() {
        let to = (from + 1) % players.len();
        for rows in std::mem::take(&mut players[from].unsent) {
            let attack = players[to].holes.attack(rows);
            if to != from {
                players[to].game.apply(Input::Garbage(attack));
            }
        }
    }
    for TurnPlayer { game, .. } in players {
        game.advance_to(game.now() + ROUND);
    }
}
