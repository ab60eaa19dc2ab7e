//! A game or a match that has been played, as a replay holds it.

use jiff::Timestamp;

use super::game_id::{GameId, date_now};
use super::records::Category;
use crate::controls::{Side, Sides};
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub replays: Sides<Replay>,
    /// Both win if they top out together, and neither if it was cut short.
    pub won: Sides<bool>,
}

/// Where a match was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum MatchSource {
    Minofall,
    /// Neither side need be the player's own.
    Imported,
}

/// A match at a glance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchSummary {
    pub id: GameId,
    pub date: Timestamp,
    pub source: MatchSource,
    pub names: Sides<String>,
    pub first_to: u8,
    pub wins: Sides<u8>,
    pub winner: Option<Side>,
    /// Of the left player.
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
