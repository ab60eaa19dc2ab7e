//! `settings.toml`.

use std::ops::Deref;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use super::disk;
use super::error::StoreError;
use super::fault::{Fault, WriteTarget};
use super::file_queue::FileQueue;
use super::file_thread::locked;
use super::folder::DataFolder;
use crate::formats::{Settings, SettingsDocument, SkinMix};

const MAX_MEGABYTES: u64 = 1;

#[derive(Clone)]
pub struct SettingsFile {
    folder: DataFolder,
}

impl SettingsFile {
    pub const NAME: &str = "settings.toml";

    pub fn new(folder: DataFolder) -> Self {
        Self { folder }
    }

    fn path(&self) -> PathBuf {
        self.folder.config().join(Self::NAME)
    }

    /// Gives the settings, and a fault for each value that fell back.
    pub fn load(&self) -> Result<(Settings, Vec<Fault>), StoreError> {
        log::debug!("settings: {}", self.path().display());
        let (settings, faults) = self.document()?.settings(&self.path());
        Ok((settings, faults.into_iter().map(Fault::Setting).collect()))
    }

    /// The chosen skin alone, with nothing logged.
    pub fn chosen_skin(&self) -> Result<SkinMix<Option<String>>, StoreError> {
        Ok(self.document()?.settings(&self.path()).0.skin)
    }

    /// When the file was last written.
    pub fn modified(&self) -> Option<SystemTime> {
        self.path().metadata().and_then(|metadata| metadata.modified()).ok()
    }

    fn document(&self) -> Result<SettingsDocument, StoreError> {
        if !disk::is_there(&self.path()) {
            return Ok(SettingsDocument::default());
        }
        disk::parse_limited(&self.path(), MAX_MEGABYTES, SettingsDocument::from_bytes)
    }

    /// Writes what differs between `old` and `new` into the file as it is now.
    pub fn save(&self, old: &Settings, new: &Settings) -> Result<(), StoreError> {
        let (_lock, path) = (disk::lock(self.folder.path())?, self.path());
        let text = self
            .document()?
            .changed(old, new)
            .map_err(|cause| StoreError::in_content(&path, cause))?;
        disk::write_limited(&path, text.as_bytes(), MAX_MEGABYTES)
    }
}

/// `Settings::prune_replays` as it is now, for the stores that prune.
#[derive(Clone)]
pub(super) struct PruneSwitch(Arc<AtomicBool>);

impl PruneSwitch {
    pub fn is_on(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The settings, read once before the window opens.
pub struct SettingsStore {
    settings: Settings,
    /// The settings on the disk and those to replace them. A held key changes them faster than
    /// they can be written, so only the latest are.
    unsaved: Arc<Mutex<Option<(Settings, Settings)>>>,
    prune_switch: PruneSwitch,
    file: SettingsFile,
    queue: FileQueue,
}

impl Deref for SettingsStore {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.settings
    }
}

impl SettingsStore {
    pub(super) fn new(
        folder: &DataFolder,
        loaded: Result<(Settings, Vec<Fault>), StoreError>,
        queue: &FileQueue,
    ) -> Self {
        let (settings, faults) = loaded
            .unwrap_or_else(|error| (Settings::stand_in(), vec![Fault::DefaultSettings(error)]));
        queue.report(faults);
        Self {
            prune_switch: PruneSwitch(Arc::new(settings.prune_replays.into())),
            settings,
            unsaved: Arc::default(),
            file: SettingsFile::new(folder.clone()),
            queue: queue.clone(),
        }
    }

    pub(super) fn prune_switch(&self) -> PruneSwitch {
        self.prune_switch.clone()
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let old = self.settings.clone();
        change(&mut self.settings);
        if self.settings == old {
            return;
        }
        self.prune_switch.0.store(self.settings.prune_replays, Ordering::Relaxed);
        locked(&self.unsaved).get_or_insert((old.clone(), old)).1 = self.settings.clone();
        let (file, unsaved) = (self.file.clone(), self.unsaved.clone());
        self.queue.write(WriteTarget::Settings, move |_| {
            let Some((old, new)) = locked(&unsaved).take() else { return Ok(()) };
            file.save(&old, &new).inspect_err(|_| {
                locked(&unsaved).get_or_insert((old.clone(), new.clone())).0 = old.clone()
            })
        });
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::controls::{Action, Binding, Device};
    use crate::engine::{Button, Handling, Level, Micros, Mode, RuleSetName};
    use crate::formats::{DefaultGame, EffectLevel, Figures, Percent, Renderer, Track, Volume};

    fn file(content: impl AsRef<[u8]>) -> (SettingsFile, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let file = SettingsFile::new(DataFolder::locate(Some(folder.path())));
        fs::write(file.path(), content).unwrap();
        (file, folder)
    }

    fn messages(faults: &[Fault]) -> Vec<String> {
        faults.iter().map(Fault::to_string).collect()
    }

    fn keys(settings: &Settings, button: Button) -> Vec<String> {
        settings.bindings.of(Action::Play(button), Device::Keyboard).map(Binding::name).collect()
    }

    #[test]
    fn the_keys_that_version_1_gained_with_effects_open_whole() {
        use crate::formats::{DelayUnit, EffectLevel, Figures, Percent, Track};
        let (file, _folder) = file(include_str!("../../tests/fixtures/settings-v1-effects.toml"));
        let expected = Settings {
            delay_unit: DelayUnit::Frames,
            track: Track::Number(3),
            ghost_opacity: Percent(40),
            figures: Figures::Speed,
            effects: EffectLevel::Light,
            shake: Percent(25),
            vsync: true,
            resume_countdown: false,
            ..Settings::default()
        };
        let (settings, faults) = file.load().unwrap();
        assert_eq!((settings, faults.len()), (expected, 0));
    }

    #[test]
    fn version_1_with_a_skins_parts_opens_whole_and_is_written_back() {
        let (stored, _folder) = file(include_str!("../../tests/fixtures/settings-v1-parts.toml"));
        let named = |name: &str| Some(name.to_owned());
        let skin = SkinMix {
            base: named("paper"),
            tiles: Some(named("my tiles")),
            background: Some(None),
            sounds: None,
            music: Some(named("pixel")),
        };
        let (expected, (new, _folder)) = (Settings { skin, ..Settings::default() }, file(""));
        new.save(&Settings::default(), &expected).unwrap();
        for (settings, faults) in [stored.load().unwrap(), new.load().unwrap()] {
            assert_eq!((&settings, faults.len()), (&expected, 0));
        }
    }

    #[test]
    fn version_1_opens_whole_and_a_new_file_holds_it_all() {
        let fixture = include_str!("../../tests/fixtures/settings-v1.toml");
        let (file, _folder) = file(fixture);
        let (settings, faults) = file.load().unwrap();
        let expected = Settings {
            handling: Handling {
                das: Micros(116_700),
                arr: Micros(0),
                dcd: Micros(17_000),
                soft_drop: 0,
                ..Handling::default()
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
            skin: SkinMix::whole(Some("lcd".into())),
            prune_replays: false,
            default_game: DefaultGame {
                rules: crate::formats::RulesChoice::BuiltIn(RuleSetName::CLASSIC),
                mode: Mode::DIG,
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
    fn the_look_and_the_track_are_read_checked_and_written() {
        let (good, _folder) = file(
            "[display]\neffects = 'Light'\nshake = '40%'\nghost_opacity = 55\nfigures = 'speed'\n\
             vsync = true\n[sound]\ntrack = 3\n[game]\nresume_countdown = 'off'",
        );
        let expected = Settings {
            effects: EffectLevel::Light,
            shake: Percent(40),
            ghost_opacity: Percent(55),
            figures: Figures::Speed,
            vsync: true,
            track: Track::Number(3),
            resume_countdown: false,
            ..Settings::default()
        };
        assert!(good.load().unwrap() == (expected.clone(), Vec::new()));
        for track in [Track::FollowLevel, Track::Shuffle, Track::Number(9)] {
            let settings = Settings { track, ..expected.clone() };
            fs::write(good.path(), "[sound]\ntrack = 3").unwrap();
            good.save(&Settings { track: Track::Number(3), ..Settings::default() }, &settings)
                .unwrap();
            assert!(good.load().unwrap() == (settings, Vec::new()));
        }

        let (bad, _folder) = file("[display]\neffects = 'some'\nshake = 101\n[sound]\ntrack = 10");
        let (settings, faults) = bad.load().unwrap();
        assert_eq!(settings, Settings::default());
        let causes = ["full, light, none", "0 to 100", "shuffle, or a number from 1 to 9"];
        assert_eq!(faults.len(), causes.len());
        for (fault, cause) in messages(&faults).iter().zip(causes) {
            assert!(fault.contains(cause), "{fault}");
        }
    }

    #[test]
    fn reduced_motion_means_no_effects_until_a_level_is_chosen() {
        let (file, _folder) = file("[display]\nreduced_motion = true\neffects = 'full'");
        let old = file.load().unwrap().0;
        assert_eq!(old.effect_level(), EffectLevel::None);
        let mut new = old.clone();
        new.set_effect_level(EffectLevel::Light);
        file.save(&old, &new).unwrap();
        assert_eq!(file.load().unwrap().0.effect_level(), EffectLevel::Light);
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
        let faults = messages(&faults);
        let faults: Vec<_> =
            faults.iter().map(|fault| fault.split_once("settings.toml, ").unwrap().1).collect();
        assert_eq!(
            faults,
            [
                "line 1: grid belongs under [display]",
                "line 3: das_ms must be from 0 to 1000 milliseconds, so its default is used",
                "line 6: left has \"Lfet\", which is not a key, so its default is used",
                "line 8: Q is now bound to hold, and no longer to hard",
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
        let faults = messages(&file.load().unwrap().1);
        assert!(
            faults[0].ends_with("DAS is ignored; did you mean das_ms?")
                && faults[1].contains("hard has no key left"),
            "{faults:?}"
        );
    }

    #[test]
    fn a_file_that_cannot_be_parsed_or_is_newer_is_never_written() {
        for (content, cause) in [
            (&b"[handling]\ndas_ms = = 1"[..], "line 2"),
            (b"version = 2", "newer"),
            (b"version = '2'", "newer"),
            (b"# \xce\xd2\r\n[versus]\r\nname = \"\xd0\xa1\xc3\xf7\"", "save it as UTF-8"),
        ] {
            let (file, _folder) = file(content);
            assert!(file.load().unwrap_err().to_string().contains(cause));
            assert!(
                file.save(&Settings::default(), &Settings { grid: false, ..Settings::default() })
                    .is_err()
            );
            assert_eq!(fs::read(file.path()).unwrap(), content);
        }
    }

    #[test]
    fn a_save_never_replaces_what_is_not_a_value() {
        for content in ["[[display]]\nskin = 'mine'", "[display.grid]\nmine = 1"] {
            let (file, _folder) = file(content);
            let new = Settings { grid: false, ..Settings::default() };
            assert!(file.save(&Settings::default(), &new).is_err());
            assert_eq!(fs::read_to_string(file.path()).unwrap(), content);
        }
    }

    #[test]
    fn replays_are_pruned_only_if_the_file_surely_does_not_forbid_it() {
        for (content, prunes) in [
            ("", true),
            ("[sound]\nmusic_volume = 'loud'", true),
            ("mystery = 1\n[game]\nprune_replays = true", true),
            ("[game]\nprune_replays = 'flase'", false),
            ("[game]\nprune_replay = false", false),
            ("[gmae]\nprune_replays = false", false),
            ("[[game]]\nprune_replays = false", false),
            ("[game.prune_replays]", false),
            ("prune_replays = false\n[game]\nprune_replays = true", false),
        ] {
            let (file, _folder) = file(content);
            let (settings, faults) = file.load().unwrap();
            assert_eq!(settings.prune_replays, prunes, "{content}");
            assert!(prunes || !faults.is_empty(), "{content}");
        }
    }

    #[test]
    fn a_hundred_thousand_unknown_keys_are_counted_and_hide_no_fault() {
        let unknown: String = (0..100_000).map(|number| format!("k{number}=1\n")).collect();
        let (file, _folder) = file(unknown + "[handling]\ndas_ms = -1\narr_ms = '１６。７'");
        let (settings, faults) = file.load().unwrap();
        assert_eq!(settings.handling.arr, Micros(16_700));
        let faults = messages(&faults);
        assert!(faults[0].contains("line 100002: das_ms"), "{faults:?}");
        assert_eq!(faults.len(), 22);
        assert!(faults[20].ends_with("has 99,981 more lines like these"), "{faults:?}");
    }
}
