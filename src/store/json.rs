//! The JSON files that the game keeps. Each is an object with a version.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::disk::{self, StoreError};

pub const MAX_MEGABYTES: u64 = 16;

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// Refuses a version after `newest`.
pub fn read<T: DeserializeOwned>(path: &Path, newest: u64) -> Result<T, StoreError> {
    let text = disk::read_text(path, MAX_MEGABYTES)?;
    let damaged = |error: serde_json::Error| {
        log::debug!("{}: {error}", path.display());
        StoreError::damaged(path, format!("line {}, column {}", error.line(), error.column()))
    };
    match serde_json::from_str(&text).map_err(damaged)? {
        Versioned { version } if version > newest => {
            Err(StoreError::Newer { path: path.to_owned(), version })
        }
        _ => serde_json::from_str(&text).map_err(damaged),
    }
}

pub fn to_bytes(content: &impl Serialize) -> Vec<u8> {
    // Writing to memory fails only for types that these files do not have.
    serde_json::to_vec(content).unwrap_or_default()
}

pub fn write(path: &Path, content: &impl Serialize) -> Result<(), StoreError> {
    disk::write_limited(path, &to_bytes(content), MAX_MEGABYTES)
}
