//! A replay's file: a summary for lists, and then the game.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::envelope::{Kind, Reader, Writer};
use super::input_log::StoredReplay;
use super::{GameId, date_now, timestamp};
use crate::engine::{Ending, Game, Micros, Replay};
use crate::store::disk::StoreError;
use crate::store::records::Category;

/// Who played. Stored as it is, in format version 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// Id, milliseconds since 1970, rules, mode, score, lines, pieces, microseconds, finished, players.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredSummary(u64, i64, String, String, u64, u32, u32, u64, bool, Players);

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

    pub(super) fn stored(&self) -> StoredSummary {
        let Category { rules, mode } = self.category;
        StoredSummary(
            self.id.0,
            self.date.as_millisecond(),
            rules.as_str().into(),
            mode.to_string(),
            self.score,
            self.lines,
            self.pieces,
            self.time.0,
            self.finished,
            self.players.clone(),
        )
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self, StoreError> {
        let StoredSummary(id, date, rules, mode, score, lines, pieces, time, finished, players) =
            reader.section()?;
        let rules = rules.parse().map_err(|_| reader.newer_rules())?;
        let mode = mode.parse().map_err(|_| reader.damaged("its mode is unknown"))?;
        let date = timestamp(date).map_err(|cause| reader.damaged(cause))?;
        Ok(Self {
            id: GameId(id),
            date,
            category: Category { rules, mode },
            score,
            lines,
            pieces,
            time: Micros(time),
            finished,
            players,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub summary: Summary,
    pub replay: Replay,
}

impl Recording {
    /// None for a game that had ended before it began.
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        let game = StoredReplay::of(&self.replay)?;
        Some(Writer::new(Kind::Replay).section(&self.summary.stored()).section(&game).finish())
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self, StoreError> {
        let (summary, stored): (_, StoredReplay) = (Summary::read(reader)?, reader.section()?);
        Ok(Self { summary, replay: stored.open(reader)? })
    }

    #[cfg(test)]
    pub fn load(path: &std::path::Path) -> Result<Self, StoreError> {
        Self::read(&mut Reader::open(path, Kind::Replay)?)
    }
}
