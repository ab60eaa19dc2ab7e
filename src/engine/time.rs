use std::ops::{Add, Sub};
use std::time::Duration;

/// Whole microseconds on a game's own clock: an instant since its start, or a span.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Micros(pub u64);

impl Micros {
    pub const ZERO: Self = Self(0);
    /// Ten years. A stored time past it is damage.
    pub const LONGEST_GAME: Self = Self::from_millis(3650 * 24 * 3_600_000);

    pub const fn from_millis(millis: u64) -> Self {
        Self(millis.saturating_mul(1000))
    }

    pub const fn from_seconds(seconds: u64) -> Self {
        Self(seconds.saturating_mul(1_000_000))
    }

    /// Frames of a sixtieth of a second.
    pub const fn from_frames(frames: u64) -> Self {
        Self((frames * 1_000_000 + 30) / 60)
    }

    pub const fn whole_millis(self) -> Self {
        Self::from_millis(self.as_millis())
    }

    pub const fn as_seconds(self) -> u64 {
        self.0 / 1_000_000
    }

    pub const fn as_millis(self) -> u64 {
        self.0 / 1000
    }
}

impl Add for Micros {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Stops at zero.
impl Sub for Micros {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl From<Duration> for Micros {
    fn from(span: Duration) -> Self {
        Self(u64::try_from(span.as_micros()).unwrap_or(u64::MAX))
    }
}

impl From<Micros> for Duration {
    fn from(span: Micros) -> Self {
        Duration::from_micros(span.0)
    }
}
