//! How the files in a skin's `scenes` folder are named.

use std::fmt;

use crate::engine::Level;

/// How a list of scenes or of palettes follows the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// One at least.
    pub levels_each: u8,
    /// After the last, the first comes again.
    pub repeats: bool,
}

impl Default for Schedule {
    fn default() -> Self {
        Self { levels_each: 3, repeats: false }
    }
}

impl Schedule {
    /// The place of a level's entry in a list of so many, from 0. Level 0 goes with level 1.
    pub fn index(self, Level(level): Level, count: usize) -> usize {
        let (step, count) =
            ((level.saturating_sub(1) / u32::from(self.levels_each)) as usize, count.max(1));
        if self.repeats { step % count } else { step.min(count - 1) }
    }
}

/// From 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SceneNumber(u8);

impl Default for SceneNumber {
    fn default() -> Self {
        Self(1)
    }
}

impl SceneNumber {
    pub const LAST: Self = Self(9);

    pub fn of(level: Level, schedule: Schedule, last: Self) -> Self {
        Self(schedule.index(level, last.0.into()) as u8 + 1)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::LAST.0).map(Self)
    }
}

impl fmt::Display for SceneNumber {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// A transparent picture over a scene. Each separate shape in it is animated by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum SceneLayer {
    /// Appears as the player clears lines.
    Lights,
    /// Fades in and out.
    Twinkle,
    /// Appears for a moment, now and then.
    Flash,
    /// Moves slowly sideways.
    Drift,
    /// Falls, as rain or snow does.
    Fall,
}
