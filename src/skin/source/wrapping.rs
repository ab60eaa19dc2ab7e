//! Finds a skin inside the folders that it came in.

use super::file::SkinFile;
use crate::skin::naming::is_song_folder;
use crate::skin::role::{Role, is_named_as_audio};

/// Goes down through the folders that a skin is wrapped in, as zips often are.
pub fn unwrapped(
    mut entries: Vec<SkinFile>,
    assign_roles: impl Fn(&mut [SkinFile]),
) -> Vec<SkinFile> {
    while entries.iter().all(|entry| entry.role.is_none()) {
        let folder_of = |entry: &SkinFile| Some(entry.name.split_once('/')?.0.to_owned());
        let has_role_inside = |entry: &&SkinFile| {
            entry.name.match_indices('/').any(|(at, _)| Role::of(&entry.name[at + 1..]).is_some())
        };
        let mut folders: Vec<_> =
            entries.iter().filter(has_role_inside).filter_map(folder_of).collect();
        if folders.is_empty() {
            folders = entries.iter().filter_map(folder_of).collect();
        }
        let Some(only) =
            folders.first().filter(|&first| folders.iter().all(|other| other == first))
        else {
            break;
        };
        let inside = entries.iter().filter_map(|entry| {
            Some(entry.renamed(entry.name.strip_prefix(only.as_str())?.strip_prefix('/')?.into()))
        });
        let inside: Vec<_> = inside.collect();
        // A picture up here is the skin, unless the folder has more to offer.
        if entries.iter().any(SkinFile::is_loose_picture)
            && inside.iter().all(|entry| entry.role.is_none())
        {
            break;
        }
        // A folder of sounds or songs may be only a part of the skin.
        let leaves_out_audio = || {
            let mut whole = entries.clone();
            assign_roles(&mut whole);
            whole
                .iter()
                .any(|entry| entry.role.is_some() && folder_of(entry).as_ref() != Some(only))
        };
        if inside.iter().all(|entry| entry.role.is_none_or(Role::is_audio))
            && (is_song_folder(only) && inside.iter().any(|entry| is_named_as_audio(&entry.name))
                || inside.len() < entries.len() && leaves_out_audio())
        {
            break;
        }
        entries = inside;
    }
    entries
}
