//! The options of every command.

use std::cell::OnceCell;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::error::{Failure, Result};
use super::usage::{one_of, parsed};
use crate::formats::{Renderer, Settings};
use crate::i18n::{LanguageTag, Languages, Locale, ToMessage};
use crate::skin::{Library, Report, Skin, Skins};
use crate::store::{DataFolder, LanguageFileError, LanguageFiles, SettingsFile};

#[derive(Args, Default)]
#[command(next_help_heading = "Options of every command")]
pub struct Options {
    /// Use this skin for one run: a folder, a zip or a picture
    #[arg(long, global = true, value_name = "PATH")]
    pub assets: Option<PathBuf>,
    /// Keep all the player's files in this folder
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Use this language for one run, such as en or zh-CN [default: your setting, or the system's language]
    #[arg(long, global = true, value_name = "CODE", value_parser = parsed::<LanguageTag>)]
    pub lang: Option<LanguageTag>,
    /// Start with the sound off
    #[arg(long, global = true)]
    pub mute: bool,
    /// How to draw the window, whatever the settings say
    #[arg(long, global = true, ignore_case = true, value_parser = one_of::<Renderer>())]
    pub renderer: Option<Renderer>,
    /// Most commands never need it.
    #[arg(skip)]
    locale: OnceCell<Arc<Locale>>,
}

impl Options {
    /// Those that decide the language, from arguments that clap has refused.
    pub fn of_refused(arguments: impl Iterator<Item = OsString>) -> Self {
        let arguments = Vec::from_iter(arguments.map(|it| it.to_string_lossy().into_owned()));
        let value_of = |option: &str| {
            (0..arguments.len()).find_map(|place| match arguments[place].strip_prefix(option)? {
                "" => arguments.get(place + 1).map(String::as_str),
                rest => rest.strip_prefix('='),
            })
        };
        Self {
            lang: value_of("--lang").and_then(|code| code.parse().ok()),
            data_dir: value_of("--data-dir").map(PathBuf::from),
            ..Self::default()
        }
    }

    fn languages(&self) -> (Languages, Vec<LanguageFileError>) {
        LanguageFiles::new(&self.data_folder()).load(LanguageTag::of_system())
    }

    /// Refuses a `--lang` that there are no messages for.
    pub fn check_language(&self) -> Result<()> {
        let Some(tag) = &self.lang else { return Ok(()) };
        let (languages, errors) = self.languages();
        // Its file may be there, and unreadable.
        languages.find(tag).map(drop).map_err(Failure::Usage).inspect_err(|_| self.warn_of(&errors))
    }

    pub fn locale(&self) -> &Locale {
        self.locale.get_or_init(|| {
            let choice = self.lang.clone().or_else(|| self.quiet_settings().language);
            let (languages, _) = self.languages();
            languages.locale(languages.choose(choice.as_ref()))
        })
    }

    /// On standard error, in the player's language.
    pub fn warn(&self, warning: impl ToMessage) {
        log::warn!("{}", self.locale().text(&warning.to_message()));
    }

    pub fn warn_of(&self, warnings: &[impl ToMessage]) {
        warnings.iter().for_each(|warning| self.warn(warning));
    }

    /// Whatever is wrong in the file is said on standard error.
    pub fn settings(&self) -> Settings {
        let loaded = SettingsFile::new(self.data_folder()).load();
        let (settings, faults) =
            loaded.unwrap_or_else(|error| (Settings::stand_in(), vec![error.into()]));
        self.warn_of(&faults);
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
                .load(&Skins::new(self.assets.clone()).chosen(settings), &mut report),
            report,
        )
    }

    pub fn data_folder(&self) -> DataFolder {
        DataFolder::locate(self.data_dir.as_deref())
    }
}
