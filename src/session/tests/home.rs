//! A player's folder to save in.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use super::*;
use crate::formats::GameId;
use crate::store::{DataFolder, Profile, SaveEntry, SettingsFile};

pub(super) struct Home {
    pub(super) scratch: tempfile::TempDir,
    pub(super) folder: DataFolder,
}

impl Home {
    pub(super) fn new() -> Self {
        let scratch = tempfile::tempdir().unwrap();
        Self { folder: DataFolder::locate(Some(scratch.path())), scratch }
    }

    /// With so many, as the first release left them.
    pub(super) fn with_replays(count: usize) -> Self {
        let home = Self::new();
        fs::create_dir(home.path("replays")).unwrap();
        for id in 0..count as u64 {
            let name = format!("20260101-{id:06}-000-modern-dig-{}.replay", GameId(id));
            fs::write(home.path("replays").join(name), "").unwrap();
        }
        home
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub(super) fn profile(&self) -> Profile {
        let settings = SettingsFile::new(self.folder.clone()).load();
        Profile::open(self.folder.clone(), settings, Arc::new(|| ()))
    }
}

pub(super) fn resume(save: SaveEntry, profile: &Profile) -> Player {
    Player::of(Session::of_save(profile.saves.open(save).wait().unwrap()))
}
