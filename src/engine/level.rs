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

/// "So many" is `Levelling::every`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum LevelRise {
    Never,
    /// From 1, one more for every so many lines, but never below the starting level.
    Lines,
    /// The starting level, and one more for every so many lines.
    LinesFromStart,
    /// The same, after a first rise that comes where it would from level 0. From level 10 on that
    /// is brought forward, by up to six levels' lines.
    LinesLateFirstRise,
    /// One for every so many points, but never below the starting level.
    Score,
    /// One for each new piece and each line. Only a line ends a section of so many levels.
    Sections,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levelling {
    pub rise: LevelRise,
    pub every: u32,
    /// In lines, for `LinesLateFirstRise`.
    pub latest_first_rise: u32,
    /// For `Score`, and for `Sections`, where it wins a marathon.
    pub highest: Level,
}

/// What the level follows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelCounts {
    pub start: Level,
    pub lines: u32,
    pub score: u64,
    /// The new pieces that have raised it, under `LevelRise::Sections`.
    pub pieces: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelUnit {
    Lines,
    Points,
    /// Of a section.
    Levels,
}

/// From the start of one level or section to the start of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelProgress {
    pub unit: LevelUnit,
    pub done: u32,
    pub left: u32,
}

/// Of lines or points, up to `most`, for something that stays reached once it is.
pub fn least_count(most: u32, is_reached: impl Fn(u32) -> bool) -> Option<u32> {
    let (mut low, mut high) = (0, is_reached(most).then_some(most)?);
    while low < high {
        let middle = low.midpoint(high);
        if is_reached(middle) { high = middle } else { low = middle + 1 }
    }
    Some(low)
}

impl Levelling {
    pub const fn of(rise: LevelRise, every: u32) -> Self {
        Self { rise, every, latest_first_rise: 1_000_000, highest: Level(999) }
    }

    pub fn has_sections(self) -> bool {
        self.rise == LevelRise::Sections
    }

    pub fn level(
        self,
        LevelCounts { start: Level(start), lines, score, pieces }: LevelCounts,
    ) -> Level {
        let Self { every, highest: Level(highest), .. } = self;
        Level(match self.rise {
            LevelRise::Never => start,
            LevelRise::Lines => start.max((lines / every).saturating_add(1)),
            LevelRise::LinesFromStart => start.saturating_add(lines / every),
            LevelRise::LinesLateFirstRise => {
                let levels = (start + 1).min(start.saturating_sub(5).max(10));
                let first_rise = every.saturating_mul(levels).min(self.latest_first_rise);
                let rises = lines.checked_sub(first_rise).map_or(0, |beyond| 1 + beyond / every);
                start.saturating_add(rises)
            }
            LevelRise::Score => {
                (score / u64::from(every)).max(start.into()).min(highest.into()) as u32
            }
            LevelRise::Sections => start.saturating_add(lines).saturating_add(pieces).min(highest),
        })
    }

    /// The level that ends the section which `level` is in.
    pub fn section_end(self, Level(level): Level) -> Level {
        Level((level / self.every + 1) * self.every).min(self.highest)
    }

    /// None if the level can rise no further.
    pub fn progress(self, counts: LevelCounts) -> Option<LevelProgress> {
        let (unit, count) = match self.rise {
            LevelRise::Sections => {
                let level = self.level(counts);
                let (done, left) = (level.0 % self.every, self.section_end(level).0 - level.0);
                return (left > 0).then_some(LevelProgress { unit: LevelUnit::Levels, done, left });
            }
            LevelRise::Score => (LevelUnit::Points, u32::try_from(counts.score).ok()?),
            _ => (LevelUnit::Lines, counts.lines),
        };
        let level_at =
            |count: u32| self.level(LevelCounts { lines: count, score: count.into(), ..counts });
        let first_at = |level: u32| least_count(u32::MAX / 2, |count| level_at(count).0 >= level);
        let Level(level) = level_at(count);
        let (from, to) = (first_at(level)?, first_at(level.checked_add(1)?)?);
        Some(LevelProgress { unit, done: count - from, left: to - count })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counts(start: u32, lines: u32, score: u64) -> LevelCounts {
        LevelCounts { start: Level(start), lines, score, pieces: 0 }
    }

    #[test]
    fn the_level_rises_just_when_nothing_is_left_to_go() {
        let rises = [LevelRise::Lines, LevelRise::LinesFromStart, LevelRise::LinesLateFirstRise];
        for (rise, start) in
            rises.into_iter().flat_map(|rise| [1, 5, 18].map(|start| (rise, start)))
        {
            let levelling = Levelling::of(rise, 10);
            for lines in 0..250 {
                let LevelProgress { done, left, .. } =
                    levelling.progress(counts(start, lines, 0)).unwrap();
                let level_at = |lines| levelling.level(counts(start, lines, 0)).0;
                let level = level_at(lines);
                let around = [lines - done, lines + left - 1, lines + left];
                assert_eq!(around.map(level_at), [level, level, level + 1]);
            }
        }
        let by_score = Levelling { highest: Level(3), ..Levelling::of(LevelRise::Score, 1000) };
        let progress = LevelProgress { unit: LevelUnit::Points, done: 250, left: 750 };
        assert_eq!(
            [2250, 3000].map(|score| by_score.progress(counts(0, 0, score))),
            [Some(progress), None]
        );
        assert_eq!(Levelling::of(LevelRise::Never, 10).progress(counts(0, 5, 0)), None);
    }
}
