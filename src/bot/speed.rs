//! How fast a bot plays, whatever its strength.

use std::fmt;
use std::str::FromStr;

use crate::engine::Micros;
use crate::i18n::{Message, ToMessage, msg};

/// In hundredths of a piece a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BotSpeed(u16);

impl BotSpeed {
    pub const SLOWEST: Self = Self(10);
    pub const FASTEST: Self = Self(2000);
    /// Those that a menu offers.
    const STEPS: [u16; 16] =
        [25, 50, 75, 100, 125, 150, 175, 200, 250, 300, 350, 400, 500, 600, 800, 1000];

    pub fn steps() -> impl Iterator<Item = Self> {
        Self::STEPS.into_iter().map(Self)
    }

    pub fn pieces_per_second(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    /// The time to take over a piece.
    pub fn pace(self) -> Micros {
        Micros(100_000_000 / u64::from(self.0))
    }
}

/// In pieces a second.
impl fmt::Display for BotSpeed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces_per_second().fmt(out)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotASpeed;

impl ToMessage for NotASpeed {
    fn to_message(&self) -> Message {
        let [least, most] = [BotSpeed::SLOWEST, BotSpeed::FASTEST].map(|speed| speed.to_string());
        msg!("not-a-bot-speed", least, most)
    }
}

impl FromStr for BotSpeed {
    type Err = NotASpeed;

    fn from_str(text: &str) -> Result<Self, NotASpeed> {
        let pieces: f64 = text.trim().parse().or(Err(NotASpeed))?;
        let speed = Self((pieces * 100.0).round() as u16);
        (Self::SLOWEST..=Self::FASTEST).contains(&speed).then_some(speed).ok_or(NotASpeed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_speed_is_read_as_it_is_written_and_only_within_its_limits() {
        for speed in (BotSpeed::SLOWEST.0..=BotSpeed::FASTEST.0).map(BotSpeed) {
            assert_eq!(speed.to_string().parse(), Ok(speed));
        }
        assert_eq!("2.5".parse().map(BotSpeed::pace), Ok(Micros::from_millis(400)));
        for text in ["0", "0.09", "20.01", "-1", "656.36", "inf", "NaN", "fast", ""] {
            assert_eq!(text.parse::<BotSpeed>(), Err(NotASpeed), "{text}");
        }
    }
}
