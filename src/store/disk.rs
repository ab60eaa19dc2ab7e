//! The one way that files are read and written: bounded, and atomic and synced.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

use super::blocking::assert_may_block;
use super::error::{DiskError, StoreError};
use crate::formats::{
    Damage, FormatError, decode_text, file_stem_of, has_extension, is_a_device_name,
};

/// Of a file that only the game writes.
pub const MAX_MEGABYTES: u64 = 16;

/// Between tries: on Windows a file cannot be replaced while a virus scanner or an indexer has it open.
const PAUSE_MILLIS: &[u64] = if cfg!(windows) { &[10, 30, 100, 300] } else { &[] };

/// Opens a regular file of at most `megabytes`. A pipe or a device could block for ever.
pub fn open_limited(path: &Path, megabytes: u64) -> Result<File, DiskError> {
    assert_may_block();
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(DiskError::NotAFile);
    }
    if metadata.len() > megabytes << 20 {
        return Err(DiskError::TooLarge { megabytes });
    }
    Ok(File::open(path)?)
}

pub fn read_limited(path: &Path, megabytes: u64) -> Result<Vec<u8>, DiskError> {
    let (file, limit) = (open_limited(path, megabytes)?, megabytes << 20);
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit) as usize);
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a file that a person typed.
pub fn read_text(path: &Path, megabytes: u64) -> Result<String, StoreError> {
    let text = read_limited(path, megabytes).and_then(|bytes| Ok(decode_text(&bytes)?));
    text.map_err(|cause| StoreError::unreadable(path, cause))
}

/// Reads a file of ours, which is past its limit only if something has damaged it.
pub fn parse_limited<T>(
    path: &Path,
    megabytes: u64,
    parse: impl FnOnce(&[u8]) -> Result<T, FormatError>,
) -> Result<T, StoreError> {
    let parsed = match read_limited(path, megabytes) {
        Ok(bytes) => parse(&bytes),
        Err(DiskError::TooLarge { megabytes }) => Err(Damage::TooLarge { megabytes }.into()),
        Err(cause) => return Err(StoreError::unreadable(path, cause)),
    };
    parsed.map_err(|error| StoreError::in_content(path, error))
}

pub fn parse<T>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, FormatError>,
) -> Result<T, StoreError> {
    parse_limited(path, MAX_MEGABYTES, parse)
}

/// As `write`, but it refuses what would be too large to read again.
pub fn write_limited(path: &Path, bytes: &[u8], megabytes: u64) -> Result<(), StoreError> {
    if bytes.len() as u64 > megabytes << 20 {
        return Err(StoreError::unwritable(path, DiskError::TooLarge { megabytes }));
    }
    write(path, bytes)
}

/// Replaces the file whole, or leaves it as it was.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    assert_may_block();
    let attempt = || -> Result<(), DiskError> {
        path.parent().map_or(Ok(()), make_folder)?;
        // Through a link, as to a folder of dotfiles, rather than over it.
        let path = if path.is_symlink() { fs::canonicalize(path)? } else { path.to_owned() };
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        Ok(file.commit()?)
    };
    let mut outcome = attempt();
    let mut pauses = PAUSE_MILLIS.iter().copied().map(Duration::from_millis);
    while outcome.is_err()
        && let Some(pause) = pauses.next()
    {
        thread::sleep(pause);
        outcome = attempt();
    }
    outcome.map_err(|cause| StoreError::unwritable(path, cause))
}

fn make_folder(folder: &Path) -> Result<(), DiskError> {
    fs::create_dir_all(folder).map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => DiskError::FileInPlaceOfFolder,
        _ => cause.into(),
    })
}

/// The paths in a folder, which need not exist.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, StoreError> {
    assert_may_block();
    match fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
    {
        Err(cause) if is_absence(&cause) => Ok(Vec::new()),
        listed => listed.map_err(|cause| StoreError::unreadable(folder, cause)),
    }
}

/// False only if it is certainly not: a link to a drive that is away is there, and unreadable.
pub fn is_there(path: &Path) -> bool {
    assert_may_block();
    !path.symlink_metadata().is_err_and(|cause| is_absence(&cause))
}

/// The usual TOML file in a folder for a thing of this name, and the first like it that is free.
/// `kind` goes before a name that no file can have.
pub fn free_place(
    folder: &Path,
    name: &str,
    kind: &str,
    is_taken: impl Fn(&Path) -> bool,
) -> (PathBuf, PathBuf) {
    let mut stem = file_stem_of(&name.to_lowercase(), 50);
    // skin.toml is always a skin's.
    if ["", "skin"].contains(&stem.as_str()) || is_a_device_name(&stem) {
        stem = format!("{kind}-{stem}").trim_end_matches('-').to_owned();
    }
    let place = |copy: u32| {
        folder.join(if copy == 1 { format!("{stem}.toml") } else { format!("{stem}-{copy}.toml") })
    };
    (place(1), (1..u32::MAX).map(place).find(|path| !is_taken(path)).unwrap_or_else(|| place(1)))
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Another copy of the game may have got there first.
pub fn remove(path: &Path) -> Result<(), StoreError> {
    assert_may_block();
    match if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) } {
        Err(cause) if cause.kind() != ErrorKind::NotFound => {
            Err(StoreError::unwritable(path, cause))
        }
        _ => Ok(()),
    }
}

/// For a file that cannot be read, and so cannot be copied. `to` must be free.
pub fn rename(from: &Path, to: &Path) -> Result<(), StoreError> {
    let moved = to.parent().map_or(Ok(()), make_folder).and_then(|()| Ok(fs::rename(from, to)?));
    moved.map_err(|cause| StoreError::unwritable(to, cause))
}

fn lock_file(folder: &Path) -> io::Result<File> {
    assert_may_block();
    File::options().create(true).append(true).read(true).open(folder.join(".lock"))
}

/// Makes the folder if need be, and keeps other copies of the game from changing its files
/// until the result is dropped.
pub fn lock(folder: &Path) -> Result<File, StoreError> {
    let attempt = || -> Result<File, DiskError> {
        make_folder(folder)?;
        let file = lock_file(folder)?;
        file.lock()?;
        Ok(file)
    };
    attempt().map_err(|cause| StoreError::unwritable(folder, cause))
}

/// Fails if another copy has the folder. One that cannot be written is nobody's, and has no lock.
pub fn try_lock(folder: &Path) -> Result<Option<File>, StoreError> {
    let Ok(file) = lock_file(folder) else { return Ok(None) };
    match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => Err(StoreError::InUse { path: folder.to_owned() }),
        locked => Ok(locked.ok().map(|()| file)),
    }
}

/// Fails as `write` would, and changes nothing.
pub fn check_writable(path: &Path) -> Result<(), StoreError> {
    AtomicWriteFile::open(path)
        .and_then(AtomicWriteFile::discard)
        .map_err(|cause| StoreError::unwritable(path, cause))
}

/// Of a file that a player makes. Notepad adds `.txt`, and editors keep hidden files beside an open one.
pub fn typed_stem(path: &Path, extension: &str) -> Option<String> {
    let bare = if has_extension(path, "txt") { path.with_extension("") } else { path.to_owned() };
    let stem = bare.file_stem()?.to_string_lossy();
    (has_extension(&bare, extension) && !stem.starts_with('.')).then(|| stem.into_owned())
}
