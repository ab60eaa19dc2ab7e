use std::io::{self, Write};

use anyhow::{Context, Result};

use super::{Options, play};
use crate::session::{LockState, Playback, State};
use crate::store::{SaveEntry, Saves};
use crate::ui::Route;

#[derive(clap::Args)]
pub struct Resume {
    /// Print its state as `sim` does instead, and change nothing
    #[arg(long)]
    print: bool,
}

impl Resume {
    pub fn run(self, options: &Options) -> Result<()> {
        let (saves, mut faults) = (Saves::new(&options.data_folder()), Vec::new());
        let mut unfinished = saves.unfinished(false, &mut faults).into_iter();
        let entry = unfinished.find(|entry| self.print || !entry.in_use);
        if self.print || entry.is_none() {
            faults.iter().for_each(|fault| log::warn!("{fault}"));
        }
        let entry = entry.context("there is no unfinished game to resume")?;
        if self.print { print(&entry) } else { play::open_window(options, Route::ResumeLatest) }
    }
}

fn print(entry: &SaveEntry) -> Result<()> {
    let (mut faults, mut locks) = (Vec::new(), Vec::new());
    let saved = Saves::peek(entry, &mut faults)?;
    let checked = saved
        .replay
        .map(|replay| Playback::verify(replay, |event, _| locks.extend(LockState::of(event))));
    faults.extend(
        checked.and_then(Result::err).map(|error| format!("not every lock can be listed: {error}")),
    );
    faults.iter().for_each(|fault| log::warn!("{fault}"));
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&State::new(&saved.game, locks))?)?)
}
