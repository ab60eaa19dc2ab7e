//! The skins that a player can choose from.

mod assets;
mod dropped;
mod install;
mod installed;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use self::assets::{assets_folders, hidden_by};
pub use self::dropped::Dropped;
use self::installed::Installed;
use super::choice::{SkinChoice, SkinListing, SkinPlace};
use super::error::{Problem, SkinError};
use super::pictures::sheet::Layout;
use super::report::Report;
use super::source::{SkinFile, Source};
use super::style::Manifest;
use super::{Scenery, Skin};
use crate::formats::{SkinMix, SkinPart};
use crate::store::DataFolder;

/// No skin could ever be installed under one of the first so many built-in names. The later ones
/// give way to a skin that a player already has, and are then found under `BUILT_IN_PREFIX`.
const ALWAYS_RESERVED: usize = 3;
const BUILT_IN_PREFIX: &str = "built-in/";

pub struct Library {
    folder: PathBuf,
    /// Of the skins that were dropped, by their names.
    originals: BTreeMap<String, Original>,
}

struct Original {
    paths: Vec<PathBuf>,
    copy: Option<Installed>,
}

impl Library {
    pub fn new(folder: &DataFolder) -> Self {
        Self { folder: folder.skins(), originals: BTreeMap::new() }
    }

    fn built_in_named(&self, name: &str) -> Option<&'static str> {
        let bare = name.strip_prefix(BUILT_IN_PREFIX);
        let is_it = |id: &&str| id.eq_ignore_ascii_case(bare.unwrap_or(name));
        let index = Source::BUILT_IN.iter().position(is_it)?;
        (bare.is_some() || index < ALWAYS_RESERVED || !self.folder.join(name).exists())
            .then_some(Source::BUILT_IN[index])
    }

    fn open(&self, choice: &SkinChoice) -> Result<Source, Problem> {
        let name = match choice {
            SkinChoice::Assets => return Ok(assets::find().unwrap_or_else(Source::default_skin)),
            SkinChoice::Path(path) => return Source::open(path),
            SkinChoice::Named(name) => name,
        };
        let original = self.originals.get(name).map(|original| &original.paths);
        let source = original.and_then(|paths| Source::open_together(paths).ok());
        let source = source.or_else(|| self.built_in_named(name).map(Source::built_in));
        source.map_or_else(|| Source::open(&self.folder.join(name)), Ok)
    }

    /// A part that cannot be opened gives way to the base skin's, and that to the skin that is
    /// used when none is chosen.
    fn sources(&self, mix: &SkinMix<SkinChoice>, report: &mut Report) -> SkinMix<Source> {
        let mut open =
            |choice: &_| self.open(choice).map_err(|problem| report.problems.push(problem)).ok();
        let base = open(&mix.base).or_else(assets::find).unwrap_or_else(Source::default_skin);
        mix.map_parts(base, open)
    }

    pub fn load(&self, mix: &SkinMix<SkinChoice>, report: &mut Report) -> Skin {
        self.load_with(mix, report, |_| ())
    }

    /// Calls `on_scenery` before it decodes the tiles.
    pub fn load_with(
        &self,
        mix: &SkinMix<SkinChoice>,
        report: &mut Report,
        on_scenery: impl FnOnce(&Arc<Scenery>),
    ) -> Skin {
        let skin = Skin::mix(self.sources(mix, report), report, on_scenery);
        if report.problems.is_empty() && mix.skins().count() == 1 {
            report.problems.extend(skin.emptiness(report));
        }
        skin
    }

    /// The assets folder, the built-in skins, and then by name those that are installed or `chosen`.
    pub fn list(&self, chosen: &SkinMix<Option<String>>) -> Vec<SkinListing> {
        let installed = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let installed = installed.filter_map(|entry| entry.file_name().into_string().ok());
        let linked = chosen.skins().flatten().chain(self.originals.keys());
        let linked = linked.filter(|name| Path::new(name).is_absolute()).cloned();
        let mut names =
            Vec::from_iter(installed.filter(|name| !name.starts_with('.')).chain(linked));
        names.sort_by_cached_key(|name| (name.to_lowercase(), name.clone()));
        names.dedup();
        let built_in = Source::BUILT_IN.map(|id| match self.built_in_named(id) {
            Some(_) => id.to_owned(),
            None => format!("{BUILT_IN_PREFIX}{id}"),
        });
        let named = built_in.into_iter().chain(names).map(SkinChoice::Named);
        [SkinChoice::Assets]
            .into_iter()
            .chain(named)
            .filter_map(|choice| self.listing(choice))
            .collect()
    }

    fn listing(&self, choice: SkinChoice) -> Option<SkinListing> {
        let (source, place) = match &choice {
            SkinChoice::Named(name) => match self.built_in_named(name) {
                Some(id) => (Source::built_in(id), SkinPlace::BuiltIn(id)),
                None if Path::new(name).is_absolute() => {
                    (self.open(&choice).ok()?, SkinPlace::Elsewhere(name.into()))
                }
                None => {
                    let path = self.folder.join(name);
                    (Source::open(&path).ok()?, SkinPlace::Installed(path))
                }
            },
            _ => {
                let source = self.open(&choice).ok()?;
                let place = SkinPlace::Elsewhere(source.path()?.to_owned());
                (source, place)
            }
        };
        let Manifest { name, author, .. } = Manifest::load(&source, &mut Report::default());
        let name = name.unwrap_or_else(|| source.name());
        let mut parts = source.parts(&Report::default());
        let is_sheet = |entry: &SkinFile| Layout::named_by(&entry.name).is_some();
        // The stock tiles of the assets folder may have yielded to a sheet under any name.
        let has_tiles = choice == SkinChoice::Assets || source.entries().iter().any(is_sheet);
        if has_tiles && !parts.contains(&SkinPart::Tiles) {
            parts.push(SkinPart::Tiles);
        }
        Some(SkinListing { choice, name, author, place, parts })
    }

    /// Shows a skin's folder in the file manager, and gives its path. For a built-in skin, it is
    /// the folder that skins are installed in.
    pub fn open_folder(&self, place: &SkinPlace) -> Result<PathBuf, Problem> {
        let folder = match place {
            SkinPlace::BuiltIn(_) => &self.folder,
            SkinPlace::Installed(path) | SkinPlace::Elsewhere(path) => {
                path.parent().filter(|_| path.is_file()).unwrap_or(path)
            }
        };
        // Random keys must not open windows on the desktop of whoever runs the tests.
        let show = |path: &Path| match cfg!(any(test, fuzzing)) {
            true => Ok(()),
            false => open::that_detached(path),
        };
        let opened = fs::create_dir_all(folder)
            .and_then(|()| std::path::absolute(folder))
            .and_then(|whole| show(&whole).map(|()| whole));
        opened.map_err(|error| Problem::new(folder, SkinError::CannotOpenFolder(error.into())))
    }
}
