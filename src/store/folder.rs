use std::path::{Path, PathBuf};

use directories::ProjectDirs;

/// Where the player's files are.
#[derive(Clone, Debug)]
pub struct DataFolder {
    data: PathBuf,
    config: PathBuf,
}

impl DataFolder {
    /// The chosen folder, or the system's usual ones, or with no home one in the working folder.
    /// They need not exist yet.
    pub fn locate(chosen: Option<&Path>) -> Self {
        match (chosen, ProjectDirs::from("", "", "minofall")) {
            (None, Some(usual)) => {
                Self { data: usual.data_dir().to_owned(), config: usual.config_dir().to_owned() }
            }
            _ => {
                let folder = chosen.unwrap_or(Path::new(".minofall"));
                Self { data: folder.to_owned(), config: folder.to_owned() }
            }
        }
    }

    pub fn path(&self) -> &Path {
        &self.data
    }

    pub fn skins(&self) -> PathBuf {
        self.data.join("skins")
    }

    /// For the settings.
    pub fn config(&self) -> &Path {
        &self.config
    }
}
