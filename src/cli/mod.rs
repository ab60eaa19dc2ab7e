//! The command line, and the wiring of each command.

mod arena;
mod bots;
mod doctor;
mod fumen;
mod help;
mod perft;
mod play;
mod puzzle;
mod replay;
mod resume;
mod review;
mod scores;
mod sim;
mod skin;
mod tbp;
mod versus;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use crate::skin::{Library, Report, Skin, SkinChoice};
use crate::store::{DataFolder, Renderer, Settings, SettingsFile, printable};
use crate::ui::Route;

/// A falling-block game. With no command, it opens the title screen.
#[derive(Parser)]
#[command(name = "minofall", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
struct Options {
    /// Wear this skin for one run: a folder, a zip or a picture
    #[arg(long, global = true, value_name = "PATH")]
    assets: Option<PathBuf>,
    /// Keep all the player's files in this folder
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Start with the sound off
    #[arg(long, global = true)]
    mute: bool,
    /// How to draw the window, whatever the settings say
    #[arg(long, global = true, ignore_case = true, value_parser = one_of::<Renderer>())]
    renderer: Option<Renderer>,
}

impl Options {
    /// Whatever is wrong in the file is said on standard error.
    fn settings(&self) -> Settings {
        let loaded = SettingsFile::new(self.data_folder()).load();
        let (settings, faults) =
            loaded.unwrap_or_else(|error| (Settings::stand_in(), vec![error.to_string()]));
        faults.iter().for_each(|fault| log::warn!("{fault}"));
        settings
    }

    /// For a command that goes on to open the window, which says what is wrong in the file.
    fn quiet_settings(&self) -> Settings {
        SettingsFile::new(self.data_folder()).load().unwrap_or_default().0
    }

    fn skin_in_use(&self, settings: &Settings) -> (Skin, Report) {
        let mut report = Report::default();
        (
            Library::new(&self.data_folder())
                .load(&SkinChoice::of(self.assets.as_ref(), settings), &mut report),
            report,
        )
    }

    fn data_folder(&self) -> DataFolder {
        DataFolder::locate(self.data_dir.as_deref())
    }
}

#[derive(Subcommand)]
enum Command {
    /// Start a game at once
    Play(play::Play),
    /// Open the unfinished game, paused
    Resume(resume::Resume),
    /// Start a match against a bot, or a friend beside you
    Versus(versus::Versus),
    /// Wait for a friend to join a match over the network
    Host(versus::Host),
    /// Join a friend who is hosting
    Join(versus::Join),
    /// List, watch, verify or review replays
    #[command(subcommand)]
    Replay(replay::Command),
    /// Play, edit, check, import or export a puzzle
    #[command(subcommand)]
    Puzzle(puzzle::Command),
    /// Print the pages of a fumen as JSON
    Fumen(fumen::Command),
    /// List the records
    Scores(scores::Scores),
    /// Play scripted games: a line of JSON in, a line of JSON out
    Sim(sim::Sim),
    /// Check, install or export a skin
    #[command(subcommand)]
    Skin(skin::Command),
    /// Be a bot for another game: speak the Tetris Bot Protocol on standard input and output
    Tbp(tbp::Tbp),
    /// Play two bots against each other
    Arena(arena::Arena),
    /// Count the ways to place a queue of pieces in an empty well
    Perft(perft::Perft),
    /// Show the versions, drivers, pads, skin and files that a game would use
    Doctor,
    /// Print a shell's completions of these commands
    Completions {
        /// The shell that is to read them
        shell: clap_complete::Shell,
    },
    /// Write a man page for each of these commands
    Man {
        /// The folder to write them in
        dir: PathBuf,
    },
}

/// Parses an enum's names, and lists them in the help.
fn one_of<T>() -> impl clap::builder::TypedValueParser<Value = T>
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

pub fn run() -> ExitCode {
    let Arguments { command, options } = Arguments::parse();
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("warn"))
        .filter_module("lofty", log::LevelFilter::Off)
        .format(|out, record| writeln!(out, "minofall: {}", printable(&record.args().to_string())))
        .init();
    let outcome = match command {
        None => play::open_window(&options, Route::Title),
        Some(Command::Play(command)) => command.run(&options),
        Some(Command::Resume(command)) => command.run(&options),
        Some(Command::Versus(command)) => command.run(&options),
        Some(Command::Host(command)) => command.run(&options),
        Some(Command::Join(command)) => command.run(&options),
        Some(Command::Replay(command)) => command.run(&options),
        Some(Command::Puzzle(command)) => command.run(&options),
        Some(Command::Fumen(command)) => command.run(),
        Some(Command::Scores(command)) => command.run(&options),
        Some(Command::Skin(command)) => command.run(&options),
        Some(Command::Doctor) => doctor::run(&options),
        Some(Command::Completions { shell }) => help::print_completions(shell),
        Some(Command::Man { dir }) => help::write_man_pages(&dir),
        Some(Command::Sim(command)) => command.run(),
        Some(Command::Tbp(command)) => command.run(),
        Some(Command::Arena(command)) => command.run(),
        Some(Command::Perft(command)) => command.run(),
    };
    outcome.map_or_else(report, |()| ExitCode::SUCCESS)
}

fn report(error: anyhow::Error) -> ExitCode {
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    // A reader such as `head` has had all it wants.
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "minofall: {}", printable(&format!("{error:#}")));
    ExitCode::FAILURE
}
