//! Two players, the round that they are in, and the rounds behind them.

use crate::bot::{BotController, BotError};
use crate::controls::{Side, Sides};
use crate::engine::{
    Checksum, Ending, Event, Game, GarbageHoles, Goal, Handling, Input, Micros, Position,
    RuleSetName, Seed,
};
use crate::net::{MatchConfig, Misbehaviour, ProtocolError};
use crate::session::player::Player;
use crate::session::run::Run;
use crate::session::stats::{self, Rates};
use crate::store::{Counters, GameId, MatchRecording, MatchSummary, Round, date_now};

/// From the end of one round to the countdown of the next.
const INTERMISSION: Micros = Micros::from_millis(2000);

pub struct Participant {
    pub name: String,
    /// With none, a person plays, or another machine.
    pub bot_controller: Option<BotController>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// By rounds. Both can win the last one, and then the match may be drawn.
    Played,
    Forfeit(Side, ForfeitReason),
    Abandoned(ProtocolError),
}

/// How a side forfeited. It reads as the rest of a sentence that begins with that side's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ForfeitReason {
    #[error("left the match")]
    Left,
    /// It is blamed for a cut. On its own machine, it blames the other.
    #[error("lost the connection")]
    Unheard,
    #[error("dropped out")]
    Away,
    #[error("had topped out when the connection was lost")]
    Beaten,
    #[error("{0}")]
    Misbehaved(Misbehaviour),
    #[error(transparent)]
    Bot(BotError),
}

impl Outcome {
    pub(super) fn left(side: Side) -> Self {
        Self::Forfeit(side, ForfeitReason::Left)
    }
}

pub(super) struct Locked {
    pub at: Micros,
    pub checksum: Checksum,
    /// What it sends to the other side.
    pub garbage: Option<Input>,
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

/// One side's numbers over a match.
#[derive(Clone, Debug, Default)]
pub struct Totals {
    pub counters: Counters,
    pub pieces: u32,
    pub lines: u32,
    pub sent: u32,
    pub time: Micros,
}

impl Totals {
    pub fn rates(&self) -> Rates {
        stats::rates(&self.counters, self.pieces, self.time)
    }
}

pub struct Match {
    pub id: GameId,
    pub names: Sides<String>,
    pub players: Sides<Player>,
    pub stage: MatchState,
    pub first_to: u8,
    pub totals: Sides<Totals>,
    /// In all matches between the two, so that no round has the pieces of another.
    pub rounds_begun: u64,
    rounds: Vec<Round>,
    seed: Seed,
    /// Which side is the host's. Both machines go by it, whoever is shown on the left.
    host: Side,
    /// Of the attacks on each side.
    holes: Sides<GarbageHoles>,
    events: Vec<(Side, Event)>,
}

fn new_player(seed: Seed, mut bot_controller: Option<BotController>) -> Player {
    let position = Position::new(
        RuleSetName::MODERN.original(),
        Goal::Versus,
        RuleSetName::MODERN.original().first_level(),
        seed,
    );
    bot_controller.iter_mut().for_each(BotController::reset);
    Player::new(Run::new(Game::new(position, Handling::default())), bot_controller)
}

impl Match {
    /// It waits for `begin_round`.
    pub(super) fn new(
        participants: Sides<Participant>,
        MatchConfig { first_to, seed }: MatchConfig,
        host: Side,
    ) -> Self {
        Self {
            id: GameId::random(),
            names: Sides::from_fn(|side| participants[side].name.clone()),
            players: participants.map(|participant| new_player(seed, participant.bot_controller)),
            stage: MatchState::Between { until: Micros::ZERO },
            first_to,
            totals: Sides::default(),
            rounds_begun: 0,
            rounds: Vec::new(),
            seed,
            host,
            holes: Sides::from_fn(|_| GarbageHoles::new(seed)),
            events: Vec::new(),
        }
    }

    /// After the last round of a match, this begins another match.
    pub(super) fn begin_round(&mut self, now: Micros) {
        if self.outcome().is_some() {
            (self.id, self.rounds, self.totals) = (GameId::random(), Vec::new(), Sides::default());
        }
        let seed = Seed(self.seed.0.wrapping_add(self.rounds_begun));
        self.players =
            Sides::from_fn(|side| new_player(seed, self.players[side].bot_controller.take()));
        self.holes =
            Sides::from_fn(|side| GarbageHoles::new(seed.of_seat(usize::from(side != self.host))));
        for player in self.players.iter_mut().filter(|player| player.bot_controller.is_some()) {
            player.apply(Input::SetHandling(BotController::handling()));
        }
        (self.stage, self.rounds_begun) =
            (MatchState::Playing { began: now }, self.rounds_begun + 1);
        log::debug!("round {}, seed {}", self.rounds.len() + 1, seed.0);
    }

    /// A side's locks since the last call.
    pub(super) fn collect_locks(&mut self, side: Side) -> Vec<Locked> {
        let events = self.players[side].take_events();
        let locks = events.iter().filter_map(Event::lock).map(|lock| {
            self.totals[side].sent += lock.sent;
            Locked {
                at: lock.at,
                checksum: Checksum::of(lock),
                garbage: self.holes[side.other()].attack(lock.sent).map(Input::Garbage),
            }
        });
        let locks = locks.collect();
        self.events.extend(events.into_iter().map(|event| (side, event)));
        locks
    }

    /// A side wins unless it topped out first, on the games' own clocks.
    pub(super) fn end_round(&mut self, now: Micros) {
        let ended_at = |side: Side| {
            let game = self.players[side].game();
            game.ending().map_or(Micros::LONGEST_GAME, |_| game.now())
        };
        let won = Sides::from_fn(|side| ended_at(side) >= ended_at(side.other()));
        self.keep_round(won);
        let is_decided = self.wins().iter().any(|&wins| wins >= self.first_to);
        self.stage = if is_decided {
            MatchState::Over(Outcome::Played)
        } else {
            MatchState::Between { until: now + INTERMISSION }
        };
    }

    /// Ends the match, unless it has ended.
    pub(super) fn cut_short(&mut self, outcome: Outcome) {
        match self.stage {
            MatchState::Over(_) => return,
            MatchState::Playing { .. } => self.keep_round(Sides::default()),
            MatchState::Between { .. } => {}
        }
        self.stage = MatchState::Over(outcome);
    }

    fn keep_round(&mut self, won: Sides<bool>) {
        for side in Side::BOTH {
            let (Run { game, counters }, totals) =
                (&self.players[side].run, &mut self.totals[side]);
            totals.counters.add(counters);
            totals.pieces += game.position().tally.pieces;
            totals.lines += game.position().tally.lines;
            totals.time = totals.time + game.elapsed();
        }
        let replays =
            Sides::from_fn(|side| self.players[side].history.replay(self.players[side].game()));
        self.rounds.push(Round { replays, won });
    }

    /// A bot that gave up has lost the whole match.
    pub(super) fn bots_forfeit(&self) -> Option<Outcome> {
        Side::BOTH.into_iter().find_map(|side| {
            Some(Outcome::Forfeit(side, ForfeitReason::Bot(self.players[side].forfeit.clone()?)))
        })
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        if let MatchState::Over(outcome) = &self.stage { Some(outcome) } else { None }
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn wins(&self) -> Sides<u8> {
        Round::wins(&self.rounds)
    }

    /// None while it goes on, and for a draw or a match with no result.
    pub fn winner(&self) -> Option<Side> {
        match self.outcome()? {
            Outcome::Played => {
                Side::BOTH.into_iter().find(|&side| self.wins()[side] > self.wins()[side.other()])
            }
            Outcome::Forfeit(side, _) => Some(side.other()),
            Outcome::Abandoned(_) => None,
        }
    }

    /// How a side's game ended in this round, if it has.
    pub fn ending(&self, side: Side) -> Option<Ending> {
        self.players[side].game().ending()
    }

    /// Of the locks and result of each round that was played out, which both machines have whole.
    pub fn checksum(&self) -> u32 {
        let mut sum = crc32fast::Hasher::new();
        for round in self.rounds.iter().filter(|round| round.won != Sides::default()) {
            for side in [self.host, self.host.other()] {
                round.replays[side].moves.iter().for_each(|played| sum.update(&played.checksum.0));
                sum.update(&round.replays[side].end.0.to_le_bytes());
                sum.update(&[round.won[side].into()]);
            }
        }
        sum.finalize()
    }

    pub fn take_events(&mut self) -> Vec<(Side, Event)> {
        std::mem::take(&mut self.events)
    }

    pub fn has_replay(&self) -> bool {
        self.totals.iter().any(|totals| totals.pieces > 0)
    }

    /// None if no piece was played.
    pub fn recording(&self) -> Option<MatchRecording> {
        let own = &self.totals[Side::Left];
        let summary = MatchSummary {
            id: self.id,
            date: date_now(),
            names: self.names.clone(),
            first_to: self.first_to,
            wins: self.wins(),
            winner: self.winner(),
            lines: own.lines,
            pieces: own.pieces,
        };
        self.has_replay().then(|| MatchRecording { summary, rounds: self.rounds.clone() })
    }
}
