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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelUnit {
    Lines,
    Points,
}

/// From the start of one level to the start of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelProgress {
    pub unit: LevelUnit,
    pub done: u32,
    pub left: u32,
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

    /// None if the level can rise no further.
    pub fn progress(self, start: Level, lines: u32, score: u64) -> Option<LevelProgress> {
        let (unit, count) = match self {
            Self::Score { .. } => (LevelUnit::Points, u32::try_from(score).ok()?),
            _ => (LevelUnit::Lines, lines),
        };
        let level_at = |count: u32| self.level(start, count, count.into());
        let first_at = |level: u32| {
            let (mut low, mut high) = (0, u32::MAX / 2);
            while low < high {
                let middle = low.midpoint(high);
                if level_at(middle).0 < level { low = middle + 1 } else { high = middle }
            }
            (level_at(low).0 >= level).then_some(low)
        };
        let Level(level) = level_at(count);
        let (from, to) = (first_at(level)?, first_at(level.checked_add(1)?)?);
        Some(LevelProgress { unit, done: count - from, left: to - count })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_level_rises_just_when_nothing_is_left_to_go() {
        let levellings = [
            Levelling::LinesAboveStart { every: 10 },
            Levelling::StartPlusLines { every: 10 },
            Levelling::LateFirstRise { every: 10, plateau: 100, discount: 50 },
        ];
        for (levelling, start) in
            levellings.into_iter().flat_map(|it| [1, 5, 18].map(|start| (it, Level(start))))
        {
            for lines in 0..250 {
                let LevelProgress { done, left, .. } = levelling.progress(start, lines, 0).unwrap();
                let levels = [lines - done, lines + left - 1, lines + left]
                    .map(|at| levelling.level(start, at, 0).0);
                let Level(level) = levelling.level(start, lines, 0);
                assert_eq!(levels, [level, level, level + 1]);
            }
        }
        let by_score = Levelling::Score { every: 1000, highest: Level(3) };
        let progress = LevelProgress { unit: LevelUnit::Points, done: 250, left: 750 };
        assert_eq!(
            [2250, 3000].map(|score| by_score.progress(Level(0), 0, score)),
            [Some(progress), None]
        );
        assert_eq!(Levelling::None.progress(Level(0), 5, 0), None);
    }
}
