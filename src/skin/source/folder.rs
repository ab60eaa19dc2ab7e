//! A skin in a folder.

use std::path::Path;

use walkdir::WalkDir;

use super::file::{Content, MAX_ENTRIES, SkinFile, is_litter};
use crate::skin::error::SkinError;

/// Enough for a skin in two wrapping folders.
const DEPTH: usize = 4;

pub fn list(folder: &Path) -> Result<Vec<SkinFile>, SkinError> {
    let walk = WalkDir::new(folder).max_depth(DEPTH).follow_links(true).into_iter();
    let mut entries = Vec::new();
    for (count, found) in walk
        .filter_entry(|found| {
            found.depth() == 0 || !is_litter(&found.file_name().to_string_lossy())
        })
        .enumerate()
    {
        if count > MAX_ENTRIES {
            return Err(SkinError::TooManyFiles { limit: MAX_ENTRIES });
        }
        // A broken link is listed, so that reading it names it.
        let path = match &found {
            Ok(found) if found.file_type().is_dir() => continue,
            Ok(found) => found.path(),
            Err(error) => error
                .path()
                .filter(|_| error.depth() > 0)
                .ok_or_else(|| SkinError::library(error))?,
        };
        let parts: Vec<_> = path
            .strip_prefix(folder)
            .unwrap_or(path)
            .iter()
            .map(|part| part.to_string_lossy())
            .collect();
        entries.push(SkinFile::new(parts.join("/"), path.to_owned(), Content::Disk));
    }
    Ok(entries)
}
