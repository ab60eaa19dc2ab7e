//! What a mode decides for a session.

use super::seats::{SeatId, Seats};
use crate::engine::{Ending, Handling, Lock, Micros};
use crate::formats::AnyRecording;
use crate::store::Profile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    /// A round has ended, and another may follow.
    Intermission,
    Over,
}

/// How a game or a round has ended, for those who play at this machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Record,
    Success,
    /// A move fell short, and nothing is lost.
    Miss,
    Failure,
}

impl From<Ending> for Finish {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Finished | Ending::TimeUp | Ending::Forfeit => Self::Success,
            Ending::OutOfPieces | Ending::BlockOut | Ending::LockOut | Ending::GarbageOut => {
                Self::Failure
            }
        }
    }
}

/// What a mode may want to judge, rank by or save.
#[derive(Clone, Copy)]
pub enum Change<'a> {
    Locked(&'a Lock),
    /// Or redone.
    Undone,
    HintAsked,
    HintShown,
    Paused,
}

/// The rules of a session, as against those of its games. As it stands here, it is a lone game that
/// is over when that game ends, has no undo and leaves nothing on the disk.
pub trait SessionMode: Send {
    /// Moves the seats on to `now`. It is called after every input too.
    fn advance(&mut self, seats: &mut Seats, now: Micros) {
        seats.advance_to(now);
    }

    /// The session's time.
    fn now(&self, seats: &Seats) -> Micros {
        seats.first().game().now()
    }

    /// The session's time when its games' clocks read zero.
    fn origin(&self) -> Micros {
        Micros::ZERO
    }

    /// How many times faster than the wall its time runs.
    fn speed(&self) -> f64 {
        1.0
    }

    /// When something next happens by itself.
    fn deadline(&self, seats: &Seats) -> Option<Micros> {
        seats.deadline()
    }

    fn status(&self, seats: &Seats) -> Status {
        if seats.first().game().ending().is_some() { Status::Over } else { Status::Playing }
    }

    /// None while it is being played, or if there is nobody to win or lose.
    fn finish(&self, seats: &Seats) -> Option<Finish> {
        seats.first().game().ending().map(Finish::from)
    }

    /// Whom a seat's last attack went to, if that is known.
    fn last_target(&self, seats: &Seats, attacker: SeatId) -> Option<SeatId> {
        seats.ids().find(|&other| other != attacker).filter(|_| seats.count() == 2)
    }

    fn takes_input(&self, _seat: SeatId) -> bool {
        true
    }

    /// What applies when the player asks for `wanted`.
    fn handling(&self, wanted: Handling) -> Handling {
        wanted
    }

    fn can_pause(&self) -> bool {
        true
    }

    /// And hints.
    fn has_undo(&self, _seats: &Seats) -> bool {
        false
    }

    fn note(&mut self, _change: Change) {}

    /// What has been played, if there is anything to watch.
    fn recording(&self, _seats: &Seats) -> Option<AnyRecording> {
        None
    }

    /// Stores what has changed since the last call.
    fn save(&mut self, _seats: &mut Seats, _profile: &mut Profile) {}

    /// The player leaves. `save` follows.
    fn leave(&mut self, _seats: &mut Seats) {}
}
