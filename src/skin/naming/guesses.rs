//! Names that are not ours, but that people give their own files before they read the manual.

use super::file_name::FileName;
use crate::engine::Colour;
use crate::skin::audio::cue::Sound;
use crate::skin::role::{Role, is_named_as_picture, parts};

/// A file with our own name for the role comes before it.
pub fn guessed_role(path: &str) -> Option<Role> {
    let (folder, stem) = parts(path);
    match (folder.as_str(), stem.replace(['_', '-', ' '], "").as_str()) {
        ("" | "tiles", _) if is_named_as_picture(path) && stem.len() == 1 => {
            Some(Role::Tile(Colour::of(stem.parse().ok()?)))
        }
        ("" | "sounds", "lineclear") if FileName::new(path).is_audio => {
            Some(Role::Sound(Sound::Clear))
        }
        _ => None,
    }
}
