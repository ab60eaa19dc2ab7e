//! `window.json`: where the window was left.

use serde::{Deserialize, Serialize};

use crate::formats::error::FormatError;
use crate::formats::json;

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
struct StoredPlace {
    version: u64,
    #[serde(flatten)]
    place: WindowPlace,
}

impl WindowPlace {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        json::from_bytes(bytes, VERSION).map(|StoredPlace { place, .. }| place)
    }

    pub fn to_bytes(self) -> Vec<u8> {
        json::to_bytes(&StoredPlace { version: VERSION, place: self })
    }
}
