//! `rules/`: the rule files that the player has installed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::disk;
use super::folder::DataFolder;
use crate::engine::{RuleSet, RuleSetName};
use crate::formats::{RulesChoice, custom_name, decode_text, parse_rule_file};

const MAX_MEGABYTES: u64 = 1;

/// Those that can be played, read once before the window opens.
pub struct RuleStore {
    installed: Vec<Arc<RuleSet>>,
}

impl RuleStore {
    pub(super) fn open(folder: &DataFolder) -> Self {
        let read = |path: &Path| {
            let text = decode_text(&disk::read_limited(path, MAX_MEGABYTES).ok()?).ok()?;
            parse_rule_file(&text, custom_name(&path.file_stem()?.to_string_lossy())?).ok()
        };
        let paths: Vec<PathBuf> = disk::list(&folder.path().join("rules")).unwrap_or_default();
        Self { installed: paths.iter().filter_map(|path| read(path)).collect() }
    }

    /// What a new game can be played by, in the order of the menus.
    pub fn all(&self) -> Vec<Arc<RuleSet>> {
        let built_in = RuleSetName::all().into_iter().map(RuleSetName::latest);
        built_in.chain(self.installed.iter().cloned()).collect()
    }

    /// Modern stands in for rules whose file has gone.
    pub fn find(&self, choice: RulesChoice) -> Arc<RuleSet> {
        let found = self.all().into_iter().find(|rules| choice == rules.id().into());
        found.unwrap_or_else(|| RuleSetName::MODERN.latest())
    }
}
