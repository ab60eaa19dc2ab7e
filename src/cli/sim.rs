use std::error::Error;
use std::io::{self, BufRead, Read, Write};

use serde_json::json;

use super::error::{CliError, Result};
use crate::session::{LockState, Script, State};

const MAX_LINE_MEGABYTES: usize = 16;

#[derive(clap::Args)]
pub struct Sim {
    /// Draw each board as text instead
    #[arg(long)]
    text: bool,
}

impl Sim {
    pub fn run(self) -> Result<()> {
        let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
        let mut bad_lines = Vec::new();
        for number in 1.. {
            let mut line = Vec::new();
            let limit = MAX_LINE_MEGABYTES << 20;
            if input.by_ref().take(limit as u64 + 1).read_until(b'\n', &mut line)? == 0 {
                break;
            }
            if line.len() > limit && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line);
            if line.trim_ascii().is_empty() {
                continue;
            }
            let reply = match play(line) {
                Ok(state) if self.text => format!("{state}\n"),
                Ok(state) => serde_json::to_string(&state)?,
                Err(error) => {
                    bad_lines.push(number);
                    json!({ "error": error.to_string() }).to_string()
                }
            };
            writeln!(out, "{reply}")?;
        }
        match bad_lines[..] {
            [] => Ok(()),
            [line] => Err(CliError::BadLine(line).into()),
            [first, ..] => Err(CliError::BadLines { count: bad_lines.len(), first }.into()),
        }
    }
}

fn play(line: &[u8]) -> Result<State, Box<dyn Error>> {
    if line.len() > MAX_LINE_MEGABYTES << 20 {
        return Err(CliError::LongLine { megabytes: MAX_LINE_MEGABYTES }.into());
    }
    let line =
        str::from_utf8(line).ok().filter(|line| !line.contains('\0')).ok_or(CliError::NotUtf8)?;
    let mut game = Script::parse(line)?.play()?;
    let locks = game.take_events().iter().filter_map(LockState::of).collect();
    Ok(State::new(&game, locks))
}
