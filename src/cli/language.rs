//! The commands for a translator.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::error::{Failure, Result};
use super::options::Options;
use crate::formats::printable;
use crate::i18n::{Translation, msg};
use crate::store::LanguageFiles;

#[derive(clap::Subcommand)]
pub enum LanguageCommand {
    /// Print every message in English, as one file to translate
    Export,
    /// Name each broken or missing message of a translation, with its line
    Check {
        /// A .ftl file [default: each of those in the data folder]
        file: Option<PathBuf>,
    },
}

impl LanguageCommand {
    pub fn run(self, options: &Options) -> Result<()> {
        let folder = options.data_folder();
        let paths = match self {
            Self::Export => return Ok(io::stdout().write_all(Translation::TEMPLATE.as_bytes())?),
            Self::Check { file: Some(file) } => vec![file],
            Self::Check { file: None } => LanguageFiles::new(&folder).paths(),
        };
        if paths.is_empty() {
            return Err(msg!("cli-no-language-files", path = folder.path()).into());
        }
        match paths.iter().map(|path| check(path, options)).sum::<Result<usize>>()? {
            0 => Ok(()),
            count => Err(Failure::Other(msg!("cli-language-faults", count))),
        }
    }
}

/// Gives the number of faults. A missing message is not one.
fn check(path: &Path, options: &Options) -> Result<usize> {
    let (_, Translation { faults, missing, .. }) = LanguageFiles::read(path)?;
    let broken = faults.iter().map(|fault| msg!("language-file-fault", path, fault));
    let lacking = missing
        .iter()
        .map(|(line, id)| msg!("cli-language-lacks", path, id, line = line.to_string()));
    let total = msg!("cli-language-total", path, broken = faults.len(), missing = missing.len());
    let mut out = io::stdout().lock();
    for line in lacking.chain(broken).chain([total]) {
        writeln!(out, "{}", printable(&options.locale().text(&line)))?;
    }
    Ok(faults.len())
}
