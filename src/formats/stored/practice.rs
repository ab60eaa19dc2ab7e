//! `mistakes.practice`: the games that have been reviewed, and the mistakes still to get right.

use super::game::{GameV1, GameV2, StoredGame};
use crate::formats::envelope::{FileKind, SectionReader, SectionWriter};
use crate::formats::error::FormatError;
use crate::formats::game_id::{GameId, timestamp};
use crate::formats::saved_game::{Mistake, PracticeList};

/// Game, move, milliseconds since 1970, title and position.
type StoredMistake<G> = (u64, u32, i64, String, G);

impl PracticeList {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let mut reader = SectionReader::open(bytes, FileKind::Practice)?;
        match reader.version {
            1 => Self::open::<GameV1>(reader.section()?),
            _ => Self::open::<GameV2>(reader.section()?),
        }
    }

    fn open<G: StoredGame>(
        (reviewed, stored): (Vec<u64>, Vec<StoredMistake<G>>),
    ) -> Result<Self, FormatError> {
        let open = |(game, place, date, title, snapshot): StoredMistake<G>| {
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
            Some((*id, *place, date.as_millisecond(), title.clone(), GameV2::of(game)?))
        };
        let reviewed: Vec<u64> = self.reviewed.iter().map(|game| game.0).collect();
        let mistakes: Vec<StoredMistake<GameV2>> =
            self.mistakes.iter().filter_map(stored).collect();
        SectionWriter::new(FileKind::Practice).section(&(reviewed, mistakes)).finish()
    }
}
