//! A save's file: a summary for lists, a snapshot, and the latest moves of its replay.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::envelope::{Kind, Reader, Writer};
use super::input_log::InputLog;
use super::replay_file::Summary;
use crate::engine::{Game, Move, Replay, Seed, Snapshot, Step};
use crate::store::disk::{self, StoreError};

/// What a game has counted besides its score. Stored as it is, in format version 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counters {
    /// Presses spent on the pieces that have locked.
    pub keys: u32,
    /// Moves and turns beyond the fewest.
    pub faults: u32,
    pub attack: u32,
    pub longest_combo: u32,
    /// One to four rows, mini spins, full spins of one to three rows, and empty wells.
    pub clears: [u32; 9],
    /// Presses since the last lock.
    pub pending_keys: u32,
    /// Moves and turns since the piece in play appeared.
    pub steering: u32,
}

impl Counters {
    /// Adds those of a game that has ended.
    pub fn add(&mut self, other: &Self) {
        let own = [&mut self.keys, &mut self.faults, &mut self.attack]
            .into_iter()
            .chain(&mut self.clears);
        for (own, other) in
            own.zip([other.keys, other.faults, other.attack].into_iter().chain(other.clears))
        {
            *own = own.saturating_add(other);
        }
        self.longest_combo = self.longest_combo.max(other.longest_combo);
    }

    /// What had been counted before `latest` was added.
    pub fn before(&self, latest: &Self) -> Self {
        Self {
            keys: self.keys.saturating_sub(latest.keys),
            faults: self.faults.saturating_sub(latest.faults),
            attack: self.attack.saturating_sub(latest.attack),
            longest_combo: if self.longest_combo > latest.longest_combo {
                self.longest_combo
            } else {
                0
            },
            clears: std::array::from_fn(|kind| {
                self.clears[kind].saturating_sub(latest.clears[kind])
            }),
            ..Self::default()
        }
    }
}

/// The last help that a player took, which leaves a game unranked. Stored as it is, in format version 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Help {
    #[default]
    None,
    Undo,
    Hint,
}

/// What bears on a game's place in the records. Stored as it is, in format version 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    /// Set if the player chose it.
    pub seed: Option<Seed>,
    pub help: Help,
    pub resumed: bool,
    /// It began in a replay or a named save, either of which can be tried again and again.
    pub taken_over: bool,
}

/// A game to save, borrowed so that a long one costs no more than a short one.
pub struct Slice<'a> {
    pub summary: Summary,
    pub marks: Marks,
    pub game: &'a Game,
    pub counters: &'a Counters,
    pub start: &'a Game,
    pub moves: &'a [Move],
    pub last_steps: &'a [Step],
}

pub struct SavedGame {
    pub summary: Summary,
    pub marks: Marks,
    pub game: Game,
    pub counters: Counters,
    /// None if its earlier moves are lost. The game goes on without them.
    pub replay: Option<Replay>,
}

/// The moves before a save's own, which lie in part files beside it.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Link {
    pub parts: u32,
    /// Of the last part's file, which names the one before in turn.
    pub checksum: u32,
}

impl Link {
    pub fn file_name(self) -> String {
        format!("{:06}-{:08x}.part", self.parts, self.checksum)
    }
}

type Body = (Marks, Snapshot, Counters, Snapshot, Link, InputLog);

impl Slice<'_> {
    /// Holds the moves from `first` on. None once the game has ended.
    pub(super) fn to_bytes(&self, name: &str, earlier: Link, first: usize) -> Option<Vec<u8>> {
        let log = InputLog::of(&self.moves[first..], self.last_steps);
        let body: Body = (
            self.marks,
            Snapshot::of(self.game)?,
            self.counters.clone(),
            Snapshot::of(self.start)?,
            earlier,
            log,
        );
        Some(
            Writer::new(Kind::Save)
                .section(&self.summary.stored())
                .section(&name)
                .section(&body)
                .finish(),
        )
    }
}

/// A save, read and checked but for its parts.
pub(super) struct Head {
    pub name: String,
    pub saved: SavedGame,
    start: Game,
    earlier: Link,
    log: InputLog,
}

impl Head {
    pub fn load(path: &Path) -> Result<Self, StoreError> {
        let mut reader = Reader::open(path, Kind::Save)?;
        let (summary, name) = (Summary::read(&mut reader)?, reader.section()?);
        let (marks, game, counters, start, earlier, log): Body = reader.section()?;
        let open = |snapshot: Snapshot| reader.game(&snapshot);
        Ok(Self {
            name,
            saved: SavedGame { summary, marks, game: open(game)?, counters, replay: None },
            start: open(start)?,
            earlier,
            log,
        })
    }

    /// Gives the game, and why it has no replay if a part is damaged or gone. A part that may yet
    /// be read is an error, because playing on would drop it.
    pub fn with_replay(self, path: &Path) -> Result<(SavedGame, Option<StoreError>), StoreError> {
        let Self { mut saved, start, mut earlier, log, .. } = self;
        let gather = || {
            let damaged = |cause: String| StoreError::damaged(path, cause);
            let (mut logs, mut moves, mut last_steps) = (vec![log], Vec::new(), Vec::new());
            while earlier.parts > 0 {
                let part = path.with_file_name(earlier.file_name());
                if !disk::is_there(&part) {
                    return Err(damaged(format!("its part {} is gone", earlier.file_name())));
                }
                let mut reader = Reader::open(&part, Kind::Part)?;
                let (before, log): (Link, InputLog) = reader.section()?;
                if reader.checksum() != earlier.checksum || before.parts != earlier.parts - 1 {
                    return Err(reader.damaged("it is not the part that the save names"));
                }
                earlier = before;
                logs.push(log);
            }
            for log in logs.into_iter().rev() {
                last_steps = log.open(&mut moves).map_err(damaged)?;
            }
            if start.position().tally.pieces as usize + moves.len()
                != saved.game.position().tally.pieces as usize
            {
                return Err(damaged("its moves do not match its pieces".to_owned()));
            }
            Ok(Replay { start, moves, last_steps, end: saved.game.now() })
        };
        let (replay, fault) = match gather() {
            Ok(replay) => (Some(replay), None),
            Err(fault @ StoreError::Damaged { .. }) => (None, Some(fault)),
            Err(error) => return Err(error),
        };
        saved.replay = replay;
        Ok((saved, fault))
    }
}
