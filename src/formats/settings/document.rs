//! The settings file as it is typed. A save changes only what the game changed.

use std::path::Path;

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::error::SettingsFault;
use super::fields::{self, SettingKey};
use super::reader::{self, same_name};
use super::values::Settings;
use crate::formats::error::{Damage, FormatError};
use crate::formats::text::decode_text;
use crate::formats::toml_file::TomlFile;

const VERSION: u32 = 1;

/// The default is that of a file which is not there yet.
#[derive(Default)]
pub struct SettingsDocument(Option<TomlFile>);

impl SettingsDocument {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let file = TomlFile::parse(&decode_text(bytes)?)?;
        let version = file.document.iter().find(|entry| same_name(entry.0, "version"));
        match version.and_then(|entry| fields::whole(entry.1.as_value()?, "", u32::MAX).ok()) {
            Some(version) if version > VERSION => Err(FormatError::NewerVersion(version.into())),
            _ => Ok(Self(Some(file))),
        }
    }

    /// Also gives a fault for each value that fell back.
    pub fn settings(&self, path: &Path) -> (Settings, Vec<SettingsFault>) {
        self.0.as_ref().map(|file| reader::read(file, path)).unwrap_or_default()
    }

    /// The text with what differs between `old` and `new` written into it. A new file gets every
    /// setting, to show what can be set.
    pub fn changed(self, old: &Settings, new: &Settings) -> Result<String, Damage> {
        let is_new = self.0.is_none();
        let mut document = self.0.map_or_else(DocumentMut::new, |file| file.document.into_mut());
        if is_new {
            document["version"] = toml_edit::value(i64::from(VERSION));
        }
        for field in SettingKey::all() {
            let value = field.write(new);
            if is_new || value.to_string() != field.write(old).to_string() {
                set(&mut document, field, value)?;
            }
        }
        Ok(document.to_string())
    }
}

/// The entry with this name, however it is spelled; of several, the last, which is the one read.
fn entry<'a>(table: &'a mut dyn TableLike, usual: &str) -> &'a mut Item {
    let written =
        table.iter().map(|entry| entry.0).filter(|written| same_name(written, usual)).last();
    let key = written.unwrap_or(usual).to_owned();
    table.entry(&key).or_insert(Item::None)
}

/// Refuses to replace anything but a value, since that would lose what the player typed.
fn set(document: &mut DocumentMut, field: SettingKey, mut value: Value) -> Result<(), Damage> {
    let section = entry(document.as_table_mut(), field.section());
    if section.is_none() {
        *section = toml_edit::table();
    }
    let table =
        section.as_table_like_mut().ok_or(Damage::NotASection { section: field.section() })?;
    if table.iter().all(|entry| !same_name(entry.0, &field.key())) {
        table.insert(&field.key(), Item::Value(value));
        return Ok(());
    }
    let item = entry(table, &field.key());
    let old = item.as_value().ok_or_else(|| Damage::NotAValue { key: field.key() })?;
    *value.decor_mut() = old.decor().clone();
    // Comments inside a list move to after it.
    if let Some(list) = old.as_array() {
        let around = list
            .iter()
            .flat_map(|name| [name.decor().prefix(), name.decor().suffix()])
            .chain([Some(list.trailing()), old.decor().suffix()]);
        let comments = around
            .flatten()
            .filter_map(|raw| raw.as_str())
            .flat_map(str::lines)
            .map(str::trim)
            .filter(|line| !line.is_empty());
        value
            .decor_mut()
            .set_suffix(comments.map(|comment| format!(" {comment}")).collect::<String>());
    }
    *item = Item::Value(value);
    Ok(())
}
