//! A match's replay: a summary for lists, and then both boards of every round.

use serde::{Deserialize, Serialize};

use super::game::{GameV1, GameV2, StoredGame};
use super::input_log::{MAX_PIECES, StoredReplay};
use super::replay::StoredSummary;
use crate::controls::{Side, Sides};
use crate::formats::envelope::{FileKind, SectionReader, SectionWriter};
use crate::formats::error::{Damage, FormatError};
use crate::formats::game_id::{GameId, timestamp};
use crate::formats::recording::{
    AnyRecording, AnySummary, MatchRecording, MatchSummary, Recording, Round,
};
use crate::formats::settings::player_name;

const MOST_WINS: u8 = 15;
const MOST_ROUNDS: usize = 2 * MOST_WINS as usize;

/// Each pair is the left player's and then the right one's.
#[derive(Serialize, Deserialize)]
struct StoredMatchSummary {
    id: u64,
    date_millis: i64,
    names: [String; 2],
    first_to: u8,
    wins: [u8; 2],
    winner: Option<StoredSide>,
    lines: u32,
    pieces: u32,
}

#[derive(Serialize, Deserialize)]
enum StoredSide {
    Left,
    Right,
}

/// Both games, and whether each was won.
type StoredRound<G> = ([StoredReplay<G>; 2], [bool; 2]);

impl StoredMatchSummary {
    fn of(summary: &MatchSummary) -> Self {
        let &MatchSummary { id, date, first_to, wins: Sides(wins), lines, pieces, .. } = summary;
        let winner = summary.winner.map(|side| match side {
            Side::Left => StoredSide::Left,
            Side::Right => StoredSide::Right,
        });
        let (date_millis, names) = (date.as_millisecond(), summary.names.0.clone());
        Self { id: id.0, date_millis, names, first_to, wins, winner, lines, pieces }
    }

    fn read(reader: &mut SectionReader) -> Result<MatchSummary, Damage> {
        let Self { id, date_millis, names, first_to, wins, winner, lines, pieces } =
            reader.section()?;
        let date = timestamp(date_millis)?;
        if first_to > MOST_WINS || wins.iter().any(|&wins| wins > first_to) {
            return Err(Damage::Score);
        }
        let names = Sides(names.map(|name| player_name(&name).unwrap_or_default()));
        let winner = winner.map(|side| match side {
            StoredSide::Left => Side::Left,
            StoredSide::Right => Side::Right,
        });
        let wins = Sides(wins);
        Ok(MatchSummary { id: GameId(id), date, names, first_to, wins, winner, lines, pieces })
    }
}

impl MatchRecording {
    /// None if a game had ended before it began.
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        let stored = |Round { replays: Sides([left, right]), won }: &Round| {
            Some(([StoredReplay::of(left)?, StoredReplay::of(right)?], won.0))
        };
        let rounds: Vec<StoredRound<GameV2>> =
            self.rounds.iter().map(stored).collect::<Option<_>>()?;
        let summary = StoredMatchSummary::of(&self.summary);
        Some(SectionWriter::new(FileKind::Match).section(&summary).section(&rounds).finish())
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let mut reader = SectionReader::open(bytes, FileKind::Match)?;
        let summary = StoredMatchSummary::read(&mut reader)?;
        let rounds = match reader.version {
            1 => Self::open_rounds::<GameV1>(reader.section()?)?,
            _ => Self::open_rounds::<GameV2>(reader.section()?)?,
        };
        Ok(Self { summary, rounds })
    }

    fn open_rounds<G: StoredGame>(stored: Vec<StoredRound<G>>) -> Result<Vec<Round>, FormatError> {
        let (mut rounds, mut pieces) = (Vec::new(), 0);
        for ([left, right], won) in stored {
            let replays = Sides([left.open()?, right.open()?]);
            pieces += replays.iter().map(|replay| replay.moves.len()).sum::<usize>();
            if pieces > MAX_PIECES || rounds.len() >= MOST_ROUNDS {
                return Err(Damage::MatchTooLong { pieces: MAX_PIECES, rounds: MOST_ROUNDS }.into());
            }
            rounds.push(Round { replays, won: Sides(won) });
        }
        Ok(rounds)
    }
}

impl AnyRecording {
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        match self {
            Self::Solo(game) => game.to_bytes(),
            Self::Match(game) => game.to_bytes(),
        }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        if FileKind::Match.marks(bytes) {
            MatchRecording::from_bytes(bytes).map(Self::Match)
        } else {
            Recording::from_bytes(bytes).map(Self::from)
        }
    }
}

impl AnySummary {
    /// The games themselves are not decoded.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        Ok(if FileKind::Match.marks(bytes) {
            Self::Match(StoredMatchSummary::read(&mut SectionReader::open(
                bytes,
                FileKind::Match,
            )?)?)
        } else {
            Self::Solo(StoredSummary::read(&mut SectionReader::open(bytes, FileKind::Replay)?)?)
        })
    }
}
