//! One exercise, tried again and again on fresh pieces.

use super::scorecard::Scorecard;
use super::start::seat_at;
use crate::bot::{BotController, Placement};
use crate::engine::{Game, Lock, Micros, Position};
use crate::formats::{Drill, Progress, TryResult};
use crate::session::game_session::Session;
use crate::session::mode::{Finish, SessionMode, Status};
use crate::session::seat::Controller;
use crate::session::seats::{SeatId, Seats};
use crate::store::Profile;

const SHOWING_PACE: Micros = Micros::from_millis(900);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt<Fault> {
    Playing,
    Passed,
    Failed(Fault),
}

pub trait Exercise: Send {
    type Fault: Copy + Send;

    /// The start of a new try. None until one is ready.
    fn deal(&mut self) -> Option<Position>;

    /// Goes back to the start of what was last dealt.
    fn rewind(&mut self);

    /// `game` has the piece that follows in play.
    fn note_lock(&mut self, lock: &Lock, game: &Game);

    /// Called for as long as the piece in play is one that a hold has brought.
    fn note_hold(&mut self, _game: &Game) {}

    /// The answer to a lock may come later, from another thread.
    fn attempt(&mut self) -> Attempt<Self::Fault>;

    /// From the start of what was last dealt.
    fn solution(&self) -> Vec<Placement>;
}

pub struct Trainer<E: Exercise> {
    pub exercise: E,
    pub attempt: Attempt<E::Fault>,
    pub scorecard: Scorecard,
    /// Only a first try at what is dealt counts, and only until it has.
    pub counts: bool,
    /// A new try has been asked for, and is not dealt yet.
    pub is_dealing: bool,
    start: Position,
}

impl<E: Exercise> Trainer<E> {
    fn is_playing(&self) -> bool {
        matches!(self.attempt, Attempt::Playing) && !self.is_dealing
    }

    fn count(&mut self, result: TryResult) {
        if std::mem::take(&mut self.counts) {
            self.scorecard.add(result);
        }
    }

    /// Or a streak could be kept by starting again before each miss.
    fn give_up(&mut self, seats: &Seats) {
        if !seats.first().moves().is_empty() {
            self.count(TryResult::Failed);
        }
    }

    fn begin(&mut self, seats: &mut Seats) {
        self.exercise.rewind();
        (self.attempt, self.is_dealing) = (Attempt::Playing, false);
        seats.renew(|_, _| seat_at(self.start.clone()));
    }
}

impl<E: Exercise> SessionMode for Trainer<E> {
    fn advance(&mut self, seats: &mut Seats, now: Micros) {
        if let Some(start) = self.is_dealing.then(|| self.exercise.deal()).flatten() {
            (self.start, self.counts) = (start, true);
            return self.begin(seats);
        }
        seats.advance_to(now);
        if !self.is_playing() {
            return;
        }
        let locks = Vec::from_iter(seats.first_mut().new_locks().cloned());
        locks.iter().for_each(|lock| {
            self.exercise.note_lock(lock, &seats.first().game().with_buttons_up())
        });
        if seats.first().game().hold_is_spent() {
            self.exercise.note_hold(seats.first().game());
        }
        self.attempt = self.exercise.attempt();
        match self.attempt {
            Attempt::Playing => {}
            Attempt::Passed => self.count(TryResult::Passed),
            Attempt::Failed(_) => self.count(TryResult::Failed),
        }
    }

    fn status(&self, _seats: &Seats) -> Status {
        if self.is_playing() { Status::Playing } else { Status::Over }
    }

    fn finish(&self, _seats: &Seats) -> Option<Finish> {
        match self.attempt {
            Attempt::Playing => None,
            Attempt::Passed => Some(Finish::Success),
            Attempt::Failed(_) => Some(Finish::Miss),
        }
    }

    fn takes_input(&self, _seat: SeatId) -> bool {
        self.is_playing()
    }

    fn leave(&mut self, seats: &mut Seats) {
        self.give_up(seats);
    }

    fn can_pause(&self) -> bool {
        false
    }

    fn save(&mut self, _seats: &mut Seats, profile: &mut Profile) {
        self.scorecard.save(profile);
    }
}

impl<E: Exercise> Session<Trainer<E>> {
    /// None unless the exercise has its first try ready. Its score is kept under `drill`.
    pub fn trainer(drill: Option<Drill>, mut exercise: E, progress: &Progress) -> Option<Self> {
        let (start, scorecard) = (exercise.deal()?, Scorecard::new(drill, progress));
        exercise.rewind();
        let seat = seat_at(start.clone());
        Some(Self::lone(
            seat,
            Trainer {
                exercise,
                attempt: Attempt::Playing,
                scorecard,
                counts: true,
                is_dealing: false,
                start,
            },
        ))
    }

    pub fn deal_anew(&mut self) {
        self.mode.give_up(&self.seats);
        self.mode.is_dealing = true;
        self.settle();
    }

    /// With the same pieces.
    pub fn retry(&mut self) {
        self.mode.give_up(&self.seats);
        self.mode.begin(&mut self.seats);
        self.reset_clock();
    }

    /// The player has asked for the answer, so this try is a miss.
    pub fn take_help(&mut self) {
        self.mode.count(TryResult::Failed);
    }

    pub fn show_solution(&mut self) {
        self.take_help();
        self.mode.begin(&mut self.seats);
        let bot = BotController::showing(self.mode.exercise.solution(), SHOWING_PACE);
        self.seats.first_mut().controller = Controller::Bot(bot);
        self.reset_clock();
    }

    pub fn shows_solution(&self) -> bool {
        !self.seats.first().has_keys()
    }
}
