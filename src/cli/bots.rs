//! What the commands that take a bot have in common.

use std::time::Duration;

use super::error::{CliError, UsageError};
use super::usage::{in_range, parsed};
use crate::bot::{Bot, Budget, Strength};
use crate::i18n::{Message, ToMessage};

pub const BOT_HELP: &str = "\"minofall\" for our own at full strength, a strength from 1 to 8, or the command of any Tetris Bot Protocol program";

pub fn bot(text: &str) -> Result<Bot, Message> {
    match text.parse::<u64>() {
        Ok(number) => u8::try_from(number)
            .ok()
            .and_then(Strength::numbered)
            .map(Bot::BuiltIn)
            .ok_or(UsageError::Strength.to_message()),
        Err(_) if text.eq_ignore_ascii_case("minofall") => Ok(Bot::BuiltIn(Strength::FULL)),
        Err(_) => Ok(Bot::Program(parsed(text)?)),
    }
}

pub fn check_found(bot: Option<&Bot>) -> Result<(), CliError> {
    match bot {
        Some(Bot::Program(program)) if !program.is_found() => {
            Err(CliError::NoSuchProgram(program.clone()))
        }
        _ => Ok(()),
    }
}

#[derive(clap::Args)]
pub struct Thinking {
    /// Think this many milliseconds over each move
    #[arg(long, value_name = "N", value_parser = in_range::<u64>(1, 60_000))]
    ms: Option<u64>,
    /// Search this many placements a move instead, so that the built-in bot plays the same on every computer
    #[arg(long, value_name = "N", value_parser = in_range::<u64>(1, 1_000_000_000))]
    pub nodes: Option<u64>,
}

impl Thinking {
    pub fn time(&self) -> Option<Duration> {
        self.ms.map(Duration::from_millis)
    }

    pub fn budget(&self) -> Option<Budget> {
        self.nodes.map(Budget::Nodes).or(self.time().map(Budget::Time))
    }
}
