//! Writes a skin out as a whole folder to edit.

use std::path::Path;

use super::Skin;
use super::error::{Problem, SkinError};
use super::pictures::{Picture, TileExport};
use super::report::Report;
use super::role::Role;
use super::source::{File, Source};
use crate::formats::SkinPart;
use crate::store;

impl Skin {
    /// Writes nothing if any of its files is there already. `report` must cover the sounds and
    /// the font too. Gives the number of files.
    pub fn export(&self, report: &Report, folder: &Path) -> Result<usize, Problem> {
        let files = self
            .files_to_export(report, &folder.file_name().unwrap_or_default().to_string_lossy())
            .map_err(|cause| Problem::new(folder, cause))?;
        if let Some(taken) = files
            .iter()
            .map(|file| folder.join(&file.0))
            .find(|path| path.symlink_metadata().is_ok())
        {
            return Err(Problem::new(&taken, SkinError::AlreadyThere));
        }
        for (name, bytes) in &files {
            store::write(&folder.join(name), bytes).map_err(|error| Problem::new(folder, error))?;
        }
        Ok(files.len())
    }

    fn files_to_export(&self, report: &Report, name: &str) -> Result<Vec<File>, SkinError> {
        let png = |role: Role, picture: &Picture| {
            picture
                .to_png()
                .map(|bytes| (role.to_string(), bytes.into()))
                .map_err(SkinError::library)
        };
        let (mut manifest, mut files) = (self.manifest.clone(), Vec::new());
        let is_tiles = |role: Role| role.part() == Some(SkinPart::Tiles);
        let source = self.sources.of(SkinPart::Tiles);
        let is_own = |entry| !source.is_stock(entry);
        let has_own_tiles = report.used.iter().filter(|used| is_tiles(used.role)).any(|used| {
            source.entries().iter().find(|entry| entry.name == used.name).is_some_and(is_own)
        });
        match self.tiles.export(&mut manifest) {
            // Byte for byte, so that they still yield to a sheet that is put beside them.
            _ if !has_own_tiles && self.manifest.colour_key.is_none() => {
                files.extend(
                    Role::all()
                        .filter(|&role| is_tiles(role))
                        .filter_map(|role| self.copy_of(role, report)),
                );
            }
            TileExport::Pictures(pictures) => {
                for (role, picture) in &pictures {
                    files.push(png(*role, picture)?);
                }
            }
            TileExport::OwnFiles => {
                let own = Role::all().filter(|&role| is_tiles(role) && report.has(role));
                files.extend(own.filter_map(|role| self.copy_of(role, report)));
            }
        }
        files.push((Role::Manifest.to_string(), manifest.to_text(name).into_bytes().into()));
        let copied = Role::all().filter(|&role| role != Role::Manifest && !is_tiles(role));
        files.extend(copied.filter_map(|role| self.copy_of(role, report)));
        for song in report.used.iter().filter(|used| used.role == Role::Song) {
            let source = self.sources.of(SkinPart::Music);
            let entry = source.entries().iter().find(|entry| entry.name == song.name);
            let name = format!("music/{}", song.name.trim_start_matches("music/"));
            files.extend(
                entry.map(|entry| source.read(entry)).transpose()?.map(|bytes| (name, bytes)),
            );
        }
        Ok(files)
    }

    /// The file that serves for a role, under the role's name and its own extension.
    fn copy_of(&self, role: Role, report: &Report) -> Option<File> {
        if let Role::Sound(sound) = role
            && sound.is_optional()
            && !report.has(role)
            && (report.stand_in_for(role).is_some() || !report.takes_default(sound))
        {
            return None;
        }
        let Some(name) = report.file_for(report.stand_in_for(role).unwrap_or(role)) else {
            // The default skin's scenes and music are never mixed with a skin's own.
            let is_lacking = !report.has(role.replaces().unwrap_or(role));
            let default = Source::default_skin();
            let entry =
                default.entries().iter().find(|entry| is_lacking && entry.role == Some(role))?;
            return Some((entry.name.clone(), default.read(entry).ok()?));
        };
        let source = self.sources.of(role.part());
        let entry = source.entries().iter().find(|entry| entry.name == name)?;
        Some((entry.name_as(role), source.read(entry).ok()?))
    }
}
