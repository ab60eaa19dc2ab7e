//! `reviews.json`: how the player's reviews have gone.

use std::path::PathBuf;

use super::backup;
use super::fault::{Fault, Faults, WriteTarget};
use super::file_queue::FileQueue;
use super::folder::DataFolder;
use super::pending::Pending;
use crate::formats::{LoggedReview, ReviewLog, Settings};

#[derive(Clone)]
pub struct ReviewFile {
    folder: DataFolder,
}

impl ReviewFile {
    pub fn new(folder: &DataFolder) -> Self {
        Self { folder: folder.clone() }
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("reviews.json")
    }

    fn load(&self, faults: &mut Vec<Fault>) -> ReviewLog {
        let log = backup::parse_or_default(&self.path(), faults, ReviewLog::from_bytes);
        faults.note(log).unwrap_or_default()
    }

    /// What the player may be called in an imported match.
    pub fn own_names(&self, settings: &Settings, faults: &mut Vec<Fault>) -> Vec<String> {
        self.load(faults).own_names.into_iter().chain(settings.versus.name.clone()).collect()
    }
}

#[derive(Clone)]
pub struct ReviewStore {
    file: ReviewFile,
    queue: FileQueue,
}

impl ReviewStore {
    pub(super) fn new(folder: &DataFolder, queue: &FileQueue) -> Self {
        Self { file: ReviewFile::new(folder), queue: queue.clone() }
    }

    pub fn log(&self) -> Pending<ReviewLog> {
        let file = self.file.clone();
        self.queue.run(move |faults| file.load(faults))
    }

    pub fn own_names(&self, settings: &Settings) -> Pending<Vec<String>> {
        let (file, settings) = (self.file.clone(), settings.clone());
        self.queue.run(move |faults| file.own_names(&settings, faults))
    }

    pub fn add(&self, review: LoggedReview) {
        self.change(move |log| log.add(review));
    }

    pub fn claim(&self, name: String, opponent: String) {
        self.change(move |log| log.claim(&name, &opponent));
    }

    fn change(&self, change: impl Fn(&mut ReviewLog) + Send + 'static) {
        self.queue.change(
            WriteTarget::Reviews,
            &self.file.folder,
            self.file.path(),
            (ReviewLog::from_bytes, ReviewLog::to_bytes),
            change,
        );
    }
}
