//! Finds the sound pack among a skin's files.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::file_name::{FileName, is_sound_folder};
use crate::skin::audio::pack;
use crate::skin::role::Role;

/// Files with fewer of another game's names than this may be a maker's leftovers.
const FEWEST_IN_A_PACK: usize = 3;

pub fn assign(files: &mut [FileName]) {
    let pack_folder = find_folder(files);
    let is_read = |file: &FileName| {
        let folder = folder_of(file);
        file.is_audio && (["", "sounds"].contains(&folder) || Some(folder) == pack_folder)
    };
    let set: Vec<_> = files.iter().filter(|file| is_read(file)).map(|file| &*file.stem).collect();
    let is_pack = count_foreign(&set) >= FEWEST_IN_A_PACK;
    let ours: Vec<_> = files.iter().filter_map(|file| file.role).collect();
    let is_wanted = |role: &Role| is_pack || !ours.iter().any(|own| own.plays_for(*role));
    let role_of = |file: &FileName| {
        let foreign = || pack::role_of(&file.stem, &set).filter(is_wanted);
        let read = is_read(file).then(|| foreign().or_else(|| file.as_our_sound())).flatten();
        let is_spare = is_pack && file.is_audio && !file.is_in_song_folder();
        read.or(file.role).or(is_spare.then_some(Role::SpareSound))
    };
    let roles: Vec<_> = files.iter().map(role_of).collect();
    files.iter_mut().zip(roles).for_each(|(file, role)| file.role = role);
}

/// A pack may keep the steps of its combo in a folder inside its own.
fn folder_of<'a>(file: &'a FileName) -> &'a str {
    match file.folder.rsplit_once('/').unwrap_or(("", &file.folder)) {
        (parent, "combo") => parent,
        _ => &file.folder,
    }
}

fn count_foreign(names: &[&str]) -> usize {
    names.iter().filter(|name| pack::role_of(name, &[]).is_some()).count()
}

/// Only one folder is read, so that the voices beside a game's effects are not mixed into them.
fn find_folder<'a>(files: &'a [FileName]) -> Option<&'a str> {
    let mut folders = BTreeMap::<_, Vec<_>>::new();
    for file in files.iter().filter(|file| file.is_audio && !file.is_in_song_folder()) {
        if file.is_named_as_sound() {
            folders.entry(folder_of(file)).or_default().push(&*file.stem);
        }
    }
    let may_be_pack = |(folder, names): &(&str, Vec<&str>)| {
        folder.rsplit('/').next().is_some_and(is_sound_folder)
            || count_foreign(names) >= FEWEST_IN_A_PACK
    };
    let rank = |(_, names): &(&str, Vec<&str>)| Reverse((count_foreign(names), names.len()));
    let others = folders.into_iter().filter(|(folder, _)| !["", "sounds"].contains(folder));
    others.filter(may_be_pack).min_by_key(rank).map(|found| found.0)
}
