//! How the level rises, and how fast each level falls.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::time::Micros;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Level(pub u32);

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Levelling {
    /// One more than a tenth of the lines, but never below the starting level.
    LinesAboveStart,
    /// A long first level that depends on the start, then one for each ten lines.
    LateFirstRise,
    /// The starting level plus a tenth of the lines.
    StartPlusLines,
    /// One for each thousand points, up to 9.
    Score,
    None,
}

impl Levelling {
    pub fn level(self, Level(start): Level, lines: u32, score: u64) -> Level {
        Level(match self {
            Self::LinesAboveStart => start.max(1 + lines / 10),
            Self::LateFirstRise => {
                let first_rise = (10 * start + 10).min((10 * start).saturating_sub(50).max(100));
                start + lines.checked_sub(first_rise).map_or(0, |beyond| 1 + beyond / 10)
            }
            Self::StartPlusLines => start + lines / 10,
            Self::Score => (score / 1000).max(start.into()).min(9) as u32,
            Self::None => 0,
        })
    }
}

/// The time to fall one row at each level. The last entry serves for all higher levels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gravity {
    first_level: u32,
    unit: Micros,
    intervals: &'static [u64],
}

impl Gravity {
    /// (0.8 − 0.007 (level − 1)) ^ (level − 1) seconds.
    pub const MODERN: Self = Self {
        first_level: 1,
        unit: Micros(1),
        intervals: &[
            1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882,
            64_152, 42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
        ],
    };

    pub const CLASSIC: Self = Self {
        first_level: 0,
        unit: Micros::from_frames(1),
        intervals: &[
            48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2,
            2, 2, 2, 1,
        ],
    };

    pub const STEADY: Self = Self::in_millis(
        &const {
            let mut intervals = [1000; 41];
            let mut level = 1;
            while level < intervals.len() {
                let shorter = intervals[level - 1] * 9 / 10;
                intervals[level] = if shorter < 16 { 16 } else { shorter };
                level += 1;
            }
            intervals
        },
    );

    pub const RUSH: Self = Self::in_millis(&[1000, 900, 800, 700, 600, 500, 400, 300, 200, 100]);

    pub const POCKET: Self = Self::in_millis(&[500]);

    const fn in_millis(intervals: &'static [u64]) -> Self {
        Self { first_level: 0, unit: Micros::from_millis(1), intervals }
    }

    pub fn interval(&self, Level(level): Level) -> Micros {
        let index = level.saturating_sub(self.first_level) as usize;
        Micros(self.unit.0 * self.intervals[index.min(self.intervals.len() - 1)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_modern_table_is_its_formula() {
        for level in 1..=25 {
            let steps = level.min(20) - 1;
            let seconds = (0.8 - 0.007 * f64::from(steps)).powi(steps);
            let interval = Gravity::MODERN.interval(Level(level as u32));
            assert_eq!(interval, Micros((seconds * 1e6).round() as u64));
        }
    }

    #[test]
    fn classic_and_steady_speed_up_to_their_floors() {
        let frames = [9, 10, 12, 13, 15, 16, 18, 19, 28, 29, 99]
            .map(|level| Gravity::CLASSIC.interval(Level(level)).0 / 16_639);
        assert_eq!(frames, [6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1]);
        let millis =
            [1, 4, 10, 40, 99].map(|level| Gravity::STEADY.interval(Level(level)).as_millis());
        assert_eq!(millis, [900, 656, 347, 16, 16]);
    }

    #[test]
    fn classic_first_rises_where_its_starting_level_says() {
        for (start, rise) in [(0, 10), (5, 60), (9, 100), (15, 100), (16, 110), (19, 140)] {
            let level = |lines| Levelling::LateFirstRise.level(Level(start), lines, 0).0 - start;
            assert_eq!([rise - 1, rise, rise + 9, rise + 10].map(level), [0, 1, 1, 2]);
        }
    }
}
