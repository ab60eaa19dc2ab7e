//! The round that a match is in, the rounds behind it, and the attacks between its seats.

use super::config::MatchConfig;
use super::outcome::{ForfeitReason, Outcome, SeatTotals};
use super::targets::Targets;
use crate::engine::{Attacks, Checksum, Game, GarbageHoles, Handling, Input, Micros, Seed};
use crate::formats::{GameId, MatchRecording, MatchSource, MatchSummary, Round, Teams, date_now};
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
    pub sent: Attacks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MatchState {
    /// The games' clocks read zero at `began`.
    Playing {
        began: Micros,
    },
    Between {
        until: Micros,
    },
    Over(Outcome),
}

/// Its lists are by seat.
pub struct Match {
    pub names: Vec<String>,
    pub totals: Vec<SeatTotals>,
    /// Of the rounds so far, each until its last game ended.
    pub time: Micros,
    pub config: MatchConfig,
    /// This match, once it is over, and those before it.
    pub matches_won: Vec<u32>,
    pub teams: Teams,
    pub targets: Targets,
    /// Rounds won before a room's line-up changed.
    pub(super) earlier_wins: Vec<u8>,
    /// They have left the room, and cannot win.
    pub(super) is_gone: Vec<bool>,
    pub(super) source: MatchSource,
    /// Whether its replay has been stored.
    pub(super) is_kept: bool,
    id: GameId,
    pub(super) state: MatchState,
    /// In all matches between these seats, so that no round has the pieces of another.
    rounds_begun: u64,
    rounds: Vec<Round>,
    checksum: crc32fast::Hasher,
    /// Every machine counts the seats from the host's, whoever it shows on the left.
    host: SeatId,
    /// Of the attacks from each seat to each, so that their order of arrival changes no hole.
    holes: Vec<Vec<GarbageHoles>>,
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
        let mut teams = config.teams.clone();
        if !teams.0.is_empty() {
            teams.0.rotate_right(host.0);
        }
        let match_ = Self {
            teams,
            targets: Targets::new(names.len(), config.seed.of_seat(host.0)),
            earlier_wins: vec![0; names.len()],
            is_gone: vec![false; names.len()],
            source: MatchSource::Minofall,
            is_kept: false,
            checksum: crc32fast::Hasher::new(),
            totals: vec![SeatTotals::default(); names.len()],
            time: Micros::ZERO,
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
        let seated = |(id, controller)| {
            new_seat(match_.first_run(SeatId(id), match_.config.seed), controller)
        };
        let seats = Seats::new(controllers.into_iter().enumerate().map(seated).collect());
        (match_, seats)
    }

    fn first_run(&self, id: SeatId, seed: Seed) -> Run {
        let place = self.place_of(id).into();
        let fresh = || Run::new(Game::new(self.config.position(place, seed), Handling::default()));
        self.start.get(id.0).cloned().unwrap_or_else(fresh)
    }

    /// Every seat, in the order that all machines count them in.
    pub fn seats_by_place(&self) -> impl Iterator<Item = SeatId> + Clone + use<> {
        (self.host.0..self.names.len()).chain(0..self.host.0).map(SeatId)
    }

    pub(super) fn place_of(&self, id: SeatId) -> u8 {
        self.seats_by_place().take_while(|&other| other != id).count() as u8
    }

    pub(super) fn seat_at(&self, place: u8) -> Option<SeatId> {
        self.seats_by_place().nth(place.into())
    }

    /// After the last round of a match, this begins another match.
    pub(super) fn begin_round(&mut self, seats: &mut Seats, now: Micros) {
        self.begin_round_with(Seed(self.config.seed.0.wrapping_add(self.rounds_begun)), seats, now);
    }

    pub(super) fn begin_round_with(&mut self, seed: Seed, seats: &mut Seats, now: Micros) {
        if self.outcome().is_some() {
            (self.id, self.rounds, self.checksum, self.is_kept) =
                (GameId::random(), Vec::new(), crc32fast::Hasher::new(), false);
            self.totals.fill(SeatTotals::default());
            self.time = Micros::ZERO;
        }
        seats.renew(|id, seat| new_seat(self.first_run(id, seed), seat.controller));
        for (totals, start) in self.totals.iter_mut().zip(&self.start) {
            totals.sent += start.game.position().tally.sent;
        }
        // Between two, each stream is that of its target's place, as in the first release.
        let (count, place) = (seats.count(), |id| usize::from(self.place_of(id)));
        let stream = |from, to| place(to) + count * ((place(from) + count - place(to) - 1) % count);
        let holes = |from| {
            seats.ids().map(|to| GarbageHoles::new(seed.of_seat(stream(from, to)))).collect()
        };
        self.holes = seats.ids().map(holes).collect();
        self.state = MatchState::Playing { began: now - seats.first().game().now() };
        self.rounds_begun += 1;
        log::debug!("round {}, seed {}", self.rounds.len() + 1, seed.0);
    }

    /// Those that are still in.
    pub fn rivals(&self, seats: &Seats, id: SeatId) -> Vec<SeatId> {
        seats
            .ids()
            .filter(|&other| {
                self.teams.are_rivals(id.0, other.0) && seats[other].game().ending().is_none()
            })
            .collect()
    }

    /// Where a seat's next attack goes. With no rival left in, it goes to one that is out.
    pub fn target(&self, seats: &Seats, id: SeatId) -> SeatId {
        let any = || seats.ids().find(|other| self.teams.are_rivals(id.0, other.0));
        self.targets.target(id, &self.rivals(seats, id)).or_else(any).unwrap_or(id)
    }

    /// A seat's locks since the last call.
    pub(super) fn collect_locks(&mut self, seats: &mut Seats, id: SeatId) -> Vec<Locked> {
        let locks = seats[id].new_locks().map(|lock| {
            self.totals[id.0].sent += lock.sent.rows();
            Locked { at: lock.at, checksum: Checksum::of(lock), sent: lock.sent }
        });
        locks.collect()
    }

    /// What the target is to be given.
    pub(super) fn attack(&mut self, from: SeatId, to: SeatId, sent: Attacks) -> Vec<Input> {
        if sent.rows() > 0 {
            self.targets.note_attack(from, to);
        }
        self.holes[from.0][to.0].attacks(sent).into_iter().map(Input::Garbage).collect()
    }

    /// No two rivals are both still in.
    pub(super) fn is_decided(&self, seats: &Seats) -> bool {
        seats
            .ids()
            .all(|id| seats[id].game().ending().is_some() || self.rivals(seats, id).is_empty())
    }

    /// By seat: whoever lasted longest on the games' own clocks, and their teams.
    pub(super) fn survivors(&self, seats: &Seats) -> Vec<bool> {
        let lasted =
            |seat: &Seat| seat.game().ending().map_or(Micros::LONGEST_GAME, |_| seat.game().now());
        let longest = seats.iter().map(lasted).max();
        let leads = |id: SeatId| Some(lasted(&seats[id])) == longest;
        seats
            .ids()
            .map(|id| seats.ids().any(|ally| leads(ally) && !self.teams.are_rivals(id.0, ally.0)))
            .collect()
    }

    /// Where every machine has all the games whole.
    pub(super) fn end_round(&mut self, seats: &Seats, now: Micros) {
        let won = self.survivors(seats);
        for id in self.seats_by_place() {
            seats[id].moves().iter().for_each(|played| self.checksum.update(&played.checksum.0));
            self.checksum.update(&seats[id].game().now().0.to_le_bytes());
            self.checksum.update(&[won[id.0].into()]);
        }
        self.settle_round(seats, won, now);
    }

    /// As a room's host has called it, by place. Each machine's own game may have gone a little further.
    pub(super) fn call_round(&mut self, seats: &Seats, results: &[(bool, u32)], now: Micros) {
        let mut won = vec![false; seats.count()];
        for (id, &(has_won, pieces)) in self.seats_by_place().zip(results) {
            seats[id]
                .moves()
                .iter()
                .take(pieces as usize)
                .for_each(|played| self.checksum.update(&played.checksum.0));
            self.checksum.update(&[has_won.into()]);
            won[id.0] = has_won;
        }
        self.settle_round(seats, won, now);
    }

    fn settle_round(&mut self, seats: &Seats, won: Vec<bool>, now: Micros) {
        self.keep_round(seats, won);
        match self.wins().iter().any(|&wins| wins >= self.config.first_to) {
            true => self.end(seats, Outcome::Played),
            false => self.state = MatchState::Between { until: now + INTERMISSION },
        }
    }

    /// A match of two is forfeited by the seat that was cut off, unless the other was already
    /// beaten: they may well have heard so, and won.
    pub(super) fn forfeit_on_cut(&self, seats: &Seats, lost: SeatId) -> Outcome {
        let is_beaten = |&other: &SeatId| {
            let (ours, theirs) = (seats[other].game(), seats[lost].game());
            matches!(self.state, MatchState::Playing { .. })
                && ours.ending().is_some()
                && (theirs.ending().is_none() || theirs.now() > ours.now())
                && self.wins()[lost.0] + 1 >= self.config.first_to
        };
        match seats.ids().find(|&other| other != lost && seats.count() == 2).filter(is_beaten) {
            Some(beaten) => Outcome::Forfeit(beaten, ForfeitReason::Beaten),
            None => Outcome::Forfeit(lost, ForfeitReason::TimedOut),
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
            let allies = seats.ids().filter(|id| !self.teams.are_rivals(id.0, winner.0));
            allies.for_each(|id| self.matches_won[id.0] += 1);
        }
    }

    fn keep_round(&mut self, seats: &Seats, won: Vec<bool>) {
        self.totals
            .iter_mut()
            .zip(seats.iter())
            .for_each(|(totals, seat)| totals.add_round(seat.run()));
        let longest = seats.iter().map(|seat| seat.game().elapsed()).max();
        self.time = self.time + longest.unwrap_or_default();
        self.rounds.push(Round { replays: seats.iter().map(Seat::replay).collect(), won });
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

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// Who won the round on the screen, once it is over.
    pub fn round_winners(&self) -> Option<&[bool]> {
        let last = self.rounds.last().filter(|_| !matches!(self.state, MatchState::Playing { .. }));
        last.map(|round| &round.won[..])
    }

    pub fn wins(&self) -> Vec<u8> {
        let wins = |seat: usize| self.rounds.iter().filter(|round| round.won[seat]).count() as u8;
        self.earlier_wins.iter().enumerate().map(|(seat, earlier)| earlier + wins(seat)).collect()
    }

    /// Of those who did not forfeit, the one with the most rounds, or the first of their team. None
    /// while it goes on, and for a draw or a match with no result.
    pub fn winner(&self, seats: &Seats) -> Option<SeatId> {
        let loser = match self.outcome()? {
            Outcome::Played => None,
            Outcome::Forfeit(id, _) => Some(*id),
            Outcome::Abandoned(_) => return None,
        };
        let wins = self.wins();
        let can_win = |&id: &SeatId| match loser {
            Some(loser) => id != loser && !self.is_gone[id.0] && seats[id].bot_failure().is_none(),
            None => true,
        };
        let most = seats.ids().filter(can_win).map(|id| wins[id.0]).max()?;
        let mut leaders = seats.ids().filter(can_win).filter(|id| wins[id.0] == most);
        let is_ally =
            |leader: SeatId| move |other: &SeatId| !self.teams.are_rivals(leader.0, other.0);
        let leader = leaders.next().filter(|&first| leaders.all(|other| is_ally(first)(&other)))?;
        seats.ids().find(is_ally(leader))
    }

    /// Of the locks and result of each round that was played out, as far as every machine has them.
    pub fn checksum(&self) -> u32 {
        self.checksum.clone().finalize()
    }

    /// A replay holds a piece at least.
    pub fn has_replay(&self) -> bool {
        self.rounds.iter().flat_map(|round| &round.replays).any(|replay| !replay.moves.is_empty())
    }

    pub(super) fn recording(&self, seats: &Seats) -> Option<MatchRecording> {
        self.has_replay().then(|| MatchRecording {
            summary: MatchSummary {
                id: self.id,
                date: date_now(),
                source: self.source,
                names: self.names.clone(),
                teams: self.teams.clone(),
                first_to: self.config.first_to,
                wins: self.wins(),
                winner: self.winner(seats).map(|id| id.0),
                lines: self.totals[0].lines,
                pieces: self.totals[0].pieces,
            },
            rounds: self.rounds.clone(),
        })
    }
}
