//! How well the built-in bot plays, from a beginner's match to its best.

use std::fmt;

use super::objective::Evaluation;
use crate::engine::{Micros, RuleSet, RuleSetName};
use crate::i18n::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u8);

/// A strength's limits.
pub struct Skill {
    /// The time that it takes over a piece.
    pub pace: Micros,
    pub previews: usize,
    pub(super) nodes: u64,
    /// Without them it builds for quads, which people learn first.
    pub(super) spins: bool,
    /// Over a stack this high it only clears lines.
    pub(super) builds_up_to: Option<i8>,
    /// It takes each placement for up to this much better than it is.
    pub(super) misjudgement: Evaluation,
    /// Of a thousand pieces, how many it drops one column from where it meant to.
    pub misdrops: usize,
    /// Its attack in a hundred pieces alone under the modern rules, as `scripts/bench` measures it.
    attack: u32,
}

impl Skill {
    pub fn is_measured_under(rules: &RuleSet) -> bool {
        *rules == *RuleSetName::MODERN.latest()
    }

    pub fn attack_per_minute(&self, pace: Micros) -> f64 {
        f64::from(self.attack) / 100.0 * 60e6 / pace.0 as f64
    }
}

/// Each is about 1.4 times as fast as the one before, and sends about 1.8 times as much.
const SKILLS: [Skill; 8] = [
    Skill {
        pace: Micros::from_millis(2500),
        previews: 1,
        nodes: 0,
        spins: false,
        builds_up_to: Some(8),
        misjudgement: Evaluation::hundredths(100),
        misdrops: 70,
        attack: 17,
    },
    Skill {
        pace: Micros::from_millis(1800),
        previews: 1,
        nodes: 200,
        spins: false,
        builds_up_to: Some(8),
        misjudgement: Evaluation::hundredths(200),
        misdrops: 60,
        attack: 26,
    },
    Skill {
        pace: Micros::from_millis(1250),
        previews: 1,
        nodes: 200,
        spins: false,
        builds_up_to: Some(9),
        misjudgement: Evaluation::hundredths(130),
        misdrops: 35,
        attack: 33,
    },
    Skill {
        pace: Micros::from_millis(860),
        previews: 2,
        nodes: 200,
        spins: false,
        builds_up_to: Some(9),
        misjudgement: Evaluation::hundredths(80),
        misdrops: 22,
        attack: 38,
    },
    Skill {
        pace: Micros::from_millis(580),
        previews: 2,
        nodes: 200,
        spins: true,
        builds_up_to: Some(9),
        misjudgement: Evaluation::hundredths(130),
        misdrops: 10,
        attack: 46,
    },
    Skill {
        pace: Micros::from_millis(410),
        previews: 2,
        nodes: 200,
        spins: true,
        builds_up_to: Some(12),
        misjudgement: Evaluation::hundredths(75),
        misdrops: 4,
        attack: 59,
    },
    Skill {
        pace: Micros::from_millis(290),
        previews: 3,
        nodes: 600,
        spins: true,
        builds_up_to: None,
        misjudgement: Evaluation::hundredths(0),
        misdrops: 0,
        attack: 73,
    },
    Skill {
        pace: Micros::from_millis(200),
        previews: 5,
        nodes: 150_000,
        spins: true,
        builds_up_to: None,
        misjudgement: Evaluation::hundredths(0),
        misdrops: 0,
        attack: 86,
    },
];

impl Strength {
    pub const ALL: [Self; SKILLS.len()] =
        [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];
    pub const FULL: Self = Self(SKILLS.len() as u8);

    pub fn numbered(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|strength| strength.0 == number)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn name(self) -> Message {
        Message::named(format!("strength-{}", self.0))
    }

    pub fn skill(self) -> &'static Skill {
        &SKILLS[usize::from(self.0) - 1]
    }
}

/// Its number.
impl fmt::Display for Strength {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
