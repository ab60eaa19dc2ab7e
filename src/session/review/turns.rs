//! One player's pieces, through all the rounds of a game or a match.

use crate::bot::Objective;
use crate::coach::{Hindsight, Turn};
use crate::engine::{Ending, Micros};
use crate::session::playback::Playback;

/// From this height on, a player who goes on to top out is only struggling.
const DESPERATE: i8 = 15;
/// No struggle is longer.
const LONGEST_STRUGGLE: usize = 12;

#[derive(Clone)]
struct Round {
    playback: Playback,
    pace: Micros,
    ending: Option<Ending>,
}

#[derive(Clone)]
pub struct Turns {
    rounds: Vec<Round>,
}

/// Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    /// None unless there are several.
    pub round: Option<usize>,
    pub piece: usize,
}

/// A move with all that the replay tells about it.
pub(in crate::session) struct MoveInGame {
    pub number: MoveNumber,
    /// It has a turn at least.
    pub hindsight: Hindsight,
    /// Moves and rotations beyond the fewest.
    pub faults: u32,
    /// The stack was at the top already, and never came down again.
    pub is_last_struggle: bool,
}

impl Round {
    /// The playback is at its end.
    fn new(playback: Playback) -> Self {
        let times = Vec::from_iter(playback.lock_times());
        let mut gaps = Vec::from_iter(times.windows(2).map(|pair| pair[1] - pair[0]));
        gaps.sort();
        let pace = gaps.get(gaps.len() / 2).copied().unwrap_or(Hindsight::default().pace);
        Self { pace, ending: playback.run().game.ending(), playback }
    }
}

impl Turns {
    /// Each is at its end.
    pub fn new(rounds: Vec<Playback>) -> Self {
        Self { rounds: rounds.into_iter().map(Round::new).collect() }
    }

    pub(in crate::session) fn count(&self) -> usize {
        self.rounds.iter().map(|round| round.playback.all_pieces()).sum()
    }

    pub(super) fn objective(&self) -> Objective {
        let of = |round: &Round| Objective::of(round.playback.run().game.position());
        self.rounds.first().map_or(Objective::Attack, of)
    }

    /// A round, and the pieces before this one in it.
    fn locate(&self, mut index: usize) -> (usize, usize) {
        let mut round = 0;
        while round + 1 < self.rounds.len() && index >= self.rounds[round].playback.all_pieces() {
            (index, round) = (index - self.rounds[round].playback.all_pieces(), round + 1);
        }
        (round, index)
    }

    /// So many from this one on, as far as its round goes.
    pub fn starting_at(&mut self, index: usize, count: usize) -> Vec<Turn> {
        let (round, pieces) = self.locate(index);
        let Some(Round { playback, .. }) = self.rounds.get_mut(round) else { return Vec::new() };
        let first = playback.turn(pieces);
        first.into_iter().chain(std::iter::from_fn(|| playback.next_turn())).take(count).collect()
    }

    pub(in crate::session) fn move_at(&mut self, index: usize) -> Option<MoveInGame> {
        let ((place, pieces), turns) =
            (self.locate(index), self.starting_at(index, Hindsight::MOVES));
        let number =
            MoveNumber { round: (self.rounds.len() > 1).then_some(place + 1), piece: pieces + 1 };
        let round = self.rounds.get_mut(place).filter(|_| !turns.is_empty())?;
        let [before, after] = [pieces, pieces + 1].map(|pieces| {
            round.playback.seek_piece(pieces);
            round.playback.run().counters.faults
        });
        let left = round.playback.all_pieces() - pieces;
        let is_desperate = |turn: &Turn| turn.lock.before.rows().height() >= DESPERATE;
        let is_last_struggle = round.ending.is_some_and(Ending::is_top_out)
            && left <= LONGEST_STRUGGLE
            && turns.iter().all(is_desperate);
        let pieces_left = (round.ending == Some(Ending::TimeUp)).then_some(left);
        let ending = round.ending.filter(|_| turns.len() == left);
        let hindsight = Hindsight { turns, ending, pace: round.pace, pieces_left };
        Some(MoveInGame { number, hindsight, faults: after - before, is_last_struggle })
    }
}
