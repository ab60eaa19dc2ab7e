//! Reads `skin.toml`. A bad value falls back alone.

use toml_edit::{Item, TableLike};

use super::key::Key;
use super::manifest::{MAX_PALETTES, Manifest};
use crate::formats::{TomlFile, decode_text, first_faults};
use crate::skin::error::{BadValue, ManifestError, Problem};
use crate::skin::report::Report;
use crate::skin::role::{Role, nearest};
use crate::skin::source::Source;

const MAX_KILOBYTES: usize = 256;
const PALETTE: &str = "palette";
const TILES: &str = "tiles";

/// A manifest, with what was wrong in it and what was not understood.
#[derive(Default)]
pub(super) struct Reading {
    pub manifest: Manifest,
    pub faults: Vec<ManifestError>,
    pub remarks: Vec<String>,
    ignored_key: Option<(usize, String)>,
}

/// A key and its value, as they are in the file.
struct StyleLine<'a> {
    written: String,
    line: usize,
    item: &'a Item,
}

impl StyleLine<'_> {
    fn name(&self) -> String {
        let name = self.written.trim().to_lowercase();
        name.replace("colour", "color").replace("gray", "grey").replace('-', "_")
    }
}

/// Those of `tiles` are among them, with their whole names.
fn entries<'a>(file: &TomlFile, table: &'a dyn TableLike, prefix: &str) -> Vec<StyleLine<'a>> {
    let expand = |(name, item): (&str, &'a Item)| {
        let line = file.line_of(table.key(name).and_then(toml_edit::Key::span));
        let entry = StyleLine { written: format!("{prefix}{name}"), line, item };
        match item.as_table_like().filter(|_| entry.name() == TILES) {
            Some(tiles) => entries(file, tiles, &format!("{name}.")),
            None => vec![entry],
        }
    };
    table.iter().flat_map(expand).collect()
}

/// In any of the ways that TOML has to write one table or several.
fn tables(item: &Item) -> Option<Vec<&dyn TableLike>> {
    match (item.as_array_of_tables(), item.as_array()) {
        (Some(tables), _) => Some(tables.iter().map(|table| table as _).collect()),
        (_, Some(list)) => list.iter().map(|value| Some(value.as_inline_table()? as _)).collect(),
        _ => Some(vec![item.as_table_like()?]),
    }
}

impl Manifest {
    pub fn load(source: &Source, report: &mut Report) -> Self {
        let Some(reading) = source.load(Role::Manifest, report, |bytes| Ok(Reading::of(bytes)?))
        else {
            return Self::default();
        };
        if let Some((_, path)) =
            source.files().find(|file| report.file_for(Role::Manifest) == Some(file.0))
        {
            let faults = first_faults(reading.faults, |count| ManifestError::More { count });
            report.problems.extend(faults.into_iter().map(|fault| Problem::new(path, fault)));
        }
        report.ignored_key = reading.ignored_key;
        report.remarks.extend(first_faults(reading.remarks, |count| {
            format!("skin.toml has {count} more lines like these")
        }));
        reading.manifest
    }
}

impl Reading {
    pub fn of(bytes: &[u8]) -> Result<Self, ManifestError> {
        if bytes.len() > MAX_KILOBYTES << 10 {
            return Err(ManifestError::TooLarge { kilobytes: MAX_KILOBYTES });
        }
        let text = decode_text(bytes)?;
        let (file, mut reading) = (TomlFile::parse(&text)?, Self::default());
        let keys = Vec::from_iter(Key::all().map(|key| (key, key.to_string())));
        // Palettes come last, since each begins as a copy of the colours outside them.
        let (palettes, others): (Vec<_>, Vec<_>) = entries(&file, file.document.as_table(), "")
            .into_iter()
            .partition(|entry| entry.name() == PALETTE);
        for entry in &others {
            let outcome = match reading.key_of(entry, &keys) {
                Some(Key::Colour(key)) => key.read(entry.item, &mut reading.manifest.colours),
                Some(Key::Setting(setting)) => setting.read(entry.item, &mut reading.manifest),
                None => Ok(()),
            };
            reading.note(entry, outcome);
        }
        for entry in &palettes {
            let outcome = reading.read_palettes(&file, entry.item, &keys);
            reading.note(entry, outcome);
        }
        Ok(reading)
    }

    fn read_palettes(
        &mut self,
        file: &TomlFile,
        item: &Item,
        keys: &[(Key, String)],
    ) -> Result<(), BadValue> {
        for table in tables(item).ok_or(BadValue::NotPalettes)? {
            if self.manifest.palettes.len() == MAX_PALETTES {
                return Err(BadValue::TooManyPalettes { most: MAX_PALETTES });
            }
            let mut palette = self.manifest.colours;
            for entry in &entries(file, table, "") {
                let outcome = match self.key_of(entry, keys) {
                    Some(Key::Colour(key)) => key.read(entry.item, &mut palette),
                    Some(Key::Setting(_)) => Err(BadValue::InPalette),
                    None => Ok(()),
                };
                self.note(entry, outcome);
            }
            self.manifest.palettes.push(palette);
        }
        Ok(())
    }

    /// One that is unknown gets a remark.
    fn key_of(&mut self, entry: &StyleLine, keys: &[(Key, String)]) -> Option<Key> {
        let name = entry.name();
        if let Some(&(key, _)) = keys.iter().find(|key| key.1 == name) {
            return Some(key);
        }
        let names = || keys.iter().map(|key| key.1.as_str()).chain([PALETTE]);
        let meant = nearest(&name, names().map(|usual| (usual, usual.to_owned())))
            .or_else(|| names().find(|usual| usual.contains(&name)));
        self.ignored_key.get_or_insert((entry.line, entry.written.clone()));
        let hint = meant.map_or(String::new(), |meant| format!("; did you mean {meant}?"));
        self.remarks
            .push(format!("skin.toml, line {}: {} is ignored{hint}", entry.line, entry.written));
        None
    }

    fn note(&mut self, entry: &StyleLine, outcome: Result<(), BadValue>) {
        if let Err(cause) = outcome {
            self.faults.push(ManifestError::BadValue {
                line: entry.line,
                key: entry.written.clone(),
                cause,
            });
        }
    }
}
