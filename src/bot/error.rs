//! Why a bot lost without topping out.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotError {
    /// Its name.
    pub bot: String,
    pub fault: BotFault,
}

/// `awaited` is the type of a message in the bot protocol. Other text is the system's or the bot's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BotFault {
    NotStarted { cause: String },
    NotReading,
    LongLine { limit: usize },
    Ended { awaited: &'static str, clue: Option<Clue> },
    Silent { awaited: &'static str, seconds: u64, clue: Option<Clue> },
    StrayLines { awaited: &'static str, lines: usize },
    Refused { reason: String },
    IllegalMove { chosen: String },
    UnreachableMove,
    NoMove,
}

/// What may explain a bot's silence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Clue {
    #[error("One of its lines could not be read: {cause}")]
    Unreadable { cause: String },
    #[error("Its last error message was: {line}")]
    Stderr { line: String },
}

impl fmt::Display for BotError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bot = &self.bot;
        match &self.fault {
            BotFault::NotStarted { cause } => write!(out, "{bot} could not be started: {cause}."),
            BotFault::NotReading => write!(out, "{bot} stopped reading its messages."),
            BotFault::LongLine { limit } => {
                write!(out, "{bot} sent a line of more than {limit} bytes.")
            }
            BotFault::Ended { awaited, .. } => {
                write!(out, "{bot} ended without sending {awaited:?}.")
            }
            BotFault::Silent { awaited, seconds, .. } => {
                write!(out, "{bot} sent no {awaited:?} within {seconds} seconds.")
            }
            BotFault::StrayLines { awaited, lines } => {
                write!(out, "{bot} sent {lines} lines, and no {awaited:?} among them.")
            }
            BotFault::Refused { reason } => write!(out, "{bot} refused to play: {reason}."),
            BotFault::IllegalMove { chosen } => {
                write!(out, "{bot} chose a move that cannot be made: {chosen}.")
            }
            BotFault::UnreachableMove => write!(out, "{bot} chose a move that no keys can make."),
            BotFault::NoMove => write!(out, "{bot} had no move."),
        }?;
        match &self.fault {
            BotFault::Ended { clue: Some(clue), .. }
            | BotFault::Silent { clue: Some(clue), .. } => write!(out, " {clue}"),
            _ => Ok(()),
        }
    }
}

impl std::error::Error for BotError {}
