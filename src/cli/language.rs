//! The commands for a translator.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::error::{Failure, Result};
use super::options::Options;
use crate::formats::printable;
use crate::i18n::{Message, ToMessage, Translation, msg};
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
        let (files, refused) = match self {
            Self::Export => return Ok(io::stdout().write_all(Translation::TEMPLATE.as_bytes())?),
            Self::Check { file: Some(file) } => {
                let (_, translation) = LanguageFiles::read(&file)?;
                (vec![(file, translation)], Vec::new())
            }
            Self::Check { file: None } => {
                let (languages, refused) = LanguageFiles::new(&folder).load(Vec::new());
                (languages.all().iter().filter_map(|it| it.file.clone()).collect(), refused)
            }
        };
        if files.is_empty() && refused.is_empty() {
            return Err(msg!("cli-no-language-files", path = folder.path()).into());
        }
        let (mut out, mut count) = (io::stdout().lock(), 0);
        for (path, translation) in &files {
            count += translation.faults.len();
            for line in report(path, translation) {
                writeln!(out, "{}", printable(&options.locale().text(&line)))?;
            }
        }
        match refused.split_last() {
            Some((last, others)) => {
                others.iter().for_each(|error| options.warn(error));
                Err(last.to_message().into())
            }
            None if count > 0 => Err(Failure::Other(msg!("cli-language-faults", count))),
            None => Ok(()),
        }
    }
}

fn report(path: &Path, Translation { faults, missing, .. }: &Translation) -> Vec<Message> {
    let broken = faults.iter().map(|fault| msg!("language-file-fault", path, fault));
    let lacking = missing
        .iter()
        .map(|(line, id)| msg!("cli-language-lacks", path, id, line = line.to_string()));
    let total = msg!("cli-language-total", path, broken = faults.len(), missing = missing.len());
    lacking.chain(broken).chain([total]).collect()
}
