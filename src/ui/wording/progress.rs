//! The daily challenge and the ladder.

use super::game::{category, pair, result};
use crate::bot::Strength;
use crate::formats::{Daily, Progress};
use crate::i18n::{Message, msg, verbatim};

/// `outcome` is a `Record::result`.
pub fn daily_share(daily: Daily, outcome: u64, progress: &Progress) -> Message {
    let game = pair(category(daily.category()), result(daily.category(), outcome));
    msg!("daily-share", date = verbatim(daily.0), game, count = progress.daily_streak(daily.0))
}

/// Its mode, or the streak once it has been played.
pub fn daily_status(daily: Daily, progress: &Progress) -> Message {
    match progress.dailies.contains_key(&daily.0) {
        true => msg!("daily-streak", count = progress.daily_streak(daily.0)),
        false => msg!("daily-today", mode = daily.category().mode),
    }
}

pub fn bot_nickname(strength: Strength) -> Message {
    Message::named(format!("bot-nickname-{strength}"))
}

pub fn named_bot(strength: Strength) -> Message {
    msg!("bot-named", name = bot_nickname(strength), strength = strength.name())
}

/// How it plays, in a line.
pub fn bot_style(strength: Strength) -> Message {
    Message::named(format!("bot-style-{strength}"))
}
