//! The mistakes that reviews found, until the player gets them right.

use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::envelope::{Kind, Reader, Writer};
use super::{GameId, timestamp};
use crate::engine::{Game, Snapshot};
use crate::store::disk::{self, StoreError};
use crate::store::folder::DataFolder;

/// Past these, the oldest go.
const MOST_DRILLS: usize = 1000;
const MOST_GAMES: usize = 20_000;

/// A position in which the player went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    /// Its game, and its place among that game's moves.
    pub id: (GameId, u32),
    pub date: Timestamp,
    /// What kind of game it was.
    pub title: String,
    pub game: Game,
}

/// In the order of the fields above, with the date in milliseconds since 1970. Format version 1.
type StoredDrill = (u64, u32, i64, String, Snapshot);

#[derive(Default)]
struct Contents {
    /// So that a second review does not bring back what has been learnt.
    reviewed: Vec<u64>,
    drills: Vec<Drill>,
}

impl Contents {
    fn read(path: &Path) -> Result<Self, StoreError> {
        let mut reader = Reader::open(path, Kind::Practice)?;
        let (reviewed, stored): (_, Vec<StoredDrill>) = reader.section()?;
        let open = |(game, place, date, title, snapshot): StoredDrill| {
            let date = timestamp(date).map_err(|cause| reader.damaged(cause))?;
            let opened = reader.game(&snapshot)?;
            Ok(Drill { id: (GameId(game), place), date, title, game: opened })
        };
        Ok(Self {
            reviewed,
            drills: stored.into_iter().take(MOST_DRILLS).map(open).collect::<Result<_, _>>()?,
        })
    }

    fn to_bytes(&self) -> Vec<u8> {
        let stored = |Drill { id, date, title, game }: &Drill| -> Option<StoredDrill> {
            Some((id.0.0, id.1, date.as_millisecond(), title.clone(), Snapshot::of(game)?))
        };
        let drills: Vec<_> = self.drills.iter().filter_map(stored).collect();
        Writer::new(Kind::Practice).section(&(&self.reviewed, drills)).finish()
    }
}

#[derive(Clone)]
pub struct Practice {
    folder: PathBuf,
}

impl Practice {
    pub fn new(folder: &DataFolder) -> Self {
        Self { folder: folder.path().to_owned() }
    }

    fn path(&self) -> PathBuf {
        self.folder.join("mistakes.practice")
    }

    fn contents(&self, faults: &mut Vec<String>) -> Result<Contents, StoreError> {
        Ok(disk::read_or_spare(&self.path(), Some(&self.folder), faults, Contents::read)?
            .unwrap_or_default())
    }

    /// The longest waiting first.
    pub fn drills(&self, faults: &mut Vec<String>) -> Result<Vec<Drill>, StoreError> {
        Ok(self.contents(faults)?.drills)
    }

    fn change(
        &self,
        faults: &mut Vec<String>,
        change: impl FnOnce(&mut Contents),
    ) -> Result<(), StoreError> {
        let _lock = disk::lock(&self.folder)?;
        let mut contents = self.contents(faults)?;
        change(&mut contents);
        disk::write_keeping_spare(&self.path(), &contents.to_bytes())
    }

    /// Takes one game's, unless it has been reviewed before.
    pub fn add(&self, new: Vec<Drill>, faults: &mut Vec<String>) -> Result<(), StoreError> {
        let Some(GameId(game)) = new.first().map(|drill| drill.id.0) else { return Ok(()) };
        self.change(faults, |Contents { reviewed, drills }| {
            if !reviewed.contains(&game) {
                reviewed.push(game);
                reviewed.drain(..reviewed.len().saturating_sub(MOST_GAMES));
                drills.extend(new);
                drills.drain(..drills.len().saturating_sub(MOST_DRILLS));
            }
        })
    }

    /// One that does not leave goes to the back.
    pub fn settle(
        &self,
        id: (GameId, u32),
        leaves: bool,
        faults: &mut Vec<String>,
    ) -> Result<(), StoreError> {
        self.change(faults, |Contents { drills, .. }| {
            let tried = drills.extract_if(.., |drill| drill.id == id).last();
            drills.extend(tried.filter(|_| !leaves));
        })
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::engine::{Goal, Handling, Level, Position, RuleSetName, Seed};

    fn drill(game: u64, place: u32) -> Drill {
        let position =
            Position::new(RuleSetName::MODERN.latest(), Goal::Garbage(18), Level(1), Seed(game));
        let played = Game::new(position, Handling::default()).with_buttons_up();
        Drill {
            id: (GameId(game), place),
            date: Timestamp::UNIX_EPOCH,
            title: "Modern dig".into(),
            game: played,
        }
    }

    #[test]
    fn what_was_learnt_stays_away_and_damage_loses_only_the_last_change() {
        let (folder, mut faults) = (tempfile::tempdir().unwrap(), Vec::new());
        let practice = Practice::new(&DataFolder::locate(Some(folder.path())));
        practice.add(vec![drill(1, 4), drill(1, 9)], &mut faults).unwrap();
        practice.settle((GameId(1), 4), true, &mut faults).unwrap();
        practice.add(vec![drill(1, 4), drill(1, 9)], &mut faults).unwrap();
        practice.add(vec![drill(2, 0)], &mut faults).unwrap();
        assert_eq!(practice.drills(&mut faults).unwrap(), [drill(1, 9), drill(2, 0)]);

        fs::remove_file(practice.path()).unwrap();
        fs::write(practice.path(), "MINODRIL").unwrap();
        assert_eq!(practice.drills(&mut faults).unwrap(), [drill(1, 9)]);
        assert!(matches!(&faults[..], [fault] if fault.contains("mistakes.practice is damaged")));
    }

    #[test]
    fn a_mistake_that_is_made_again_goes_to_the_back() {
        let (scratch, mut faults) = (tempfile::tempdir().unwrap(), Vec::new());
        let practice = Practice::new(&DataFolder::locate(Some(scratch.path())));
        practice.add(vec![drill(1, 2), drill(1, 3)], &mut faults).unwrap();
        practice.settle((GameId(1), 2), false, &mut faults).unwrap();
        assert_eq!(practice.drills(&mut faults).unwrap(), [drill(1, 3), drill(1, 2)]);
    }

    #[test]
    fn version_1_opens_whole() {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/mistakes-v1.practice");
        let Contents { reviewed, drills } = Contents::read(&path).unwrap();
        assert_eq!((reviewed, drills), (vec![1, 2], vec![drill(1, 9), drill(2, 0)]));
    }
}
