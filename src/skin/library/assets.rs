//! The `assets` folder: finding it, and saying why something that is in it does not show.

use std::env;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::formats::SkinMix;
use crate::i18n::{Message, msg};
use crate::skin::choice::SkinChoice;
use crate::skin::naming::guessed_role;
use crate::skin::pictures::sheet;
use crate::skin::role::{Role, parts};
use crate::skin::source::{SkinFile, Source};

/// Where it may be: beside the program, or in the working folder.
pub fn assets_folders() -> impl Iterator<Item = PathBuf> {
    let beside_program = env::current_exe().map(|program| program.with_file_name("assets"));
    beside_program.into_iter().chain([PathBuf::from("assets")])
}

/// Of two, one that the player has changed.
pub fn find() -> Option<Source> {
    let mut folders = Vec::from_iter(assets_folders().filter(|path| path.is_dir()));
    folders.dedup_by_key(|path| path.canonicalize().ok());
    let mut found = folders.iter().filter_map(|path| Source::open(path).ok()).filter(holds_a_skin);
    let (first, second) = (found.next()?, found.next());
    let is_changed = |source: &Source| source.own_entries().next().is_some();
    Some(second.filter(|second| !is_changed(&first) && is_changed(second)).unwrap_or(first))
}

/// Other projects have folders of that name too, so a stray picture does not make one a skin.
fn holds_a_skin(source: &Source) -> bool {
    source.entries().iter().any(|entry| match Role::of(&entry.name) {
        Some(_) => true,
        None if guessed_role(&entry.name).is_some() || parts(&entry.name).1 == "tile" => true,
        None if entry.name.contains('/') => entry.role.is_some(),
        None => source.read(entry).is_ok_and(|file| sheet::has_a_sheets_shape(&file)),
    })
}

/// A notice of a file that the player has put there since `since`, for a part that `mix` takes
/// from another skin.
pub fn hidden_by(mix: &SkinMix<SkinChoice>, since: Option<SystemTime>) -> Option<Message> {
    mix.skins().find(|&choice| *choice != SkinChoice::Assets)?;
    let source = find()?;
    let modified = |path: &Path| path.metadata().and_then(|metadata| metadata.modified()).ok();
    // A copy may keep its original's time, but its folder's time changes.
    let is_new =
        |entry: &SkinFile| entry.path.ancestors().take(2).any(|path| modified(path) > since);
    let is_hidden = |role: Role| *mix.of(role.part()) != SkinChoice::Assets;
    let hidden = source.entries().iter().find(|entry| {
        entry.role.or(entry.is_loose_picture().then_some(Role::Sheet)).is_some_and(is_hidden)
            && is_new(entry)
            && !source.is_stock(entry)
    })?;
    Some(msg!("skin-assets-hidden", path = hidden.path))
}
