//! Finds a skin's sheet of minos and its ghost sheet, whatever they are named.

use super::file::TileFile;
use super::sheet_file::SheetFile;
use crate::skin::error::{Problem, SkinError};
use crate::skin::pictures::decode;
use crate::skin::pictures::sheet::Layout;
use crate::skin::report::Report;
use crate::skin::role::Role;
use crate::skin::source::{Bytes, SkinFile, Source};
use crate::skin::style::Manifest;

/// Pictures with no role that are tried as sheets.
const MAX_CANDIDATES: usize = 8;

pub struct Search<'a> {
    source: &'a Source,
    manifest: &'a Manifest,
    /// The skin has just one picture, and no other file that the game uses.
    is_one_picture: bool,
    /// The best first, each with whether it is used if it turns out to be one tile.
    found: Vec<(SheetFile, bool)>,
}

/// From the header alone, so that a skin's other pictures need not be decoded.
fn may_be_half_of_a_pair(file: &Bytes) -> bool {
    decode::checked_size(file)
        .is_ok_and(|size| size.width == size.height && size.width.is_multiple_of(128))
}

impl<'a> Search<'a> {
    pub fn new(source: &'a Source, manifest: &'a Manifest) -> Self {
        let used = source.entries().iter().filter(|entry| {
            entry.is_loose_picture() || entry.role.is_some_and(|role| role != Role::Manifest)
        });
        Self { source, manifest, is_one_picture: used.count() == 1, found: Vec::new() }
    }

    /// The sheet of minos and the ghost sheet. `ghost` is one that was named as the ghost's tile.
    pub fn run(
        mut self,
        ghost: Option<SheetFile>,
        has_tiles: bool,
        report: &mut Report,
    ) -> [Option<SheetFile>; 2] {
        self.try_role(Role::GhostSheet, report);
        self.found.extend(ghost.map(|sheet| (sheet, false)));
        self.try_role(Role::Sheet, report);
        let loose = self.source.entries().iter().filter(|entry| entry.is_loose_picture());
        for entry in loose.take(MAX_CANDIDATES) {
            let is_wanted = self.first(Role::Sheet).is_none();
            let Err(problem) = self.try_file(entry) else { continue };
            let is_damaged = || self.source.decode(entry, decode::picture).is_err();
            if self.is_one_picture
                || Layout::named_by(&entry.name).is_some()
                || (is_wanted && !has_tiles && is_damaged())
            {
                report.problems.push(problem);
            }
        }
        let places = [Role::Sheet, Role::GhostSheet].map(|role| self.first(role));
        let mut found = Vec::from_iter(self.found.into_iter().map(|(sheet, _)| Some(sheet)));
        places.map(|place| found[place?].take())
    }

    /// A file that cannot be decoded is no fault if a rival for its role can.
    fn try_role(&mut self, role: Role, report: &mut Report) {
        let entries = self.source.entries().iter().filter(|entry| entry.role == Some(role));
        let failures = Vec::from_iter(entries.filter_map(|entry| self.try_file(entry).err()));
        if self.first(role).is_none() {
            report.problems.extend(failures);
        }
    }

    fn try_file(&mut self, entry: &SkinFile) -> Result<(), Problem> {
        let [has_minos, has_ghost] =
            [Role::Sheet, Role::GhostSheet].map(|role| self.first(role).is_some());
        if has_minos && has_ghost {
            return Ok(());
        }
        let sheet = self.source.decode(entry, |file| {
            let is_named = Layout::named_by(&entry.name).is_some();
            let is_wanted = !has_minos || is_named || may_be_half_of_a_pair(file);
            is_wanted.then(|| self.read(entry, file)).transpose()
        })?;
        // An unnamed single tile must be the skin's only file, since it could be a logo.
        let may_be_tile =
            entry.role.is_some() || self.is_one_picture || self.manifest.sheet_format.is_some();
        self.found.extend(sheet.map(|sheet| (sheet, may_be_tile)));
        for index in 0..self.found.len() {
            let beside = |(other, _): &(SheetFile, bool)| self.found[index].0.layout_beside(other);
            if let Some(layout) = self.found.iter().find_map(beside) {
                self.found[index].0.layout = layout;
            }
        }
        Ok(())
    }

    fn read(&self, entry: &SkinFile, file: &Bytes) -> Result<SheetFile, SkinError> {
        let file = TileFile::decode(entry, file, self.manifest.colour_key)?;
        let is_the_sheet = self.is_one_picture || Role::of(&entry.name) == Some(Role::Sheet);
        Ok(match self.manifest.sheet_format {
            _ if entry.role == Some(Role::GhostSheet) => SheetFile::of_ghost(file),
            Some(layout) if is_the_sheet || !SheetFile::is_ghost_sheet(&file) => {
                SheetFile::of_layout(file, layout)
            }
            _ => SheetFile::recognise(file),
        }?)
    }

    fn first(&self, role: Role) -> Option<usize> {
        self.found.iter().position(|(sheet, may_be_tile)| {
            sheet.role() == role && (sheet.layout != Layout::Tile || *may_be_tile)
        })
    }
}
