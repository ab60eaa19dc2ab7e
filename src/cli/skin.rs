use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::error::Result;
use super::options::Options;
use super::usage::one_of;
use crate::formats::{SkinPart, printable};
use crate::i18n::msg;
use crate::platform;
use crate::skin::{Library, Report, Skin, Source};
use crate::store::SettingsFile;

#[derive(clap::Subcommand)]
pub enum SkinCommand {
    /// Show what each file is used for, which built-in files fill the gaps, and any problems
    Check {
        /// A folder, a zip, a picture or a .tpse file; several are one skin
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Keep a copy of a skin, and use it from now on
    Install {
        /// A folder, a zip, a picture or a .tpse file; several are one skin
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Use only this part of it, and keep the rest of the current skin
        #[arg(long, value_parser = one_of::<SkinPart>())]
        part: Option<SkinPart>,
    },
    /// Copy the current skin to a folder, with every file, so that you can edit it
    Export {
        /// The folder to write; nothing in it is overwritten
        dir: PathBuf,
    },
}

impl SkinCommand {
    pub fn run(self, options: &Options) -> Result<()> {
        match self {
            Self::Check { paths } => check(&paths),
            Self::Install { paths, part } => install(&paths, part, options),
            Self::Export { dir } => export(&dir, options),
        }
    }
}

fn examine(paths: &[PathBuf]) -> Result<(Skin, Report)> {
    let mut report = Report::default();
    let skin = Skin::load(Source::open_together(paths)?, &mut report);
    platform::check_font_and_sounds(&skin, &mut report)?;
    Ok((skin, report))
}

fn check(paths: &[PathBuf]) -> Result<()> {
    let (skin, mut report) = examine(paths)?;
    if report.problems.is_empty() {
        report.problems.extend(skin.emptiness(&report));
    }
    write!(io::stdout(), "Skin: {}\n{}", printable(&skin.name()), report.account(skin.source()))?;
    match &report.problems[..] {
        [] => Ok(()),
        [only] => Err(only.into()),
        [first, rest @ ..] => Err(msg!("cli-and-more", first, count = rest.len()).into()),
    }
}

fn install(paths: &[PathBuf], part: Option<SkinPart>, options: &Options) -> Result<()> {
    let ((skin, report), folder) = (examine(paths)?, options.data_folder());
    let file = SettingsFile::new(folder.clone());
    let (old, _) = file.load()?;
    if let Some(part) = part.filter(|&part| !skin.source().parts(&report).contains(&part)) {
        let (path, part) = (&paths[0], <&str>::from(part));
        return Err(msg!("cli-skin-lacks-part", path, part).into());
    }
    let name = Library::new(&folder).install(&skin, &report)?.name;
    options.warn_of(&report.problems);
    let mut new = old.clone();
    new.skin.choose(part, Some(name.clone()));
    file.save(&old, &new)?;
    Ok(writeln!(io::stdout(), "Installed and in use: {}", folder.skins().join(name).display())?)
}

fn export(folder: &Path, options: &Options) -> Result<()> {
    // Exporting the default in place of a mistyped skin would only mislead.
    options.assets.as_deref().map(Source::open).transpose()?;
    let (skin, mut report) = options.skin_in_use(&options.settings());
    platform::check_font_and_sounds(&skin, &mut report)?;
    options.warn_of(&report.problems);
    let count = skin.export(&report, folder)?;
    Ok(writeln!(
        io::stdout(),
        "Wrote {count} files of {} to {}",
        printable(&skin.name()),
        folder.display()
    )?)
}
