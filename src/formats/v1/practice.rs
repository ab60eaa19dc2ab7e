//! `mistakes.practice`: the games that have been reviewed, and the mistakes still to get right.

use crate::engine::Snapshot;
use crate::formats::envelope::{FileKind, SectionReader, SectionWriter};
use crate::formats::error::FormatError;
use crate::formats::game_id::{GameId, timestamp};
use crate::formats::saved_game::{Mistake, PracticeList};

const VERSION: u8 = 1;

/// Game, move, milliseconds since 1970, title and position.
type StoredMistake = (u64, u32, i64, String, Snapshot);

impl PracticeList {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let (reviewed, stored): (Vec<u64>, Vec<StoredMistake>) =
            SectionReader::open(bytes, FileKind::Practice)?.section()?;
        let open = |(game, place, date, title, snapshot): StoredMistake| {
            let id = (GameId(game), place);
            Ok(Mistake { id, date: timestamp(date)?, title, game: snapshot.open()? })
        };
        let mistakes = stored.into_iter().take(Self::MOST_MISTAKES).map(open);
        Ok(Self {
            reviewed: reviewed.into_iter().map(GameId).collect(),
            mistakes: mistakes.collect::<Result<_, FormatError>>()?,
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let stored = |Mistake { id: (GameId(id), place), date, title, game }: &Mistake| {
            Some((*id, *place, date.as_millisecond(), title.clone(), Snapshot::of(game)?))
        };
        let reviewed: Vec<u64> = self.reviewed.iter().map(|game| game.0).collect();
        let mistakes: Vec<StoredMistake> = self.mistakes.iter().filter_map(stored).collect();
        SectionWriter::new(FileKind::Practice, VERSION).section(&(reviewed, mistakes)).finish()
    }
}
