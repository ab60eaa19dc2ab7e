//! What tells one game from another: its id and its date.

use std::fmt;

use jiff::Timestamp;

use super::error::Damage;

/// Ties a game's save, replay and record together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub u64);

impl GameId {
    pub fn random() -> Self {
        Self(rand::random())
    }

    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16).map(Self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

/// To the millisecond, as a file holds it.
pub fn date_now() -> Timestamp {
    timestamp(Timestamp::now().as_millisecond()).unwrap_or_default()
}

/// From milliseconds since 1970.
pub(super) fn timestamp(millis: i64) -> Result<Timestamp, Damage> {
    Timestamp::from_millisecond(millis).map_err(|_| Damage::Date)
}
