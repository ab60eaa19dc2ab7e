//! `mistakes.practice`: the mistakes that reviews found, until the player gets them right.

use std::path::PathBuf;

use super::backup;

use super::fault::{Faults, WriteTarget};
use super::file_queue::FileQueue;
use super::folder::DataFolder;
use super::pending::Pending;
use crate::formats::{GameId, Mistake, MistakeId, PracticeList};

#[derive(Clone)]
pub struct PracticeStore {
    folder: DataFolder,
    queue: FileQueue,
}

impl PracticeStore {
    pub(super) fn new(folder: &DataFolder, queue: &FileQueue) -> Self {
        Self { folder: folder.clone(), queue: queue.clone() }
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("mistakes.practice")
    }

    /// The longest waiting first.
    pub fn mistakes(&self) -> Pending<Vec<Mistake>> {
        let path = self.path();
        self.queue.run(move |faults| {
            let list = backup::parse_or_default(&path, faults, PracticeList::from_bytes);
            faults.note(list).unwrap_or_default().mistakes
        })
    }

    /// Takes one game's, unless it has been reviewed before.
    pub fn add(&self, mistakes: Vec<Mistake>) {
        if !mistakes.is_empty() {
            self.change(move |list| list.add(&mistakes));
        }
    }

    /// For a match whose other side turns out to be the player's.
    pub fn forget_game(&self, game: GameId) {
        self.change(move |list| list.forget_game(game));
    }

    /// For one that the player has got right, or does not want.
    pub fn remove(&self, id: MistakeId) {
        self.change(move |list| _ = list.remove(id));
    }

    /// For one to try again after the others.
    pub fn put_last(&self, id: MistakeId) {
        self.change(move |list| list.put_last(id));
    }

    fn change(&self, change: impl Fn(&mut PracticeList) + Send + 'static) {
        self.queue.change(
            WriteTarget::Practice,
            &self.folder,
            self.path(),
            (PracticeList::from_bytes, PracticeList::to_bytes),
            change,
        );
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::sync::Arc;

    use jiff::Timestamp;

    use super::*;
    use crate::engine::{Game, Goal, Handling, Level, Position, RuleSetName, Seed, Snapshot};
    use crate::store::Fault;

    fn mistake(game: u64, place: u32) -> Mistake {
        let position =
            Position::new(RuleSetName::MODERN.latest(), Goal::Garbage(18), Level(1), Seed(game));
        let played = Game::new(position, Handling::default()).with_buttons_up();
        Mistake {
            id: (GameId(game), place),
            date: Timestamp::UNIX_EPOCH,
            title: "Modern dig".into(),
            game: played,
        }
    }

    #[test]
    fn what_was_learnt_stays_away_and_damage_loses_only_the_last_change() {
        let (folder, (queue, _thread)) =
            (tempfile::tempdir().unwrap(), FileQueue::spawn(Arc::new(|| ())));
        let practice = PracticeStore::new(&DataFolder::locate(Some(folder.path())), &queue);
        practice.add(vec![mistake(1, 4), mistake(1, 9)]);
        practice.remove((GameId(1), 4));
        practice.add(vec![mistake(1, 4), mistake(1, 9)]);
        practice.add(vec![mistake(2, 0)]);
        assert_eq!(practice.mistakes().wait(), [mistake(1, 9), mistake(2, 0)]);

        fs::remove_file(practice.path()).unwrap();
        fs::write(practice.path(), "MINODRIL").unwrap();
        assert_eq!(practice.mistakes().wait(), [mistake(1, 9)]);
        let [fault @ Fault::SetAsideForBackup { .. }] = &queue.take_faults()[..] else { panic!() };
        assert!(fault.to_string().contains("mistakes.practice is damaged"));
    }

    #[test]
    fn a_mistake_that_is_made_again_goes_to_the_back() {
        let (folder, (queue, _thread)) =
            (tempfile::tempdir().unwrap(), FileQueue::spawn(Arc::new(|| ())));
        let practice = PracticeStore::new(&DataFolder::locate(Some(folder.path())), &queue);
        practice.add(vec![mistake(1, 2), mistake(1, 3)]);
        practice.put_last((GameId(1), 2));
        assert_eq!(practice.mistakes().wait(), [mistake(1, 3), mistake(1, 2)]);

        practice.forget_game(GameId(1));
        practice.add(vec![mistake(1, 7)]);
        assert_eq!(practice.mistakes().wait(), [mistake(1, 7)]);
    }

    #[test]
    fn version_2_opens_whole() {
        let bytes = include_bytes!("../../tests/fixtures/games-v2/data/mistakes.practice");
        let list = PracticeList::from_bytes(bytes).unwrap();
        assert_eq!(list.mistakes[0].game.position().rules, RuleSetName::LEAGUE.original());
        assert_eq!(list.to_bytes(), bytes);
    }

    #[test]
    fn version_1_opens_whole() {
        let bytes = include_bytes!("../../tests/fixtures/mistakes-v1.practice");
        let list = PracticeList::from_bytes(bytes).unwrap();
        assert_eq!(list.reviewed, [GameId(1), GameId(2)]);
        let as_released = |mistake: Mistake| Mistake {
            game: Snapshot::of(&mistake.game).unwrap().open().unwrap(),
            ..mistake
        };
        assert_eq!(list.mistakes, [mistake(1, 9), mistake(2, 0)].map(as_released));
        assert_eq!(PracticeList::from_bytes(&list.to_bytes()).unwrap().mistakes, list.mistakes);
    }
}
