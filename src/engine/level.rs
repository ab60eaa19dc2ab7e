//! How the level rises.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Level(pub u32);

impl Level {
    /// The highest that a game may start from.
    pub const MAX: Self = Self(9_999);
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Levelling {
    /// From 1, one more for every so many lines, but never below the starting level.
    LinesAboveStart {
        every: u32,
    },
    /// The starting level, and one more for every so many lines.
    StartPlusLines {
        every: u32,
    },
    /// The same, after a first rise that comes where it would from level 0, less `discount`
    /// lines once that is past `plateau`.
    LateFirstRise {
        every: u32,
        plateau: u32,
        discount: u32,
    },
    /// One for every so many points, but never below the starting level.
    Score {
        every: u32,
        highest: Level,
    },
    None,
}

impl Levelling {
    pub fn level(self, Level(start): Level, lines: u32, score: u64) -> Level {
        Level(match self {
            Self::LinesAboveStart { every } => start.max((lines / every).saturating_add(1)),
            Self::StartPlusLines { every } => start.saturating_add(lines / every),
            Self::LateFirstRise { every, plateau, discount } => {
                let from_zero = every * (start + 1);
                let first_rise = from_zero.min(from_zero.saturating_sub(discount).max(plateau));
                let rises = lines.checked_sub(first_rise).map_or(0, |beyond| 1 + beyond / every);
                start.saturating_add(rises)
            }
            Self::Score { every, highest } => {
                (score / u64::from(every)).max(start.into()).min(highest.0.into()) as u32
            }
            Self::None => 0,
        })
    }
}
