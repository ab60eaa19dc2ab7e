use std::io::{self, Write};

use super::error::{CliError, Result};
use super::options::Options;
use super::play;
use crate::i18n::msg;
use crate::session::{LockState, Playback, State};
use crate::store::{IfDamaged, SaveEntry, SaveFiles};
use crate::ui::Route;

#[derive(clap::Args)]
pub struct Resume {
    /// Print its state as `sim` does instead, and change nothing
    #[arg(long)]
    print: bool,
}

impl Resume {
    pub fn run(self, options: &Options) -> Result<()> {
        let (saves, mut faults) = (SaveFiles::new(&options.data_folder()), Vec::new());
        let mut unfinished = saves.unfinished(IfDamaged::Leave, &mut faults).into_iter();
        let entry = unfinished.find(|entry| self.print || !entry.in_use);
        if self.print || entry.is_none() {
            options.warn_of(&faults);
        }
        let entry = entry.ok_or(CliError::NothingToResume)?;
        if self.print {
            print(&entry, options)
        } else {
            play::open_window(options, Route::ResumeLatest)
        }
    }
}

fn print(entry: &SaveEntry, options: &Options) -> Result<()> {
    let (mut faults, mut locks) = (Vec::new(), Vec::new());
    let saved = SaveFiles::peek(entry, &mut faults)?;
    let checked = saved
        .replay
        .map(|replay| Playback::verify(replay, |event, _| locks.extend(LockState::of(event))));
    options.warn_of(&faults);
    if let Some(Err(error)) = checked {
        options.warn(msg!("cli-locks-missing", cause = error));
    }
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&State::new(&saved.game, locks))?)?)
}
