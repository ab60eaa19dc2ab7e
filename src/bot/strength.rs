//! How well the built-in bot plays, from a beginner's match to its best.

use std::fmt;

use super::objective::Evaluation;
use crate::engine::Micros;
use crate::i18n::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u8);

/// A strength's limits.
pub struct Skill {
    /// The time that it takes over a piece.
    pub pace: Micros,
    pub previews: usize,
    pub(super) nodes: u64,
    /// It takes each placement for up to this much better than it is.
    pub(super) misjudgement: Evaluation,
    /// Of a thousand pieces, how many it drops one column from where it meant to.
    pub slips: usize,
}

const fn skill(millis: u64, previews: usize, nodes: u64, misjudgement: i32, slips: usize) -> Skill {
    Skill {
        pace: Micros::from_millis(millis),
        previews,
        nodes,
        misjudgement: Evaluation::hundredths(misjudgement),
        slips,
    }
}

const SKILLS: [Skill; 8] = [
    skill(3000, 1, 100, 450, 125),
    skill(2200, 1, 200, 220, 50),
    skill(1600, 1, 400, 120, 25),
    skill(1100, 1, 800, 70, 12),
    skill(800, 2, 1500, 50, 8),
    skill(550, 3, 3000, 25, 3),
    skill(360, 5, 10_000, 0, 0),
    skill(200, 5, 150_000, 0, 0),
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
