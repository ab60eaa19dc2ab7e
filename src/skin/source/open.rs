//! Lists a skin on the disk, and works out what the files are for whose names do not say.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::file::{Content, MAX_ENTRIES, Maker, SkinFile};
use super::photo::is_photo;
use super::stock::has_stock_name;
use super::wrapping::unwrapped;
use super::{Origin, Source, archive, folder, tpse};
use crate::skin::audio::sound_file::{LONGEST_EFFECT, Timing};
use crate::skin::error::{Problem, SkinError};
use crate::skin::naming::roles_of;
use crate::skin::pictures::sheet::Layout;
use crate::skin::role::{Role, is_named_as_audio, is_named_as_font, is_named_as_picture};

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
        let mut files = unwrapped(files, |files| self.assign_roles(files));
        if self.paths().len() > 1 {
            self.assign_roles(&mut files);
            let is_outside =
                |file: &SkinFile| file.role == Some(Role::Song) && !file.name.starts_with("music/");
            let place = |file: &SkinFile| {
                if is_outside(file) { format!("music/{}", file.name) } else { file.name.clone() }
            };
            files = files.iter().map(|file| file.renamed(place(file))).collect();
        }
        Ok(files)
    }

    fn length_of(&self, file: &SkinFile) -> Option<Duration> {
        Timing::read(&mut self.stream(file).ok()?).length
    }

    /// Whatever is in that folder was put there to be used.
    fn is_named_assets(&self) -> bool {
        self.path().is_some_and(|path| path.ends_with("assets"))
    }

    fn assign_roles(&self, files: &mut [SkinFile]) {
        let names: Vec<_> = files.iter().map(|file| file.name.as_str()).collect();
        let roles = roles_of(&names, |index| self.length_of(&files[index]));
        files.iter_mut().zip(roles).for_each(|(file, role)| file.role = role);
    }

    /// The player's sounds and songs are judged by each other, without the stock ones beside them.
    fn give_roles(&mut self) {
        let files = std::mem::take(&mut self.entries);
        let has_new_audio =
            files.iter().any(|file| is_named_as_audio(&file.name) && !has_stock_name(file));
        let (stock, mut own): (Vec<_>, Vec<_>) = files
            .into_iter()
            .partition(|file| has_new_audio && self.maker_of(file) != Maker::Player);
        self.assign_roles(&mut own);
        if let [file] = &mut own[..]
            && self.paths() == [file.path.clone()]
        {
            file.role = role_when_alone(file);
        }
        if self.paths().len() > 1 || (self.is_named_assets() && !stock.is_empty()) {
            own.iter_mut().for_each(|file| self.move_song(file));
        }
        self.entries = [stock, own].concat();
    }

    /// A song that came with other kinds of file goes where a skin keeps its songs.
    fn move_song(&self, file: &mut SkinFile) {
        let is_song = || match file.role {
            None => Role::probably_meant(&file.name).is_none_or(Role::is_music),
            Some(_) => false,
        } || self.length_of(file).is_some_and(|length| length > LONGEST_EFFECT);
        let is_loose =
            matches!(file.role, None | Some(Role::SpareSound)) && !file.name.contains('/');
        if is_loose && is_named_as_audio(&file.name) && is_song() {
            *file =
                SkinFile { role: Some(Role::Song), ..file.renamed(format!("music/{}", file.name)) };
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

    /// A picture that is the player's only file is the background or the tiles. One that came with
    /// others may be a screenshot or an album's cover, unless it was picked by hand.
    fn place_loose_pictures(&mut self) {
        let loose = |index: &usize| self.entries[*index].is_loose_picture();
        let loose = Vec::from_iter((0..self.entries.len()).filter(loose));
        let is_the_only = |is_rival: fn(Role) -> bool| {
            let mut rivals = self.entries.iter().filter(|entry| entry.role.is_some_and(is_rival));
            loose.len() == 1 && rivals.all(|entry| self.is_stock(entry))
        };
        let is_alone = is_the_only(|_| true);
        let is_meant = is_alone
            || (self.is_named_assets() && is_the_only(|role| role.supplies(Role::Background)));
        for &index in loose.iter().take(MAX_PICTURES_TRIED) {
            let entry = &self.entries[index];
            let is_picked = self.paths().contains(&entry.path);
            let meant = Role::probably_meant(&entry.name).filter(|_| self.entries.len() > 1);
            if (is_picked || (is_meant && !matches!(meant, Some(Role::Decoration(_)))))
                && Layout::named_by(&entry.name).is_none()
                && self.read(entry).is_ok_and(|file| is_photo(&file))
            {
                self.entries[index].role = Some(Role::Background);
            } else if is_alone && meant.is_none() {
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
        None if is_named_as_audio(&file.name) => None,
        None if is_named_as_font(&file.name) => Some(Role::Font),
        None | Some(Role::Tile(_) | Role::Ghost) if is_named_as_picture(&file.name) => None,
        None | Some(Role::Tile(_) | Role::Ghost) => Some(Role::Sheet),
        named => named,
    }
}
