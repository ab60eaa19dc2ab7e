//! `pruned-totals.json`: the totals of the games whose replays have been pruned.

use serde::{Deserialize, Serialize};

use crate::engine::Micros;
use crate::formats::error::FormatError;
use crate::formats::json;
use crate::formats::totals::Totals;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct StoredTotals {
    version: u64,
    games: u64,
    time_ms: u64,
    matches: u64,
    matches_won: u64,
    lines: u64,
    pieces: u64,
}

impl Totals {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let StoredTotals { games, time_ms, matches, matches_won, lines, pieces, .. } =
            json::from_bytes(bytes, VERSION)?;
        Ok(Self { games, time: Micros::from_millis(time_ms), matches, matches_won, lines, pieces })
    }

    pub fn to_bytes(self) -> Vec<u8> {
        let Self { games, time, matches, matches_won, lines, pieces } = self;
        let time_ms = time.as_millis();
        json::to_bytes(&StoredTotals {
            version: VERSION,
            games,
            time_ms,
            matches,
            matches_won,
            lines,
            pieces,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole() {
        let bytes = include_bytes!("../../../tests/fixtures/pruned-totals-v1.json");
        let totals = Totals {
            games: 2,
            time: Micros(3000),
            matches: 5,
            matches_won: 4,
            lines: 6,
            pieces: 7,
        };
        assert_eq!(Totals::from_bytes(bytes), Ok(totals));
        assert_eq!(totals.to_bytes(), bytes);
    }
}
