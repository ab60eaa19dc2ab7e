//! A match's replay: a summary for lists, and then both wells of every round.

use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::envelope::{Kind, Reader, Writer};
use super::input_log::{MAX_PIECES, StoredReplay};
use super::replay_file::{Recording, Summary};
use super::{GameId, timestamp};
use crate::controls::{Side, Sides};
use crate::engine::Replay;
use crate::store::disk::StoreError;
use crate::store::settings::{MOST_ROUNDS_TO_WIN, player_name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub replays: Sides<Replay>,
    /// Both win if they top out together, and neither if it was cut short.
    pub won: Sides<bool>,
}

impl Round {
    pub fn wins(rounds: &[Self]) -> Sides<u8> {
        Sides::from_fn(|side| rounds.iter().filter(|round| round.won[side]).count() as u8)
    }
}

/// A match at a glance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchSummary {
    pub id: GameId,
    pub date: Timestamp,
    pub names: Sides<String>,
    pub first_to: u8,
    pub wins: Sides<u8>,
    pub winner: Option<Side>,
    /// Of the left player.
    pub lines: u32,
    pub pieces: u32,
}

/// In the order of the fields above, with the date in milliseconds since 1970. Format version 1.
#[derive(Serialize, Deserialize)]
struct StoredMatchSummary(u64, i64, Sides<String>, u8, Sides<u8>, Option<Side>, u32, u32);

impl MatchSummary {
    fn read(reader: &mut Reader) -> Result<Self, StoreError> {
        let StoredMatchSummary(id, date, names, first_to, wins, winner, lines, pieces) =
            reader.section()?;
        let date = timestamp(date).map_err(|cause| reader.damaged(cause))?;
        if first_to > MOST_ROUNDS_TO_WIN || wins.iter().any(|&wins| wins > first_to) {
            return Err(reader.damaged("its score cannot be"));
        }
        let names = names.map(|name| player_name(&name).unwrap_or_default());
        Ok(Self { id: GameId(id), date, names, first_to, wins, winner, lines, pieces })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchRecording {
    pub summary: MatchSummary,
    pub rounds: Vec<Round>,
}

impl MatchRecording {
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        let MatchSummary { id, date, names, first_to, wins, winner, lines, pieces } =
            self.summary.clone();
        let stored = |Round { replays, won }: &Round| {
            Some((
                StoredReplay::of(&replays[Side::Left])?,
                StoredReplay::of(&replays[Side::Right])?,
                *won,
            ))
        };
        let rounds = self.rounds.iter().map(stored).collect::<Option<Vec<_>>>()?;
        let summary = StoredMatchSummary(
            id.0,
            date.as_millisecond(),
            names,
            first_to,
            wins,
            winner,
            lines,
            pieces,
        );
        Some(Writer::new(Kind::Match).section(&summary).section(&rounds).finish())
    }

    fn read(reader: &mut Reader) -> Result<Self, StoreError> {
        let summary = MatchSummary::read(reader)?;
        let (stored, mut rounds, mut pieces): (Vec<(StoredReplay, StoredReplay, _)>, _, _) =
            (reader.section()?, Vec::new(), 0);
        for (left, right, won) in stored {
            let open = |stored: StoredReplay| stored.open(reader);
            let replays = Sides([open(left)?, open(right)?]);
            pieces += replays.iter().map(|replay| replay.moves.len()).sum::<usize>();
            if pieces > MAX_PIECES || rounds.len() >= 2 * usize::from(MOST_ROUNDS_TO_WIN) {
                return Err(reader.damaged(format!(
                    "it is longer than the limit of {MAX_PIECES} pieces and {} rounds",
                    2 * MOST_ROUNDS_TO_WIN
                )));
            }
            rounds.push(Round { replays, won });
        }
        Ok(Self { summary, rounds })
    }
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
    pub fn load(path: &Path) -> Result<Self, StoreError> {
        log::debug!("replay: {}", path.display());
        Self::read(Reader::read(path)?)
    }

    pub fn id(&self) -> GameId {
        match self {
            Self::Solo(game) => game.summary.id,
            Self::Match(game) => game.summary.id,
        }
    }

    pub(super) fn read(reader: Reader) -> Result<Self, StoreError> {
        match reader.checked_as_replay()? {
            (mut reader, Kind::Match) => MatchRecording::read(&mut reader).map(Self::Match),
            (mut reader, _) => Recording::read(&mut reader).map(Self::from),
        }
    }
}

impl From<Recording> for AnyRecording {
    fn from(recording: Recording) -> Self {
        Self::Solo(Box::new(recording))
    }
}

impl AnySummary {
    pub fn load(path: &Path) -> Result<Self, StoreError> {
        match Reader::read(path)?.checked_as_replay()? {
            (mut reader, Kind::Match) => MatchSummary::read(&mut reader).map(Self::Match),
            (mut reader, _) => Summary::read(&mut reader).map(Self::Solo),
        }
    }
}
