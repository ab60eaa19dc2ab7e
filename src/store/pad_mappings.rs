//! `gamecontrollerdb.txt`: what the buttons of a pad are, a line for each, in SDL's format.

use std::path::PathBuf;

use super::disk::{self, StoreError};
use super::folder::DataFolder;

/// The community's list of every pad is about half a megabyte.
const MAX_MEGABYTES: u64 = 8;

#[derive(Clone)]
pub struct PadMappings {
    folder: DataFolder,
}

impl PadMappings {
    pub fn new(folder: &DataFolder) -> Self {
        Self { folder: folder.clone() }
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path().join("gamecontrollerdb.txt")
    }

    pub fn read(&self) -> Result<String, StoreError> {
        Ok(disk::read_text_if_present(&self.path(), MAX_MEGABYTES)?.unwrap_or_default())
    }

    /// At the end, where it overrules any other line for that pad.
    pub fn add(&self, mapping: &str) -> Result<(), StoreError> {
        let _lock = disk::lock(self.folder.path())?;
        let text: String =
            self.read()?.lines().chain([mapping]).flat_map(|line| [line, "\n"]).collect();
        disk::write_limited(&self.path(), text.as_bytes(), MAX_MEGABYTES)
    }
}
