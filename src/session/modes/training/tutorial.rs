//! Learn to play: a few small boards, each with one new thing to do.

use super::start::{seat_at, training_position};
use super::tutorial_steps::{TUTORIAL_STEPS, TutorialStep};
use crate::bot::{BotController, Placement, PlacementFinder};
use crate::engine::{
    Board, Colour, Goal, Kind, Lock, Micros, Piece, Position, RuleSetName, Spin, Task, TaskKind,
};
use crate::formats::Achievement;
use crate::session::game_session::Session;
use crate::session::mode::{Finish, SessionMode, Status};
use crate::session::seat::{Controller, Seat};
use crate::session::seats::{SeatId, Seats};
use crate::store::Profile;

/// Long enough to see what happened.
const BETWEEN_STEPS: Micros = Micros::from_millis(1500);
const SHOWING_PACE: Micros = Micros::from_millis(2200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TutorialPhase {
    Playing,
    /// The next step follows by itself.
    Passed,
    /// These two lead back to the same step.
    Missed,
    Shown,
    Finished,
}

pub struct Tutorial {
    /// A place in `TUTORIAL_STEPS`.
    pub place: usize,
    pub phase: TutorialPhase,
    /// Where the pieces that are still to be played go, in the order that they come.
    pub targets: Vec<Piece>,
    /// At this step.
    pub misses: u32,
    has_skipped_last: bool,
    phase_began: Micros,
}

impl Tutorial {
    pub fn step(&self) -> &'static TutorialStep {
        &TUTORIAL_STEPS[self.place]
    }

    fn begin(&mut self) -> Seat {
        let TutorialStep { picture, queue, free_lines, .. } = *self.step();
        let picture = Board::from_text(picture).expect("the steps' rows are whole");
        self.phase = TutorialPhase::Playing;
        let board = picture.grey_cells();
        let (finder, mut built) =
            (PlacementFinder::new(&RuleSetName::MODERN.latest()), board.clone());
        let target = |&kind: &Kind| {
            let is_own = |cell| picture.colour_at(cell) == Some(Colour::of(kind));
            let mut places =
                finder.placements(built.rows(), kind).into_iter().map(|place| place.piece);
            places.find(|piece| piece.cells().all(is_own)).inspect(|&piece| built.place(piece))
        };
        self.targets = queue.iter().filter_map(target).collect();
        seat_at(if free_lines > 0 {
            let mut position = training_position(board, None, Vec::new(), Goal::Survive);
            position.gravity = true;
            position
        } else {
            let task = Task { kind: TaskKind::Survive, count: self.targets.len() as u32 };
            training_position(board, None, queue.to_vec(), Goal::Puzzle(task))
        })
    }

    /// The phase that a lock leads to.
    fn judge(&mut self, lock: &Lock, position: &Position) -> TutorialPhase {
        let is_hit = |target: &Piece| target.coincides_with(&lock.piece);
        let is_passed = match self.targets.iter().position(is_hit) {
            _ if self.step().free_lines > 0 => position.tally.lines >= self.step().free_lines,
            Some(place) => {
                self.targets.remove(place);
                self.targets.is_empty()
            }
            None => return TutorialPhase::Missed,
        };
        if is_passed { TutorialPhase::Passed } else { TutorialPhase::Playing }
    }

    fn go_on(&mut self, seats: &mut Seats) {
        if self.phase == TutorialPhase::Passed {
            if self.place + 1 == TUTORIAL_STEPS.len() {
                return self.phase = TutorialPhase::Finished;
            }
            (self.place, self.misses) = (self.place + 1, 0);
        }
        seats.renew(|_, _| self.begin());
    }

    fn next_step_at(&self) -> Option<Micros> {
        let waits = !matches!(self.phase, TutorialPhase::Playing | TutorialPhase::Finished);
        waits.then_some(self.phase_began + BETWEEN_STEPS)
    }
}

impl SessionMode for Tutorial {
    fn advance(&mut self, seats: &mut Seats, now: Micros) {
        if self.next_step_at().is_some_and(|due| due <= now) {
            return self.go_on(seats);
        }
        if self.phase != TutorialPhase::Playing {
            return;
        }
        seats.advance_to(now);
        let (locks, seat) = (Vec::from_iter(seats.first_mut().new_locks().cloned()), seats.first());
        let judged = locks.iter().map(|lock| self.judge(lock, seat.game().position()));
        self.phase = match judged.last().unwrap_or(self.phase) {
            TutorialPhase::Playing if seat.game().ending().is_some() => TutorialPhase::Missed,
            TutorialPhase::Passed if !seat.has_keys() => TutorialPhase::Shown,
            phase => phase,
        };
        (self.phase_began, self.misses) =
            (now, self.misses + u32::from(self.phase == TutorialPhase::Missed));
    }

    fn deadline(&self, seats: &Seats) -> Option<Micros> {
        self.next_step_at().or(seats.deadline().filter(|_| self.phase == TutorialPhase::Playing))
    }

    fn status(&self, _seats: &Seats) -> Status {
        match self.phase {
            TutorialPhase::Playing => Status::Playing,
            TutorialPhase::Finished => Status::Over,
            _ => Status::Intermission,
        }
    }

    fn finish(&self, _seats: &Seats) -> Option<Finish> {
        match self.phase {
            TutorialPhase::Passed | TutorialPhase::Finished => Some(Finish::Success),
            TutorialPhase::Missed => Some(Finish::Miss),
            TutorialPhase::Playing | TutorialPhase::Shown => None,
        }
    }

    fn takes_input(&self, _seat: SeatId) -> bool {
        self.phase == TutorialPhase::Playing
    }

    fn save(&mut self, _seats: &mut Seats, profile: &mut Profile) {
        if self.phase == TutorialPhase::Finished
            && !self.has_skipped_last
            && !profile.progress.achievements.contains(&Achievement::Tutorial)
        {
            profile.progress.award(Achievement::Tutorial);
        }
    }
}

impl Session<Tutorial> {
    pub fn tutorial() -> Self {
        let mut tutorial = Tutorial {
            place: 0,
            phase: TutorialPhase::Playing,
            targets: Vec::new(),
            misses: 0,
            has_skipped_last: false,
            phase_began: Micros::ZERO,
        };
        Self::lone(tutorial.begin(), tutorial)
    }

    pub fn retry_step(&mut self) {
        let seat = self.mode.begin();
        self.replace_seat(seat);
    }

    pub fn skip_step(&mut self) {
        self.mode.has_skipped_last = self.mode.place + 1 == TUTORIAL_STEPS.len();
        self.mode.phase = TutorialPhase::Passed;
        self.mode.go_on(&mut self.seats);
        self.reset_clock();
    }

    /// The bot plays the step, and then it is the player's turn.
    pub fn show_step(&mut self) {
        let mut seat = self.mode.begin();
        let moves = self.mode.targets.iter().map(|&piece| Placement { piece, spin: Spin::None });
        seat.controller = Controller::Bot(BotController::showing(moves.collect(), SHOWING_PACE));
        self.replace_seat(seat);
    }
}
