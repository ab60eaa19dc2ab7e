//! Reads the settings out of their file. A bad value is named, and falls back alone.

use std::collections::HashMap;
use std::path::Path;

use toml_edit::Item;

use super::error::{BadSetting, SettingLineError, SettingsFault};
use super::fields::{self, SettingKey};
use super::values::Settings;
use crate::controls::{Action, Binding, Device, KeySet};
use crate::formats::text::plain_text;
use crate::formats::toml_file::{TomlFile, first_faults};

const LONGEST_SHOWN_KEY: usize = 60;
const PRUNING: &str = "prune_replays";

/// Names match in any letter case, and with `-` for `_`.
fn usual_name(written: &str) -> String {
    plain_text(written).trim().replace('-', "_").to_ascii_lowercase()
}

pub fn same_name(written: &str, usual: &str) -> bool {
    usual_name(written) == usual
}

/// Gives the settings, and a fault for each line that was not understood.
pub fn read(file: &TomlFile, path: &Path) -> (Settings, Vec<SettingsFault>) {
    let mut reader = SettingsReader {
        file,
        path,
        fields: HashMap::new(),
        settings: Settings::default(),
        faults: Vec::new(),
        unknown: Vec::new(),
        pruning: Pruning::Unmentioned,
        bound: Vec::new(),
        listed: Vec::new(),
    };
    SettingKey::all().for_each(|field| reader.fields.entry(field.key()).or_default().push(field));
    for (section, item) in file.document.iter().filter(|entry| !same_name(entry.0, "version")) {
        match item.as_table_like() {
            Some(table) => table.iter().for_each(|(key, item)| reader.read(section, key, item)),
            None => reader.read("", section, item),
        }
    }
    reader.name_unbound_actions();
    reader.finish()
}

/// What the file says of the one setting that deletes files.
#[derive(PartialEq)]
enum Pruning {
    Unmentioned,
    Read,
    Unreadable,
}

struct SettingsReader<'a> {
    file: &'a TomlFile,
    path: &'a Path,
    /// By their key, which several sections may have.
    fields: HashMap<String, Vec<SettingKey>>,
    settings: Settings,
    faults: Vec<SettingsFault>,
    unknown: Vec<SettingsFault>,
    pruning: Pruning,
    /// What the file has bound so far, and to which action's name.
    bound: Vec<(Binding, String)>,
    listed: Vec<Action>,
}

impl SettingsReader<'_> {
    fn finish(mut self) -> (Settings, Vec<SettingsFault>) {
        // An unknown key may be this one, mistyped.
        let is_in_doubt = self.pruning == Pruning::Unreadable
            || (self.pruning == Pruning::Unmentioned && !self.unknown.is_empty());
        self.faults.append(&mut self.unknown);
        let more = |count| SettingsFault::More { path: self.path.to_owned(), count };
        let mut faults = first_faults(self.faults, more);
        if is_in_doubt {
            self.settings.prune_replays = false;
            faults.push(SettingsFault::PruningOff);
        }
        (self.settings, faults)
    }

    /// Those that the file says nothing of, but whose every key it has given away.
    fn name_unbound_actions(&mut self) {
        // A file from the first release cannot know of the key for the target.
        let is_unlisted =
            |action: &Action| !self.listed.contains(action) && *action != Action::Target;
        for action in Action::ALL.into_iter().filter(is_unlisted) {
            if self.settings.bindings.of(action, Device::Keyboard).next().is_none() {
                self.faults.push(SettingsFault::Unbound { path: self.path.to_owned(), action });
            }
        }
    }

    fn read(&mut self, section: &str, key: &str, item: &Item) {
        let (path, line) = (self.path, self.file.line_of(item.span()));
        let here = |cause| SettingsFault::AtLine { path: path.to_owned(), line, cause };
        let (name, key) = (usual_name(key), String::from_iter(key.chars().take(LONGEST_SHOWN_KEY)));
        let Some(namesakes) = self.fields.get(&name) else {
            let meant = if name == "sdf" { "soft_drop".to_owned() } else { name + "_ms" };
            return match self.fields.contains_key(&meant) {
                true => self.faults.push(here(SettingLineError::NearMiss { key, meant })),
                false => self.unknown.push(here(SettingLineError::Unknown { key })),
            };
        };
        let field = namesakes.iter().copied().find(|field| same_name(section, field.section()));
        let outcome = match field {
            Some(field) => self.read_value(field, item, key),
            None => Err(SettingLineError::WrongSection { key, section: namesakes[0].section() }),
        };
        if name == PRUNING && self.pruning != Pruning::Unreadable {
            self.pruning = if outcome.is_ok() { Pruning::Read } else { Pruning::Unreadable };
        }
        self.faults.extend(outcome.unwrap_or_else(|fault| vec![fault]).into_iter().map(here));
    }

    /// A value that is read may still take bindings from an earlier line, which are given.
    fn read_value(
        &mut self,
        field: SettingKey,
        item: &Item,
        key: String,
    ) -> Result<Vec<SettingLineError>, SettingLineError> {
        let Some(value) = item.as_value() else { return Err(SettingLineError::NotAValue { key }) };
        let (name, mut taken) = (field.key(), Vec::new());
        if let Err(cause) = field.read(&mut self.settings, value) {
            let fault = if name == PRUNING {
                SettingLineError::Unusable
            } else {
                SettingLineError::DefaultUsed
            };
            return Err(fault(BadSetting { key, cause }));
        }
        if let SettingKey::Bindings(action, KeySet::Whole(device)) = field {
            self.listed.extend((device == Device::Keyboard).then_some(action));
            for binding in fields::bindings(value, device).unwrap_or_default() {
                let rival = self.bound.iter().find(|bound| bound.0 == binding && bound.1 != name);
                taken.extend(rival.map(|(_, rival)| SettingLineError::TakesBinding {
                    key: key.clone(),
                    binding: binding.name(),
                    rival: rival.clone(),
                }));
                self.bound.push((binding, name.clone()));
            }
        }
        Ok(taken)
    }
}
