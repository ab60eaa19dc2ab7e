//! How well the built-in bot plays, from a beginner's match to its best.

use std::fmt;

use super::aim::Worth;
use crate::engine::Micros;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u8);

/// A strength's limits.
pub struct Skill {
    pub name: &'static str,
    /// The time that it takes over a piece.
    pub pace: Micros,
    pub(super) previews: usize,
    pub(super) nodes: u64,
    /// It takes each placement for up to this much better than it is.
    pub(super) misjudgement: Worth,
    /// Of a thousand pieces, how many it drops one column from where it meant to.
    pub(super) slips: usize,
}

const fn skill(
    name: &'static str,
    millis: u64,
    previews: usize,
    nodes: u64,
    misjudgement: i32,
    slips: usize,
) -> Skill {
    Skill {
        name,
        pace: Micros::from_millis(millis),
        previews,
        nodes,
        misjudgement: Worth::hundredths(misjudgement),
        slips,
    }
}

const SKILLS: [Skill; 8] = [
    skill("Beginner", 3000, 1, 100, 600, 150),
    skill("Novice", 2000, 1, 200, 400, 90),
    skill("Casual", 1400, 1, 400, 270, 50),
    skill("Regular", 1000, 1, 800, 170, 30),
    skill("Skilled", 720, 2, 1500, 100, 15),
    skill("Expert", 520, 3, 3000, 50, 5),
    skill("Master", 360, 5, 10_000, 0, 0),
    skill("Full strength", 200, 5, 150_000, 0, 0),
];

impl Strength {
    pub const ALL: [Self; SKILLS.len()] =
        [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];
    pub const FULL: Self = Self(SKILLS.len() as u8);

    pub fn numbered(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|strength| strength.0 == number)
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
