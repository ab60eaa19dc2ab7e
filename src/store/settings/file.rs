//! `settings.toml`, which people edit too: a save changes only what the game changed.

use std::path::PathBuf;

use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use super::Settings;
use super::fields::{self, Field};
use crate::controls::{Action, Binding, Device, KeySet};
use crate::store::disk::{self, StoreError};
use crate::store::folder::DataFolder;
use crate::store::text::{decode_text, line_of, parse_toml};

const VERSION: u64 = 1;
const MAX_MEGABYTES: u64 = 1;

#[derive(Clone)]
pub struct SettingsFile {
    folder: DataFolder,
}

/// Names match in any letter case, and with `-` for `_`.
fn same_name(written: &str, usual: &str) -> bool {
    written.trim().replace('-', "_").eq_ignore_ascii_case(usual)
}

impl SettingsFile {
    pub const NAME: &str = "settings.toml";

    pub fn new(folder: DataFolder) -> Self {
        Self { folder }
    }

    fn path(&self) -> PathBuf {
        self.folder.config().join(Self::NAME)
    }

    /// Gives the settings, and a message for each value that fell back.
    pub fn load(&self) -> Result<(Settings, Vec<String>), StoreError> {
        log::debug!("settings: {}", self.path().display());
        let Some(document) = self.parse()? else { return Ok(Default::default()) };
        let mut reader = Reader {
            document: &document,
            settings: Settings::default(),
            faults: Vec::new(),
            bound: Vec::new(),
            listed: Vec::new(),
            file: self,
        };
        for (section, item) in document.iter().filter(|entry| !same_name(entry.0, "version")) {
            match item.as_table_like() {
                Some(table) => table.iter().for_each(|(key, item)| reader.read(section, key, item)),
                None => reader.read("", section, item),
            }
        }
        reader.name_unbound_actions();
        Ok((reader.settings, reader.faults))
    }

    /// The chosen skin alone, with nothing logged; none if the file cannot be read.
    pub fn chosen_skin(&self) -> Option<Option<String>> {
        let document = self.parse().ok()?;
        let entries = document
            .iter()
            .flat_map(|document| document.iter())
            .filter(|entry| same_name(entry.0, "display"));
        let values = entries
            .filter_map(|entry| entry.1.as_table_like())
            .flat_map(TableLike::iter)
            .filter(|entry| same_name(entry.0, "skin"));
        Some(values.last().and_then(|entry| fields::skin(entry.1.as_value()?).ok()?))
    }

    fn parse(&self) -> Result<Option<Document<String>>, StoreError> {
        let path = self.path();
        let Some(bytes) = disk::read_if_present(&path, MAX_MEGABYTES)? else { return Ok(None) };
        let document = parse_toml(decode_text(&bytes))
            .map_err(|cause| StoreError::Damaged { path: path.clone(), cause })?;
        let version = document
            .iter()
            .find(|entry| same_name(entry.0, "version"))
            .and_then(|entry| entry.1.as_integer());
        match version.and_then(|version| u64::try_from(version).ok()) {
            Some(version) if version > VERSION => Err(StoreError::Newer { path, version }),
            _ => Ok(Some(document)),
        }
    }

    /// Writes what differs between `old` and `new` into the file as it is now. A new file gets
    /// every setting, to show what can be set.
    pub fn save(&self, old: &Settings, new: &Settings) -> Result<(), StoreError> {
        let _lock = disk::lock(self.folder.path())?;
        let existing = self.parse()?;
        let is_new = existing.is_none();
        let mut document = existing.map_or_else(DocumentMut::new, Document::into_mut);
        if is_new {
            document["version"] = toml_edit::value(VERSION as i64);
        }
        for field in Field::all() {
            let value = field.write(new);
            if is_new || value.to_string() != field.write(old).to_string() {
                set(&mut document, field, value);
            }
        }
        disk::write(&self.path(), document.to_string().as_bytes())
    }
}

struct Reader<'a> {
    file: &'a SettingsFile,
    document: &'a Document<String>,
    settings: Settings,
    faults: Vec<String>,
    /// What the file has bound so far, and to which action's name.
    bound: Vec<(Binding, String)>,
    listed: Vec<Action>,
}

impl Reader<'_> {
    /// Those that the file says nothing of, but whose every key it has given away.
    fn name_unbound_actions(&mut self) {
        for action in Action::ALL.into_iter().filter(|action| !self.listed.contains(action)) {
            if self.settings.bindings.of(action, Device::Keyboard).next().is_none() {
                self.faults.push(format!(
                    "{}: {action} has no key left; give it one under [keys]",
                    self.file.path().display()
                ));
            }
        }
    }

    fn read(&mut self, section: &str, key: &str, item: &Item) {
        let place = format!(
            "{}, line {}: {key}",
            self.file.path().display(),
            line_of(self.document.raw(), item.span())
        );
        let namesakes = || Field::all().filter(|field| same_name(key, &field.key()));
        let Some(field) = namesakes().find(|field| same_name(section, field.section())) else {
            match namesakes().next() {
                Some(field) => {
                    self.faults.push(format!("{place} belongs under [{}]", field.section()))
                }
                None => match Field::all().find(|field| {
                    same_name(&format!("{key}_ms"), &field.key())
                        || (same_name(key, "sdf") && field.key() == "soft_drop")
                }) {
                    Some(field) => self
                        .faults
                        .push(format!("{place} is ignored; did you mean {}?", field.key())),
                    None => {
                        log::warn!("{place} is no setting of this Minofall; it is kept and ignored")
                    }
                },
            }
            return;
        };
        let Some(value) = item.as_value() else {
            return self.faults.push(format!("{place} must be a value, not a table"));
        };
        if let Err(wanted) = field.read(&mut self.settings, value) {
            return self.faults.push(format!("{place} {wanted}, so its default is used"));
        }
        if let Field::Bindings(action, KeySet::Whole(device)) = field {
            self.listed.extend((device == Device::Keyboard).then_some(action));
            for binding in fields::bindings(value, device).unwrap_or_default() {
                if let Some((_, rival)) =
                    self.bound.iter().find(|bound| bound.0 == binding && bound.1 != key)
                {
                    self.faults.push(format!("{place} takes {} from {rival}", binding.name()));
                }
                self.bound.push((binding, key.to_owned()));
            }
        }
    }
}

/// The entry with this name, however it is spelled; of several, the last, which is the one read.
fn entry<'a>(table: &'a mut dyn TableLike, usual: &str) -> &'a mut Item {
    let written =
        table.iter().map(|entry| entry.0).filter(|written| same_name(written, usual)).last();
    let key = written.unwrap_or(usual).to_owned();
    table.entry(&key).or_insert(Item::None)
}

fn set(document: &mut DocumentMut, field: Field, mut value: Value) {
    let section = entry(document.as_table_mut(), field.section());
    if !section.is_table_like() {
        *section = toml_edit::table();
    }
    let Some(table) = section.as_table_like_mut() else { return };
    if table.iter().all(|entry| !same_name(entry.0, &field.key())) {
        table.insert(&field.key(), Item::Value(value));
        return;
    }
    let item = entry(table, &field.key());
    if let Some(old) = item.as_value() {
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
    }
    *item = Item::Value(value);
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::engine::{Button, Handling, Level, Micros, Mode, Rules};
    use crate::store::settings::{Favourite, Renderer, Volume};

    fn file(content: impl AsRef<[u8]>) -> (SettingsFile, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let file = SettingsFile::new(DataFolder::locate(Some(folder.path())));
        fs::write(file.path(), content).unwrap();
        (file, folder)
    }

    fn keys(settings: &Settings, button: Button) -> Vec<String> {
        settings.bindings.of(Action::Play(button), Device::Keyboard).map(Binding::name).collect()
    }

    #[test]
    fn version_1_opens_whole_and_a_new_file_holds_it_all() {
        let fixture = include_str!("../../../tests/fixtures/settings-v1.toml");
        let (file, _folder) = file(fixture);
        let (settings, faults) = file.load().unwrap();
        let expected = Settings {
            handling: Handling {
                das: Micros(116_700),
                arr: Micros(0),
                dcd: Micros(17_000),
                soft_drop: 0,
            },
            drop_guard: Micros(50_000),
            effects_volume: Volume(65),
            music_volume: Volume(0),
            ghost: Some(false),
            grid: false,
            previews: 3,
            patterns: true,
            reduced_motion: true,
            full_screen: true,
            renderer: Renderer::Software,
            skin: Some("lcd".into()),
            prune_replays: false,
            favourite: Favourite {
                rules: &Rules::CLASSIC,
                mode: Mode::Dig,
                level: Level(9),
                zen_gravity: false,
            },
            ..settings.clone()
        };
        assert!(settings == expected && faults.is_empty(), "{faults:?}");
        assert_eq!(keys(&settings, Button::Hard), ["Up", "Keypad 8"]);
        fs::remove_file(file.path()).unwrap();
        file.save(&settings, &settings).unwrap();
        assert!(file.load().unwrap() == (settings, Vec::new()));
    }

    #[test]
    fn files_as_people_type_them_read_as_the_clean_one() {
        let (clean, _folder) = file("[handling]\ndas_ms = 133\n[keys]\nhold = [\"Right Shift\"]\n");
        let clean = clean.load().unwrap();
        let messy = "\u{feff}[Handling]\r\nDAS_MS = \"133\"\r\n[KEYS]\r\nHold = 'right shift'\r\n";
        let utf16: Vec<u8> = messy.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for content in [messy.as_bytes(), &utf16] {
            let (file, _folder) = file(content);
            let (settings, faults) = file.load().unwrap();
            assert_eq!(
                (settings.handling.das, keys(&settings, Button::Hold)),
                (Micros(133_000), vec!["Right Shift".to_owned()])
            );
            assert!((settings, faults) == clean);
        }
    }

    #[test]
    fn a_bad_value_is_named_with_its_line_and_falls_back_alone() {
        let (file, _folder) = file(
            "grid = false\n[handling]\ndas_ms = -1\narr_ms = 5\n[keys]\nleft = [\"J\", \"Lfet\"]\nhard = \"Q\"\nhold = \"Q\"",
        );
        let (settings, faults) = file.load().unwrap();
        assert_eq!(settings.handling, Handling { arr: Micros(5000), ..Handling::default() });
        assert_eq!(keys(&settings, Button::Left), ["Left", "A"]);
        let faults: Vec<_> =
            faults.iter().map(|fault| fault.split_once("settings.toml, ").unwrap().1).collect();
        assert_eq!(
            faults,
            [
                "line 1: grid belongs under [display]",
                "line 3: das_ms must be from 0 to 1000 milliseconds, so its default is used",
                "line 6: left has \"Lfet\", which is no key, so its default is used",
                "line 8: hold takes Q from hard",
            ]
        );
    }

    #[test]
    fn a_key_bound_in_the_file_is_taken_from_its_default_action() {
        let (file, _folder) = file("[keys]\nhard = \"Up\"");
        let (settings, faults) = file.load().unwrap();
        assert_eq!(
            (keys(&settings, Button::Clockwise).join(" "), faults.len()),
            ("X W K".to_owned(), 0)
        );
    }

    #[test]
    fn a_save_keeps_comments_unknown_keys_spellings_and_bad_values() {
        let before = "version = 1\n# mine\n[Handling]\nDAS_ms = \"133\" # fast\narr_ms = \"slow\"\nmystery = 4\n";
        let (file, _folder) = file(before);
        let old = file.load().unwrap().0;
        let new = Settings {
            handling: Handling { das: Micros(90_000), ..old.handling },
            grid: false,
            ..old.clone()
        };
        file.save(&old, &new).unwrap();
        assert_eq!(
            fs::read_to_string(file.path()).unwrap(),
            before.replace("\"133\"", "90") + "\n[display]\ngrid = false\n"
        );
    }

    #[test]
    fn comments_inside_a_list_survive_its_change() {
        let (file, _folder) =
            file("# top\n[keys]\nleft = [\n \"Left\", # arrow\n \"J\", # vim\n] # end\n");
        let old = file.load().unwrap().0;
        let mut new = old.clone();
        new.bindings.set(
            Action::Play(Button::Left),
            Device::Keyboard,
            Binding::from_name("U", Device::Keyboard),
        );
        file.save(&old, &new).unwrap();
        assert_eq!(
            fs::read_to_string(file.path()).unwrap(),
            "# top\n[keys]\nleft = [\"U\"] # arrow # vim # end\n"
        );
    }

    #[test]
    fn a_near_miss_and_an_action_left_with_no_key_are_named() {
        let (file, _folder) = file("[handling]\nDAS = 100\n[keys]\nhold = \"Space\"");
        let faults = file.load().unwrap().1;
        assert!(
            faults[0].ends_with("DAS is ignored; did you mean das_ms?")
                && faults[1].contains("hard has no key left"),
            "{faults:?}"
        );
    }

    #[test]
    fn a_file_that_cannot_be_parsed_or_is_newer_is_never_written() {
        for (content, cause) in [("[handling]\ndas_ms = = 1", "line 2"), ("version = 2", "newer")] {
            let (file, _folder) = file(content);
            assert!(file.load().unwrap_err().to_string().contains(cause));
            assert!(
                file.save(&Settings::default(), &Settings { grid: false, ..Settings::default() })
                    .is_err()
            );
            assert_eq!(fs::read_to_string(file.path()).unwrap(), content);
        }
    }
}
