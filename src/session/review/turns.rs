//! One player's pieces, through all the rounds of a game or a match.

use crate::bot::Objective;
use crate::session::playback::{Playback, Turn};

#[derive(Clone)]
pub struct Turns {
    rounds: Vec<Playback>,
}

/// Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    /// None unless there are several.
    pub round: Option<usize>,
    pub piece: usize,
}

impl Turns {
    pub fn new(rounds: Vec<Playback>) -> Self {
        Self { rounds }
    }

    pub(super) fn count(&self) -> usize {
        self.rounds.iter().map(Playback::all_pieces).sum()
    }

    pub(super) fn objective(&self) -> Objective {
        self.rounds
            .first()
            .map_or(Objective::Attack, |round| Objective::of(round.run().game.position()))
    }

    /// A round, and the pieces before this one in it.
    fn locate(&self, mut index: usize) -> (usize, usize) {
        let mut round = 0;
        while round + 1 < self.rounds.len() && index >= self.rounds[round].all_pieces() {
            (index, round) = (index - self.rounds[round].all_pieces(), round + 1);
        }
        (round, index)
    }

    pub(super) fn number(&self, index: usize) -> MoveNumber {
        let (round, pieces) = self.locate(index);
        MoveNumber { round: (self.rounds.len() > 1).then_some(round + 1), piece: pieces + 1 }
    }

    pub(super) fn turn(&mut self, index: usize) -> Option<Turn> {
        let (round, pieces) = self.locate(index);
        self.rounds.get_mut(round)?.turn(pieces)
    }
}
