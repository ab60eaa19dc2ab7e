//! The roles of a whole list of files. A pack's names and a song's depend on the files beside them.

mod file_name;
mod guesses;
mod packs;
mod songs;
#[cfg(test)]
mod tests;

use std::time::Duration;

use self::file_name::FileName;
use super::role::Role;

pub use self::file_name::is_song_folder;
pub use self::guesses::guessed_role;

/// `length` is that of the file at an index, if it states one. It is asked only of a file that is
/// named as a sound and may be a song.
pub fn roles_of(names: &[&str], length: impl Fn(usize) -> Option<Duration>) -> Vec<Option<Role>> {
    let mut files: Vec<_> = names.iter().copied().map(FileName::new).collect();
    if !songs::assign_collection(&mut files, &length) {
        songs::assign_music_folder(&mut files, &length);
        packs::assign(&mut files);
    }
    files.into_iter().map(|file| file.role.or_else(|| guessed_role(file.path))).collect()
}
