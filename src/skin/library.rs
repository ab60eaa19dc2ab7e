//! The skins that a player can choose from, and installing more.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::Skin;
use super::choice::{SkinChoice, SkinListing};
use super::error::{Problem, SkinError};
use super::pictures::sheet;
use super::report::Report;
use super::role::Role;
use super::source::{MAX_MEGABYTES, Source};
use super::style::Manifest;
use crate::store::{self, DataFolder};

const MAX_NAME_CHARACTERS: usize = 48;

pub struct Library {
    folder: PathBuf,
}

/// A skin's copy in the library.
pub struct Installed {
    pub name: String,
    /// Of each file as it was put there.
    checksums: BTreeMap<String, u32>,
}

/// An `assets` folder beside the program or in the working folder. Other projects have folders
/// of that name too, so a stray square picture does not make one a skin.
fn assets() -> Option<Source> {
    let holds_a_skin = |source: &Source| {
        let is_sheet = |entry| {
            source.decode(entry, |bytes| Ok(sheet::has_a_sheets_shape(bytes))).unwrap_or(false)
        };
        source
            .entries()
            .iter()
            .any(|entry| entry.role.is_some() || (entry.is_loose_picture() && is_sheet(entry)))
    };
    let beside_program = env::current_exe().map(|program| program.with_file_name("assets"));
    let folders = beside_program.into_iter().chain([PathBuf::from("assets")]);
    folders
        .filter(|path| path.is_dir())
        .filter_map(|path| Source::open(&path).ok())
        .find(holds_a_skin)
}

impl Library {
    pub fn new(folder: &DataFolder) -> Self {
        Self { folder: folder.skins() }
    }

    fn open(&self, choice: &SkinChoice) -> Result<Source, Problem> {
        match choice {
            SkinChoice::Assets => Ok(assets().unwrap_or_else(Source::default_skin)),
            SkinChoice::Path(path) => Source::open(path),
            SkinChoice::Named(name) => {
                match Source::BUILT_IN.into_iter().find(|id| id.eq_ignore_ascii_case(name)) {
                    Some(id) => Ok(Source::built_in(id)),
                    None => Source::open(&self.folder.join(name)),
                }
            }
        }
    }

    /// A skin that cannot be opened gives way to the one used when none is chosen.
    pub fn load(&self, choice: &SkinChoice, report: &mut Report) -> Skin {
        let source = self.open(choice).unwrap_or_else(|problem| {
            report.problems.push(problem);
            assets().unwrap_or_else(Source::default_skin)
        });
        let skin = Skin::load(source, report);
        if report.problems.is_empty() {
            report.problems.extend(skin.emptiness(report));
        }
        skin
    }

    /// The assets folder, the built-in skins, and then those installed, by name.
    pub fn list(&self) -> Vec<SkinListing> {
        let installed = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut names: Vec<_> = installed
            .filter_map(|entry| entry.file_name().into_string().ok())
            .filter(|name| !name.starts_with('.'))
            .collect();
        names.sort_by_key(|name| name.to_lowercase());
        let named =
            Source::BUILT_IN.map(str::to_owned).into_iter().chain(names).map(SkinChoice::Named);
        let listing = |choice| {
            let source = self
                .open(&choice)
                .ok()
                .filter(|source| choice != SkinChoice::Assets || source.path().is_some())?;
            let Manifest { name, author, .. } = Manifest::load(&source, &mut Report::default());
            Some(SkinListing {
                name: name.unwrap_or_else(|| source.name()),
                author,
                path: source.path().map(Path::to_owned),
                choice,
            })
        };
        [SkinChoice::Assets].into_iter().chain(named).filter_map(listing).collect()
    }

    /// Copies a skin in, whole or not at all. Nothing is overwritten, and a copy that is already
    /// there is not made twice.
    pub fn install(&self, skin: &Skin, report: &Report) -> Result<Installed, Problem> {
        if let Some(emptiness) = skin.emptiness(report) {
            return Err(report.problems.first().cloned().unwrap_or(emptiness));
        }
        let files = skin.files_to_install(report)?;
        let name = self.free_name(&skin.name(), &files);
        if !holds(&self.folder.join(&name), &files) {
            self.put(&name, &files)?;
        }
        Ok(Installed { name, checksums: checksums(&files) })
    }

    /// Brings an installed copy up to date, unless it would lose a part or an edit of its own by that.
    pub fn update(
        &self,
        copy: &mut Installed,
        skin: &Skin,
        report: &Report,
    ) -> Result<(), Problem> {
        let (files, folder) = (skin.files_to_install(report)?, self.folder.join(&copy.name));
        let new = checksums(&files);
        let is_as_installed = |name: &String| match fs::read(folder.join(name)) {
            Ok(bytes) => copy.checksums.get(name) == Some(&crc32fast::hash(&bytes)),
            Err(cause) => cause.kind() == io::ErrorKind::NotFound,
        };
        let survives = |role| new.keys().any(|name| Role::of(name) == Some(role));
        if !copy.checksums.keys().chain(new.keys()).all(is_as_installed)
            || !copy.checksums.keys().filter_map(|name| Role::of(name)).all(survives)
        {
            return Ok(());
        }
        for (name, bytes) in
            files.iter().filter(|file| copy.checksums.get(&file.0) != new.get(&file.0))
        {
            store::write(&folder.join(name), bytes)
                .map_err(|error| Problem::new(&folder, error))?;
        }
        // Only a file whose part another now plays goes. Notes and licences stay.
        for name in copy
            .checksums
            .keys()
            .filter(|name| !new.contains_key(*name) && Role::of(name).is_some())
        {
            fs::remove_file(folder.join(name)).map_err(|error| Problem::new(&folder, error))?;
        }
        copy.checksums = new;
        Ok(())
    }

    fn put(&self, name: &str, files: &[File]) -> Result<(), Problem> {
        let unwritable =
            |error: io::Error| Problem::new(&self.folder, SkinError::CannotInstall(error.into()));
        fs::create_dir_all(&self.folder).map_err(unwritable)?;
        let staging = tempfile::Builder::new()
            .prefix(".installing")
            .tempdir_in(&self.folder)
            .map_err(unwritable)?;
        for (file, bytes) in files {
            store::write(&staging.path().join("new").join(file), bytes)
                .map_err(|error| Problem::new(&self.folder, error))?;
        }
        fs::rename(staging.path().join("new"), self.folder.join(name)).map_err(unwritable)
    }

    fn free_name(&self, wanted: &str, files: &[File]) -> String {
        let stem = crate::formats::file_stem_of(wanted, MAX_NAME_CHARACTERS);
        let stem = if stem.is_empty() { "skin".to_owned() } else { stem };
        let reserved = |name: &str| {
            crate::formats::is_a_device_name(name)
                || Source::BUILT_IN.iter().chain(&["auto"]).any(|id| id.eq_ignore_ascii_case(name))
        };
        let mut names =
            (1..).map(|copy| if copy == 1 { stem.clone() } else { format!("{stem}-{copy}") });
        names
            .find(|name| {
                !reserved(name)
                    && (self.folder.join(name).symlink_metadata().is_err()
                        || holds(&self.folder.join(name), files))
            })
            .unwrap_or_default()
    }
}

/// A name inside a skin, and the bytes.
pub(super) type File = (String, super::source::Bytes);

fn checksums(files: &[File]) -> BTreeMap<String, u32> {
    files.iter().map(|(name, bytes)| (name.clone(), crc32fast::hash(bytes))).collect()
}

fn holds(folder: &Path, files: &[File]) -> bool {
    Source::open(folder).is_ok_and(|there| there.entries().len() == files.len())
        && files
            .iter()
            .all(|(name, bytes)| fs::read(folder.join(name)).is_ok_and(|there| there == **bytes))
}

impl Skin {
    /// The fault of a skin that has nothing of its own to use.
    pub fn emptiness(&self, report: &Report) -> Option<Problem> {
        let has_own = !report.used.is_empty()
            || self
                .source
                .entries()
                .iter()
                .any(|entry| self.source.check_whole(entry) == Some(Ok(())));
        Some(Problem::new(self.source.path().filter(|_| !has_own)?, SkinError::NothingToUse))
    }

    /// Licences and notes come along. The sheet takes the name that marks it as one.
    fn files_to_install(&self, report: &Report) -> Result<Vec<File>, Problem> {
        let (mut files, mut total) = (Vec::new(), 0);
        for entry in self.source.entries() {
            let Ok(bytes) = self.source.read(entry) else { continue };
            total += bytes.len() as u64;
            if total > MAX_MEGABYTES << 20 {
                return Err(Problem::new(
                    &entry.path,
                    SkinError::SkinTooLarge { megabytes: MAX_MEGABYTES },
                ));
            }
            let is_sheet = report.file_for(Role::Sheet) == Some(&entry.name)
                && sheet::Layout::named_by(&entry.name).is_none();
            files
                .push((if is_sheet { Role::Sheet.to_string() } else { entry.name.clone() }, bytes));
        }
        Ok(files)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_installed_copy_follows_its_source_but_never_loses_what_was_done_to_it() {
        let scratch = tempfile::tempdir().unwrap();
        let library = Library::new(&DataFolder::locate(Some(scratch.path())));
        let (source, kept) = (scratch.path().join("mine"), scratch.path().join("skins/mine"));
        let edited = |author: &str| {
            store::write(&source.join("skin.toml"), format!("author = '{author}'").as_bytes())
                .unwrap();
            let mut report = Report::default();
            (Skin::load(Source::open(&source).unwrap(), &mut report), report)
        };
        let kept_text = |name: &str| fs::read_to_string(kept.join(name)).unwrap();
        let (skin, report) = edited("first");
        let mut copy = library.install(&skin, &report).unwrap();
        fs::write(kept.join("notes.txt"), "my notes").unwrap();
        let (skin, report) = edited("second");
        library.update(&mut copy, &skin, &report).unwrap();
        assert_eq!(["skin.toml", "notes.txt"].map(kept_text), ["author = 'second'", "my notes"]);

        fs::write(kept.join("skin.toml"), "author = 'here'").unwrap();
        let (skin, report) = edited("third");
        library.update(&mut copy, &skin, &report).unwrap();
        assert_eq!(kept_text("skin.toml"), "author = 'here'");
    }
}
