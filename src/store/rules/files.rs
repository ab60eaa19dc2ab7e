//! Rule files on the disk.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::RuleLoadError;
use crate::engine::{CustomName, RuleSet};
use crate::formats::{
    LONGEST_RULE_FILE, custom_name, is_meant_for_rules, name_line, parse_rule_file, rule_file_of,
};
use crate::store::disk;
use crate::store::error::StoreError;
use crate::store::folder::DataFolder;

const MAX_MEGABYTES: u64 = LONGEST_RULE_FILE as u64 >> 20;
/// They are all read before the window opens.
pub const MOST_RULE_FILES: usize = 200;

fn read_text(path: &Path) -> Result<String, StoreError> {
    disk::read_text(path, MAX_MEGABYTES)
}

fn stem(path: &Path) -> Option<String> {
    disk::typed_stem(path, "toml")
}

/// For a file that does not say.
fn name_by_file(path: &Path) -> CustomName {
    let stem = stem(path)
        .unwrap_or_else(|| path.file_stem().unwrap_or_default().to_string_lossy().into_owned());
    custom_name(&stem).unwrap_or(CustomName::new("?"))
}

fn parse(text: &str, path: &Path) -> Result<Arc<RuleSet>, RuleLoadError> {
    parse_rule_file(text, name_by_file(path)).map_err(|error| RuleLoadError::in_file(path, error))
}

/// Before a file is replaced or removed. Only what the editor wrote has no comments to lose.
fn keep_if_typed(path: &Path) -> Result<(), StoreError> {
    let is_ours =
        |text: String| parse(&text, path).is_ok_and(|rules| rule_file_of(&rules) == Some(text));
    if !disk::is_there(path) || read_text(path).is_ok_and(is_ours) {
        return Ok(());
    }
    let bytes = disk::read_limited(path, MAX_MEGABYTES)
        .map_err(|cause| StoreError::unreadable(path, cause))?;
    let mut spares = (1..=u32::MAX).map(|number| path.with_extension(format!("{number}.bak")));
    spares.find(|spare| !disk::is_there(spare)).map_or(Ok(()), |spare| disk::write(&spare, &bytes))
}

/// It reads the file, since a puzzle is TOML too.
pub fn is_rule_file(path: &Path) -> bool {
    stem(path).is_some_and(|stem| !stem.eq_ignore_ascii_case("skin"))
        && read_text(path).is_ok_and(|text| is_meant_for_rules(&text))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InstalledRules {
    pub path: PathBuf,
    pub rules: Result<Arc<RuleSet>, RuleLoadError>,
}

impl InstalledRules {
    /// None if it cannot be played.
    pub fn name(&self) -> Option<CustomName> {
        Some(self.rules.as_ref().ok()?.custom?.name)
    }
}

#[derive(Clone)]
pub struct RuleFiles {
    folder: PathBuf,
}

impl RuleFiles {
    pub fn new(folder: &DataFolder) -> Self {
        Self { folder: folder.path().join("rules") }
    }

    /// For what may be a name or a file, so that its fault is said of the right one.
    pub fn looks_like_a_path(text: &str) -> bool {
        text.contains(['.', '/', '\\']) || Path::new(text).exists()
    }

    /// Wherever it lies.
    pub fn load(path: &Path) -> Result<Arc<RuleSet>, RuleLoadError> {
        parse(&read_text(path)?, path)
    }

    /// By the names of their files. Those that cannot be played are among them.
    pub fn list(&self) -> Result<Vec<InstalledRules>, StoreError> {
        let mut paths = disk::list(&self.folder)?;
        paths.retain(|path| stem(path).is_some());
        paths.sort();
        let mut list: Vec<InstalledRules> = Vec::new();
        for path in paths.into_iter().take(MOST_RULE_FILES + 1) {
            let mut entry = InstalledRules { rules: Self::load(&path), path: path.clone() };
            if list.len() == MOST_RULE_FILES {
                entry.rules = Err(RuleLoadError::TooMany { path, limit: MOST_RULE_FILES });
            } else if let Some(other) =
                list.iter().find(|other| entry.name().is_some() && other.name() == entry.name())
            {
                entry.rules = Err(RuleLoadError::NameTaken { path, other: other.path.clone() });
            }
            list.push(entry);
        }
        Ok(list)
    }

    /// Copies a file in as it is, comments and all, in place of any rules of its name.
    pub fn install(&self, path: &Path) -> Result<Arc<RuleSet>, RuleLoadError> {
        let text = read_text(path)?;
        let rules = parse(&text, path)?;
        let name = rules.custom.map_or(name_by_file(path), |custom| custom.name);
        let list = self.list()?;
        if list.len() >= MOST_RULE_FILES && list.iter().all(|entry| entry.name() != Some(name)) {
            return Err(RuleLoadError::TooMany { path: path.to_owned(), limit: MOST_RULE_FILES });
        }
        let place = self.place_for(name, &list, disk::is_there);
        // The new file's name may differ from the one that named the rules.
        let keeps_name = parse(&text, &place).is_ok_and(|there| there == rules);
        Self::write(&place, &if keeps_name { text } else { name_line(name) + &text })?;
        Ok(rules)
    }

    pub(super) fn write(path: &Path, text: &str) -> Result<(), StoreError> {
        if read_text(path).is_ok_and(|held| held == text) {
            return Ok(());
        }
        keep_if_typed(path)?;
        disk::write(path, text.as_bytes())
    }

    pub(super) fn remove(path: &Path) -> Result<(), StoreError> {
        keep_if_typed(path)?;
        disk::remove(path)
    }

    /// The file of the rules of that name, or else a free one.
    pub(super) fn place_for(
        &self,
        name: CustomName,
        list: &[InstalledRules],
        is_taken: impl Fn(&Path) -> bool,
    ) -> PathBuf {
        if let Some(entry) = list.iter().find(|entry| entry.name() == Some(name)) {
            return entry.path.clone();
        }
        disk::free_place(&self.folder, name.as_str(), "rules", is_taken).1
    }
}
