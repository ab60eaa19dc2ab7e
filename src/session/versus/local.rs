//! A match on one machine, where both wells share a clock.

use super::MatchDriver;
use super::contest::{Match, MatchState, Outcome, Participant};
use crate::controls::{Side, Sides};
use crate::engine::Micros;
use crate::net::MatchConfig;

pub struct Local(Match);

impl Local {
    pub fn new(participants: Sides<Participant>, config: MatchConfig) -> Self {
        let mut contest = Match::new(participants, config, Side::Left);
        contest.begin_round(Micros::ZERO);
        Self(contest)
    }

    /// Attacks made at the same instant cross.
    fn exchange_attacks(&mut self) {
        let locks = Sides::from_fn(|side| self.0.collect_locks(side));
        for side in Side::BOTH {
            locks[side]
                .iter()
                .filter_map(|lock| lock.garbage)
                .for_each(|garbage| self.0.players[side.other()].apply(garbage));
        }
    }

    fn is_round_over(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.0.ending(side).is_some())
    }

    fn next_change(&self) -> Option<Micros> {
        self.0.players.iter().filter_map(|player| player.deadline()).min()
    }
}

impl MatchDriver for Local {
    fn contest(&self) -> &Match {
        &self.0
    }

    fn contest_mut(&mut self) -> &mut Match {
        &mut self.0
    }

    fn advance(&mut self, now: Micros) {
        if matches!(self.0.stage, MatchState::Between { until } if until <= now) {
            self.0.begin_round(now);
        }
        let MatchState::Playing { began } = self.0.stage else { return };
        self.exchange_attacks();
        // Bots hear their answers first, for those set deadlines.
        let (time, mut step) = (now - began, Some(self.0.players[Side::Left].game().now()));
        while let Some(instant) = step.filter(|_| !self.is_round_over()) {
            self.0.players.iter_mut().for_each(|player| player.advance_to(instant));
            self.exchange_attacks();
            step = (instant < time).then(|| self.next_change().map_or(time, |due| due.min(time)));
        }
        match self.0.bots_forfeit() {
            Some(forfeit) => self.0.cut_short(forfeit),
            None if self.is_round_over() => self.0.end_round(now),
            None => {}
        }
    }

    fn deadline(&self) -> Option<Micros> {
        match self.0.stage {
            MatchState::Playing { began } => self.next_change().map(|due| began + due),
            MatchState::Between { until } => Some(until),
            MatchState::Over(_) => None,
        }
    }

    fn is_live(&self, _side: Side) -> bool {
        matches!(self.0.stage, MatchState::Playing { .. })
    }

    fn ask_for_rematch(&mut self, now: Micros) {
        if self.0.outcome() == Some(&Outcome::Played) {
            self.0.begin_round(now);
        }
    }

    fn leave(&mut self) {
        self.0.cut_short(Outcome::left(Side::Left));
    }
}
