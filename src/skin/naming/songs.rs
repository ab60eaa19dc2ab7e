//! Finds the songs among a skin's files.

use std::time::Duration;

use super::file_name::{FileName, is_sound_folder};
use crate::skin::audio::sound_file::LONGEST_EFFECT;
use crate::skin::audio::track::Track;
use crate::skin::role::Role;

/// Among other songs, a file that is named as a sound is a song if it is longer than this.
const SHORTEST_SONG: Duration = Duration::from_secs(10);
const PULSE: Role = Role::Track(Track::Danger);

type Length<'a> = &'a dyn Fn(usize) -> Option<Duration>;

/// Makes every audio file a song if the files are nothing but songs, and says whether they are.
pub fn assign_collection(files: &mut [FileName], length: Length) -> bool {
    if files.iter().any(|file| file.is_in_song_folder() || is_part_of_a_skin(file)) {
        return false;
    }
    let audio: Vec<_> = (0..files.len()).filter(|&index| files[index].is_audio).collect();
    let is_doubtful = |index: &usize| {
        let file = &files[*index];
        let is_misspelt = || Role::probably_meant(file.path).is_some_and(Role::is_effect);
        file.is_named_as_sound() || (audio.len() == 1 && is_misspelt())
    };
    let doubtful: Vec<_> = audio.iter().copied().filter(is_doubtful).collect();
    let has_songs = doubtful.len() < audio.len();
    let is_song = |index| match length(index) {
        Some(length) => length > if has_songs { SHORTEST_SONG } else { LONGEST_EFFECT },
        None => has_songs,
    };
    let mut pulse = None;
    for index in doubtful.into_iter().filter(|&index| !is_song(index)) {
        // A skin's `music` folder may be dropped by itself.
        if !has_songs || files[index].stem != Track::Danger.to_string() {
            return false;
        }
        pulse = Some(index);
    }
    for index in audio {
        files[index].role = Some(if pulse == Some(index) { PULSE } else { Role::Song });
    }
    true
}

/// However many folders the skin is wrapped in.
fn is_part_of_a_skin(file: &FileName) -> bool {
    let inner = file.path.match_indices('/').map(|(at, _)| &file.path[at + 1..]);
    let mut roles = inner.filter_map(Role::of).chain(file.role);
    roles.any(|role| !(role.is_effect() && file.is_audio))
        || file.folder.split('/').any(is_sound_folder)
}

/// Numbered pieces give way only to more songs than they, or join an album that counts past them.
pub fn assign_music_folder(files: &mut [FileName], length: Length) {
    let is_numbered = |file: &FileName| matches!(file.role, Some(Role::Track(Track::Numbered(_))));
    let (mut songs, mut counts_on) = (0, false);
    for file in files.iter_mut().filter(|file| file.is_audio && file.role.is_none()) {
        if file.is_in_song_folder() {
            (file.role, songs) = (Some(Role::Song), songs + 1);
            counts_on |= file.stem.parse() == Ok(Track::MAX_NUMBER + 1);
        }
    }
    if !counts_on && songs <= files.iter().filter(|file| is_numbered(file)).count() {
        return;
    }
    for (index, file) in files.iter_mut().enumerate() {
        let is_long = || length(index).is_some_and(|length| length > LONGEST_EFFECT);
        if is_numbered(file) || (file.role == Some(PULSE) && is_long()) {
            file.role = Some(Role::Song);
        }
    }
}
