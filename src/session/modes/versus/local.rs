//! A match on one machine, where all the seats share a clock.

use super::rounds::{Match, MatchState};
use crate::engine::Micros;
use crate::session::seats::Seats;

/// Attacks made at the same instant cross.
fn exchange_attacks(game: &mut Match, seats: &mut Seats) {
    let mut garbage = Vec::new();
    for id in seats.ids() {
        for lock in game.collect_locks(seats, id) {
            let target = game.target(seats, id);
            garbage.extend(
                game.attack(id, target, lock.sent).into_iter().map(|input| (target, input)),
            );
        }
    }
    garbage.into_iter().for_each(|(target, input)| seats[target].apply(input));
}

pub fn advance(game: &mut Match, seats: &mut Seats, now: Micros) {
    if matches!(game.state, MatchState::Between { until } if until <= now) {
        game.begin_round(seats, now);
    }
    let MatchState::Playing { began } = game.state else { return };
    exchange_attacks(game, seats);
    // The first step goes nowhere, so that bots hear their answers, which set deadlines.
    let (time, mut step) = (now - began, seats.iter().map(|seat| seat.game().now()).max());
    while let Some(instant) = step.filter(|_| !game.is_decided(seats)) {
        seats.advance_to(instant);
        exchange_attacks(game, seats);
        step = (instant < time).then(|| seats.deadline().map_or(time, |due| due.min(time)));
    }
    match Match::bots_forfeit(seats) {
        Some(forfeit) => game.cut_short(seats, forfeit),
        None if game.is_decided(seats) => game.end_round(seats, now),
        None => {}
    }
}

pub fn deadline(game: &Match, seats: &Seats) -> Option<Micros> {
    match game.state {
        MatchState::Playing { began } => seats.deadline().map(|due| began + due),
        MatchState::Between { until } => Some(until),
        MatchState::Over(_) => None,
    }
}
