use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Options, play};
use crate::play::{LockState, Playback, State};
use crate::store::{Recording, Replays};
use crate::ui::Opening;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the path of each replay, newest first
    List,
    /// Watch a replay
    Play { file: PathBuf },
    /// Play a replay through, check every piece, and print its last state as `sim` does
    Verify { file: PathBuf },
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
            Self::Play { file } => {
                verify(&file).and_then(|_| play::open_window(options, Opening::Replay(file)))
            }
            Self::Verify { file } => {
                Ok(writeln!(out, "{}", serde_json::to_string(&verify(&file)?)?)?)
            }
        }
    }
}

fn verify(file: &Path) -> Result<State> {
    let mut locks = Vec::new();
    let playback = Playback::verify(Recording::load(file)?.replay, |event, _| {
        locks.extend(LockState::of(event))
    });
    Ok(State::new(&playback.with_context(|| file.display().to_string())?.run().game, locks))
}
