//! A match's replay: a summary for lists, and then every board of every round.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::game::{GameV1, GameV2, StoredGame};
use super::input_log::{MAX_PIECES, StoredReplay};
use super::replay::StoredSummary;
use crate::engine::{Input, Replay};
use crate::formats::envelope::{FileKind, SectionReader, SectionWriter};
use crate::formats::error::{Damage, FormatError};
use crate::formats::game_id::{GameId, timestamp};
use crate::formats::recording::{
    AnyRecording, AnySummary, MOST_SEATS, MatchRecording, MatchSource, MatchSummary, Recording,
    Round, Teams,
};
use crate::formats::settings::player_name;

const MATCH_KINDS: [FileKind; 3] = [FileKind::Match, FileKind::ImportedMatch, FileKind::Room];

impl MatchSource {
    pub(in crate::formats) fn most_rounds(self, seats: usize) -> usize {
        if self == Self::Imported { 100 } else { usize::from(self.most_wins()) * seats }
    }

    fn most_wins(self) -> u8 {
        if self == Self::Imported { 100 } else { 15 }
    }
}

/// A match of two has pairs, with no length before them, and a room has lists.
#[derive(Serialize, Deserialize)]
struct StoredMatchSummary<Names, Wins> {
    id: u64,
    date_millis: i64,
    names: Names,
    first_to: u8,
    wins: Wins,
    winner: Option<u8>,
    lines: u32,
    pieces: u32,
}

/// It follows a room's summary, in the same section.
#[derive(Default, Serialize, Deserialize)]
struct StoredRoom {
    teams: Teams,
    is_watched: bool,
}

/// The games, and whether each was won.
type PairRound<G> = ([StoredReplay<G>; 2], [bool; 2]);
type RoomRound = (Vec<StoredReplay<GameV2>>, Vec<bool>);

impl<Names, Wins> StoredMatchSummary<Names, Wins>
where
    Names: TryFrom<Vec<String>> + Into<Vec<String>>,
    Wins: TryFrom<Vec<u8>> + Into<Vec<u8>>,
{
    fn of(summary: &MatchSummary) -> Option<Self> {
        let &MatchSummary { id, date, first_to, winner, lines, pieces, .. } = summary;
        let (names, wins) =
            (summary.names.clone().try_into().ok()?, summary.wins.clone().try_into().ok()?);
        let (date_millis, winner) = (date.as_millisecond(), winner.map(|seat| seat as u8));
        Some(Self { id: id.0, date_millis, names, first_to, wins, winner, lines, pieces })
    }

    fn open(self, source: MatchSource, teams: Teams) -> Result<MatchSummary, Damage> {
        let Self { id, date_millis, names, first_to, wins, winner, lines, pieces } = self;
        let (names, wins, winner): (Vec<_>, Vec<_>, _) =
            (names.into(), wins.into(), winner.map(usize::from));
        let (date, seats) = (timestamp(date_millis)?, names.len());
        let is_seated = (2..=MOST_SEATS).contains(&seats)
            && wins.len() == seats
            && [0, seats].contains(&teams.0.len());
        if !is_seated
            || winner >= Some(seats)
            || first_to > source.most_wins()
            || wins.iter().any(|&wins| wins > first_to)
        {
            return Err(Damage::Score);
        }
        let names = names.iter().map(|name| player_name(name).unwrap_or_default()).collect();
        Ok(MatchSummary {
            id: GameId(id),
            date,
            source,
            names,
            teams,
            first_to,
            wins,
            winner,
            lines,
            pieces,
        })
    }
}

type PairSummary = StoredMatchSummary<[String; 2], [u8; 2]>;
type RoomSummary = StoredMatchSummary<Vec<String>, Vec<u8>>;

fn read_summary(reader: &mut SectionReader, kind: FileKind) -> Result<MatchSummary, Damage> {
    match kind {
        FileKind::Room => {
            let (summary, StoredRoom { teams, is_watched }): (RoomSummary, _) = reader.section()?;
            summary
                .open(if is_watched { MatchSource::Watched } else { MatchSource::Minofall }, teams)
        }
        FileKind::ImportedMatch => {
            reader.section::<PairSummary>()?.open(MatchSource::Imported, Teams::default())
        }
        _ => reader.section::<PairSummary>()?.open(MatchSource::Minofall, Teams::default()),
    }
}

fn read_rounds<G: StoredGame, Games, Won>(
    reader: &mut SectionReader,
    summary: &MatchSummary,
) -> Result<Vec<Round>, FormatError>
where
    Games: DeserializeOwned + IntoIterator<Item = StoredReplay<G>>,
    Won: DeserializeOwned + Into<Vec<bool>>,
{
    let (seats, stored): (_, Vec<(Games, Won)>) = (summary.names.len(), reader.section()?);
    let most_rounds = summary.source.most_rounds(seats);
    // These put a piece anywhere, which no match of our own may do.
    let has_imported =
        |replay: &Replay| replay.inputs().any(|input| matches!(input, Input::Imported(_)));
    let (mut rounds, mut pieces) = (Vec::new(), 0);
    for (games, won) in stored {
        let replays: Vec<_> =
            games.into_iter().take(seats + 1).map(StoredReplay::open).collect::<Result<_, _>>()?;
        let round = Round { replays, won: won.into() };
        pieces += round.replays.iter().map(|replay| replay.moves.len()).sum::<usize>();
        if pieces > MAX_PIECES || rounds.len() >= most_rounds {
            return Err(Damage::MatchTooLong { pieces: MAX_PIECES, rounds: most_rounds }.into());
        }
        if [round.replays.len(), round.won.len()] != [seats; 2] {
            return Err(Damage::Score.into());
        }
        if summary.source != MatchSource::Imported && round.replays.iter().any(has_imported) {
            return Err(Damage::Inputs.into());
        }
        rounds.push(round);
    }
    Ok(rounds)
}

impl MatchRecording {
    /// None if a game had ended before it began.
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        let MatchSummary { source, names, teams, .. } = &self.summary;
        let stored = |Round { replays, won }: &Round| {
            Some((replays.iter().map(StoredReplay::of).collect::<Option<_>>()?, won.clone()))
        };
        let rounds: Vec<RoomRound> = self.rounds.iter().map(stored).collect::<Option<_>>()?;
        let kind = match source {
            MatchSource::Imported => FileKind::ImportedMatch,
            MatchSource::Minofall if names.len() == 2 && teams.0.is_empty() => FileKind::Match,
            _ => {
                let room = StoredRoom {
                    teams: teams.clone(),
                    is_watched: *source == MatchSource::Watched,
                };
                let summary = (RoomSummary::of(&self.summary)?, room);
                return Some(
                    SectionWriter::new(FileKind::Room).section(&summary).section(&rounds).finish(),
                );
            }
        };
        let paired = |(games, won): RoomRound| Some((games.try_into().ok()?, won.try_into().ok()?));
        let rounds: Vec<PairRound<GameV2>> =
            rounds.into_iter().map(paired).collect::<Option<_>>()?;
        Some(
            SectionWriter::new(kind)
                .section(&PairSummary::of(&self.summary)?)
                .section(&rounds)
                .finish(),
        )
    }

    fn from_bytes(bytes: &[u8], kind: FileKind) -> Result<Self, FormatError> {
        let mut reader = SectionReader::open(bytes, kind)?;
        let summary = read_summary(&mut reader, kind)?;
        let rounds = match (kind, reader.version) {
            (FileKind::Room, _) => read_rounds::<GameV2, Vec<_>, Vec<_>>(&mut reader, &summary)?,
            (_, 1) => read_rounds::<GameV1, [_; 2], [_; 2]>(&mut reader, &summary)?,
            _ => read_rounds::<GameV2, [_; 2], [_; 2]>(&mut reader, &summary)?,
        };
        Ok(Self { summary, rounds })
    }
}

/// None unless they are a match's.
fn match_kind(bytes: &[u8]) -> Option<FileKind> {
    MATCH_KINDS.into_iter().find(|kind| kind.marks(bytes))
}

impl AnyRecording {
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        match self {
            Self::Solo(game) => game.to_bytes(),
            Self::Match(game) => game.to_bytes(),
        }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        match match_kind(bytes) {
            Some(kind) => MatchRecording::from_bytes(bytes, kind).map(Self::Match),
            None => Recording::from_bytes(bytes).map(Self::from),
        }
    }
}

impl AnySummary {
    /// The games themselves are not decoded.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let kind = match_kind(bytes);
        let mut reader = SectionReader::open(bytes, kind.unwrap_or(FileKind::Replay))?;
        Ok(match kind {
            Some(kind) => Self::Match(read_summary(&mut reader, kind)?),
            None => Self::Solo(StoredSummary::read(&mut reader)?),
        })
    }
}
