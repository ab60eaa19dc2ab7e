//! How the files in a skin's `scenes` folder are named.

use std::fmt;

use crate::engine::Level;

const LEVELS_EACH: u32 = 3;
const LAST: u8 = 9;

/// From 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SceneNumber(u8);

impl Default for SceneNumber {
    fn default() -> Self {
        Self(1)
    }
}

impl SceneNumber {
    pub fn of(Level(level): Level) -> Self {
        Self(level.div_ceil(LEVELS_EACH).clamp(1, LAST.into()) as u8)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=LAST).map(Self)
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
