//! Lists a skin on the disk, and works out what the files are for whose names do not say.

use std::path::{Path, PathBuf};

use super::file::{Content, MAX_ENTRIES, SkinFile};
use super::photo::is_photo;
use super::stock::has_stock_name;
use super::wrapping::unwrapped;
use super::{Origin, Source, archive, folder, tpse};
use crate::skin::audio::sound_file::Timing;
use crate::skin::error::{Problem, SkinError};
use crate::skin::naming::roles_of;
use crate::skin::pictures::sheet::Layout;
use crate::skin::role::{Role, is_named_as_audio};

/// Telling a photo from a sheet can mean decoding it.
const MAX_PICTURES_TRIED: usize = 8;

impl Source {
    /// A folder, a zip or a single file.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        Self::open_together(&[path.to_owned()])
    }

    /// Several are one skin, as if they were in one folder.
    pub fn open_together(paths: &[PathBuf]) -> Result<Self, Problem> {
        let mut source = Self { origin: Origin::Disk(paths.to_vec()), entries: Vec::new() };
        for path in paths {
            let listed = source.list(path);
            source.add(listed.map_err(|cause| Problem::new(path, cause))?);
            if source.entries.len() > MAX_ENTRIES {
                return Err(Problem::new(path, SkinError::TooManyFiles { limit: MAX_ENTRIES }));
            }
        }
        source.give_roles();
        source.unpack_tpse();
        source.place_loose_pictures();
        source.drop_displaced_stock();
        // Of rivals for a role, the one with the usual name is tried first.
        source.entries.sort_by_cached_key(|entry| {
            (
                entry.role != Role::of(&entry.name),
                entry.role.is_none_or(|role| entry.name != role.to_string()),
                !entry.name.contains('/'),
                entry.name.clone(),
            )
        });
        Ok(source)
    }

    fn list(&self, path: &Path) -> Result<Vec<SkinFile>, SkinError> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let Some(files) = list_contents(path)? else {
            return Ok(vec![SkinFile::new(name, path.to_owned(), Content::Disk)]);
        };
        // Among others, a folder such as `scenes` keeps its name, which gives its files their roles.
        if self.paths().len() > 1 {
            let inside = files.iter().map(|file| file.renamed(format!("{name}/{}", file.name)));
            let inside = Vec::from_iter(inside);
            if inside.iter().any(|file| file.role.is_some()) {
                return Ok(inside);
            }
        }
        Ok(unwrapped(files, |files| self.assign_roles(files)))
    }

    fn assign_roles(&self, files: &mut [SkinFile]) {
        let names: Vec<_> = files.iter().map(|file| file.name.as_str()).collect();
        let roles =
            roles_of(&names, |index| Timing::read(&mut self.stream(&files[index]).ok()?).length);
        files.iter_mut().zip(roles).for_each(|(file, role)| file.role = role);
    }

    /// The player's sounds and songs are judged by each other, without the stock ones beside them.
    fn give_roles(&mut self) {
        let files = std::mem::take(&mut self.entries);
        let has_new_audio =
            files.iter().any(|file| is_named_as_audio(&file.name) && !has_stock_name(file));
        let (stock, mut own): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| has_new_audio && self.is_stock(file));
        self.assign_roles(&mut own);
        if let [file] = &mut own[..]
            && self.paths() == [file.path.clone()]
        {
            file.role = role_when_alone(file);
        }
        if self.paths().len() > 1 {
            own.iter_mut().for_each(|file| self.move_song(file));
        }
        self.entries = [stock, own].concat();
    }

    /// A song that is dropped with other kinds of file goes where a skin keeps its songs.
    fn move_song(&self, file: &mut SkinFile) {
        let mut moved = [file.renamed(format!("music/{}", file.name))];
        if file.role.is_none() && is_named_as_audio(&file.name) {
            self.assign_roles(&mut moved);
            [*file] = moved;
        }
    }

    /// Namesakes of earlier files go in a folder of their own, so that installing keeps both.
    fn add(&mut self, files: Vec<SkinFile>) {
        let earlier = self.entries.len();
        for file in files {
            let is_taken = self.entries[..earlier].iter().any(|other| other.name == file.name);
            self.entries.push(match is_taken {
                true => file.renamed(format!("unused-{earlier}/{}", file.name)),
                false => file,
            });
        }
    }

    /// The first `.tpse` at the top gives way to the sheets in it.
    fn unpack_tpse(&mut self) {
        let is_tpse = |entry: &SkinFile| entry.extension() == "tpse" && !entry.name.contains('/');
        if let Some(index) = self.entries.iter().position(is_tpse) {
            let file = self.entries.remove(index);
            let sheets = tpse::list(self, &file);
            self.add(sheets);
        }
    }

    /// A picture that is the player's only file is the background or the tiles. One that came
    /// with others may be a screenshot or an album's cover, unless it was picked by hand.
    fn place_loose_pictures(&mut self) {
        let loose = |index: &usize| self.entries[*index].is_loose_picture();
        let loose = Vec::from_iter((0..self.entries.len()).filter(loose));
        let is_alone = loose.len() == 1
            && self.entries.iter().all(|entry| entry.role.is_none() || self.is_stock(entry));
        for index in loose.into_iter().take(MAX_PICTURES_TRIED) {
            let entry = &self.entries[index];
            let is_picked = self.paths().contains(&entry.path);
            let is_misspelt = || Role::probably_meant(&entry.name).is_some();
            if (is_alone || is_picked)
                && Layout::named_by(&entry.name).is_none()
                && self.read(entry).is_ok_and(|file| is_photo(&file))
            {
                self.entries[index].role = Some(Role::Background);
            } else if is_alone && (self.entries.len() == 1 || !is_misspelt()) {
                self.entries[index].role = Some(Role::Sheet);
            }
        }
    }
}

/// Of a folder or a zip, told apart by content; none for any other file.
fn list_contents(path: &Path) -> Result<Option<Vec<SkinFile>>, SkinError> {
    match path.metadata()? {
        metadata if metadata.is_dir() => folder::list(path).map(Some),
        metadata if metadata.is_file() && archive::is_zip(path) => archive::list(path).map(Some),
        _ => Ok(None),
    }
}

/// It is a sheet or a photo, unless it is named as something that neither can be.
fn role_when_alone(file: &SkinFile) -> Option<Role> {
    match file.role {
        None if file.is_loose_picture() || is_named_as_audio(&file.name) => None,
        None | Some(Role::Tile(_) | Role::Ghost) => Some(Role::Sheet),
        named => named,
    }
}
