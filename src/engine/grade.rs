//! The sections of a game whose level counts pieces, and the grade that it earns.

use std::fmt;
use std::str::FromStr;

use super::level::Level;
use super::time::Micros;

/// The points that each grade needs, from the lowest.
const POINTS: [u64; 18] = [
    0, 400, 800, 1400, 2000, 3500, 5500, 8000, 12_000, 16_000, 22_000, 30_000, 40_000, 52_000,
    66_000, 82_000, 100_000, 120_000,
];

/// The top grade needs at least each score, within its time, on reaching its level.
const CHECKPOINTS: [Split; 3] = [
    Split { level: Level(300), time: Micros::from_seconds(4 * 60 + 15), score: 12_000 },
    Split { level: Level(500), time: Micros::from_seconds(7 * 60 + 30), score: 40_000 },
    Split { level: Level(999), time: Micros::from_seconds(13 * 60 + 30), score: 126_000 },
];

/// The end of a section.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    /// The level that ended it, such as 100.
    pub level: Level,
    /// Since the first piece.
    pub time: Micros,
    pub score: u64,
}

/// 9 to 1, then S1 to S9, then GM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(usize);

impl Grade {
    pub const TOP: Self = Self(POINTS.len());

    pub fn of(score: u64, splits: &[Split]) -> Self {
        let is_met = |needed: &Split| {
            let split = splits.iter().find(|split| split.level == needed.level);
            split.is_some_and(|split| split.time <= needed.time && split.score >= needed.score)
        };
        if CHECKPOINTS.iter().all(is_met) {
            return Self::TOP;
        }
        Self(POINTS.partition_point(|&points| points <= score) - 1)
    }

    /// The next grade and its score, if points alone can earn one.
    pub fn next(self) -> Option<(Self, u64)> {
        POINTS.get(self.0 + 1).map(|&points| (Self(self.0 + 1), points))
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TOP => out.pad("GM"),
            Self(step @ ..9) => (9 - step).fmt(out),
            Self(step) => out.pad(&format!("S{}", step - 8)),
        }
    }
}

impl FromStr for Grade {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        (0..=Self::TOP.0).map(Self).find(|grade| grade.to_string() == name).ok_or(())
    }
}
