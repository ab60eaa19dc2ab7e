//! The one way that files are read and written: bounded, and atomic and synced.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

use super::text::decode_text;

/// Between tries: on Windows a file cannot be replaced while a virus scanner or an indexer has it open.
const PAUSE_MILLIS: &[u64] = if cfg!(windows) { &[10, 30, 100, 300] } else { &[] };

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("{} is damaged ({cause})", path.display())]
    Damaged { path: PathBuf, cause: String },
    #[error("{} is being played in another window", path.display())]
    InUse { path: PathBuf },
    #[error("{} is from a newer Minofall (format {version}) and is left as it is", path.display())]
    Newer { path: PathBuf, version: u64 },
    #[error("{} is played by rules from a newer Minofall and is left as it is", path.display())]
    NewerRules { path: PathBuf },
}

impl StoreError {
    pub(super) fn damaged(path: &Path, cause: impl ToString) -> Self {
        Self::Damaged { path: path.to_owned(), cause: cause.to_string() }
    }

    /// No file of ours is past its limit unless something has damaged it.
    pub(super) fn reading(path: &Path, cause: io::Error) -> Self {
        match cause.kind() {
            ErrorKind::FileTooLarge => Self::damaged(path, cause),
            _ => Self::Unreadable { path: path.to_owned(), cause },
        }
    }
}

/// Reads a regular file of at most `megabytes`. A pipe or a device could block for ever.
pub fn read_limited(path: &Path, megabytes: u64) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let limit = megabytes << 20;
    if metadata.len() > limit {
        return Err(too_large(megabytes));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn too_large(megabytes: u64) -> io::Error {
    io::Error::new(
        ErrorKind::FileTooLarge,
        format!("it is larger than the limit of {megabytes} MB"),
    )
}

pub fn read_text(path: &Path, megabytes: u64) -> Result<String, StoreError> {
    let bytes = read_limited(path, megabytes).map_err(|cause| StoreError::reading(path, cause))?;
    decode_text(&bytes).map_err(|cause| StoreError::damaged(path, cause))
}

/// As `read_text`, but a file that is not there yet is no error.
pub fn read_text_if_present(path: &Path, megabytes: u64) -> Result<Option<String>, StoreError> {
    is_there(path).then(|| read_text(path, megabytes)).transpose()
}

/// As `write`, but it refuses what would be too large to read again.
pub fn write_limited(path: &Path, bytes: &[u8], megabytes: u64) -> Result<(), StoreError> {
    if bytes.len() as u64 > megabytes << 20 {
        return Err(StoreError::Unwritable { path: path.to_owned(), cause: too_large(megabytes) });
    }
    write(path, bytes)
}

/// Replaces the file whole, or leaves it as it was.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    let attempt = || {
        path.parent().map_or(Ok(()), make_folder)?;
        // Through a link, as to a folder of dotfiles, rather than over it.
        let path = if path.is_symlink() { fs::canonicalize(path)? } else { path.to_owned() };
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    let mut outcome = attempt();
    let mut pauses = PAUSE_MILLIS.iter().copied().map(Duration::from_millis);
    while outcome.is_err()
        && let Some(pause) = pauses.next()
    {
        thread::sleep(pause);
        outcome = attempt();
    }
    outcome.map_err(|cause| StoreError::Unwritable { path: path.to_owned(), cause })
}

fn make_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder).map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => io::Error::other("a file is in the place of its folder"),
        _ => cause,
    })
}

/// The paths in a folder, which need not exist.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, StoreError> {
    match fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
    {
        Err(cause) if is_absence(&cause) => Ok(Vec::new()),
        listed => listed.map_err(|cause| StoreError::Unreadable { path: folder.to_owned(), cause }),
    }
}

/// False only if it is certainly not: a link to a drive that is away is there, and unreadable.
pub fn is_there(path: &Path) -> bool {
    !path.symlink_metadata().is_err_and(|cause| is_absence(&cause))
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Where a file's last good copy is.
pub fn spare_of(path: &Path) -> PathBuf {
    with_suffix(path, ".bak")
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// As `write`, and what the file held becomes its spare.
pub fn write_keeping_spare(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    let spare = spare_of(path);
    if path.exists() {
        // A link needs no second write. A spare that cannot be made is no reason not to save.
        let _ = fs::remove_file(&spare);
        let _ = fs::hard_link(path, &spare).or_else(|_| fs::copy(path, &spare).map(drop));
    }
    write(path, bytes)
}

/// Reads a file or, if it is damaged or gone, its spare; none if neither is there. Damage is
/// named in `faults`. With a folder to put it `aside` in, a damaged file is moved there;
/// without, it is an error unless the spare serves.
pub fn read_or_spare<T>(
    path: &Path,
    aside: Option<&Path>,
    faults: &mut Vec<String>,
    read: impl Fn(&Path) -> Result<T, StoreError>,
) -> Result<Option<T>, StoreError> {
    let (mut damage, mut first_error) = (Vec::new(), None);
    for path in [path.to_owned(), spare_of(path)].iter().filter(|path| is_there(path)) {
        match (read(path), aside) {
            (Ok(content), _) => {
                faults.extend(
                    damage.iter().map(|told| format!("{told}; its last good copy is used")),
                );
                return Ok(Some(content));
            }
            (Err(error @ StoreError::Damaged { .. }), Some(folder)) => damage.push(format!(
                "{error}, and is set aside as {}",
                set_aside(path, folder)?.display()
            )),
            (Err(error @ StoreError::Damaged { .. }), None) => {
                damage.push(error.to_string());
                first_error.get_or_insert(error);
            }
            (Err(error), _) => return Err(error),
        }
    }
    first_error.map_or(Ok(()), Err)?;
    faults.append(&mut damage);
    Ok(None)
}

/// Another copy of the game may have got there first.
pub fn remove(path: &Path) -> Result<(), StoreError> {
    match if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) } {
        Err(cause) if cause.kind() != ErrorKind::NotFound => {
            Err(StoreError::Unwritable { path: path.to_owned(), cause })
        }
        _ => Ok(()),
    }
}

fn set_aside(path: &Path, folder: &Path) -> Result<PathBuf, StoreError> {
    let stem = folder.join(path.file_name().unwrap_or_default());
    let free = (1..)
        .map(|copy| with_suffix(&stem, &format!(".damaged-{copy}")))
        .find(|name| name.symlink_metadata().is_err())
        .unwrap_or_default();
    fs::rename(path, &free)
        .map_err(|cause| StoreError::Unwritable { path: free.clone(), cause })?;
    Ok(free)
}

fn lock_file(folder: &Path) -> io::Result<File> {
    File::options().create(true).append(true).read(true).open(folder.join(".lock"))
}

/// Makes the folder if need be, and keeps other copies of the game from changing its files
/// until the result is dropped.
pub fn lock(folder: &Path) -> Result<File, StoreError> {
    let attempt = || {
        make_folder(folder)?;
        let file = lock_file(folder)?;
        file.lock().map(|()| file)
    };
    attempt().map_err(|cause| StoreError::Unwritable { path: folder.to_owned(), cause })
}

/// None if another copy has the folder. One that cannot be written is nobody's, and has no lock.
pub fn try_lock(folder: &Path) -> Option<Option<File>> {
    let Ok(file) = lock_file(folder) else { return Some(None) };
    match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => None,
        locked => Some(locked.ok().map(|()| file)),
    }
}

/// Fails as `write` would, and changes nothing.
pub fn check_writable(path: &Path) -> Result<(), StoreError> {
    AtomicWriteFile::open(path)
        .and_then(AtomicWriteFile::discard)
        .map_err(|cause| StoreError::Unwritable { path: path.to_owned(), cause })
}
