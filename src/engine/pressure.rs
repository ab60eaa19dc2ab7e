//! How attacks and gravity grow as a match goes on.

use super::time::Micros;

/// The engine has no floats, so fractions are in millionths.
pub const MILLION: u64 = 1_000_000;

/// What attacks are multiplied by, in millionths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Multiplier(pub u64);

impl Multiplier {
    pub const ONE: Self = Self(MILLION);

    /// Whole rows, from millionths of a row.
    #[inline]
    pub(super) fn rows(self, millionths: u64) -> u64 {
        millionths.saturating_mul(self.0) / (MILLION * MILLION)
    }
}

/// A number that grows steadily after a wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Growth {
    pub after: Micros,
    /// In millionths.
    pub each_second: u32,
}

impl Growth {
    fn by(self, elapsed: Micros) -> u64 {
        (elapsed - self.after).0.saturating_mul(self.each_second.into()) / MILLION
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pressure {
    pub attack_growth: Growth,
    /// In millionths of a row for each sixtieth of a second. With 0, a match has its level's gravity.
    pub gravity: u32,
    pub gravity_growth: Growth,
}

impl Pressure {
    pub const NONE: Self = Self {
        attack_growth: Growth { after: Micros::from_seconds(180), each_second: 0 },
        gravity: 0,
        gravity_growth: Growth { after: Micros::from_seconds(120), each_second: 0 },
    };

    pub fn multiplier(&self, elapsed: Micros) -> Multiplier {
        Multiplier(MILLION + self.attack_growth.by(elapsed))
    }

    /// The time to fall one row.
    pub fn fall_interval(&self, elapsed: Micros) -> Option<Micros> {
        let each_second = 60 * (u64::from(self.gravity) + self.gravity_growth.by(elapsed));
        (self.gravity > 0).then(|| Micros((MILLION * MILLION + each_second / 2) / each_second))
    }
}
