//! A game's replay: a summary for lists, and then the game.

use serde::{Deserialize, Serialize};

use super::category::category;
use super::game::{GameV1, GameV2};
use super::input_log::StoredReplay;
use crate::engine::Micros;
use crate::formats::envelope::{FileKind, SectionReader, SectionWriter};
use crate::formats::error::FormatError;
use crate::formats::game_id::{GameId, timestamp};
use crate::formats::recording::{Players, Recording, Summary};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredSummary {
    id: u64,
    date_millis: i64,
    rules: String,
    mode: String,
    score: u64,
    lines: u32,
    pieces: u32,
    time_micros: u64,
    finished: bool,
    /// None for a person.
    bot: Option<String>,
}

impl StoredSummary {
    pub fn of(summary: &Summary) -> Self {
        let &Summary { id, date, category, score, lines, pieces, time, finished, .. } = summary;
        Self {
            id: id.0,
            date_millis: date.as_millisecond(),
            rules: category.rules.to_string(),
            mode: category.mode.to_string(),
            score,
            lines,
            pieces,
            time_micros: time.0,
            finished,
            bot: if let Players::Bot(name) = &summary.players { Some(name.clone()) } else { None },
        }
    }

    pub fn read(reader: &mut SectionReader) -> Result<Summary, FormatError> {
        let stored @ Self { score, lines, pieces, finished, .. } = reader.section()?;
        Ok(Summary {
            id: GameId(stored.id),
            category: category(&stored.rules, &stored.mode)?,
            date: timestamp(stored.date_millis)?,
            score,
            lines,
            pieces,
            time: Micros(stored.time_micros),
            finished,
            players: stored.bot.map_or(Players::Person, Players::Bot),
        })
    }
}

impl Recording {
    /// None for a game that had ended before it began.
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        let (summary, game) = (StoredSummary::of(&self.summary), StoredReplay::of(&self.replay)?);
        Some(SectionWriter::new(FileKind::Replay).section(&summary).section(&game).finish())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let mut reader = SectionReader::open(bytes, FileKind::Replay)?;
        let summary = StoredSummary::read(&mut reader)?;
        let replay = match reader.version {
            1 => reader.section::<StoredReplay<GameV1>>()?.open()?,
            _ => reader.section::<StoredReplay<GameV2>>()?.open()?,
        };
        Ok(Self { summary, replay })
    }
}
