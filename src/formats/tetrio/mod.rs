//! TETR.IO's match replays (`.ttrm`), made into our own.
//!
//! Its keys act by frames and subframes, on a piece whose height has a fraction, so our engine cannot
//! take them. A simulator turns them into the places that each piece went through. Our engine then
//! follows those, and must come to the totals that the file gives.

mod auto_shift;
mod document;
mod error;
mod garbage;
mod options;
mod random;
mod round;
#[cfg(test)]
pub mod sample;
mod simulator;
#[cfg(test)]
mod tests;

use self::document::{Document, Player};
pub use self::error::{ImportError, LeftOut};
use super::game_id::{GameId, timestamp};
use super::recording::{MatchRecording, MatchSource, MatchSummary, Round};
use super::settings::player_name;
use crate::controls::{Side, Sides};

/// Ten times a match of twenty wins.
pub const MOST_MEGABYTES: u64 = 32;
/// Of all the rounds together.
const MOST_HOURS: u64 = 4;

#[derive(Debug)]
pub struct Import {
    pub recording: MatchRecording,
    /// The rounds that it lacks.
    pub left_out: Vec<LeftOut>,
}

/// A player with one of `own_names` goes on the left.
pub fn import(bytes: &[u8], own_names: &[String]) -> Result<Import, ImportError> {
    let Document { date, rounds } = Document::read(bytes)?;
    let rounds = seated(rounds, own_names)?;
    let mut summary = summary_of(&rounds, date.as_millisecond())?;
    let (mut kept, mut left_out) = (Vec::new(), Vec::new());
    for (number, players) in (1..).zip(&rounds) {
        let follow = |side: Side| {
            let name = summary.names[side as usize].clone();
            round::replay_of(&players[side].replay).map_err(|cause| LeftOut {
                round: number,
                name,
                cause,
            })
        };
        match follow(Side::Left).and_then(|left| Ok([left, follow(Side::Right)?])) {
            Ok(replays) => {
                let totals = &players[Side::Left].replay.results.stats;
                summary.lines += totals.lines;
                summary.pieces += totals.pieces;
                let won = players.iter().map(Player::has_won).collect();
                kept.push(Round { replays: replays.into(), won });
            }
            Err(fault) => left_out.push(fault),
        }
    }
    match (kept.is_empty(), left_out.first()) {
        (true, Some(first)) => Err(ImportError::NoRound(first.clone())),
        _ => Ok(Import { recording: MatchRecording { summary, rounds: kept }, left_out }),
    }
}

/// The file lists a round's players in any order.
fn seated(
    rounds: Vec<Vec<Player>>,
    own_names: &[String],
) -> Result<Vec<Sides<Player>>, ImportError> {
    let most_rounds = MatchSource::Imported.most_rounds(2);
    let longest =
        |players: &Vec<Player>| players.iter().map(|player| u64::from(player.replay.frames)).max();
    if rounds.len() > most_rounds
        || rounds.iter().filter_map(longest).sum::<u64>() > MOST_HOURS * 3600 * 60
    {
        return Err(ImportError::TooLong { rounds: most_rounds, hours: MOST_HOURS });
    }
    let first_round = rounds.first().ok_or(ImportError::Empty)?;
    let mut names = Vec::from_iter(first_round.iter().map(|player| player.username.clone()));
    names.sort_by_key(|name| !own_names.iter().any(|own| own.eq_ignore_ascii_case(name)));
    let seat = |mut players: Vec<Player>| {
        players.sort_by_key(|player| names.iter().position(|name| *name == player.username));
        let is_alike = players.iter().map(|player| &player.username).eq(&names);
        players.try_into().ok().filter(|_| is_alike).map(Sides).ok_or(ImportError::NotTwoPlayers)
    };
    rounds.into_iter().map(seat).collect()
}

/// With the score of every round, whether or not it can be imported.
fn summary_of(rounds: &[Sides<Player>], date_millis: i64) -> Result<MatchSummary, ImportError> {
    let wins =
        Sides::from_fn(|side| rounds.iter().filter(|round| round[side].has_won()).count() as u8);
    // The same match gets the same id, whichever side is whose.
    let seeds = rounds.iter().map(|round| round[Side::Left].replay.seed().to_le_bytes());
    let checksum = crc32fast::hash(&seeds.flatten().collect::<Vec<_>>());
    Ok(MatchSummary {
        id: GameId(u64::from(checksum) << 32 ^ date_millis as u64),
        date: timestamp(date_millis).map_err(ImportError::Damaged)?,
        source: MatchSource::Imported,
        names: rounds[0]
            .iter()
            .map(|player| player_name(&player.username).unwrap_or_default())
            .collect(),
        teams: Default::default(),
        first_to: wins[Side::Left].max(wins[Side::Right]),
        wins: wins.0.into(),
        winner: Side::BOTH.into_iter().position(|side| wins[side] > wins[side.other()]),
        lines: 0,
        pieces: 0,
    })
}
