//! The JSON files that the game keeps. Each is an object with a version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::{Damage, FormatError};
use super::text::decode_text;

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// Refuses a version after `newest`.
pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8], newest: u64) -> Result<T, FormatError> {
    let text = decode_text(bytes)?;
    let damage = |error: serde_json::Error| {
        log::debug!("{error}");
        Damage::Json { line: error.line(), column: error.column() }
    };
    match serde_json::from_str(&text).map_err(damage)? {
        Versioned { version } if version > newest => Err(FormatError::NewerVersion(version)),
        _ => Ok(serde_json::from_str(&text).map_err(damage)?),
    }
}

pub fn to_bytes(content: &impl Serialize) -> Vec<u8> {
    // Writing to memory fails only for types that these files do not have.
    serde_json::to_vec(content).unwrap_or_default()
}
