//! How a skin restyles the game: `skin.toml`, and the pictures of the interface.

mod manifest;

pub(super) use self::manifest::{GhostColour, Manifest};
