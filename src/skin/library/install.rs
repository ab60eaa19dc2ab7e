//! Copies a skin into the player's folder, and removes it.

use std::path::Path;
use std::{fs, io};

use super::Library;
use super::installed::Installed;
use crate::skin::Skin;
use crate::skin::error::{Problem, SkinError};
use crate::skin::pictures::sheet::Layout;
use crate::skin::report::Report;
use crate::skin::role::Role;
use crate::skin::source::{File, MAX_MEGABYTES, Source};
use crate::store;

const MAX_NAME_CHARACTERS: usize = 48;

impl Library {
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
        Ok(Installed::new(name, &files))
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

    /// All at once: it is moved out of sight before its files are deleted.
    pub fn remove(&mut self, name: &str) -> Result<(), Problem> {
        let path = self.folder.join(name);
        let failed = |error: io::Error| Problem::new(&path, SkinError::CannotRemove(error.into()));
        let bin = tempfile::Builder::new()
            .prefix(".removing")
            .tempdir_in(&self.folder)
            .map_err(failed)?;
        fs::rename(&path, bin.path().join("old")).map_err(failed)?;
        self.originals.remove(name);
        bin.close().map_err(failed)
    }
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
                .source()
                .entries()
                .iter()
                .any(|entry| self.source().check_whole(entry) == Some(Ok(())));
        Some(Problem::new(self.source().path().filter(|_| !has_own)?, SkinError::NothingToUse))
    }

    /// Licences and notes come along. A picture takes the name of what it was taken for.
    pub(super) fn files_to_install(&self, report: &Report) -> Result<Vec<File>, Problem> {
        let (mut files, mut total) = (Vec::new(), 0);
        for entry in self.source().entries() {
            total += entry
                .path
                .metadata()
                .ok()
                .filter(|_| entry.is_on_disk())
                .map_or(0, |file| file.len());
            if total > MAX_MEGABYTES << 20 {
                let path = self.source().path().unwrap_or(&entry.path);
                return Err(Problem::new(
                    path,
                    SkinError::SkinTooLarge { megabytes: MAX_MEGABYTES },
                ));
            }
        }
        for entry in self.source().entries() {
            let Ok(bytes) = self.source().read(entry) else { continue };
            let role =
                report.used.iter().find(|used| used.name == entry.name).map(|used| used.role);
            let name = match role {
                Some(role @ (Role::Sheet | Role::GhostSheet))
                    if Layout::named_by(&entry.name).is_none() =>
                {
                    role.to_string()
                }
                Some(role @ Role::Background) if Role::of(&entry.name) != Some(role) => {
                    entry.name_as(role)
                }
                _ => entry.name.clone(),
            };
            files.push((name, bytes));
        }
        Ok(files)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::DataFolder;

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
        copy.update(&library.folder, &skin, &report).unwrap();
        assert_eq!(["skin.toml", "notes.txt"].map(kept_text), ["author = 'second'", "my notes"]);

        fs::write(kept.join("skin.toml"), "author = 'here'").unwrap();
        let (skin, report) = edited("third");
        copy.update(&library.folder, &skin, &report).unwrap();
        assert_eq!(kept_text("skin.toml"), "author = 'here'");
    }
}
