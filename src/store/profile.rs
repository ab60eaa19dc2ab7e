//! The player's files as a running game sees them: read once, changed in memory, and written
//! in the background.

use super::clerk::{Clerk, Waker};
use super::disk::StoreError;
use super::folder::DataFolder;
use super::records::{Record, Records, Standing};
use super::scores::ScoreFile;

pub struct Profile {
    records: Records,
    file: ScoreFile,
    clerk: Clerk,
}

fn scores_not_kept(error: StoreError) -> String {
    format!("Scores are not kept: {error}")
}

impl Profile {
    /// Always gives a profile to play with; what went wrong comes from `take_complaints`.
    pub fn open(folder: DataFolder, wake: Waker) -> Self {
        let (file, clerk) = (ScoreFile::new(folder), Clerk::hire(wake));
        let (records, loaded) = match file.load() {
            Ok(records) => (records, Ok(())),
            Err(error) => (Records::default(), Err(error)),
        };
        let checked = file.clone();
        clerk.assign(move || {
            loaded.and_then(|()| checked.check_writable()).map_err(scores_not_kept)
        });
        Self { records, file, clerk }
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn add_record(&mut self, record: Record) -> Option<Standing> {
        let standing = self.records.add(record.clone())?;
        let file = self.file.clone();
        self.clerk.assign(move || file.add(record).map_err(scores_not_kept));
        Some(standing)
    }

    pub fn take_complaints(&self) -> Vec<String> {
        self.clerk.take_complaints()
    }

    /// Waits until everything is on the disk.
    pub fn finish(&mut self) {
        self.clerk.finish();
    }
}
