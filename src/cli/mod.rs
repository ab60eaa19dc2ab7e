//! The command line, and the wiring of each command.

mod arena;
mod bots;
mod doctor;
mod error;
mod fumen;
mod headless;
mod headless_match;
mod help;
mod language;
mod options;
mod pc;
mod perft;
mod play;
mod puzzle;
mod replay;
mod resume;
mod review;
mod rule_option;
mod rules;
mod scores;
mod sim;
mod skin;
mod tbp;
mod usage;
mod versus;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::error::{Failure, Result};
use self::options::Options;
use crate::formats::printable;
use crate::i18n::msg;
use crate::ui::Route;

/// A falling-block game. With no command, it opens the home screen.
#[derive(Parser)]
#[command(name = "minofall", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Start a game at once
    Play(play::Play),
    /// Open the unfinished game, paused
    Resume(resume::Resume),
    /// Start a match against a bot, or a friend beside you
    Versus(versus::VersusArgs),
    /// Open a room for friends, on your network or over the internet
    Host(versus::Host),
    /// Join a friend's room
    Join(versus::Join),
    /// List, watch, verify or review replays
    #[command(subcommand)]
    Replay(replay::ReplayCommand),
    /// Play, edit, check, import or export a puzzle
    #[command(subcommand)]
    Puzzle(puzzle::PuzzleCommand),
    /// List, show, check or install rule sets
    #[command(subcommand)]
    Rules(rules::RulesCommand),
    /// Print the pages of a fumen as JSON
    Fumen(fumen::FumenArgs),
    /// Count the queues that have a perfect clear from a board
    Pc(pc::Pc),
    /// List the records
    Scores(scores::Scores),
    /// Play scripted games: a line of JSON in, a line of JSON out
    Sim(sim::Sim),
    /// Check, install or export a skin
    #[command(subcommand)]
    Skin(skin::SkinCommand),
    /// Check a translation, or print the English text to make one from
    #[command(subcommand)]
    Language(language::LanguageCommand),
    /// Be a bot for another game: speak the Tetris Bot Protocol on standard input and output
    Tbp(tbp::Tbp),
    /// Play two bots against each other
    Arena(arena::ArenaArgs),
    /// Count the ways to place a queue of pieces on an empty board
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

pub fn run() -> ExitCode {
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("minofall=warn"))
        .format(|out, record| writeln!(out, "minofall: {}", printable(&record.args().to_string())))
        .init();
    match Arguments::try_parse() {
        Ok(Arguments { command, options }) => match run_command(command, &options) {
            Ok(()) => ExitCode::SUCCESS,
            Err(failure) => report(failure, &options),
        },
        Err(error) => refuse(error),
    }
}

fn run_command(command: Option<CliCommand>, options: &Options) -> Result<()> {
    options.check_language()?;
    match command {
        None => play::open_window(options, Route::Title),
        Some(CliCommand::Play(command)) => command.run(options),
        Some(CliCommand::Resume(command)) => command.run(options),
        Some(CliCommand::Versus(command)) => command.run(options),
        Some(CliCommand::Host(command)) => command.run(options),
        Some(CliCommand::Join(command)) => command.run(options),
        Some(CliCommand::Replay(command)) => command.run(options),
        Some(CliCommand::Puzzle(command)) => command.run(options),
        Some(CliCommand::Rules(command)) => command.run(options),
        Some(CliCommand::Fumen(command)) => command.run(),
        Some(CliCommand::Pc(command)) => command.run(options),
        Some(CliCommand::Scores(command)) => command.run(options),
        Some(CliCommand::Skin(command)) => command.run(options),
        Some(CliCommand::Language(command)) => command.run(options),
        Some(CliCommand::Doctor) => doctor::run(options),
        Some(CliCommand::Completions { shell }) => {
            help::print_completions(Arguments::command(), shell)
        }
        Some(CliCommand::Man { dir }) => help::write_man_pages(Arguments::command(), &dir),
        Some(CliCommand::Sim(command)) => command.run(),
        Some(CliCommand::Tbp(command)) => command.run(),
        Some(CliCommand::Arena(command)) => command.run(options),
        Some(CliCommand::Perft(command)) => command.run(),
    }
}

fn report(failure: Failure, options: &Options) -> ExitCode {
    let text = |message| printable(&options.locale().text(&message));
    let (words, status) = match failure {
        Failure::BrokenPipe => return ExitCode::SUCCESS,
        Failure::Usage(cause) => {
            let [error, help] = [msg!("usage-error", cause), msg!("usage-help")].map(text);
            (format!("{error}\n\n{help}"), ExitCode::from(2))
        }
        Failure::Other(cause) => (format!("minofall: {}", text(cause)), ExitCode::FAILURE),
    };
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{words}");
    status
}

/// clap speaks only English, so its refusals are reworded for any other language.
fn refuse(error: clap::Error) -> ExitCode {
    let options = Options::of_refused(std::env::args_os());
    match usage::reword(&error) {
        Some(cause) if !options.locale().tag().is_english() => {
            report(Failure::Usage(cause), &options)
        }
        _ => error.exit(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_argument_has_help() {
        let mut waiting = vec![Arguments::command()];
        while let Some(command) = waiting.pop() {
            assert!(
                command.get_about().is_some()
                    && command.get_arguments().all(|argument| argument.get_help().is_some()),
                "{command}"
            );
            waiting.extend(command.get_subcommands().cloned());
        }
    }
}
