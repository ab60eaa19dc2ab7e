//! A skin in a zip, read in place.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;

use zip::ZipArchive;

use super::file::{Content, MAX_ENTRIES, MAX_FILE_MEGABYTES, MAX_MEGABYTES, SkinFile, is_litter};
use crate::skin::error::{SkinError, ZipError};
use crate::store::DiskError;

pub fn is_zip(path: &Path) -> bool {
    let mut start = [0; 2];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && &start == b"PK"
}

fn damaged(error: impl std::fmt::Display) -> ZipError {
    ZipError::Damaged { detail: error.to_string() }
}

/// The count in the zip's closing record. The crate would read every entry before it said.
fn stated_entries(file: &mut File) -> io::Result<usize> {
    const LONGEST_RECORD: u64 = 22 + u16::MAX as u64;
    let mut tail = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(LONGEST_RECORD)))?;
    file.read_to_end(&mut tail)?;
    let record = tail.windows(12).rfind(|record| record.starts_with(b"PK\x05\x06"));
    Ok(record.map_or(0, |record| u16::from_le_bytes([record[10], record[11]]).into()))
}

fn open(path: &Path) -> Result<ZipArchive<BufReader<File>>, SkinError> {
    let mut file = File::open(path)?;
    if file.metadata().map_err(damaged)?.len() > MAX_MEGABYTES << 20 {
        return Err(ZipError::TooLarge { megabytes: MAX_MEGABYTES }.into());
    }
    let too_many = || ZipError::TooManyEntries { limit: MAX_ENTRIES }.into();
    if stated_entries(&mut file).map_err(damaged)? > MAX_ENTRIES {
        return Err(too_many());
    }
    Some(ZipArchive::new(BufReader::new(file)).map_err(damaged)?)
        .filter(|zip| zip.len() <= MAX_ENTRIES)
        .ok_or_else(too_many)
}

pub fn list(path: &Path) -> Result<Vec<SkinFile>, SkinError> {
    let (mut zip, mut entries, mut unpacked) = (open(path)?, Vec::new(), 0u64);
    let shared_path = Arc::<Path>::from(path);
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index).map_err(damaged)?;
        unpacked = unpacked.saturating_add(file.size());
        if unpacked > MAX_MEGABYTES << 20 {
            return Err(ZipError::UnpacksTooLarge { megabytes: MAX_MEGABYTES }.into());
        }
        let written = String::from_utf8_lossy(file.name_raw()).replace('\\', "/");
        let parts: Vec<_> = written.split('/').filter(|&part| part != ".").collect();
        // Litter includes "..", so no name that is kept leads out of the skin.
        if !file.is_symlink()
            && parts
                .iter()
                .all(|part| !part.is_empty() && !is_litter(part) && !part.contains([':', '\0']))
        {
            let name = parts.join("/");
            let content = Content::Zipped { zip: shared_path.clone(), index };
            entries.push(SkinFile::new(name.clone(), path.join(name), content));
        }
    }
    Ok(entries)
}

pub fn read(path: &Path, index: usize) -> Result<Vec<u8>, SkinError> {
    let mut zip = open(path)?;
    let file = zip
        .by_index(index)
        .map_err(|error| ZipError::CannotUnpack { detail: error.to_string() })?;
    let (stated, mut bytes) = (file.size(), Vec::new());
    if stated > MAX_FILE_MEGABYTES << 20 {
        return Err(DiskError::TooLarge { megabytes: MAX_FILE_MEGABYTES }.into());
    }
    file.take(stated + 1).read_to_end(&mut bytes).map_err(damaged)?;
    if bytes.len() as u64 == stated { Ok(bytes) } else { Err(ZipError::WrongSize.into()) }
}
