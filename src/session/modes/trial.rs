//! One move to make, and the coach's verdict on it: a second try from a review, or practice.

use std::collections::VecDeque;

use crate::bot::Placement;
use crate::coach::{Coach, Hindsight, Judgement, MoveGrade};
use crate::engine::{Game, Micros};
use crate::formats::{Achievement, Mistake};
use crate::i18n::Message;
use crate::session::game_session::Session;
use crate::session::mode::{Change, Finish, SessionMode, Status};
use crate::session::seat::{Controller, Seat};
use crate::session::seats::{SeatId, Seats};
use crate::store::{Pending, PracticeStore, Profile, Waker};

pub enum TrialPhase {
    Placing,
    Judging(Placement, Pending<Option<Judgement>>),
    Judged(Judgement),
}

pub enum TrialSource {
    /// A move from a review, and as many after it as the player likes.
    Retry { title: Message, start: Box<Game>, pace: Micros },
    /// Only the first try at a mistake counts. Until then it is the first of those that wait.
    Practice { shown: Box<Mistake>, waiting: VecDeque<Mistake>, is_settled: bool },
}

pub struct Trial {
    pub source: TrialSource,
    pub phase: TrialPhase,
    /// Before the move, with the gravity that the bot's move is held to.
    pub game: Game,
    wake: Waker,
}

/// Nothing falls while the player thinks.
fn seat_without_gravity(game: &Game) -> Seat {
    Seat::new(game.with_buttons_up().with_gravity(false), Controller::Keys)
}

impl Trial {
    /// None until it is judged.
    pub fn is_passed(&self) -> Option<bool> {
        let TrialPhase::Judged(judgement) = &self.phase else { return None };
        Some(judgement.loss.grade() <= MoveGrade::Good)
    }

    pub fn has_played_on(&self) -> bool {
        matches!(&self.source, TrialSource::Retry { start, .. } if **start != self.game)
    }

    /// The mistake on the screen was not put right, and would come again.
    pub fn can_forget(&self) -> bool {
        matches!(&self.source, TrialSource::Practice { shown, waiting, is_settled: true }
            if waiting.back().is_some_and(|mistake| mistake.id == shown.id))
    }
}

impl SessionMode for Trial {
    fn advance(&mut self, seats: &mut Seats, now: Micros) {
        match &self.phase {
            TrialPhase::Placing => seats.advance_to(now),
            TrialPhase::Judging(_, task) => match task.take() {
                Some(Some(judgement)) => self.phase = TrialPhase::Judged(judgement),
                Some(None) => {
                    self.phase = TrialPhase::Placing;
                    seats.renew(|_, _| seat_without_gravity(&self.game));
                }
                None => {}
            },
            TrialPhase::Judged(_) => {}
        }
    }

    fn deadline(&self, seats: &Seats) -> Option<Micros> {
        seats.deadline().filter(|_| self.takes_input(SeatId::FIRST))
    }

    fn status(&self, _seats: &Seats) -> Status {
        match self.phase {
            TrialPhase::Placing => Status::Playing,
            TrialPhase::Judging(..) | TrialPhase::Judged(_) => Status::Over,
        }
    }

    fn finish(&self, _seats: &Seats) -> Option<Finish> {
        self.is_passed().map(|is_passed| if is_passed { Finish::Success } else { Finish::Miss })
    }

    fn takes_input(&self, _seat: SeatId) -> bool {
        matches!(self.phase, TrialPhase::Placing)
    }

    /// With no gravity, there is nothing to stop.
    fn can_pause(&self) -> bool {
        false
    }

    fn note(&mut self, change: Change) {
        if let (Change::Locked(lock), TrialPhase::Placing) = (change, &self.phase) {
            let (game, played) = (self.game.clone(), Placement::of(lock));
            let mut hindsight = Hindsight::default();
            if let TrialSource::Retry { pace, .. } = self.source {
                hindsight.pace = pace;
            }
            let task = Pending::spawn(self.wake.clone(), move |_| {
                Coach::at(&game)?.with_hindsight(hindsight).judge(played)
            });
            self.phase = TrialPhase::Judging(played, task);
        }
    }

    /// A mistake that is put right leaves for good. Any other goes to the back.
    fn save(&mut self, _seats: &mut Seats, profile: &mut Profile) {
        if let Some(is_passed) = self.is_passed()
            && let TrialSource::Practice { waiting, is_settled, .. } = &mut self.source
            && !std::mem::replace(is_settled, true)
            && let Some(mistake) = waiting.pop_front()
        {
            if is_passed {
                profile.practice.remove(mistake.id);
                profile.progress.award(Achievement::Mistake);
            } else {
                profile.practice.put_last(mistake.id);
                waiting.push_back(mistake);
            }
        }
    }
}

impl Session<Trial> {
    fn trial(source: TrialSource, game: Game, wake: Waker) -> Self {
        Self::lone(
            seat_without_gravity(&game),
            Trial { source, phase: TrialPhase::Placing, game, wake },
        )
    }

    pub fn second_try(game: Game, title: Message, pace: Micros, wake: Waker) -> Self {
        Self::trial(TrialSource::Retry { title, start: Box::new(game.clone()), pace }, game, wake)
    }

    /// None if none of them can be played.
    pub fn practice(mistakes: Vec<Mistake>, wake: Waker) -> Option<Self> {
        let waiting: VecDeque<_> =
            mistakes.into_iter().filter(|mistake| mistake.game.rewound().is_some()).collect();
        let shown = Box::new(waiting.front()?.clone());
        let game = shown.game.clone();
        Some(Self::trial(TrialSource::Practice { shown, waiting, is_settled: false }, game, wake))
    }

    fn set_up(&mut self, game: Game) {
        let seat = seat_without_gravity(&game);
        (self.mode.game, self.mode.phase) = (game, TrialPhase::Placing);
        self.replace_seat(seat);
    }

    pub fn start_again(&mut self) {
        self.set_up(match &self.mode.source {
            TrialSource::Retry { start, .. } => (**start).clone(),
            TrialSource::Practice { shown, .. } => shown.game.clone(),
        });
    }

    /// The position that `go_on` leads to.
    pub fn next(&self) -> Option<Game> {
        match &self.mode.source {
            TrialSource::Retry { .. } => {
                Some(self.game().rewound()?.with_gravity(self.mode.game.position().gravity))
            }
            TrialSource::Practice { waiting, .. } => {
                waiting.front().map(|mistake| mistake.game.clone())
            }
        }
    }

    /// Says whether there was anything to go on to.
    pub fn go_on(&mut self) -> bool {
        let Some(game) = self.next() else { return false };
        if let TrialSource::Practice { shown, waiting, is_settled } = &mut self.mode.source {
            (**shown, *is_settled) = (waiting[0].clone(), false);
        }
        self.set_up(game);
        true
    }

    /// Throws out the mistake on the screen.
    pub fn forget(&mut self, practice: &PracticeStore) {
        if self.mode.can_forget()
            && let TrialSource::Practice { waiting, .. } = &mut self.mode.source
            && let Some(mistake) = waiting.pop_back()
        {
            practice.remove(mistake.id);
        }
    }
}
