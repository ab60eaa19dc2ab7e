//! Another machine's game, played here from its inputs and checked at every lock.

use std::collections::VecDeque;

use super::reporter::Sent;
use super::rounds::{Locked, Match};
use crate::engine::{Checksum, Input, Micros};
use crate::net::{ProtocolError, Report};
use crate::session::seats::{SeatId, Seats};

/// How far another game's clock may be from ours, or from an attack that it has yet to take:
/// three times the longest cut.
pub const CLOCK_SLACK: Micros = Micros::from_millis(45_000);
/// Messages that are ahead of our clock wait for it.
pub const MOST_WAITING: usize = 100_000;

/// For one round.
#[derive(Default)]
pub struct RemoteGame {
    /// The time of its last report.
    pub reached: Micros,
    pub is_done: bool,
    /// That it has vouched for.
    pub pieces: u32,
    /// The attacks that it has yet to take, each with when it was made.
    owed: VecDeque<(Micros, Input)>,
    /// Its locks that it has yet to vouch for.
    unchecked: VecDeque<Locked>,
}

fn check(holds: bool, error: ProtocolError) -> Result<(), ProtocolError> {
    if holds { Ok(()) } else { Err(error) }
}

impl RemoteGame {
    pub fn owe(&mut self, Sent { at, garbage, .. }: Sent) {
        self.owed.extend(garbage.into_iter().map(|input| (at, input)));
    }

    /// Plays a report in its seat, and gives any attack that it makes.
    pub fn follow(
        &mut self,
        report: Report,
        match_: &mut Match,
        seats: &mut Seats,
        id: SeatId,
    ) -> Result<Option<Sent>, ProtocolError> {
        let at = report.time();
        check(!self.is_done, ProtocolError::Unexpected)?;
        check(at >= self.reached, ProtocolError::Clock)?;
        check(
            self.owed.front().is_none_or(|attack| at <= attack.0 + CLOCK_SLACK),
            ProtocolError::Garbage,
        )?;
        self.reached = at;
        seats[id].advance_to(at);
        self.unchecked.extend(match_.collect_locks(seats, id));
        // A lock is vouched for before anything else is said.
        check(
            self.unchecked.is_empty() != matches!(report, Report::Lock { .. }),
            ProtocolError::Diverged,
        )?;
        match report {
            Report::Input { input, .. } => {
                let input = input.open().ok_or(ProtocolError::Unexpected)?;
                check(seats[id].game().ending().is_none(), ProtocolError::Diverged)?;
                if let Input::Garbage(_) = input {
                    // Attacks from several machines may reach it in another order than they reach us.
                    let place = self.owed.iter().position(|attack| attack.1 == input);
                    self.owed.remove(place.ok_or(ProtocolError::Garbage)?);
                }
                seats[id].apply(input);
                // Now, since the session may take the seat's events before the next report comes.
                self.unchecked.extend(match_.collect_locks(seats, id));
            }
            Report::Lock { checksum, target, .. } => {
                let lock = self
                    .unchecked
                    .pop_front()
                    .filter(|lock| (lock.at, lock.checksum) == (at, Checksum(checksum)));
                let sent = lock.ok_or(ProtocolError::Diverged)?.sent;
                let to = if seats.count() == 2 {
                    Some(match_.target(seats, id))
                } else {
                    match_.seat_at(target)
                };
                let to = to
                    .filter(|to| match_.teams.are_rivals(id.0, to.0))
                    .ok_or(ProtocolError::Garbage)?;
                self.pieces += 1;
                return Ok(Some(Sent { to, at, garbage: match_.attack(id, to, sent) }));
            }
            Report::Done { topped_out, .. } => {
                let has_outlasted = |other: SeatId| {
                    other == id
                        || seats[other].game().ending().is_some() && at > seats[other].game().now()
                };
                let may_stop = topped_out || seats.ids().all(has_outlasted);
                check(
                    topped_out == seats[id].game().ending().is_some() && may_stop,
                    ProtocolError::Diverged,
                )?;
                self.is_done = true;
            }
            Report::Clock { .. } => {}
        }
        Ok(None)
    }
}
