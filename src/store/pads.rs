//! `gamecontrollerdb.txt`: what the buttons of a pad are, a line for each, in SDL's format.

use std::path::PathBuf;

use super::disk;
use super::error::StoreError;
use super::fault::WriteTarget;
use super::file_queue::FileQueue;
use super::folder::DataFolder;
use crate::formats::decode_text;

/// The community's list of every pad is about half a megabyte.
const MAX_MEGABYTES: u64 = 8;

#[derive(Clone)]
pub struct PadFile {
    folder: DataFolder,
}

impl PadFile {
    pub fn new(folder: &DataFolder) -> Self {
        Self { folder: folder.clone() }
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path().join("gamecontrollerdb.txt")
    }

    pub fn read(&self) -> Result<String, StoreError> {
        if !disk::is_there(&self.path()) {
            return Ok(String::new());
        }
        disk::parse_limited(&self.path(), MAX_MEGABYTES, |bytes| Ok(decode_text(bytes)?))
    }

    /// At the end, where it overrules any other line for that pad.
    fn add(&self, mapping: &str) -> Result<(), StoreError> {
        let _lock = disk::lock(self.folder.path())?;
        let text: String =
            self.read()?.lines().chain([mapping]).flat_map(|line| [line, "\n"]).collect();
        disk::write_limited(&self.path(), text.as_bytes(), MAX_MEGABYTES)
    }
}

#[derive(Clone)]
pub struct PadStore {
    file: PadFile,
    queue: FileQueue,
}

impl PadStore {
    pub(super) fn new(folder: &DataFolder, queue: &FileQueue) -> Self {
        Self { file: PadFile::new(folder), queue: queue.clone() }
    }

    pub fn add_mapping(&self, mapping: String) {
        let file = self.file.clone();
        self.queue.write(WriteTarget::Pads, move |_| file.add(&mapping));
    }
}
