//! Hears of changes to a skin's files and to the settings. The system reports them, so nothing is
//! polled. Folders are watched rather than files, because editors replace a file to save it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use super::messages::Request;
use crate::store::{DataFolder, SettingsFile};

fn whole(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_default()
}

/// Sends a request for each change, until the result is dropped.
pub fn watch(
    skins: &[PathBuf],
    folder: &DataFolder,
    requests: Sender<Request>,
) -> notify::Result<RecommendedWatcher> {
    // If this fails there is nothing to watch, and the player is told when a save does.
    let _ = fs::create_dir_all(folder.config());
    let (mut skins, config) =
        (Vec::from_iter(skins.iter().map(|skin| whole(skin))), whole(folder.config()));
    skins.sort();
    skins.dedup();
    let (watched, settings) = (skins.clone(), config.join(SettingsFile::NAME));
    let on_event = move |event: notify::Result<notify::Event>| {
        let changes = event.iter().filter(|event| !matches!(event.kind, EventKind::Access(_)));
        for path in changes.flat_map(|event| &event.paths) {
            let request = match *path == settings {
                true => Some(Request::SettingsChanged),
                false => watched
                    .iter()
                    .any(|skin| path.starts_with(skin))
                    .then_some(Request::SkinChanged),
            };
            // The loader may be gone, and then nobody needs to know.
            let _ = request.map(|request| requests.send(request).is_ok());
        }
    };
    let mut watcher = notify::recommended_watcher(on_event)?;
    let parents = skins.iter().filter_map(|skin| skin.parent()).chain([config.as_path()]);
    let folders = skins.iter().map(PathBuf::as_path).filter(|skin| skin.is_dir());
    let shallow = parents.map(|path| (path, RecursiveMode::NonRecursive));
    for (path, mode) in shallow.chain(folders.map(|path| (path, RecursiveMode::Recursive))) {
        if let Err(error) = watcher.watch(path, mode) {
            log::debug!("{} is not watched: {error}", path.display());
        }
    }
    Ok(watcher)
}
