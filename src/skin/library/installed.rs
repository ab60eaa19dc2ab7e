//! A skin's copy in the library, which follows the edits to its original.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use crate::skin::Skin;
use crate::skin::error::Problem;
use crate::skin::report::Report;
use crate::skin::role::Role;
use crate::skin::source::File;
use crate::store;

pub struct Installed {
    pub name: String,
    /// Of each file as it was put there.
    checksums: BTreeMap<String, u32>,
}

impl Installed {
    pub(super) fn new(name: String, files: &[File]) -> Self {
        Self { name, checksums: checksums(files) }
    }

    /// Brings it up to date, unless it would lose a part or an edit of its own by that.
    pub(super) fn update(
        &mut self,
        library: &Path,
        skin: &Skin,
        report: &Report,
    ) -> Result<(), Problem> {
        let (files, folder) = (skin.files_to_install(report)?, library.join(&self.name));
        let new = checksums(&files);
        let is_as_installed = |name: &String| match fs::read(folder.join(name)) {
            Ok(bytes) => self.checksums.get(name) == Some(&crc32fast::hash(&bytes)),
            Err(cause) => cause.kind() == io::ErrorKind::NotFound,
        };
        let survives = |role| new.keys().any(|name| Role::of(name) == Some(role));
        if !self.checksums.keys().chain(new.keys()).all(is_as_installed)
            || !self.checksums.keys().filter_map(|name| Role::of(name)).all(survives)
        {
            return Ok(());
        }
        for (name, bytes) in
            files.iter().filter(|file| self.checksums.get(&file.0) != new.get(&file.0))
        {
            store::write(&folder.join(name), bytes)
                .map_err(|error| Problem::new(&folder, error))?;
        }
        // Only a file whose part another now plays goes. Notes and licences stay.
        for name in self
            .checksums
            .keys()
            .filter(|name| !new.contains_key(*name) && Role::of(name).is_some())
        {
            fs::remove_file(folder.join(name)).map_err(|error| Problem::new(&folder, error))?;
        }
        self.checksums = new;
        Ok(())
    }
}

fn checksums(files: &[File]) -> BTreeMap<String, u32> {
    files.iter().map(|(name, bytes)| (name.clone(), crc32fast::hash(bytes))).collect()
}
