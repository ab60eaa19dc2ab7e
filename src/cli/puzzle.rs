use std::io::{self, Write};
use std::path::PathBuf;

use super::error::{CliError, Failure, Result};
use super::options::Options;
use super::usage::in_range;
use super::{fumen, play};
use crate::engine::Handling;
use crate::formats::{Fumen, Puzzle};
use crate::i18n::msg;
use crate::session::State;
use crate::ui::{EditorSource, Route};

#[derive(clap::Subcommand)]
pub enum PuzzleCommand {
    /// Play a puzzle
    Play {
        /// The puzzle's file
        file: PathBuf,
    },
    /// Open the editor, on a file that need not exist yet, or on your draft
    Edit {
        /// The puzzle's file
        file: Option<PathBuf>,
    },
    /// Check a puzzle, and print its starting position as `sim` does
    Check {
        /// The puzzle's file
        file: PathBuf,
    },
    /// Print a fumen as a puzzle file
    Import {
        /// The string or a link that holds it; - reads it from standard input
        fumen: String,
        /// The page to start from
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = in_range(1, u16::MAX))]
        page: u16,
    },
    /// Print a puzzle as a fumen
    Export {
        /// The puzzle's file
        file: PathBuf,
    },
}

impl PuzzleCommand {
    pub fn run(self, options: &Options) -> Result<()> {
        let printed = match self {
            Self::Play { file } => {
                return Puzzle::load(&file)
                    .map_err(Into::into)
                    .and_then(|_| play::open_window(options, Route::PuzzleFile(file)));
            }
            Self::Edit { file } => {
                file.iter()
                    .filter(|file| file.exists())
                    .try_for_each(|file| Puzzle::load_unfinished(file).map(drop))?;
                return play::open_window(
                    options,
                    Route::Editor(file.map_or(EditorSource::Draft, EditorSource::File)),
                );
            }
            Self::Check { file } => serde_json::to_string(&State::new(
                &Puzzle::load(&file)?.start(Handling::default())?,
                Vec::new(),
            ))?,
            Self::Import { fumen, page } => {
                let fumen = fumen::read(&fumen)?;
                if usize::from(page) > fumen.pages.len() {
                    return Err(CliError::NoSuchPage { page, last: fumen.pages.len() }.into());
                }
                let puzzle = fumen.puzzle(usize::from(page) - 1);
                puzzle
                    .start(Handling::default())
                    .err()
                    .inspect(|flaw| options.warn(msg!("cli-unplayable", cause = flaw)));
                puzzle.to_text(None).trim_end().to_owned()
            }
            Self::Export { file } => Fumen::of_puzzle(&Puzzle::load_unfinished(&file)?)
                .map_err(|cause| Failure::about(&file, cause))?,
        };
        Ok(writeln!(io::stdout(), "{}", safe_for_a_terminal(&printed))?)
    }
}

/// TOML escapes the ASCII control characters itself, but not the others.
fn safe_for_a_terminal(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && letter != '\n', " ")
}
