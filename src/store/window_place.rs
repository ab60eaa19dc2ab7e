//! `window.json`: where the window was left. It is apart from the settings, which people carry
//! from one machine to another.

use std::path::PathBuf;

use super::disk;
use super::error::StoreError;
use super::folder::DataFolder;
use crate::formats::WindowPlace;

fn path(folder: &DataFolder) -> PathBuf {
    folder.path().join("window.json")
}

impl WindowPlace {
    pub fn load(folder: &DataFolder) -> Result<Self, StoreError> {
        disk::parse(&path(folder), Self::from_bytes)
    }

    pub fn save(self, folder: &DataFolder) -> Result<(), StoreError> {
        match Self::load(folder) {
            Ok(stored) if stored == self => Ok(()),
            Err(newer @ StoreError::Newer { .. }) => Err(newer),
            _ => disk::write(&path(folder), &self.to_bytes()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole_and_a_newer_one_is_left_alone() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = DataFolder::locate(Some(scratch.path()));
        std::fs::write(path(&folder), include_str!("../../tests/fixtures/window-v1.json")).unwrap();
        let place = WindowPlace { x: 120, y: -40, width: 800, height: 600, maximized: true };
        assert_eq!(WindowPlace::load(&folder).unwrap(), place);
        std::fs::write(path(&folder), r#"{"version": 2}"#).unwrap();
        assert!(matches!(place.save(&folder), Err(StoreError::Newer { .. })));
    }
}
