//! The two JSON files that are only a list of ids.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::formats::error::{Damage, FormatError};
use crate::formats::game_id::GameId;
use crate::formats::json;
use crate::formats::puzzle::PuzzleId;

const VERSION: u64 = 1;

/// The order in which games were played, oldest first. Their dates cannot tell it, because a clock
/// can be wrong.
pub struct PlayOrder(pub Vec<GameId>);

#[derive(Serialize, Deserialize)]
struct StoredOrder {
    version: u64,
    games: Vec<String>,
}

impl PlayOrder {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let StoredOrder { games, .. } = json::from_bytes(bytes, VERSION)?;
        let ids = games.iter().map(|id| GameId::parse(id)).collect::<Option<_>>();
        Ok(Self(ids.ok_or(Damage::GameId)?))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let games = self.0.iter().map(GameId::to_string).collect();
        json::to_bytes(&StoredOrder { version: VERSION, games })
    }
}

#[derive(Default)]
pub struct SolvedPuzzles(pub BTreeSet<PuzzleId>);

#[derive(Serialize, Deserialize)]
struct StoredSolved {
    version: u64,
    #[serde(default)]
    solved: BTreeSet<PuzzleId>,
}

impl SolvedPuzzles {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        json::from_bytes(bytes, VERSION).map(|StoredSolved { solved, .. }| Self(solved))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        json::to_bytes(&StoredSolved { version: VERSION, solved: self.0.clone() })
    }
}
