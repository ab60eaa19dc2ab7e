use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::disk::StoreError;

/// Where all the player's files are.
#[derive(Clone, Debug)]
pub struct DataFolder(PathBuf);

impl DataFolder {
    /// The chosen folder, or the system's usual one. It need not exist yet.
    pub fn locate(chosen: Option<&Path>) -> Result<Self, StoreError> {
        let usual = || ProjectDirs::from("", "", "minofall").map(|dirs| dirs.data_dir().to_owned());
        chosen.map(Path::to_owned).or_else(usual).map(Self).ok_or(StoreError::NoHome)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}
