//! The options of every command.

use std::path::PathBuf;

use clap::Args;

use crate::formats::{Renderer, Settings};
use crate::skin::{Library, Report, Skin, SkinChoice};
use crate::store::{DataFolder, SettingsFile};

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Options {
    /// Use this skin for one run: a folder, a zip or a picture
    #[arg(long, global = true, value_name = "PATH")]
    pub assets: Option<PathBuf>,
    /// Keep all the player's files in this folder
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Start with the sound off
    #[arg(long, global = true)]
    pub mute: bool,
    /// How to draw the window, whatever the settings say
    #[arg(long, global = true, ignore_case = true, value_parser = one_of::<Renderer>())]
    pub renderer: Option<Renderer>,
}

impl Options {
    /// Whatever is wrong in the file is said on standard error.
    pub fn settings(&self) -> Settings {
        let loaded = SettingsFile::new(self.data_folder()).load();
        let (settings, faults) =
            loaded.unwrap_or_else(|error| (Settings::stand_in(), vec![error.into()]));
        faults.iter().for_each(|fault| log::warn!("{fault}"));
        settings
    }

    /// For a command that goes on to open the window, which says what is wrong in the file.
    pub fn quiet_settings(&self) -> Settings {
        SettingsFile::new(self.data_folder()).load().unwrap_or_default().0
    }

    pub fn skin_in_use(&self, settings: &Settings) -> (Skin, Report) {
        let mut report = Report::default();
        (
            Library::new(&self.data_folder())
                .load(&SkinChoice::of(self.assets.as_ref(), settings), &mut report),
            report,
        )
    }

    pub fn data_folder(&self) -> DataFolder {
        DataFolder::locate(self.data_dir.as_deref())
    }
}

/// Parses an enum's names, and lists them in the help.
pub fn one_of<T>() -> impl clap::builder::TypedValueParser<Value = T>
where
    T: strum::VariantNames
        + std::str::FromStr<Err = strum::ParseError>
        + Clone
        + Send
        + Sync
        + 'static,
{
    use clap::builder::TypedValueParser;
    clap::builder::PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}
