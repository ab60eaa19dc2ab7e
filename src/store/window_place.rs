//! `window.json`: where the window was left. It is apart from the settings, which people carry
//! from one machine to another.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::disk::StoreError;
use super::folder::DataFolder;
use super::json;

const VERSION: u64 = 1;

/// In the desktop's units. A maximized window has the place that it would go back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowPlace {
    pub x: i16,
    pub y: i16,
    pub width: u16,
    pub height: u16,
    pub maximized: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    #[serde(flatten)]
    place: WindowPlace,
}

fn path(folder: &DataFolder) -> PathBuf {
    folder.path().join("window.json")
}

impl WindowPlace {
    pub fn load(folder: &DataFolder) -> Result<Self, StoreError> {
        json::read(&path(folder), VERSION).map(|Stored { place, .. }| place)
    }

    pub fn save(self, folder: &DataFolder) -> Result<(), StoreError> {
        match Self::load(folder) {
            Ok(stored) if stored == self => Ok(()),
            Err(newer @ StoreError::Newer { .. }) => Err(newer),
            _ => json::write(&path(folder), &Stored { version: VERSION, place: self }),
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
