//! Reads the settings out of their file. A bad value is named, and falls back alone.

use std::collections::HashMap;
use std::path::Path;

use toml_edit::Item;

use super::Settings;
use super::fields::{self, SettingKey};
use crate::controls::{Action, Binding, Device, KeySet};
use crate::store::{TomlFile, first_faults, plain_text};

const PRUNING: &str = "prune_replays";

/// Names match in any letter case, and with `-` for `_`.
fn usual_name(written: &str) -> String {
    plain_text(written).trim().replace('-', "_").to_ascii_lowercase()
}

pub fn same_name(written: &str, usual: &str) -> bool {
    usual_name(written) == usual
}

/// Gives the settings, and a message for each line that was not understood.
pub fn read(file: &TomlFile, path: &Path) -> (Settings, Vec<String>) {
    let mut reader = Reader {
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

struct Reader<'a> {
    file: &'a TomlFile,
    path: &'a Path,
    /// By their key, which several sections may have.
    fields: HashMap<String, Vec<SettingKey>>,
    settings: Settings,
    faults: Vec<String>,
    unknown: Vec<String>,
    pruning: Pruning,
    /// What the file has bound so far, and to which action's name.
    bound: Vec<(Binding, String)>,
    listed: Vec<Action>,
}

impl Reader<'_> {
    fn finish(mut self) -> (Settings, Vec<String>) {
        // An unknown key may be this one, mistyped.
        let is_in_doubt = self.pruning == Pruning::Unreadable
            || (self.pruning == Pruning::Unmentioned && !self.unknown.is_empty());
        self.faults.append(&mut self.unknown);
        let mut faults = first_faults(self.faults, self.path.display());
        if is_in_doubt {
            self.settings.prune_replays = false;
            faults.push("All replays are kept until the settings file is put right.".to_owned());
        }
        (self.settings, faults)
    }

    /// Those that the file says nothing of, but whose every key it has given away.
    fn name_unbound_actions(&mut self) {
        for action in Action::ALL.into_iter().filter(|action| !self.listed.contains(action)) {
            if self.settings.bindings.of(action, Device::Keyboard).next().is_none() {
                self.faults.push(format!(
                    "{}: {action} has no key left; give it one under [keys]",
                    self.path.display()
                ));
            }
        }
    }

    fn read(&mut self, section: &str, key: &str, item: &Item) {
        let (name, line) = (usual_name(key), self.file.line_of(item.span()));
        let place = format!("{}, line {line}: {key:.60}", self.path.display());
        let Some(namesakes) = self.fields.get(&name) else {
            let meant = if name == "sdf" { "soft_drop".to_owned() } else { name + "_ms" };
            return match self.fields.contains_key(&meant) {
                true => self.faults.push(format!("{place} is ignored; did you mean {meant}?")),
                false => {
                    self.unknown.push(format!("{place} is no setting; it is kept and ignored"))
                }
            };
        };
        let field = namesakes.iter().copied().find(|field| same_name(section, field.section()));
        let outcome = match field {
            Some(field) => self.read_value(field, item, &place),
            None => Err(format!("belongs under [{}]", namesakes[0].section())),
        };
        if name == PRUNING && self.pruning != Pruning::Unreadable {
            self.pruning = if outcome.is_ok() { Pruning::Read } else { Pruning::Unreadable };
        }
        self.faults.extend(outcome.err().map(|fault| format!("{place} {fault}")));
    }

    fn read_value(&mut self, field: SettingKey, item: &Item, place: &str) -> Result<(), String> {
        let value = item.as_value().ok_or("must be a value, not a table")?;
        field.read(&mut self.settings, value).map_err(|wanted| match field.key().as_str() {
            PRUNING => wanted,
            _ => format!("{wanted}, so its default is used"),
        })?;
        if let SettingKey::Bindings(action, KeySet::Whole(device)) = field {
            self.listed.extend((device == Device::Keyboard).then_some(action));
            let key = field.key();
            for binding in fields::bindings(value, device).unwrap_or_default() {
                if let Some((_, rival)) =
                    self.bound.iter().find(|bound| bound.0 == binding && bound.1 != key)
                {
                    self.faults.push(format!("{place} takes {} from {rival}", binding.name()));
                }
                self.bound.push((binding, key.clone()));
            }
        }
        Ok(())
    }
}
