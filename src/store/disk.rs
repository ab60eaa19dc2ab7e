//! The one way that files are read and written: bounded, and atomic and synced.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::folder::DataFolder;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("{} is damaged ({cause}) and is left as it is", path.display())]
    Damaged { path: PathBuf, cause: String },
    #[error("{} is from a newer Minofall (format {version}) and is left as it is", path.display())]
    Newer { path: PathBuf, version: u64 },
}

/// Reads a regular file of at most `megabytes`. A pipe or a device could block for ever.
pub fn read_limited(path: &Path, megabytes: u64) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let limit = megabytes << 20;
    if metadata.len() > limit {
        return Err(io::Error::other(format!("it is larger than the limit of {megabytes} MB")));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// As `read_limited`, but a file that is not there yet is no error.
pub fn read_if_present(path: &Path, megabytes: u64) -> Result<Option<Vec<u8>>, StoreError> {
    match read_limited(path, megabytes) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(cause) => Err(StoreError::Unreadable { path: path.to_owned(), cause }),
    }
}

/// Replaces the file whole, or leaves it as it was.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    let attempt = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        // Through a link, as to a folder of dotfiles, rather than over it.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    attempt().map_err(|cause| StoreError::Unwritable { path: path.to_owned(), cause })
}

/// Makes the folder if need be, and keeps other copies of the game from changing its files
/// until the result is dropped.
pub fn lock(folder: &DataFolder) -> Result<File, StoreError> {
    let attempt = || {
        fs::create_dir_all(folder.path())?;
        let file = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(folder.path().join(".lock"))?;
        file.lock()?;
        Ok(file)
    };
    attempt().map_err(|cause| StoreError::Unwritable { path: folder.path().to_owned(), cause })
}

/// Fails as `write` would, and changes nothing.
pub fn check_writable(path: &Path) -> Result<(), StoreError> {
    AtomicWriteFile::open(path)
        .and_then(AtomicWriteFile::discard)
        .map_err(|cause| StoreError::Unwritable { path: path.to_owned(), cause })
}
