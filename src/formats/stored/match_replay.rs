//! A match's replay: a summary for lists, and then both boards of every round.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::game::{GameV1, GameV2, StoredGame};
use super::input_log::{MAX_PIECES, StoredReplay};
use super::replay::StoredSummary;
use crate::controls::{Side, Sides};
use crate::engine::{Input, Replay};
use crate::formats::envelope::{FileKind, SectionReader, SectionWriter};
use crate::formats::error::{Damage, FormatError};
use crate::formats::game_id::{GameId, timestamp};
use crate::formats::recording::{
    AnyRecording, AnySummary, MatchRecording, MatchSource, MatchSummary, Recording, Round,
};
use crate::formats::settings::player_name;

impl MatchSource {
    pub(in crate::formats) fn most_rounds(self) -> usize {
        match self {
            Self::Minofall => 30,
            Self::Imported => 100,
        }
    }

    fn most_wins(self) -> u8 {
        match self {
            Self::Minofall => 15,
            Self::Imported => 100,
        }
    }

    fn file_kind(self) -> FileKind {
        match self {
            Self::Minofall => FileKind::Match,
            Self::Imported => FileKind::ImportedMatch,
        }
    }

    /// None unless they are a match's.
    fn of(bytes: &[u8]) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|source| source.file_kind().marks(bytes))
    }
}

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

    fn read(reader: &mut SectionReader, source: MatchSource) -> Result<MatchSummary, Damage> {
        let Self { id, date_millis, names, first_to, wins, winner, lines, pieces } =
            reader.section()?;
        let date = timestamp(date_millis)?;
        if first_to > source.most_wins() || wins.iter().any(|&wins| wins > first_to) {
            return Err(Damage::Score);
        }
        let names = Sides(names.map(|name| player_name(&name).unwrap_or_default()));
        let winner = winner.map(|side| match side {
            StoredSide::Left => Side::Left,
            StoredSide::Right => Side::Right,
        });
        let wins = Sides(wins);
        Ok(MatchSummary {
            id: GameId(id),
            date,
            source,
            names,
            first_to,
            wins,
            winner,
            lines,
            pieces,
        })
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
        Some(
            SectionWriter::new(self.summary.source.file_kind())
                .section(&summary)
                .section(&rounds)
                .finish(),
        )
    }

    fn from_bytes(bytes: &[u8], source: MatchSource) -> Result<Self, FormatError> {
        let mut reader = SectionReader::open(bytes, source.file_kind())?;
        let summary = StoredMatchSummary::read(&mut reader, source)?;
        let rounds = match reader.version {
            1 => Self::open_rounds::<GameV1>(reader.section()?, source)?,
            _ => Self::open_rounds::<GameV2>(reader.section()?, source)?,
        };
        Ok(Self { summary, rounds })
    }

    fn open_rounds<G: StoredGame>(
        stored: Vec<StoredRound<G>>,
        source: MatchSource,
    ) -> Result<Vec<Round>, FormatError> {
        let most_rounds = source.most_rounds();
        // These put a piece anywhere, which no match of our own may do.
        let has_imported =
            |replay: &Replay| replay.inputs().any(|input| matches!(input, Input::Imported(_)));
        let (mut rounds, mut pieces) = (Vec::new(), 0);
        for ([left, right], won) in stored {
            let replays = Sides([left.open()?, right.open()?]);
            pieces += replays.iter().map(|replay| replay.moves.len()).sum::<usize>();
            if pieces > MAX_PIECES || rounds.len() >= most_rounds {
                return Err(Damage::MatchTooLong { pieces: MAX_PIECES, rounds: most_rounds }.into());
            }
            if source == MatchSource::Minofall && replays.iter().any(has_imported) {
                return Err(Damage::Inputs.into());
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
        match MatchSource::of(bytes) {
            Some(source) => MatchRecording::from_bytes(bytes, source).map(Self::Match),
            None => Recording::from_bytes(bytes).map(Self::from),
        }
    }
}

impl AnySummary {
    /// The games themselves are not decoded.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let source = MatchSource::of(bytes);
        let mut reader =
            SectionReader::open(bytes, source.map_or(FileKind::Replay, MatchSource::file_kind))?;
        Ok(match source {
            Some(source) => Self::Match(StoredMatchSummary::read(&mut reader, source)?),
            None => Self::Solo(StoredSummary::read(&mut reader)?),
        })
    }
}
