//! Names that the game made up, and stored or sent. Files and the network hold them in English,
//! whatever the language, so each is recognised to be shown. Any other text is a player's own.

use std::collections::HashMap;
use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::coach;
use super::game::progress;
use super::progress::{bot_nickname, named_bot};
use crate::bot::Strength;
use crate::coach::Reason;
use crate::engine::{Mode, RuleSetName};
use crate::formats::{Puzzle, Summary};
use crate::i18n::{Message, ToMessage, msg, verbatim};
use crate::session::MoveNumber;

/// Messages by their English, whatever its case.
struct Known(HashMap<String, Message>);

impl Known {
    fn of(messages: impl IntoIterator<Item = Message>) -> Self {
        Self(messages.into_iter().map(|it| (it.to_string().to_lowercase(), it)).collect())
    }

    fn find(&self, text: &str) -> Option<Message> {
        self.0.get(&text.to_lowercase()).cloned()
    }

    /// A player who types `you` is not given a capital.
    fn find_exact(&self, text: &str) -> Option<Message> {
        self.find(text).filter(|message| message.to_string() == text)
    }
}

/// Stands for an argument in a pattern.
const ANY: char = '\0';

/// What `text` has where the English of `pattern` has `ANY`.
fn arguments<const N: usize>(text: &str, pattern: Message) -> Option<[&str; N]> {
    let pattern = pattern.to_string();
    let (start, rest) = pattern.split_once(ANY)?;
    let (mut text, mut found) = (text.strip_prefix(start)?, Vec::new());
    for (place, after) in (1..).zip(rest.split(ANY)) {
        let (argument, rest) =
            if place == N { (text.strip_suffix(after)?, "") } else { text.split_once(after)? };
        found.push(argument);
        text = rest;
    }
    found.try_into().ok()
}

pub fn player(name: &str) -> Message {
    numbered_player(name, named_bot)
}

/// With only a bot's nickname, for a narrow place.
pub fn short_player(name: &str) -> Message {
    numbered_player(name, bot_nickname)
}

/// A room puts a number after a name that is taken.
fn numbered_player(name: &str, bot_name: fn(Strength) -> Message) -> Message {
    let numbered = name.rsplit_once(' ').and_then(|(name, number)| {
        Some(msg!(
            "name-numbered",
            name = known_player(name, bot_name)?,
            number = number.parse::<u8>().ok()?
        ))
    });
    known_player(name, bot_name).or(numbered).unwrap_or_else(|| verbatim(name))
}

fn known_player(name: &str, bot_name: fn(Strength) -> Message) -> Option<Message> {
    static NAMES: LazyLock<Known> = LazyLock::new(|| {
        let people = [
            msg!("player"),
            msg!("player-you"),
            msg!("player-left"),
            msg!("player-right"),
            msg!("player-host"),
            msg!("player-guest"),
        ];
        Known::of(people)
    });
    let bot = Strength::of_stored_name(name).map(bot_name);
    bot.or_else(|| NAMES.find_exact(name))
}

pub fn save_name(name: &str, game: &Summary) -> Message {
    Known::of([progress(game.score, game.lines)]).find_exact(name).unwrap_or_else(|| verbatim(name))
}

/// Of a game that was reviewed.
pub fn game_title(title: &str) -> Message {
    let of_match = || {
        let [left, right] = arguments(title, msg!("players", left = ANY, right = ANY))?.map(player);
        Some(msg!("players", left, right))
    };
    of_match().or_else(|| solo_title(title)).unwrap_or_else(|| verbatim(title))
}

fn solo_title(title: &str) -> Option<Message> {
    static RULES: LazyLock<Known> =
        LazyLock::new(|| Known::of(RuleSetName::all().iter().map(ToMessage::to_message)));
    let length = title.rsplit(' ').next().and_then(parse_length);
    // The first release wrote no length, and the mode in lower case.
    let modes = Mode::ALL.iter().flat_map(|mode| {
        let at_length = length.and_then(|length| mode.with_length(length));
        at_length.map(|mode| mode.to_message()).into_iter().chain([mode.title()])
    });
    let mut spellings = modes.flat_map(|mode| {
        [mode.to_string(), mode.to_string().to_lowercase()].map(|english| (english, mode.clone()))
    });
    spellings.find_map(|(english, mode)| {
        let [rules] = arguments(title, msg!("category", rules = ANY, mode = english))?;
        Some(msg!("category", rules = RULES.find(rules).unwrap_or_else(|| verbatim(rules)), mode))
    })
}

/// `1,000` lines, or `3:00` in seconds.
fn parse_length(word: &str) -> Option<u32> {
    word.split(':').try_fold(0u32, |sum, part| {
        sum.checked_mul(60)?.checked_add(part.replace(',', "").parse().ok()?)
    })
}

static PUZZLES: LazyLock<Known> = LazyLock::new(|| {
    let new = [msg!("puzzle-new-name"), msg!("puzzle-from-game"), msg!("puzzle-from-fumen")];
    Known::of(Puzzle::lesson_texts().flatten().chain(new))
});

/// For a puzzle that is made from a move of a game.
pub fn kept_name(game: Message, MoveNumber { round, piece }: MoveNumber) -> Message {
    match round {
        Some(round) => msg!("kept-name-of-round", game, round, piece),
        None => msg!("kept-name", game, piece),
    }
}

pub fn puzzle_name(name: &str) -> Message {
    let of_match = || {
        let pattern = msg!("kept-name-of-round", game = ANY, round = ANY, piece = ANY);
        let [game, round, piece] = arguments(name, pattern)?;
        Some(msg!("kept-name-of-round", game = game_title(game), round, piece))
    };
    let of_game = || {
        let [game, piece] = arguments(name, msg!("kept-name", game = ANY, piece = ANY))?;
        Some(msg!("kept-name", game = game_title(game), piece))
    };
    PUZZLES.find_exact(name).or_else(of_match).or_else(of_game).unwrap_or_else(|| verbatim(name))
}

pub fn kept_hint(played: Timestamp, reason: Option<Reason>) -> String {
    let date = TimeZone::system().to_datetime(played).date().to_string();
    match reason.map(coach::reason) {
        Some(reason) => msg!("kept-hint-with-reason", date, reason),
        None => msg!("kept-hint", date),
    }
    .to_string()
}

pub fn puzzle_hint(hint: &str) -> Message {
    static REASONS: LazyLock<Known> = LazyLock::new(|| Known::of(Reason::all().map(coach::reason)));
    let date = |text: &str| text.parse().ok().map(Message::Date);
    let with_reason = || {
        let [day, said] = arguments(hint, msg!("kept-hint-with-reason", date = ANY, reason = ANY))?;
        let reason = REASONS.find(said).unwrap_or_else(|| verbatim(said));
        Some(msg!("kept-hint-with-reason", date = date(day)?, reason))
    };
    let alone = || {
        let [day] = arguments(hint, msg!("kept-hint", date = ANY))?;
        Some(msg!("kept-hint", date = date(day)?))
    };
    PUZZLES.find_exact(hint).or_else(with_reason).or_else(alone).unwrap_or_else(|| verbatim(hint))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::{LanguageTag, Languages};

    #[test]
    fn the_games_own_names_are_translated_and_a_players_are_not() {
        let languages = Languages::default();
        let chinese = languages.locale(languages.choose(Some(&LanguageTag::CHINESE)));
        let hint =
            kept_hint("2026-03-04T12:00:00Z".parse().unwrap(), Some(Reason::CoveredHoles(2)));
        for (recognised, shown) in [
            (player("Expert bot"), "织女（高手）"),
            (player("you"), "you"),
            (game_title("Modern marathon"), "现代·马拉松"),
            (game_title("Modern Sprint 1,000"), "现代·竞速 1,000 行"),
            (game_title("No hold 2 Ultra 1:00:05"), "No hold 2·限时打分 1:00:05"),
            (game_title("Modern Sprint 0"), "Modern Sprint 0"),
            (puzzle_name("Classic Dig 18, move 3"), "经典·挖掘 18 行 第 3 步"),
            (puzzle_name("Zigzag"), "左右开挖"),
            (puzzle_name("Classic dig, move 12"), "经典·挖掘 第 12 步"),
            (puzzle_name("You against Ann, round 2, move 7"), "你 对 Ann 第 2 局第 7 步"),
            (puzzle_name("Two towers"), "Two towers"),
            (puzzle_hint("From a game of chess."), "From a game of chess."),
        ] {
            assert_eq!(chinese.text(&recognised), shown);
        }
        let shown = chinese.text(&puzzle_hint(&hint));
        assert!(
            hint.is_ascii() && shown.contains("2026年3月") && shown.contains("2 个空格"),
            "{shown}"
        );
    }
}
