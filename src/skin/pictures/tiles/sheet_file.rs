//! A file that is taken for a sheet: which layout it has, and its tiles.

use std::path::Path;

use super::art::Art;
use super::file::TileFile;
use super::forms::Forms;
use crate::engine::{Colour, Joins};
use crate::gfx::{Rect, Rgba};
use crate::skin::error::PictureError;
use crate::skin::pictures::picture::Picture;
use crate::skin::pictures::sheet::{Layout, Slot};
use crate::skin::report::{Report, Used};
use crate::skin::role::Role;

pub struct SheetFile {
    file: TileFile,
    pub layout: Layout,
    /// The layout was told from the picture, so a partner may overrule it.
    is_guess: bool,
}

fn tint(colour: Colour) -> Rgba {
    Rgba::hex(
        [0x3fd8f0, 0xffe04a, 0xa040dc, 0x36c25a, 0xee3d52, 0x2f5fe8, 0xff9a2e, 0x8a90a4]
            [colour as usize],
    )
}

/// Whether it draws in the part that a connected ghost sheet leaves empty.
fn draws_in_last_quarter(picture: &Picture) -> bool {
    picture.drawn_area().is_some_and(|drawn| drawn.right() as u32 * 4 > picture.size().width * 3)
}

/// The mean opacity of the rows between two sixteenths of its height.
fn opacity_between(picture: &Picture, top: i32, bottom: i32) -> f32 {
    let Rect { width, height, .. } = picture.size().rect();
    picture.cropped(Rect::between(0, height * top / 16, width, height * bottom / 16)).opacity()
}

/// What a file's name and its empty area say, and whether that is only a guess.
fn layout_of(TileFile { name, first, .. }: &TileFile) -> Result<(Layout, bool), PictureError> {
    let size = first.size();
    if let Some(layout) = Layout::named_by(name).filter(|_| size.width == size.height) {
        return Ok((layout, false));
    }
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let says_ghost = stem.ends_with("ghost") || Role::of(name) == Some(Role::GhostSheet);
    let says_minos = !says_ghost && (stem.contains("mino") || Role::of(name) == Some(Role::Sheet));
    let layout = match Layout::recognise(first)? {
        Layout::TetrioConnected if says_ghost && !draws_in_last_quarter(first) => {
            Layout::TetrioConnectedGhost
        }
        Layout::TetrioConnectedGhost if says_minos && size.width.is_multiple_of(1024) => {
            Layout::TetrioConnected
        }
        layout => layout,
    };
    Ok((layout, true))
}

impl SheetFile {
    pub fn recognise(file: TileFile) -> Result<Self, PictureError> {
        let (layout, is_guess) = layout_of(&file)?;
        Self { file, layout, is_guess }.checked()
    }

    pub fn of_layout(file: TileFile, layout: Layout) -> Result<Self, PictureError> {
        Self { file, layout, is_guess: false }.checked()
    }

    pub fn is_ghost_sheet(file: &TileFile) -> bool {
        layout_of(file).is_ok_and(|(layout, _)| layout.is_ghost())
    }

    /// A file that is known to be a ghost sheet, whatever is written in its empty area.
    pub fn of_ghost(file: TileFile) -> Result<Self, PictureError> {
        let size = file.first.size();
        if size.width != size.height {
            return Err(PictureError::NotAGhostSheet { width: size.width, height: size.height });
        }
        let (layout, is_guess) = match layout_of(&file)? {
            (layout, is_guess) if layout.is_ghost() => (layout, is_guess),
            // Only a connected one has cells below its first three eighths.
            _ if size.width >= 512 && opacity_between(&file.first, 6, 9) > 0.02 => {
                (Layout::TetrioConnectedGhost, true)
            }
            _ => (Layout::TetrioGhost, true),
        };
        Self { file, layout, is_guess }.checked()
    }

    fn checked(self) -> Result<Self, PictureError> {
        let size = self.file.first.size();
        let mut places =
            Slot::all().filter_map(|slot| self.layout.place(size, slot, Joins::default()));
        if places.any(|place| place.overlap(size.rect()) != Some(place)) {
            return Err(PictureError::TooSmallForSheet { sheet_format: self.layout.into() });
        }
        Ok(self)
    }

    /// Its layout, if the other is the other half of its pair. A ghost's sheet is half as wide.
    pub fn layout_beside(&self, other: &Self) -> Option<Layout> {
        let picture = &self.file.first;
        let (side, other_side) = (picture.size().width, other.file.first.size().width);
        let is_smaller = side * 2 == other_side && side.is_multiple_of(512);
        // A maker's name in the empty area makes a sheet look like one tile.
        let is_signed_sheet = || side == other_side * 2 && opacity_between(picture, 9, 16) < 0.2;
        match (self.layout, other.layout) {
            _ if !self.is_guess => None,
            (Layout::Tile, Layout::TetrioGhost) if is_signed_sheet() => Some(Layout::Tetrio),
            (Layout::Tile, Layout::TetrioConnectedGhost) if is_signed_sheet() => {
                Some(Layout::TetrioConnected)
            }
            (Layout::TetrioGhost | Layout::TetrioConnected, Layout::TetrioConnected)
                if is_smaller && !draws_in_last_quarter(picture) =>
            {
                Some(Layout::TetrioConnectedGhost)
            }
            _ => None,
        }
    }

    pub fn role(&self) -> Role {
        if self.layout.is_ghost() { Role::GhostSheet } else { Role::Sheet }
    }

    /// The art for each of `Slot::all`. The file is reported as used.
    pub fn cut(&self, report: &mut Report) -> Vec<Option<Art>> {
        let shade = (self.layout == Layout::Tile).then(|| self.file.first.average_shade());
        let arts = self.file.cut(report, |frame, side| match shade {
            Some(shade) => {
                let tile = frame.clone().at_most(side);
                let tinted = |slot| match slot {
                    Slot::Solid(colour) => Some(tile.clone().tinted(tint(colour), shade)),
                    Slot::Ghost => None,
                };
                Slot::all().map(|slot| tinted(slot).map(Forms::plain)).collect()
            }
            None => {
                let cut = |slot| Forms::cut(frame, self.layout, slot);
                Slot::all().map(|slot| Some(cut(slot)?.map(|form| form.at_most(side)))).collect()
            }
        });
        let kind = match self.layout {
            Layout::Tile => "one tile, tinted for each colour".to_owned(),
            layout => format!("{layout} sheet"),
        };
        let motion = if arts.iter().flatten().any(Art::is_animated) { ", animated" } else { "" };
        let (role, name) = (self.role(), self.file.name.clone());
        log::debug!("skin: {role} is {name}");
        report.used.push(Used { role, name, taken_for: Some(kind + motion) });
        // Sheets often leave their ghost or their garbage blank.
        arts.into_iter().map(|art| art.filter(|art| shade.is_some() || !art.is_blank())).collect()
    }
}
