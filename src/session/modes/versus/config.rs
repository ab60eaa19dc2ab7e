//! What is decided before a match.

use std::sync::Arc;

use crate::bot::{Bot, BotSpeed, Strength};
use crate::engine::{Goal, Handicap, Micros, Position, RuleSet, RuleSetName, Seed};
use crate::formats::Teams;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchConfig {
    /// They have attack.
    pub rules: Arc<RuleSet>,
    pub first_to: u8,
    pub seed: Seed,
    /// By seat, from the host's. A seat past the end has none.
    pub handicaps: Vec<Handicap>,
    /// By seat too.
    pub teams: Teams,
    /// The other machine runs the first release: the level rises, and handling has no switches.
    pub is_first_release: bool,
}

impl MatchConfig {
    /// An even match by the modern rules.
    pub fn new(first_to: u8, seed: Seed) -> Self {
        let rules = RuleSetName::MODERN.latest();
        Self {
            rules,
            first_to,
            seed,
            handicaps: Vec::new(),
            teams: Teams::default(),
            is_first_release: false,
        }
    }

    /// The only match that the first release can play.
    pub(super) fn of_first_release(first_to: u8, seed: Seed) -> Self {
        let rules = RuleSetName::MODERN.original();
        Self { rules, is_first_release: true, ..Self::new(first_to, seed) }
    }

    pub fn is_even(&self) -> bool {
        self.handicaps.iter().all(|&handicap| handicap == Handicap::NONE)
    }

    /// `place` counts the seats from the host's.
    pub fn handicap(&self, place: usize) -> Handicap {
        self.handicaps.get(place).copied().unwrap_or(Handicap::NONE)
    }

    pub(super) fn position(&self, place: usize, seed: Seed) -> Position {
        let mut position =
            Position::new(self.rules.clone(), Goal::Versus, self.rules.first_level, seed);
        position.keeps_level &= !self.is_first_release;
        position.handicap = self.handicap(place);
        position
    }
}

/// A bot that takes a seat.
#[derive(Clone)]
pub struct BotPlayer {
    pub bot: Bot,
    /// With none, its own.
    pub speed: Option<BotSpeed>,
}

impl BotPlayer {
    /// Its step on the ladder, if a win in such a match counts there: it is not slowed, the
    /// match is even, and the rules are not the player's own.
    pub fn ladder_step(&self, config: &MatchConfig) -> Option<Strength> {
        let Bot::BuiltIn(strength) = self.bot else { return None };
        (self.pace() <= self.bot.pace() && config.is_even() && config.rules.custom.is_none())
            .then_some(strength)
    }

    pub fn pace(&self) -> Micros {
        self.speed.map_or(self.bot.pace(), BotSpeed::pace)
    }
}

impl From<Bot> for BotPlayer {
    fn from(bot: Bot) -> Self {
        Self { bot, speed: None }
    }
}
