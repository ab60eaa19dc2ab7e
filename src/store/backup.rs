//! The last good copy of a file, kept beside it and used when the file is damaged.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{is_there, lock, parse, rename, write};
use super::error::StoreError;
use super::fault::Fault;
use super::folder::DataFolder;
use crate::formats::FormatError;

/// Where a file's last good copy is.
pub fn backup_of(path: &Path) -> PathBuf {
    with_suffix(path, ".bak")
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// As `write`, and what the file held becomes its backup.
pub fn write_keeping_backup(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    let backup = backup_of(path);
    if path.exists() {
        // A link needs no second write. A backup that cannot be made is no reason not to save.
        let _ = fs::remove_file(&backup);
        let _ = fs::hard_link(path, &backup).or_else(|_| fs::copy(path, &backup).map(drop));
    }
    write(path, bytes)
}

/// Parses a file or, if it is damaged or gone, its backup, and gives which; none if neither is
/// there. Damage is named in `faults`. With a folder to put it `aside` in, a damaged file is moved
/// there; without, it is an error unless the backup serves.
pub fn parse_or_backup<T>(
    path: &Path,
    aside: Option<&Path>,
    faults: &mut Vec<Fault>,
    from_bytes: fn(&[u8]) -> Result<T, FormatError>,
) -> Result<Option<(T, PathBuf)>, StoreError> {
    let mut damaged = Vec::new();
    for path in [path.to_owned(), backup_of(path)].into_iter().filter(|path| is_there(path)) {
        match parse(&path, from_bytes) {
            Ok(content) => {
                faults.extend(damaged.into_iter().map(|(damage, aside)| match aside {
                    Some(aside) => Fault::SetAsideForBackup { damage, aside },
                    None => Fault::BackupUsed(damage),
                }));
                return Ok(Some((content, path)));
            }
            Err(damage @ StoreError::Damaged { .. }) => {
                damaged.push((damage, aside.map(|folder| set_aside(&path, folder)).transpose()?));
            }
            Err(error) => return Err(error),
        }
    }
    for (damage, aside) in damaged {
        let Some(aside) = aside else { return Err(damage) };
        faults.push(Fault::SetAside { damage, aside });
    }
    Ok(None)
}

/// As `parse_or_backup`, for a file at the top of the player's folder that begins empty.
pub fn parse_or_default<T: Default>(
    path: &Path,
    faults: &mut Vec<Fault>,
    from_bytes: fn(&[u8]) -> Result<T, FormatError>,
) -> Result<T, StoreError> {
    let found = parse_or_backup(path, path.parent(), faults, from_bytes)?;
    Ok(found.map(|(content, _)| content).unwrap_or_default())
}

/// How a value is read, and how it is written.
pub type Codec<T> = (fn(&[u8]) -> Result<T, FormatError>, fn(&T) -> Vec<u8>);

/// Reads a file afresh and writes it back changed, so that two copies of the game lose nothing.
pub fn change<T: Default>(
    folder: &DataFolder,
    path: &Path,
    faults: &mut Vec<Fault>,
    (parse, to_bytes): Codec<T>,
    change: impl Fn(&mut T),
) -> Result<(), StoreError> {
    let _lock = lock(folder.path())?;
    let mut value = parse_or_default(path, faults, parse)?;
    change(&mut value);
    write_keeping_backup(path, &to_bytes(&value))
}

fn set_aside(path: &Path, folder: &Path) -> Result<PathBuf, StoreError> {
    let stem = folder.join(path.file_name().unwrap_or_default());
    let free = (1..)
        .map(|copy| with_suffix(&stem, &format!(".damaged-{copy}")))
        .find(|name| name.symlink_metadata().is_err())
        .unwrap_or_default();
    rename(path, &free).map(|()| free)
}
