use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::error::{Failure, Result};
use super::options::Options;
use super::{play, review};
use crate::controls::Side;
use crate::formats::tetrio::Import;
use crate::formats::{AnyRecording, AnySummary, MOST_SEATS, MatchSummary};
use crate::i18n::msg;
use crate::session::{LockState, PlayedBy, State, VerifiedReplay};
use crate::store::{ReplayFiles, ReviewFile};
use crate::ui::{ReplaySource, Route};

#[derive(clap::Subcommand)]
pub enum ReplayCommand {
    /// Print the path of each replay, newest first
    List,
    /// Keep a TETR.IO match as a replay, and print its path
    Import {
        /// The match's file (.ttrm)
        file: PathBuf,
    },
    /// Watch a replay
    Play {
        /// The replay's file
        file: PathBuf,
    },
    /// Play a replay through, check every piece, and print its last state as `sim` does
    Verify {
        /// The replay's file
        file: PathBuf,
    },
    /// Have the coach compare each move with the bot's best
    Review(review::ReviewArgs),
}

impl ReplayCommand {
    pub fn run(self, options: &Options) -> Result<()> {
        let mut out = io::stdout();
        match self {
            Self::List => {
                let entries = ReplayFiles::new(&options.data_folder()).list()?;
                Ok(out.write_all(&as_lines(entries.iter().map(|entry| &*entry.path)))?)
            }
            Self::Import { file } => Ok(out.write_all(&as_lines([&*import(&file, options)?]))?),
            Self::Play { file } => verify(&file)
                .and_then(|_| play::open_window(options, Route::Replay(ReplaySource::File(file)))),
            Self::Review(command) => command.run(),
            Self::Verify { file } => {
                Ok(writeln!(out, "{}", serde_json::to_string(&verify(&file)?)?)?)
            }
        }
    }
}

fn as_lines<'a>(paths: impl IntoIterator<Item = &'a Path>) -> Vec<u8> {
    let lines = paths.into_iter().flat_map(|path| [path.as_os_str().as_encoded_bytes(), b"\n"]);
    lines.collect::<Vec<_>>().concat()
}

fn import(file: &Path, options: &Options) -> Result<PathBuf> {
    let (folder, mut faults) = (options.data_folder(), Vec::new());
    let own_names = ReviewFile::new(&folder).own_names(&options.settings(), &mut faults);
    options.warn_of(&faults);
    let Import { recording, left_out } = Import::load(file, &own_names)?;
    for cause in left_out {
        options.warn(msg!("with-cause", subject = file, cause));
    }
    let (replays, recording) = (ReplayFiles::new(&folder), AnyRecording::Match(recording));
    replays.add(&recording)?;
    Ok(replays.path_for(&recording))
}

/// A game's last state. A match has that of its left board, with the rest under `match`.
#[derive(serde::Serialize)]
struct Verified {
    #[serde(flatten)]
    state: State,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    of_match: Option<serde_json::Value>,
}

fn verify(file: &Path) -> Result<Verified> {
    let mut locks: [Vec<_>; MOST_SEATS] = Default::default();
    let replay =
        VerifiedReplay::watching(AnyRecording::load(file)?, PlayedBy::Others, |seat, event| {
            locks[seat.0].extend(LockState::of(event))
        });
    let replay = replay.map_err(|cause| Failure::about(file, cause))?;
    let (rounds, games) = (replay.rounds.len(), &replay.last_round().games);
    let mut states =
        games.iter().zip(locks).map(|(game, locks)| State::new(&game.run().game, locks));
    let (state, others) = (states.next().expect("a round has a game"), Vec::from_iter(states));
    let of_match = match &replay.summary {
        AnySummary::Solo(_) => None,
        AnySummary::Match(MatchSummary { names, winner, .. }) => {
            let (winner, key, others) = match &others[..] {
                [right] => (json!(winner.map(|seat| Side::BOTH[seat])), "right", json!(right)),
                _ => (json!(winner.map(|seat| &names[seat])), "others", json!(others)),
            };
            Some(
                json!({"names": names, "wins": replay.wins_after(rounds), "winner": winner, "rounds": rounds, key: others}),
            )
        }
    };
    Ok(Verified { state, of_match })
}
