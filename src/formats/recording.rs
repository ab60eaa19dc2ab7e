//! A game or a match that has been played, as a replay holds it.

use jiff::Timestamp;

use super::game_id::{GameId, date_now};
use super::records::Category;
use crate::engine::{Ending, Game, Micros, Replay};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Players {
    Person,
    /// By its name.
    Bot(String),
}

/// A game at a glance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    /// When it ended, or was last saved.
    pub date: Timestamp,
    pub category: Category,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub time: Micros,
    /// A race that was run to its end.
    pub finished: bool,
    pub players: Players,
}

impl Summary {
    pub fn of(id: GameId, category: Category, game: &Game) -> Self {
        let (tally, finished) = (game.position().tally, game.ending() == Some(Ending::Finished));
        let date = date_now();
        Self {
            id,
            date,
            category,
            score: tally.score,
            lines: tally.lines,
            pieces: tally.pieces,
            time: game.elapsed(),
            finished,
            players: Players::Person,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub summary: Summary,
    pub replay: Replay,
}

pub const MOST_SEATS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Team {
    Blue,
    Orange,
}

impl Team {
    pub fn other(self) -> Self {
        if self == Self::Blue { Self::Orange } else { Self::Blue }
    }
}

/// By seat. It is empty where all play for themselves.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Teams(pub Vec<Team>);

impl Teams {
    pub fn of(&self, seat: usize) -> Option<Team> {
        self.0.get(seat).copied()
    }

    pub fn are_rivals(&self, one: usize, other: usize) -> bool {
        one != other && (self.0.is_empty() || self.of(one) != self.of(other))
    }
}

/// Its lists are by seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub replays: Vec<Replay>,
    /// Those who top out last all win, and nobody does if it was cut short.
    pub won: Vec<bool>,
}

/// Where a match was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchSource {
    Minofall,
    /// Neither side need be the player's own.
    Imported,
    /// From a room, as a spectator.
    Watched,
}

/// A match at a glance. Its lists are by seat, and the first is ours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchSummary {
    pub id: GameId,
    pub date: Timestamp,
    pub source: MatchSource,
    pub names: Vec<String>,
    pub teams: Teams,
    pub first_to: u8,
    pub wins: Vec<u8>,
    /// The seat or, of a team, its first.
    pub winner: Option<usize>,
    /// Of the first seat.
    pub lines: u32,
    pub pieces: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchRecording {
    pub summary: MatchSummary,
    pub rounds: Vec<Round>,
}

/// What a `.replay` file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyRecording {
    Solo(Box<Recording>),
    Match(MatchRecording),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnySummary {
    Solo(Summary),
    Match(MatchSummary),
}

impl AnyRecording {
    pub fn id(&self) -> GameId {
        match self {
            Self::Solo(game) => game.summary.id,
            Self::Match(game) => game.summary.id,
        }
    }
}

impl From<Recording> for AnyRecording {
    fn from(recording: Recording) -> Self {
        Self::Solo(Box::new(recording))
    }
}
