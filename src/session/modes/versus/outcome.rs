//! How a match has gone.

use crate::bot::BotError;
use crate::engine::Micros;
use crate::formats::Counters;
use crate::net::{Departure, Misbehaviour, NetError};
use crate::session::run::Run;
use crate::session::seats::SeatId;
use crate::session::stats::{self, Rates};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// By rounds. Several can win the last one, and then the match may be drawn.
    Played,
    Forfeit(SeatId, ForfeitReason),
    /// The room has closed, or the games no longer agree.
    Abandoned(NetError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ForfeitReason {
    Left,
    /// It is blamed for a cut. On its own machine, it blames the other.
    TimedOut,
    /// Its machine slept for longer than a cut may last.
    Away,
    /// It had topped out when the connection was lost.
    Beaten,
    Misbehaved(Misbehaviour),
    Bot(BotError),
    Removed,
    /// Its game differed from the host's copy.
    Desynced,
}

impl From<Departure> for ForfeitReason {
    fn from(departure: Departure) -> Self {
        match departure {
            Departure::Left => Self::Left,
            Departure::Lost => Self::TimedOut,
            Departure::Removed | Departure::NoRoom => Self::Removed,
            Departure::Strayed => Self::Desynced,
        }
    }
}

/// One seat's numbers over a match.
#[derive(Clone, Debug, Default)]
pub struct SeatTotals {
    pub counters: Counters,
    pub pieces: u32,
    pub lines: u32,
    pub sent: u32,
    pub time: Micros,
}

impl SeatTotals {
    pub fn rates(&self) -> Rates {
        stats::rates(&self.counters, self.pieces, self.time)
    }

    pub(super) fn add_round(&mut self, Run { game, counters }: &Run) {
        self.counters.add(counters);
        self.pieces += game.position().tally.pieces;
        self.lines += game.position().tally.lines;
        self.time = self.time + game.elapsed();
    }
}
