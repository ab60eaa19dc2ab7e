//! A save: a summary for lists, a name, a snapshot, and the latest moves of its replay. Older moves
//! are in part files that are written once, so a save's size has a bound.

use serde::{Deserialize, Serialize};

use super::game::{GameV1, GameV2, StoredGame};
use super::input_log::InputLog;
use super::replay::StoredSummary;
use crate::engine::{Game, Replay, Seed};
use crate::formats::envelope::{FileKind, SectionReader, SectionWriter};
use crate::formats::error::{Damage, FormatError};
use crate::formats::recording::Summary;
use crate::formats::saved_game::{Assist, Counters, RankFlags, SaveView, SavedGame};

const MOVES_IN_A_PART: usize = 50;

#[derive(Serialize, Deserialize)]
struct StoredSave<G> {
    seed: Option<u64>,
    assist: StoredAssist,
    resumed: bool,
    taken_over: bool,
    game: G,
    /// Keys, faults, attack, longest combo, clears, pending keys and steering.
    counters: (u32, u32, u32, u32, [u32; 9], u32, u32),
    start: G,
    earlier: PartLink,
    log: InputLog,
}

/// A last section, from version 2 on.
#[derive(Default, Serialize, Deserialize)]
struct MoreCounters {
    garbage_cleared: u32,
    longest_chain: u32,
    drought: u32,
    longest_drought: u32,
    burn: u32,
    pieces: [u32; 8],
}

#[derive(Serialize, Deserialize)]
enum StoredAssist {
    None,
    Undo,
    Hint,
}

/// Names the last of the parts that come before.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct PartLink {
    parts: u32,
    /// Of the last part's file, which names the one before in turn.
    checksum: u32,
}

impl PartLink {
    fn file_name(self) -> String {
        format!("{:06}-{:08x}.part", self.parts, self.checksum)
    }
}

impl SaveView<'_> {
    /// One file with every move. None once the game has ended.
    pub fn to_bytes(&self, name: &str) -> Option<Vec<u8>> {
        self.encode(name, PartLink::default())
    }

    fn encode(&self, name: &str, earlier: PartLink) -> Option<Vec<u8>> {
        let RankFlags { seed, help, resumed, taken_over } = self.marks;
        let &Counters {
            keys, faults, attack, longest_combo, clears, pending_keys, steering, ..
        } = self.counters;
        let &Counters {
            garbage_cleared,
            longest_chain,
            drought,
            longest_drought,
            burn,
            pieces,
            ..
        } = self.counters;
        let more =
            MoreCounters { garbage_cleared, longest_chain, drought, longest_drought, burn, pieces };
        let stored = StoredSave {
            seed: seed.map(|seed| seed.0),
            assist: match help {
                Assist::None => StoredAssist::None,
                Assist::Undo => StoredAssist::Undo,
                Assist::Hint => StoredAssist::Hint,
            },
            resumed,
            taken_over,
            game: GameV2::of(self.game)?,
            counters: (keys, faults, attack, longest_combo, clears, pending_keys, steering),
            start: GameV2::of(self.start)?,
            earlier,
            log: InputLog::of(
                &self.moves[earlier.parts as usize * MOVES_IN_A_PART..],
                self.last_steps,
            ),
        };
        let writer = SectionWriter::new(FileKind::Save);
        Some(
            writer
                .section(&StoredSummary::of(&self.summary))
                .section(&name)
                .section(&stored)
                .section(&more)
                .finish(),
        )
    }
}

/// A file that belongs beside its save.
pub struct SavePart {
    pub file_name: String,
    pub bytes: Vec<u8>,
}

/// Encodes one game again and again as it grows.
#[derive(Default)]
pub struct SaveEncoder {
    /// One for each part so far.
    links: Vec<PartLink>,
}

impl SaveEncoder {
    /// Gives the new parts, and the save unless the game has ended. The first `unchanged` moves are
    /// as they were at the last call.
    pub fn encode(
        &mut self,
        view: &SaveView,
        unchanged: usize,
    ) -> (Vec<SavePart>, Option<Vec<u8>>) {
        self.links.truncate(unchanged.min(view.moves.len()) / MOVES_IN_A_PART);
        let (mut last, mut parts) = (self.links.last().copied().unwrap_or_default(), Vec::new());
        for moves in view.moves.chunks_exact(MOVES_IN_A_PART).skip(self.links.len()) {
            let part = (last, InputLog::of(moves, &[]));
            let bytes = SectionWriter::new(FileKind::Part).section(&part).finish();
            last = PartLink { parts: last.parts + 1, checksum: crc32fast::hash(&bytes) };
            self.links.push(last);
            parts.push(SavePart { file_name: last.file_name(), bytes });
        }
        (parts, view.encode("", last))
    }
}

/// A save that has been read and checked. Its replay needs its parts, which are added last first.
pub struct SaveFile {
    pub name: String,
    pub saved: SavedGame,
    start: Game,
    earlier: PartLink,
    logs: Vec<InputLog>,
}

impl SaveFile {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let mut reader = SectionReader::open(bytes, FileKind::Save)?;
        let (summary, name) = (StoredSummary::read(&mut reader)?, reader.section()?);
        match reader.version {
            1 => Self::open::<GameV1>(summary, name, reader.section()?, MoreCounters::default()),
            _ => Self::open::<GameV2>(summary, name, reader.section()?, reader.section()?),
        }
    }

    fn open<G: StoredGame>(
        summary: Summary,
        name: String,
        stored: StoredSave<G>,
        more: MoreCounters,
    ) -> Result<Self, FormatError> {
        let StoredSave { resumed, taken_over, earlier, .. } = stored;
        let MoreCounters { garbage_cleared, longest_chain, drought, longest_drought, burn, pieces } =
            more;
        let help = match stored.assist {
            StoredAssist::None => Assist::None,
            StoredAssist::Undo => Assist::Undo,
            StoredAssist::Hint => Assist::Hint,
        };
        let (keys, faults, attack, longest_combo, clears, pending_keys, steering) = stored.counters;
        let saved = SavedGame {
            summary,
            marks: RankFlags { seed: stored.seed.map(Seed), help, resumed, taken_over },
            game: stored.game.open()?,
            counters: Counters {
                keys,
                faults,
                attack,
                longest_combo,
                clears,
                pending_keys,
                steering,
                garbage_cleared,
                longest_chain,
                drought,
                longest_drought,
                burn,
                pieces,
            },
            replay: None,
        };
        Ok(Self { name, saved, start: stored.start.open()?, earlier, logs: vec![stored.log] })
    }

    /// The name of the file that `add_part` needs next.
    pub fn missing_part(&self) -> Option<String> {
        (self.earlier.parts > 0).then(|| self.earlier.file_name())
    }

    pub fn add_part(&mut self, bytes: &[u8]) -> Result<(), FormatError> {
        let (before, log): (PartLink, _) = SectionReader::open(bytes, FileKind::Part)?.section()?;
        let follows = before.parts.checked_add(1) == Some(self.earlier.parts);
        if !follows || crc32fast::hash(bytes) != self.earlier.checksum {
            return Err(Damage::WrongPart.into());
        }
        self.earlier = before;
        self.logs.push(log);
        Ok(())
    }

    /// Gives `saved` its replay, once no part is missing.
    pub fn join_parts(&mut self) -> Result<(), Damage> {
        let (mut moves, mut last_steps) = (Vec::new(), Vec::new());
        while let Some(log) = self.logs.pop() {
            last_steps = log.open(&mut moves)?;
        }
        let pieces = |game: &Game| game.position().tally.pieces as usize;
        if pieces(&self.start) + moves.len() != pieces(&self.saved.game) {
            return Err(Damage::MoveCount);
        }
        let (start, end) = (self.start.clone(), self.saved.game.now());
        self.saved.replay = Some(Replay { start, moves, last_steps, end });
        Ok(())
    }
}
