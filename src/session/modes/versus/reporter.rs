//! A game on this machine, as it is told to the others.

use super::rounds::Match;
use crate::engine::{Input, Micros, Step};
use crate::net::{Report, WireInput};
use crate::session::seat::Seat;
use crate::session::seats::{SeatId, Seats};

/// With no input to send, its clock is told this often, so that the others see pieces fall.
const TELL_TIME_EVERY: Micros = Micros::from_millis(40);

/// Garbage on its way to a seat.
pub struct Sent {
    pub to: SeatId,
    pub at: Micros,
    pub garbage: Vec<Input>,
}

/// How much of a round has been told.
#[derive(Default)]
pub struct Reporter {
    moves: usize,
    /// Of the move after those.
    steps: usize,
    time: Micros,
    pub is_done: bool,
}

impl Reporter {
    /// All that is new, and the attacks among it.
    pub fn report(
        &mut self,
        match_: &mut Match,
        seats: &mut Seats,
        id: SeatId,
    ) -> (Vec<Report>, Vec<Sent>) {
        let (mut reports, mut attacks) = (Vec::new(), Vec::new());
        if self.is_done {
            return (reports, attacks);
        }
        for lock in match_.collect_locks(seats, id) {
            let to = match_.target(seats, id);
            reports.extend(inputs(&seats[id].moves()[self.moves].steps[self.steps..]));
            reports.push(Report::Lock {
                at: lock.at.0,
                checksum: lock.checksum.0,
                target: match_.place_of(to),
            });
            attacks.push(Sent { to, at: lock.at, garbage: match_.attack(id, to, lock.sent) });
            (self.moves, self.steps) = (self.moves + 1, 0);
        }
        let (steps, now) = (&seats[id].history.steps, seats[id].game().now());
        reports.extend(inputs(&steps[std::mem::replace(&mut self.steps, steps.len())..]));
        if seats[id].game().ending().is_some() {
            reports.push(self.finish(&seats[id]));
        } else if now >= self.time + TELL_TIME_EVERY {
            reports.push(Report::Clock { at: now.0 });
        }
        self.time = reports.last().map_or(self.time, |last| last.time());
        (reports, attacks)
    }

    pub fn finish(&mut self, seat: &Seat) -> Report {
        self.is_done = true;
        Report::Done { at: seat.game().now().0, topped_out: seat.game().ending().is_some() }
    }

    /// On the game's clock.
    pub fn deadline(&self, seat: &Seat) -> Option<Micros> {
        let tick = self.time + TELL_TIME_EVERY;
        (!self.is_done).then(|| seat.deadline().map_or(tick, |due| due.min(tick)))
    }
}

fn inputs(steps: &[Step]) -> impl Iterator<Item = Report> {
    steps
        .iter()
        .filter_map(|step| Some(Report::Input { at: step.at.0, input: WireInput::of(step.input)? }))
}
