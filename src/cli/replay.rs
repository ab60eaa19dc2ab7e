use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Options, play, review};
use crate::controls::Sides;
use crate::session::{LockState, MatchPlayback, Playback, State};
use crate::store::{AnyRecording, MatchRecording, Recording, Replays};
use crate::ui::{ReplaySource, Route};
use serde_json::json;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the path of each replay, newest first
    List,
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
    /// Weigh each move against the best that the bot finds
    Review(review::Command),
}

impl Command {
    pub fn run(self, options: &Options) -> Result<()> {
        let mut out = io::stdout();
        match self {
            Self::List => {
                let entries = Replays::new(&options.data_folder()).list()?;
                let lines = entries
                    .iter()
                    .flat_map(|entry| [entry.path.as_os_str().as_encoded_bytes(), b"\n"]);
                Ok(out.write_all(&lines.collect::<Vec<_>>().concat())?)
            }
            Self::Play { file } => verify(&file)
                .and_then(|_| play::open_window(options, Route::Replay(ReplaySource::File(file)))),
            Self::Review(command) => command.run(),
            Self::Verify { file } => {
                Ok(writeln!(out, "{}", serde_json::to_string(&verify(&file)?)?)?)
            }
        }
    }
}

/// A game's last state. A match has that of its left well, with the rest under `match`.
#[derive(serde::Serialize)]
struct Verified {
    #[serde(flatten)]
    state: State,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    contest: Option<serde_json::Value>,
}

fn verify(file: &Path) -> Result<Verified> {
    let verified = match AnyRecording::load(file)? {
        AnyRecording::Solo(game) => verify_game(*game),
        AnyRecording::Match(game) => verify_match(game),
    };
    verified.with_context(|| file.display().to_string())
}

fn verify_game(Recording { replay, .. }: Recording) -> Result<Verified> {
    let mut locks = Vec::new();
    let playback = Playback::verify(replay, |event, _| locks.extend(LockState::of(event)))?;
    Ok(Verified { state: State::new(&playback.run().game, locks), contest: None })
}

fn verify_match(MatchRecording { summary, rounds }: MatchRecording) -> Result<Verified> {
    let (count, mut locks) = (rounds.len(), Sides::<Vec<_>>::default());
    let playback = MatchPlayback::verify(rounds, |round, side, event| {
        locks[side].extend(LockState::of(event).filter(|_| round + 1 == count))
    })?;
    let Sides([state, right]) = Sides::from_fn(|side| {
        State::new(&playback.wells()[side].run().game, std::mem::take(&mut locks[side]))
    });
    let contest = json!({"names": summary.names, "wins": playback.wins(), "winner": summary.winner, "rounds": count, "right": right});
    Ok(Verified { state, contest: Some(contest) })
}
