//! Where a skin's files come from.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::Decoder;
use super::role::Role;
use crate::store::read_limited;

const BUILT_IN_FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/built_in_files.rs"));
const MAX_FILE_MEGABYTES: u64 = 64;

/// A file that could not be used.
#[derive(Clone, Debug, thiserror::Error)]
#[error("Skin: {}: {cause}", path.display())]
pub struct Problem {
    pub path: PathBuf,
    pub cause: String,
}

pub struct File {
    pub path: PathBuf,
    pub bytes: Cow<'static, [u8]>,
}

struct Entry {
    /// Inside the skin, with `/` between its parts.
    name: String,
    role: Role,
    path: PathBuf,
    built_in: Option<&'static [u8]>,
}

/// The files of one skin, by role.
pub struct Source {
    entries: Vec<Entry>,
}

impl Source {
    pub fn built_in() -> Self {
        let entries = BUILT_IN_FILES.iter().filter_map(|&(name, bytes)| {
            let name = name.strip_prefix("default/")?;
            let path = Path::new("(built in)").join(name);
            Some(Entry {
                name: name.to_owned(),
                role: Role::of(name)?,
                path,
                built_in: Some(bytes),
            })
        });
        Self { entries: entries.collect() }
    }

    pub fn find(chosen: Option<&Path>, problems: &mut Vec<Problem>) -> Self {
        if let Some(path) = chosen {
            let cause = match Self::folder(path) {
                Ok(source) if !source.entries.is_empty() => return source,
                Ok(_) => "it holds none of a skin's files".to_owned(),
                Err(error) => error.to_string(),
            };
            problems.push(Problem { path: path.to_owned(), cause });
            return Self::built_in();
        }
        let beside_program = env::current_exe().map(|program| program.with_file_name("assets"));
        let mut folders = beside_program.into_iter().chain([PathBuf::from("assets")]);
        let found = folders
            .find_map(|path| Self::folder(&path).ok().filter(|source| !source.entries.is_empty()));
        found.unwrap_or_else(Self::built_in)
    }

    fn folder(folder: &Path) -> io::Result<Self> {
        let mut entries = Vec::new();
        list(folder, "", &mut entries)?;
        // Of rivals for a role, the one with the usual name is tried first.
        entries.sort_by_key(|entry| {
            (entry.name != entry.role.to_string(), !entry.name.contains('/'), entry.name.clone())
        });
        Ok(Self { entries })
    }

    fn has(&self, role: Role) -> bool {
        self.entries.iter().any(|entry| entry.role == role)
    }

    /// Decodes the first file for this role that can be decoded.
    pub fn load<T>(
        &self,
        role: Role,
        problems: &mut Vec<Problem>,
        decode: Decoder<T>,
    ) -> Option<T> {
        let mut failures = Vec::new();
        for entry in self.entries.iter().filter(|entry| entry.role == role) {
            match entry.read().and_then(|file| decode(&file)) {
                Ok(decoded) => {
                    log::debug!("skin: {role} is {}", entry.path.display());
                    return Some(decoded);
                }
                Err(cause) => failures.push(Problem { path: entry.path.clone(), cause }),
            }
        }
        problems.append(&mut failures);
        None
    }

    /// Names, in one line, the pictures and sounds that it lacks. A partial skin is no fault.
    pub fn log_missing(&self) {
        let wanted = Role::all().filter(|role| !matches!(role, Role::Manifest | Role::Font));
        let missing: Vec<_> =
            wanted.filter(|&role| !self.has(role)).map(|role| role.to_string()).collect();
        if !missing.is_empty() {
            log::warn!("Skin: these are missing, so stand-ins are used: {}", missing.join(", "));
        }
    }
}

impl Entry {
    fn read(&self) -> Result<File, String> {
        let bytes = match self.built_in {
            Some(bytes) => Cow::Borrowed(bytes),
            None => read_limited(&self.path, MAX_FILE_MEGABYTES)
                .map_err(|error| error.to_string())?
                .into(),
        };
        if bytes.is_empty() {
            return Err("it is empty".to_owned());
        }
        Ok(File { path: self.path.clone(), bytes })
    }
}

fn list(folder: &Path, prefix: &str, entries: &mut Vec<Entry>) -> io::Result<()> {
    for found in fs::read_dir(folder)? {
        let found = found?;
        let (name, path) = (format!("{prefix}{}", found.file_name().display()), found.path());
        if ["tiles", "sounds"].contains(&name.to_lowercase().as_str()) && path.is_dir() {
            list(&path, &format!("{name}/"), entries)?;
        } else if let Some(role) = Role::of(&name) {
            entries.push(Entry { name, role, path, built_in: None });
        }
    }
    Ok(())
}
