//! The stores of one player's folder.

use super::error::StoreError;
use super::fault::Fault;
use super::file_queue::{FileQueue, FileThreadGuard};
use super::folder::DataFolder;
use super::pads::PadStore;
use super::pending::Waker;
use super::practice::PracticeStore;
use super::progress::ProgressStore;
use super::puzzles::PuzzleStore;
use super::replays::ReplayStore;
use super::reviews::ReviewStore;
use super::rules::RuleStore;
use super::saves::SaveStore;
use super::scores::ScoreStore;
use super::settings::SettingsStore;
use crate::formats::Settings;

/// A screen or a session takes only those that it needs. Settings, scores, progress and rules are held in memory;
/// the others are handles, and cheap to clone.
pub struct Profile {
    pub settings: SettingsStore,
    pub scores: ScoreStore,
    pub progress: ProgressStore,
    pub rules: RuleStore,
    pub saves: SaveStore,
    pub replays: ReplayStore,
    pub puzzles: PuzzleStore,
    pub practice: PracticeStore,
    pub reviews: ReviewStore,
    pub pads: PadStore,
    pub files: FileQueue,
    thread: FileThreadGuard,
}

impl Profile {
    /// Takes what `SettingsFile::load` gave, and always gives a profile to play with. What went
    /// wrong comes from `FileQueue::take_faults`.
    pub fn open(
        folder: DataFolder,
        settings: Result<(Settings, Vec<Fault>), StoreError>,
        wake: Waker,
    ) -> Self {
        let (files, thread) = FileQueue::spawn(wake);
        let settings = SettingsStore::new(&folder, settings, &files);
        let replays = ReplayStore::new(&folder, settings.prune_switch(), &files);
        let scores = ScoreStore::open(&folder, &files);
        Self {
            settings,
            progress: ProgressStore::open(&folder, scores.records(), &files),
            scores,
            rules: RuleStore::open(&folder, &files),
            saves: SaveStore::new(&folder, &replays, &files),
            replays,
            puzzles: PuzzleStore::new(&folder, &files),
            practice: PracticeStore::new(&folder, &files),
            reviews: ReviewStore::new(&folder, &files),
            pads: PadStore::new(&folder, &files),
            files,
            thread,
        }
    }

    /// Waits while every write gets its last try, as dropping it does.
    pub fn finish(&mut self) {
        self.thread.finish();
    }
}
