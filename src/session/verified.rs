//! A recorded game or match that has been checked, with its rounds end to end on one timeline.

use super::playback::{Playback, PlaybackError};
use super::review::Turns;
use super::seats::SeatId;
use crate::controls::Side;
use crate::engine::{Event, Input, Micros, Replay};
use crate::formats::{AnyRecording, AnySummary, MatchSource, Players, Round, Teams};
use crate::i18n::{Message, ToMessage, msg};

/// The end of a round stays in view this long.
const REST: Micros = Micros::from_millis(1500);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum ReplayError {
    Game(#[from] PlaybackError),
    Round { round: usize, board: Message, cause: PlaybackError },
    Garbage { round: usize, board: Message },
    Empty,
}

impl ToMessage for ReplayError {
    fn to_message(&self) -> Message {
        match self {
            Self::Game(cause) => cause.to_message(),
            Self::Round { round, board, cause } => {
                msg!("replay-round-fault", round, board, cause)
            }
            Self::Garbage { round, board } => msg!("replay-garbage", round, board),
            Self::Empty => msg!("replay-empty"),
        }
    }
}

/// Whether the first seat's mistakes are worth the player's practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayedBy {
    Us,
    Others,
}

#[derive(Clone)]
pub struct VerifiedRound {
    /// By seat, each at its end.
    pub games: Vec<Playback>,
    /// By seat. Empty for a lone game.
    pub won: Vec<bool>,
    /// When its games' clocks read zero.
    pub origin: Micros,
}

impl VerifiedRound {
    pub fn start(&self) -> Micros {
        self.origin + self.games[0].span().0
    }

    pub fn end(&self) -> Micros {
        self.origin + self.games.iter().map(|game| game.span().1).max().unwrap_or_default()
    }

    /// `number` counts from 1.
    fn of_match(
        Round { replays, won }: Round,
        teams: &Teams,
        number: usize,
        origin: Micros,
        work: &mut u32,
        mut watch: impl FnMut(SeatId, &Event),
    ) -> Result<Self, ReplayError> {
        let (taken, seats) = (Vec::from_iter(replays.iter().map(garbage_taken)), replays.len());
        let board = |seat: usize| {
            if seats == 2 {
                Side::BOTH[seat].board()
            } else {
                msg!("the-numbered-board", number = seat + 1)
            }
        };
        let (mut sent, mut games) = (vec![Vec::new(); seats], Vec::new());
        for (seat, replay) in replays.into_iter().enumerate() {
            let played = Playback::verify_within(work, replay, |event, _| {
                sent[seat].extend(event.lock().into_iter().flat_map(|lock| lock.sent.iter()));
                watch(SeatId(seat), event);
            });
            games.push(played.map_err(|cause| ReplayError::Round {
                round: number,
                board: board(seat),
                cause,
            })?);
        }
        let is_forged = |&seat: &usize| {
            let rivals = (0..seats).filter(|&other| teams.are_rivals(seat, other));
            if seats == 2 {
                return !sent[1 - seat].starts_with(&taken[seat]);
            }
            !could_come_from(&taken[seat], &Vec::from_iter(rivals.map(|rival| &sent[rival][..])))
        };
        match (0..seats).find(is_forged) {
            Some(seat) => Err(ReplayError::Garbage { round: number, board: board(seat) }),
            None => Ok(Self { games, won, origin }),
        }
    }
}

/// A replay does not say whom each attack went to, so among several rivals only the sizes are counted.
fn could_come_from(taken: &[u8], sent: &[&[u8]]) -> bool {
    let mut spare = [0i64; 1 << u8::BITS];
    sent.iter().copied().flatten().for_each(|&rows| spare[usize::from(rows)] += 1);
    taken.iter().for_each(|&rows| spare[usize::from(rows)] -= 1);
    spare.iter().all(|&count| count >= 0)
}

fn garbage_taken(replay: &Replay) -> Vec<u8> {
    let rows = |input| if let Input::Garbage(attack) = input { Some(attack.rows) } else { None };
    replay.inputs().filter_map(rows).collect()
}

#[derive(Clone)]
pub struct VerifiedReplay {
    pub summary: AnySummary,
    /// One at least.
    pub rounds: Vec<VerifiedRound>,
    pub played_by: PlayedBy,
}

impl VerifiedReplay {
    /// Checks every lock and every attack, which for a long game takes a while.
    pub fn of(recording: AnyRecording, played_by: PlayedBy) -> Result<Self, ReplayError> {
        Self::watching(recording, played_by, |_, _| {})
    }

    /// `watch` sees each event of the last round.
    pub fn watching(
        recording: AnyRecording,
        played_by: PlayedBy,
        mut watch: impl FnMut(SeatId, &Event),
    ) -> Result<Self, ReplayError> {
        match recording {
            AnyRecording::Solo(game) => {
                let games =
                    vec![Playback::verify(game.replay, |event, _| watch(SeatId::FIRST, event))?];
                Ok(Self {
                    played_by: if game.summary.players == Players::Person {
                        played_by
                    } else {
                        PlayedBy::Others
                    },
                    summary: AnySummary::Solo(game.summary),
                    rounds: vec![VerifiedRound { games, won: Vec::new(), origin: Micros::ZERO }],
                })
            }
            AnyRecording::Match(game) => {
                let (count, mut work, mut rounds) =
                    (game.rounds.len(), Playback::MAX_WORK, Vec::<VerifiedRound>::new());
                for (number, round) in (1..).zip(game.rounds) {
                    let origin = rounds.last().map_or(Micros::ZERO, |last| last.end() + REST);
                    let watch_last = |seat, event: &Event| {
                        if number == count {
                            watch(seat, event)
                        }
                    };
                    rounds.push(VerifiedRound::of_match(
                        round,
                        &game.summary.teams,
                        number,
                        origin,
                        &mut work,
                        watch_last,
                    )?);
                }
                let played_by = if game.summary.source == MatchSource::Watched {
                    PlayedBy::Others
                } else {
                    played_by
                };
                let summary = AnySummary::Match(game.summary);
                (count > 0).then_some(Self { summary, rounds, played_by }).ok_or(ReplayError::Empty)
            }
        }
    }

    /// By seat. None unless it is an imported match.
    pub fn imported_names(&self) -> Option<&[String; 2]> {
        match &self.summary {
            AnySummary::Match(game) if game.source == MatchSource::Imported => {
                game.names.first_chunk()
            }
            _ => None,
        }
    }

    /// The one whose mistakes are worth the player's practice.
    pub fn own_seat(&self, own_names: &[String]) -> Option<SeatId> {
        let Some(names) = self.imported_names() else {
            return (self.played_by == PlayedBy::Us).then_some(SeatId::FIRST);
        };
        own_names
            .iter()
            .find_map(|own| names.iter().position(|name| name.eq_ignore_ascii_case(own)))
            .map(SeatId)
    }

    pub fn last_round(&self) -> &VerifiedRound {
        &self.rounds[self.rounds.len() - 1]
    }

    /// By seat, after so many rounds. A room's match may have begun with the score of other players' rounds.
    pub fn wins_after(&self, rounds: usize) -> Vec<u8> {
        let won = |rounds: usize, seat: usize| {
            self.rounds[..rounds].iter().filter(|round| round.won[seat]).count() as u8
        };
        let wins = |seat: usize| match &self.summary {
            AnySummary::Match(summary) if summary.source != MatchSource::Imported => {
                summary.wins[seat].saturating_sub(won(self.rounds.len(), seat)) + won(rounds, seat)
            }
            _ => won(rounds, seat),
        };
        (0..self.rounds[0].won.len()).map(wins).collect()
    }

    /// None if it has no such seat.
    pub fn turns(&self, seat: SeatId) -> Option<Turns> {
        let games = self.rounds.iter().map(|round| round.games.get(seat.0).cloned());
        games.collect::<Option<_>>().map(Turns::new)
    }
}
