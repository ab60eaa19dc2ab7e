//! The player's own rules, for the window.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::RuleLoadError;
use super::files::{InstalledRules, MOST_RULE_FILES, RuleFiles};
use crate::engine::{CustomName, RuleSet, RuleSetName};
use crate::formats::{RulesChoice, rule_file_of};
use crate::store::fault::WriteTarget;
use crate::store::file_queue::FileQueue;
use crate::store::folder::DataFolder;
use crate::store::pending::Pending;

/// It holds the list in memory, from before the window opens.
pub struct RuleStore {
    installed: Vec<InstalledRules>,
    files: RuleFiles,
    queue: FileQueue,
}

impl RuleStore {
    pub(in crate::store) fn open(folder: &DataFolder, queue: &FileQueue) -> Self {
        let files = RuleFiles::new(folder);
        // `refresh` says what is wrong.
        Self { installed: files.list().unwrap_or_default(), files, queue: queue.clone() }
    }

    /// Those that cannot be played are among them.
    pub fn installed(&self) -> &[InstalledRules] {
        &self.installed
    }

    /// Another file would not be read at the next start.
    pub fn is_full(&self) -> bool {
        self.installed.len() >= MOST_RULE_FILES
    }

    /// What a new game can be played by, in the order of the menus.
    pub fn all(&self) -> Vec<Arc<RuleSet>> {
        let built_in = RuleSetName::all().into_iter().map(RuleSetName::latest);
        built_in.chain(self.installed.iter().filter_map(|entry| entry.rules.clone().ok())).collect()
    }

    /// Modern stands in for rules whose file has gone.
    pub fn find(&self, choice: RulesChoice) -> Arc<RuleSet> {
        let found = self.all().into_iter().find(|rules| choice == rules.id().into());
        found.unwrap_or_else(|| RuleSetName::MODERN.latest())
    }

    /// Reads the folder again. The answer is for `accept`.
    pub fn refresh(&self) -> Pending<Option<Vec<InstalledRules>>> {
        let files = self.files.clone();
        self.queue.read(move |_| Ok(files.list()?))
    }

    pub fn accept(&mut self, installed: Vec<InstalledRules>) {
        self.installed = installed;
    }

    /// Copies a file into the folder. `refresh` then finds it.
    pub fn install(&self, path: PathBuf) -> Pending<Result<Arc<RuleSet>, RuleLoadError>> {
        let files = self.files.clone();
        self.queue.run(move |_| files.install(&path))
    }

    /// A player's own rules, in place of those that were called `replacing`, or that have their name.
    pub fn save(&mut self, rules: Arc<RuleSet>, replacing: Option<CustomName>) {
        let (Some(custom), Some(text)) = (rules.custom, rule_file_of(&rules)) else { return };
        let is_taken = |path: &_| self.installed.iter().any(|entry| entry.path == path);
        let path =
            self.files.place_for(replacing.unwrap_or(custom.name), &self.installed, is_taken);
        let namesake = self.installed.iter().find(|entry| entry.name() == Some(custom.name));
        if let Some(other) = namesake.map(|entry| entry.path.clone()).filter(|other| *other != path)
        {
            self.remove(&other);
        }
        self.installed.retain(|entry| entry.path != path);
        let place = self.installed.partition_point(|entry| entry.path < path);
        self.installed.insert(place, InstalledRules { path: path.clone(), rules: Ok(rules) });
        self.queue.write(WriteTarget::Rules, move |_| RuleFiles::write(&path, &text));
    }

    /// Their saves, replays and records stay.
    pub fn remove(&mut self, file: &Path) {
        for InstalledRules { path, .. } in self.installed.extract_if(.., |entry| entry.path == file)
        {
            self.queue.write(WriteTarget::Rules, move |_| RuleFiles::remove(&path));
        }
    }
}
