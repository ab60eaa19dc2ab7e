//! One piece at a time, to be put on its outline with the fewest keys.

use super::scorecard::Scorecard;
use super::start::{seat_at, shortest_keys, training_position};
use crate::bot::{Placement, PlacementFinder};
use crate::engine::{
    Board, FinesseInput, Goal, MODERN_PIECES, Micros, Piece, Position, Purpose, RandomStream,
    RuleSetName, Seed, Spin, Task, TaskKind,
};
use crate::formats::{Drill, Progress, ProgressEvent, Target, TryResult};
use crate::session::game_session::Session;
use crate::session::mode::SessionMode;
use crate::session::seats::Seats;
use crate::store::Profile;

/// A target is so many times likelier for each step of weakness than one that is never missed.
const WEIGHT_OF_WEAKNESS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FinesseMiss {
    WrongPlace,
    ExtraKeys(u32),
}

pub struct FinesseTrainer {
    pub target: Piece,
    /// The keys to it, up to the drop.
    pub shortest: Vec<FinesseInput>,
    /// Of the last try. The target is then repeated, and does not count again.
    pub miss: Option<FinesseMiss>,
    pub scorecard: Scorecard,
    /// Pieces that have locked, right or wrong.
    pub locks: u32,
    /// Every place that a drop reaches on an empty board, with its weight.
    targets: Vec<(Piece, usize)>,
    random: RandomStream,
}

fn weight(target: Piece, progress: &Progress) -> usize {
    1 + WEIGHT_OF_WEAKNESS * usize::from(progress.weakness(&Target::of(target)))
}

impl FinesseTrainer {
    /// Never the same twice running.
    fn choose_target(&mut self) {
        let others = self.targets.iter().filter(|other| other.0 != self.target);
        let drawn = self.random.below(others.clone().map(|other| other.1).sum());
        let mut tickets = others.flat_map(|&(target, weight)| std::iter::repeat_n(target, weight));
        self.target = tickets.nth(drawn).unwrap_or(self.target);
        self.shortest =
            shortest_keys(&Board::default(), Placement { piece: self.target, spin: Spin::None });
    }

    fn position(&self) -> Position {
        let goal = Goal::Puzzle(Task { kind: TaskKind::Survive, count: 1 });
        training_position(Board::default(), None, vec![self.target.kind()], goal)
    }

    /// Or a streak could be kept by going on to another target after a wrong key.
    fn give_up(&mut self, seats: &Seats) {
        if self.miss.take().is_none() && seats.first().run().counters.steering > 0 {
            self.scorecard.add(TryResult::Failed);
        }
    }

    fn judge(&mut self, piece: Piece, faults: u32) {
        let is_placed = piece.coincides_with(&self.target);
        let miss = if is_placed {
            (faults > 0).then_some(FinesseMiss::ExtraKeys(faults))
        } else {
            Some(FinesseMiss::WrongPlace)
        };
        if std::mem::replace(&mut self.miss, miss).is_none() {
            let result = if miss.is_none() { TryResult::Passed } else { TryResult::Failed };
            self.scorecard.add(result);
            self.scorecard.unsaved.push(ProgressEvent::Aimed(Target::of(self.target), result));
        }
        if miss.is_none() {
            self.choose_target();
        }
        self.locks += 1;
    }
}

impl SessionMode for FinesseTrainer {
    fn advance(&mut self, seats: &mut Seats, now: Micros) {
        seats.advance_to(now);
        let locked = seats.first_mut().new_locks().next().map(|lock| lock.piece);
        if let Some(piece) = locked {
            self.judge(piece, seats.first().run().counters.faults);
            seats.renew(|_, _| seat_at(self.position()));
        }
    }

    fn leave(&mut self, seats: &mut Seats) {
        self.give_up(seats);
    }

    fn can_pause(&self) -> bool {
        false
    }

    fn save(&mut self, _seats: &mut Seats, profile: &mut Profile) {
        if !self.scorecard.unsaved.is_empty() {
            self.scorecard.save(profile);
            self.targets
                .iter_mut()
                .for_each(|(target, own)| *own = weight(*target, &profile.progress));
        }
    }
}

impl Session<FinesseTrainer> {
    pub fn finesse(progress: &Progress, seed: Seed) -> Self {
        let (finder, board) =
            (PlacementFinder::new(&RuleSetName::MODERN.latest()), Board::default());
        let places =
            MODERN_PIECES.forms.iter().flat_map(|form| finder.placements(board.rows(), form.kind));
        let targets =
            Vec::from_iter(places.map(|place| (place.piece, weight(place.piece, progress))));
        let mut trainer = FinesseTrainer {
            target: targets[0].0,
            shortest: Vec::new(),
            miss: None,
            scorecard: Scorecard::new(Some(Drill::Finesse), progress),
            locks: 0,
            targets,
            random: RandomStream::new(seed, Purpose::Pieces),
        };
        trainer.choose_target();
        Self::lone(seat_at(trainer.position()), trainer)
    }

    /// Goes on to another target. Giving one up is a miss.
    pub fn skip_target(&mut self) {
        self.mode.give_up(&self.seats);
        self.mode.choose_target();
        self.replace_seat(seat_at(self.mode.position()));
    }
}
