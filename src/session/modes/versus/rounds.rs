//! The round that a match is in, the rounds behind it, and whom each attack goes to.

use super::config::MatchConfig;
use super::outcome::{ForfeitReason, Outcome, Totals};
use crate::controls::{Side, Sides};
use crate::engine::{Checksum, Game, GarbageHoles, Handling, Input, Micros, Replay, Seed};
use crate::formats::{GameId, MatchRecording, MatchSource, MatchSummary, Round, date_now};
use crate::session::run::Run;
use crate::session::seat::{Controller, Seat};
use crate::session::seats::{SeatId, Seats};

/// From the end of one round to the countdown of the next.
const INTERMISSION: Micros = Micros::from_millis(2000);

pub struct Participant {
    pub name: String,
    pub controller: Controller,
}

/// A lock, as a match sees it.
pub(super) struct Locked {
    pub at: Micros,
    pub checksum: Checksum,
    /// What it sends, and to whom.
    pub garbage: Vec<(SeatId, Input)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum MatchState {
    /// The games' clocks read zero at `began`.
    Playing {
        began: Micros,
    },
    Between {
        until: Micros,
    },
    Over(Outcome),
}

/// By seat.
#[derive(Clone, PartialEq, Eq)]
pub struct PlayedRound {
    pub replays: Vec<Replay>,
    /// Those who top out last all win, and nobody does if it was cut short.
    pub won: Vec<bool>,
}

/// Its lists are by seat.
pub struct Match {
    pub names: Vec<String>,
    pub totals: Vec<Totals>,
    pub config: MatchConfig,
    /// This match, once it is over, and those before it.
    pub matches_won: Vec<u32>,
    pub(super) id: GameId,
    pub(super) state: MatchState,
    /// In all matches between these seats, so that no round has the pieces of another.
    rounds_begun: u64,
    rounds: Vec<PlayedRound>,
    /// Every machine counts the seats from the host's, whoever it shows on the left.
    host: SeatId,
    /// Of the attacks on each seat.
    holes: Vec<GarbageHoles>,
    /// Each round begins from these, if there are any: a moment of a replay that was taken over.
    pub(super) start: Vec<Run>,
}

fn new_seat(run: Run, mut controller: Controller) -> Seat {
    if let Controller::Bot(bot) = &mut controller {
        bot.reset();
    }
    let mut seat = Seat::continuing(run, controller);
    if seat.bot_failure().is_some() {
        seat.apply(Input::Forfeit);
    }
    seat
}

impl Match {
    /// It waits for `begin_round`.
    pub(super) fn new(
        participants: Vec<Participant>,
        config: MatchConfig,
        host: SeatId,
    ) -> (Self, Seats) {
        let (names, controllers): (Vec<_>, Vec<_>) = participants
            .into_iter()
            .map(|Participant { name, controller }| (name, controller))
            .unzip();
        let game = Self {
            totals: vec![Totals::default(); names.len()],
            matches_won: vec![0; names.len()],
            names,
            config,
            id: GameId::random(),
            state: MatchState::Between { until: Micros::ZERO },
            rounds_begun: 0,
            rounds: Vec::new(),
            host,
            holes: Vec::new(),
            start: Vec::new(),
        };
        let seated =
            |(id, controller)| new_seat(game.first_run(SeatId(id), game.config.seed), controller);
        let seats = Seats::new(controllers.into_iter().enumerate().map(seated).collect());
        (game, seats)
    }

    fn first_run(&self, id: SeatId, seed: Seed) -> Run {
        let place = self.seats_from(self.host).take_while(|&other| other != id).count();
        let fresh = || Run::new(Game::new(self.config.position(place, seed), Handling::default()));
        self.start.get(id.0).cloned().unwrap_or_else(fresh)
    }

    /// Every seat, from this one on and round again.
    fn seats_from(&self, first: SeatId) -> impl Iterator<Item = SeatId> + Clone + use<> {
        (first.0..self.names.len()).chain(0..first.0).map(SeatId)
    }

    /// After the last round of a match, this begins another match.
    pub(super) fn begin_round(&mut self, seats: &mut Seats, now: Micros) {
        if self.outcome().is_some() {
            (self.id, self.rounds) = (GameId::random(), Vec::new());
            self.totals.fill(Totals::default());
        }
        let seed = Seed(self.config.seed.0.wrapping_add(self.rounds_begun));
        seats.renew(|id, seat| new_seat(self.first_run(id, seed), seat.controller));
        for (totals, start) in self.totals.iter_mut().zip(&self.start) {
            totals.sent += start.game.position().tally.sent;
        }
        self.holes = seats.ids().map(|id| GarbageHoles::new(seed.of_seat(id.0))).collect();
        self.holes.rotate_right(self.host.0);
        (self.state, self.rounds_begun) = (
            MatchState::Playing { began: now - seats.first().game().now() },
            self.rounds_begun + 1,
        );
        log::debug!("round {}, seed {}", self.rounds.len() + 1, seed.0);
    }

    /// The next seat along that is still in.
    fn target(&self, seats: &Seats, attacker: SeatId) -> SeatId {
        let mut others = self.seats_from(attacker).skip(1);
        let standing = others.clone().find(|&id| seats[id].game().ending().is_none());
        standing.or(others.next()).unwrap_or(attacker)
    }

    /// A seat's locks since the last call.
    pub(super) fn collect_locks(&mut self, seats: &mut Seats, id: SeatId) -> Vec<Locked> {
        let target = self.target(seats, id);
        let locks = seats[id].new_locks().map(|lock| {
            self.totals[id.0].sent += lock.sent.rows();

            let garbage = self.holes[target.0]
                .attacks(lock.sent)
                .into_iter()
                .map(|attack| (target, Input::Garbage(attack)))
                .collect();
            Locked { at: lock.at, checksum: Checksum::of(lock), garbage }
        });
        locks.collect()
    }

    /// Whoever lasted longest wins, on the games' own clocks.
    pub(super) fn end_round(&mut self, seats: &Seats, now: Micros) {
        let lasted =
            |seat: &Seat| seat.game().ending().map_or(Micros::LONGEST_GAME, |_| seat.game().now());
        let longest = seats.iter().map(lasted).max();
        self.keep_round(seats, seats.iter().map(|seat| Some(lasted(seat)) == longest).collect());
        match self.wins().iter().any(|&wins| wins >= self.config.first_to) {
            true => self.end(seats, Outcome::Played),
            false => self.state = MatchState::Between { until: now + INTERMISSION },
        }
    }

    /// Ends the match, unless it has ended.
    pub(super) fn cut_short(&mut self, seats: &Seats, outcome: Outcome) {
        match self.state {
            MatchState::Over(_) => return,
            MatchState::Playing { .. } => self.keep_round(seats, vec![false; seats.count()]),
            MatchState::Between { .. } => {}
        }
        self.end(seats, outcome);
    }

    fn end(&mut self, seats: &Seats, outcome: Outcome) {
        self.state = MatchState::Over(outcome);
        if let Some(winner) = self.winner(seats) {
            self.matches_won[winner.0] += 1;
        }
    }

    fn keep_round(&mut self, seats: &Seats, won: Vec<bool>) {
        self.totals
            .iter_mut()
            .zip(seats.iter())
            .for_each(|(totals, seat)| totals.add_round(seat.run()));
        self.rounds.push(PlayedRound { replays: seats.iter().map(Seat::replay).collect(), won });
    }

    /// A bot that gives up is out of every round. That ends the match, once it leaves one seat alone.
    pub(super) fn bots_forfeit(seats: &Seats) -> Option<Outcome> {
        let failed: Vec<_> =
            seats.ids().filter_map(|id| Some((id, seats[id].bot_failure()?))).collect();
        let &(id, cause) = failed.first().filter(|_| failed.len() + 1 >= seats.count())?;
        Some(Outcome::Forfeit(id, ForfeitReason::Bot(cause.clone())))
    }

    /// Its rounds are partly someone else's play, so they are not the player's to keep or be judged by.
    pub fn is_taken_over(&self) -> bool {
        !self.start.is_empty()
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        if let MatchState::Over(outcome) = &self.state { Some(outcome) } else { None }
    }

    pub fn rounds(&self) -> &[PlayedRound] {
        &self.rounds
    }

    /// Who won the round on the screen, once it is over.
    pub fn round_winners(&self) -> Option<&[bool]> {
        let last = self.rounds.last().filter(|_| !matches!(self.state, MatchState::Playing { .. }));
        last.map(|round| &round.won[..])
    }

    pub fn wins(&self) -> Vec<u8> {
        let wins = |seat: usize| self.rounds.iter().filter(|round| round.won[seat]).count() as u8;
        (0..self.names.len()).map(wins).collect()
    }

    /// Of those who did not forfeit, the one with the most rounds. None while it goes on, and for a
    /// draw or a match with no result.
    pub fn winner(&self, seats: &Seats) -> Option<SeatId> {
        let loser = match self.outcome()? {
            Outcome::Played => None,
            Outcome::Forfeit(id, _) => Some(*id),
            Outcome::Abandoned(_) => return None,
        };
        let wins = self.wins();
        let rivals =
            seats.ids().filter(|&id| Some(id) != loser && seats[id].bot_failure().is_none());
        let most = rivals.clone().map(|id| wins[id.0]).max()?;
        let mut leaders = rivals.filter(|id| wins[id.0] == most);
        leaders.next().filter(|_| leaders.next().is_none())
    }

    /// Of the locks and result of each round that was played out, which every machine has whole.
    pub fn checksum(&self) -> u32 {
        let mut sum = crc32fast::Hasher::new();
        for round in self.rounds.iter().filter(|round| round.won.contains(&true)) {
            for SeatId(seat) in self.seats_from(self.host) {
                round.replays[seat].moves.iter().for_each(|played| sum.update(&played.checksum.0));
                sum.update(&round.replays[seat].end.0.to_le_bytes());
                sum.update(&[round.won[seat].into()]);
            }
        }
        sum.finalize()
    }

    /// A replay holds two seats, and a piece at least.
    pub fn has_replay(&self) -> bool {
        let mut replays = self.rounds.iter().flat_map(|round| &round.replays);
        self.names.len() == 2 && replays.any(|replay| !replay.moves.is_empty())
    }

    pub(super) fn recording(&self, seats: &Seats) -> Option<MatchRecording> {
        fn pair<T: Clone>(by_seat: &[T]) -> Sides<T> {
            Sides::from_fn(|side| by_seat[side as usize].clone())
        }
        let round =
            |round: &PlayedRound| Round { replays: pair(&round.replays), won: pair(&round.won) };
        self.has_replay().then(|| MatchRecording {
            summary: MatchSummary {
                id: self.id,
                date: date_now(),
                source: MatchSource::Minofall,
                names: pair(&self.names),
                first_to: self.config.first_to,
                wins: pair(&self.wins()),
                winner: self.winner(seats).map(|id| Side::BOTH[id.0]),
                lines: self.totals[0].lines,
                pieces: self.totals[0].pieces,
            },
            rounds: self.rounds.iter().map(round).collect(),
        })
    }
}
