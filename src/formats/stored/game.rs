//! A game at one instant: the part of saves, replays and practice that differs between versions.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::engine::{CustomName, Game, Snapshot, SnapshotAdditions};
use crate::formats::error::{Damage, FormatError};
use crate::formats::rule_file::{LONGEST_RULE_FILE, RuleFileError, parse_rule_file, rule_file_of};

pub trait StoredGame: DeserializeOwned {
    fn open(&self) -> Result<Game, FormatError>;
}

pub type GameV1 = Snapshot;

impl StoredGame for GameV1 {
    fn open(&self) -> Result<Game, FormatError> {
        Ok(Snapshot::open(self)?)
    }
}

#[derive(Serialize, Deserialize)]
pub struct GameV2 {
    /// A player's own rules travel with the game.
    rule_file: Option<String>,
    snapshot: Snapshot,
    additions: SnapshotAdditions,
}

impl GameV2 {
    /// None once it has ended, and for a puzzle.
    pub fn of(game: &Game) -> Option<Self> {
        Some(Self {
            rule_file: rule_file_of(&game.position().rules),
            snapshot: Snapshot::of(game)?,
            additions: SnapshotAdditions::of(game),
        })
    }
}

impl StoredGame for GameV2 {
    fn open(&self) -> Result<Game, FormatError> {
        let game = match &self.rule_file {
            None => self.snapshot.open()?,
            Some(text) if text.len() > LONGEST_RULE_FILE => return Err(Damage::Rules.into()),
            Some(text) => match parse_rule_file(text, CustomName::new("?")) {
                Ok(rules) => self.snapshot.open_under(&rules)?,
                Err(RuleFileError::NewerVersion(_)) => return Err(FormatError::NewerRules),
                Err(_) => return Err(Damage::Rules.into()),
            },
        };
        Ok(self.additions.add_to(game)?)
    }
}
