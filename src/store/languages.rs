//! The player's translations: a Fluent file for each, at the top of their folder.

use std::path::{Path, PathBuf};

use super::disk;
use super::error::StoreError;
use super::folder::DataFolder;
use crate::i18n::{LanguageTag, Languages, Message, ToMessage, Translation, TranslationError, msg};

const MAX_MEGABYTES: u64 = 1;
const MOST_FILES: usize = 100;

/// Why a whole file is not used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LanguageFileError {
    Store(StoreError),
    Name { path: PathBuf },
    Content { path: PathBuf, cause: TranslationError },
    Repeated { path: PathBuf, other: PathBuf },
    TooMany { folder: PathBuf },
}

impl ToMessage for LanguageFileError {
    fn to_message(&self) -> Message {
        match self {
            Self::Store(cause) => cause.to_message(),
            Self::Name { path } => msg!("language-file-name", path),
            Self::Content { path, cause } => msg!("with-cause", subject = path, cause),
            Self::Repeated { path, other } => msg!("language-file-repeated", path, other),
            Self::TooMany { folder } => {
                msg!("language-too-many", path = folder, limit = MOST_FILES)
            }
        }
    }
}

pub struct LanguageFiles {
    folder: PathBuf,
}

impl LanguageFiles {
    pub fn new(folder: &DataFolder) -> Self {
        Self { folder: folder.path().to_owned() }
    }

    /// In order of name. A folder that cannot be listed is reported by whatever first writes to it.
    fn paths(&self) -> Vec<PathBuf> {
        let mut paths = disk::list(&self.folder).unwrap_or_default();
        paths.retain(|path| stem(path).is_some());
        paths.sort();
        paths
    }

    /// The built-in languages and the player's. `system` is as `LanguageTag::of_system`.
    pub fn load(&self, system: Vec<LanguageTag>) -> (Languages, Vec<LanguageFileError>) {
        let (mut languages, mut errors) = (Languages::built_in(system), Vec::new());
        let paths = self.paths();
        if paths.len() > MOST_FILES {
            errors.push(LanguageFileError::TooMany { folder: self.folder.clone() });
        }
        for path in paths.into_iter().take(MOST_FILES) {
            match Self::read(&path) {
                Ok((tag, translation)) => match languages.file_of(&tag).map(Path::to_owned) {
                    Some(other) => errors.push(LanguageFileError::Repeated { path, other }),
                    None => languages.add(tag, path, translation),
                },
                Err(error) => errors.push(error),
            }
        }
        (languages, errors)
    }

    pub fn read(path: &Path) -> Result<(LanguageTag, Translation), LanguageFileError> {
        let text = disk::read_text(path, MAX_MEGABYTES).map_err(LanguageFileError::Store)?;
        let tag = stem(path).and_then(|stem| stem.parse().ok()).map(LanguageTag::normalized);
        let tag = tag.ok_or_else(|| LanguageFileError::Name { path: path.to_owned() })?;
        match Translation::read(&tag, &text) {
            Ok(translation) => Ok((tag, translation)),
            Err(cause) => Err(LanguageFileError::Content { path: path.to_owned(), cause }),
        }
    }
}

fn stem(path: &Path) -> Option<String> {
    Some(disk::typed_stem(path, "ftl")?.to_lowercase())
}
