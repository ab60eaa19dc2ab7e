//! A guest's reports, which the host checks before it passes them on.

use std::collections::VecDeque;

use crate::engine::Micros;
use crate::net::{Departure, MemberId, Report};
use crate::session::modes::versus::remote_game::CLOCK_SLACK;
use crate::session::modes::versus::room::seating::RoomContext;

/// A game may be so far behind the host's: the longest cut, and time to catch up.
const MOST_LAG: Micros = Micros::from_seconds(20);
/// The fastest bot makes half as many. All that it says goes to everyone, so the limit is theirs too.
const REPORTS_A_SECOND: u64 = 1000;
const SPARE_REPORTS: u64 = 2000;

/// One guest's reports in this round.
#[derive(Default)]
pub struct ReportQueue {
    /// They are ahead of the host's clock.
    waiting: VecDeque<Report>,
    received: u64,
}

impl ReportQueue {
    pub fn add(&mut self, reports: Vec<Report>) {
        self.received += reports.len() as u64;
        self.waiting.extend(reports);
    }

    /// Follows those that are due, and adds them to `checked`. An error is why the guest must go.
    pub fn follow(
        &mut self,
        member: MemberId,
        room: &mut RoomContext,
        checked: &mut Vec<(u8, Report)>,
    ) -> Result<(), Departure> {
        let (seat, Some(round)) =
            (room.seating.seat_of(member, room.match_), &mut room.seating.round)
        else {
            return Ok(());
        };
        let time = room.now - round.began;
        let is_far_ahead =
            self.waiting.front().is_some_and(|report| report.time() > time + CLOCK_SLACK);
        if is_far_ahead || self.received > SPARE_REPORTS + REPORTS_A_SECOND * time.as_seconds() {
            return Err(Departure::Strayed);
        }
        while let Some(&report) = self.waiting.front().filter(|report| report.time() <= time) {
            self.waiting.pop_front();
            let id = seat.ok_or(Departure::Strayed)?;
            round.follow(id, report, room.match_, room.seats).or(Err(Departure::Strayed))?;
            checked.push((room.match_.place_of(id), report));
        }
        match seat.and_then(|id| round.reached(id)) {
            Some(reached) if time > reached + MOST_LAG => Err(Departure::Lost),
            _ => Ok(()),
        }
    }

    /// On the round's clock.
    pub fn deadline(&self) -> Option<Micros> {
        self.waiting.front().map(|report| report.time())
    }
}
