//! The settings for how a game looks and sounds, none of which changes how it plays.

use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumString, VariantArray, VariantNames};

/// From 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Percent(pub u8);

impl Percent {
    pub const FULL: Self = Self(100);

    /// From 0 to 1.
    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

/// How much moves on the screen besides the game itself.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum EffectLevel {
    #[default]
    Full,
    Light,
    None,
}

/// Which figures a game shows. Each has those of the one before it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Figures {
    /// Score, level, lines and time.
    #[default]
    Basic,
    /// PPS and APM.
    Speed,
    /// KPP and finesse faults.
    All,
}

/// Which of the skin's pieces of music is played in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Track {
    #[default]
    FollowLevel,
    Shuffle,
    /// From 1 to `Track::LAST`. The skin may have fewer.
    Number(u8),
}

impl Track {
    pub const LAST: u8 = 9;
}

impl fmt::Display for Track {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FollowLevel => out.write_str("level"),
            Self::Shuffle => out.write_str("shuffle"),
            Self::Number(number) => number.fmt(out),
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct UnknownTrack;

impl FromStr for Track {
    type Err = UnknownTrack;

    fn from_str(name: &str) -> Result<Self, UnknownTrack> {
        let numbers = (1..=Self::LAST).map(Self::Number);
        let mut all = [Self::FollowLevel, Self::Shuffle].into_iter().chain(numbers);
        all.find(|track| track.to_string().eq_ignore_ascii_case(name)).ok_or(UnknownTrack)
    }
}
