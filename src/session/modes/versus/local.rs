//! A match on one machine, where all the seats share a clock.

use super::rounds::{Match, MatchState};
use crate::engine::Micros;
use crate::session::seats::Seats;

/// Attacks made at the same instant cross.
fn exchange_attacks(match_: &mut Match, seats: &mut Seats) {
    let mut garbage = Vec::new();
    for id in seats.ids() {
        for lock in match_.collect_locks(seats, id) {
            let target = match_.target(seats, id);
            garbage.extend(
                match_.attack(id, target, lock.sent).into_iter().map(|input| (target, input)),
            );
        }
    }
    garbage.into_iter().for_each(|(target, input)| seats[target].apply(input));
}

pub fn advance(match_: &mut Match, seats: &mut Seats, now: Micros) {
    if matches!(match_.state, MatchState::Between { until } if until <= now) {
        match_.begin_round(seats, now);
    }
    let MatchState::Playing { began } = match_.state else { return };
    exchange_attacks(match_, seats);
    // The first step goes nowhere, so that bots hear their answers, which set deadlines.
    let (time, mut step) = (now - began, seats.iter().map(|seat| seat.game().now()).max());
    while let Some(instant) = step.filter(|_| !match_.is_decided(seats)) {
        seats.advance_to(instant);
        exchange_attacks(match_, seats);
        step = (instant < time).then(|| seats.deadline().map_or(time, |due| due.min(time)));
    }
    match Match::bots_forfeit(seats) {
        Some(forfeit) => match_.cut_short(seats, forfeit),
        None if match_.is_decided(seats) => match_.end_round(seats, now),
        None => {}
    }
}

pub fn deadline(match_: &Match, seats: &Seats) -> Option<Micros> {
    match match_.state {
        MatchState::Playing { began } => seats.deadline().map(|due| began + due),
        MatchState::Between { until } => Some(until),
        MatchState::Over(_) => None,
    }
}
