//! A path inside a skin, taken apart, with the role that it has been given so far.

use crate::skin::audio::pack;
use crate::skin::role::{Role, is_named_as_audio, parts};

const SONG_FOLDERS: [&str; 2] = ["music", "songs"];
const SOUND_FOLDERS: [&str; 7] = ["sounds", "sound", "se", "sfx", "fx", "effect", "effects"];

pub fn is_song_folder(name: &str) -> bool {
    SONG_FOLDERS.contains(&name.to_lowercase().as_str())
}

pub fn is_sound_folder(name: &str) -> bool {
    SOUND_FOLDERS.contains(&name)
}

pub struct FileName<'a> {
    pub path: &'a str,
    /// This and the stem are in lower case.
    pub folder: String,
    pub stem: String,
    pub is_audio: bool,
    pub role: Option<Role>,
}

impl<'a> FileName<'a> {
    pub fn new(path: &'a str) -> Self {
        let (folder, stem) = parts(path);
        Self { path, folder, stem, is_audio: is_named_as_audio(path), role: Role::of(path) }
    }

    pub fn is_in_song_folder(&self) -> bool {
        self.folder.split('/').next().is_some_and(is_song_folder)
    }

    /// The sound that has this name in a skin of ours, whatever folder the file is in.
    pub fn as_our_sound(&self) -> Option<Role> {
        Role::of(self.path.rsplit('/').next()?).filter(|role| role.is_effect())
    }

    pub fn is_named_as_sound(&self) -> bool {
        self.as_our_sound().or_else(|| pack::role_of(&self.stem, &[])).is_some()
    }
}
