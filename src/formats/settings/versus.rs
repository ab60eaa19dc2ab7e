//! What the player has set for matches.

use std::ops::RangeInclusive;

use super::rules_choice::RulesChoice;
use crate::bot::{BotSpeed, Program, Strength};
use crate::controls::{Bindings, Sides};
use crate::engine::{Handicap, RuleSetName};
use crate::formats::text::{is_control, is_invisible};

pub const MOST_ROUNDS_TO_WIN: u8 = 15;
pub const LONGEST_NAME: usize = 20;
/// Of each attack, what a player may be set to receive.
pub const HANDICAP_PERCENTS: RangeInclusive<u8> = 25..=200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VersusSettings {
    pub name: Option<String>,
    pub strength: Strength,
    /// With none, the strength's own.
    pub bot_speed: Option<BotSpeed>,
    pub rules: RulesChoice,
    /// Ours, which beside a friend is the left player's.
    pub handicap: Handicap,
    pub opponent_handicap: Handicap,
    pub first_to: u8,
    /// The command of a Tetris Bot Protocol program to offer as an opponent, or nothing.
    pub program: String,
    /// Where to host, and where the last match was joined, as they were typed.
    pub listen: String,
    pub last_host: String,
    /// For invitations, as it was typed. With none, the public ones are used.
    pub relay: String,
    /// The player has read what a relay can see, and has gone on.
    pub accepts_relays: bool,
    /// Of two players at one keyboard.
    pub keys: Sides<Bindings>,
}

impl Default for VersusSettings {
    fn default() -> Self {
        Self {
            name: None,
            strength: Strength::ALL[0],
            rules: RulesChoice::BuiltIn(RuleSetName::MODERN),
            bot_speed: None,
            handicap: Handicap::NONE,
            opponent_handicap: Handicap::NONE,
            first_to: 2,
            program: String::new(),
            listen: String::new(),
            last_host: String::new(),
            relay: String::new(),
            accepts_relays: false,
            keys: Sides::from_fn(Bindings::of_half),
        }
    }
}

impl VersusSettings {
    pub fn program(&self) -> Option<Program> {
        self.program.parse().ok()
    }
}

/// None if it is out of range.
pub fn handicap_of(percent: u8) -> Option<Handicap> {
    HANDICAP_PERCENTS.contains(&percent).then_some(Handicap::receiving(percent))
}

/// So many characters of it at most, with nothing that a terminal obeys or that reorders a line.
pub fn shown_text(text: &str, longest: usize) -> Option<String> {
    let is_shown = |&letter: &char| !is_control(letter) && !is_invisible(letter);
    let shown: String = text.trim().chars().filter(is_shown).take(longest).collect();
    Some(shown.trim().to_owned()).filter(|shown| !shown.is_empty())
}

pub fn player_name(text: &str) -> Option<String> {
    shown_text(text, LONGEST_NAME)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_only_ever_a_little_text() {
        assert_eq!(player_name(" Zoë\u{1b}[2J\0\u{202e}\n"), Some("Zoë[2J".into()));
        assert_eq!(player_name(&"名".repeat(500)), Some("名".repeat(20)));
        assert_eq!(player_name(" \u{200b}\t"), None);
        assert_eq!(
            player_name("A\u{61c}n\u{2060}n\u{feff}\u{ad}\u{e0041}\u{2029}e"),
            Some("Anne".into())
        );
    }
}
