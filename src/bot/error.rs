//! Why a bot lost without topping out.

use crate::i18n::{Message, SystemMessage, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub struct BotError {
    /// Its name.
    pub bot: String,
    pub fault: BotFault,
}

/// `awaited` is the type of a message in the bot protocol. Other text is the system's or the bot's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BotFault {
    NotStarted { cause: SystemMessage },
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
#[error("{}", self.to_message())]
pub enum Clue {
    Unreadable { cause: String },
    Stderr { line: String },
}

impl ToMessage for Clue {
    fn to_message(&self) -> Message {
        match self {
            Self::Unreadable { cause } => msg!("bot-unreadable", cause),
            Self::Stderr { line } => msg!("bot-stderr", line),
        }
    }
}

impl ToMessage for BotError {
    fn to_message(&self) -> Message {
        let bot = &self.bot;
        let fault = match &self.fault {
            BotFault::NotStarted { cause } => msg!("bot-not-started", bot, cause),
            BotFault::NotReading => msg!("bot-not-reading", bot),
            BotFault::LongLine { limit } => msg!("bot-long-line", bot, limit),
            BotFault::Ended { awaited, .. } => msg!("bot-ended", bot, awaited),
            BotFault::Silent { awaited, seconds, .. } => msg!("bot-silent", bot, awaited, seconds),
            BotFault::StrayLines { awaited, lines } => msg!("bot-stray-lines", bot, awaited, lines),
            BotFault::Refused { reason } => msg!("bot-refused", bot, reason),
            BotFault::IllegalMove { chosen } => msg!("bot-illegal-move", bot, chosen),
            BotFault::UnreachableMove => msg!("bot-unreachable-move", bot),
            BotFault::NoMove => msg!("bot-no-move", bot),
        };
        match &self.fault {
            BotFault::Ended { clue: Some(clue), .. }
            | BotFault::Silent { clue: Some(clue), .. } => msg!("bot-fault-with-clue", fault, clue),
            _ => fault,
        }
    }
}
