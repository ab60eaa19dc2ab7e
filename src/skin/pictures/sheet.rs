//! The layouts of other games' tile sheets, and telling them by their shape.

use strum::VariantArray;

use super::picture::Picture;
use crate::engine::{Colour, Joins};
use crate::gfx::{Corner, Corners, Rect, Size};
use crate::skin::error::PictureError;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Layout {
    Jstris,
    JstrisConnected,
    FourTris,
    Ltris2,
    TetrioOld,
    Tetrio,
    TetrioConnected,
    TetrioGhost,
    TetrioConnectedGhost,
    Nullpomino,
    NullpominoConnected,
    Techmino,
    /// Our own, which can hold any of the others without loss.
    Minofall,
    /// No sheet: one tile, tinted for each colour.
    Tile,
}

/// What a place in a sheet holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Solid(Colour),
    Ghost,
}

impl Slot {
    /// The colours in their order, and then the ghost.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Colour::VARIANTS.iter().copied().map(Self::Solid).chain([Self::Ghost])
    }
}

impl Layout {
    /// The sheet's size and a tile's side, in units of its smallest form.
    fn geometry(self) -> (Size, u32) {
        let (width, height, side) = match self {
            Self::Jstris => (9, 1, 1),
            Self::JstrisConnected => (9, 20, 1),
            Self::FourTris => (10, 1, 1),
            Self::Ltris2 => (12, 1, 1),
            Self::TetrioOld => (372, 30, 30),
            Self::Tetrio => (256, 256, 48),
            Self::TetrioConnected => (1024, 1024, 48),
            Self::TetrioGhost => (128, 128, 48),
            Self::TetrioConnectedGhost => (512, 512, 48),
            Self::Minofall => (9, 32, 1),
            Self::Nullpomino => (43, 1, 1),
            Self::NullpominoConnected => (25, 19, 1),
            Self::Techmino => (8, 3, 1),
            Self::Tile => (1, 1, 1),
        };
        (Size::new(width, height), side)
    }

    pub fn is_connected(self) -> bool {
        matches!(
            self,
            Self::JstrisConnected
                | Self::TetrioConnected
                | Self::TetrioConnectedGhost
                | Self::NullpominoConnected
                | Self::Minofall
        )
    }

    /// Whether it is the half of a pair that holds only the ghost.
    pub fn is_ghost(self) -> bool {
        matches!(self, Self::TetrioGhost | Self::TetrioConnectedGhost)
    }

    /// Whether its own game fades the ghost, so that makers draw it opaque.
    pub fn has_opaque_ghost(self) -> bool {
        matches!(self, Self::Jstris | Self::JstrisConnected | Self::TetrioOld)
    }

    /// Its size in pixels, if a tile's side is a whole number of its units.
    pub fn size_for(self, side: u32) -> Size {
        let (smallest, units) = self.geometry();
        Size::new(smallest.width * side / units, smallest.height * side / units)
    }

    /// Its tiles in order, by the letters of pieces, with X for garbage and G for the ghost.
    fn order(self) -> &'static str {
        match self {
            Self::Jstris | Self::JstrisConnected | Self::Minofall => "XGZLOSIJT",
            Self::FourTris => "ZLOSIJTXG",
            Self::Ltris2 => "OITSZLJ....X",
            Self::TetrioOld => "ZLOSIJTG.X",
            Self::Tetrio => "ZLOSIJT.X",
            Self::TetrioConnected => "ZLOSXIJT",
            Self::TetrioGhost | Self::TetrioConnectedGhost => "G",
            Self::Nullpomino | Self::NullpominoConnected => ".XZLOSIJT",
            Self::Techmino => "Z.LO..S.I.J..T.....X",
            Self::Tile => "",
        }
    }

    fn index_of(self, slot: Slot) -> Option<u32> {
        let letter = if let Slot::Solid(colour) = slot { colour.letter() } else { 'G' };
        self.order().find(letter).map(|index| index as u32)
    }

    /// Where a tile lies in a sheet of this size; none if the layout lacks it.
    pub fn place(self, sheet: Size, slot: Slot, joins: Joins) -> Option<Rect> {
        let (index, open) = (self.index_of(slot)?, u32::from(joins.bits()));
        let origin = match self {
            Self::JstrisConnected | Self::Minofall => (index, open),
            Self::NullpominoConnected => (open, index),
            Self::TetrioOld => (31 * index, 0),
            Self::Tetrio => (48 * (index % 5), 48 * (index / 5)),
            Self::TetrioConnected | Self::TetrioConnectedGhost => {
                let column = [0, 1, 3, 2][usize::from(joins.right) + 2 * usize::from(joins.left)];
                let row = [3, 0, 2, 1][usize::from(joins.down) + 2 * usize::from(joins.up)];
                in_tetrio_block(index, column, row)
            }
            Self::Techmino => (index % 8, index / 8),
            _ => (index, 0),
        };
        Some(self.cell(sheet, origin))
    }

    /// Where the same tile lies with every inner corner that it can have.
    pub fn cornered_place(self, sheet: Size, slot: Slot, joins: Joins) -> Option<Rect> {
        let (index, open) = (self.index_of(slot)?, joins.bits());
        let origin = match self {
            Self::Minofall if Corners::possible(joins) != Corners::NONE => {
                (index, 16 + u32::from(open))
            }
            Self::TetrioConnected | Self::TetrioConnectedGhost
                if slot != Slot::Solid(Colour::Grey) =>
            {
                // The open sides of each cell in the last two rows of a piece's block.
                let at = [10, 6, 13, 11, 9, 5, 14, 7].iter().position(|&sides| sides == open)?;
                in_tetrio_block(index, at as u32 % 4, 4 + at as u32 / 4)
            }
            _ => return None,
        };
        Some(self.cell(sheet, origin))
    }

    /// The cell that is drawn over a tile's corner: to remove an inner corner in a Jstris sheet,
    /// and to add one in a NullpoMino sheet.
    pub fn overlay_place(self, sheet: Size, slot: Slot, corner: Corner) -> Option<Rect> {
        let index = self.index_of(slot)?;
        match self {
            Self::JstrisConnected => Some(self.cell(sheet, (index, 16 + corner as u32))),
            Self::NullpominoConnected => Some(self.cell(sheet, (16, index))),
            _ => None,
        }
    }

    /// From a cell's top left, in the units of `geometry`.
    fn cell(self, sheet: Size, (x, y): (u32, u32)) -> Rect {
        let (smallest, side) = self.geometry();
        let across = |units: u32| {
            (u64::from(units) * u64::from(sheet.width) / u64::from(smallest.width)) as i32
        };
        // A credit strip can make a sheet taller, but never its tiles.
        let down = |units: u32| match self {
            Self::Techmino => across(units),
            _ => (u64::from(units) * u64::from(sheet.height) / u64::from(smallest.height)) as i32,
        };
        Rect::between(across(x), down(y), across(x + side), down(y + side))
    }

    /// A layout that is not square, by its proportions alone.
    fn by_proportions(size: Size) -> Option<Self> {
        let fits = |layout: &&Self| {
            let (smallest, _) = layout.geometry();
            smallest.width != smallest.height
                && u64::from(size.width) * u64::from(smallest.height)
                    == u64::from(size.height) * u64::from(smallest.width)
        };
        Self::VARIANTS.iter().find(fits).copied()
    }

    pub fn recognise(picture: &Picture) -> Result<Self, PictureError> {
        let size @ Size { width, height } = picture.size();
        let drawn = picture.drawn_area().ok_or(PictureError::Transparent)?;
        if width == height {
            return Ok(Self::of_square(picture, drawn));
        }
        // The strip's words stand on nothing, which tells it from a wallpaper of the same shape.
        let strip = Rect::between(0, width as i32 * 3 / 8, width as i32, height as i32);
        let has_strip = width.is_multiple_of(240)
            && height < width
            && !strip.is_empty()
            && (width == 240 || picture.cropped(strip).opacity() < 0.5);
        Self::by_proportions(size)
            .or(has_strip.then_some(Self::Techmino))
            .ok_or(PictureError::UnknownSheet { width, height })
    }

    /// A square sheet leaves its lower part empty, and a single tile does not. A ghost sheet
    /// leaves its right quarter empty too.
    fn of_square(picture: &Picture, drawn: Rect) -> Self {
        let side = picture.size().width;
        // In 1024ths of the side.
        let part = |right: u32, bottom: u32| Size::new(side * right / 1024, side * bottom / 1024);
        let is = |smallest: u32, right: u32, bottom: u32| {
            side.is_multiple_of(smallest)
                && drawn.overlap(part(right, bottom).rect()) == Some(drawn)
        };
        let starts_at_top = drawn.y < side as i32 / 21;
        // A connected sheet of minos that lacks garbage covers the same area as a ghost's.
        let is_ghost = || side == 512 || picture.cropped(part(384, 576).rect()).is_colourless();
        match () {
            () if is(128, 768, 384) => Self::TetrioGhost,
            () if is(256, 960, 384) => Self::Tetrio,
            () if is(512, 768, 576) && starts_at_top && is_ghost() => Self::TetrioConnectedGhost,
            () if is(256, 1024, 576) && starts_at_top => Self::TetrioConnected,
            () => Self::Tile,
        }
    }

    /// By the words that TETR.IO PLUS looks for in a file's name.
    pub fn named_by(name: &str) -> Option<Self> {
        let words = [
            ("_unconnected_minos", Self::Tetrio),
            ("_unconnected_ghost", Self::TetrioGhost),
            ("_connected_minos", Self::TetrioConnected),
            ("_connected_ghost", Self::TetrioConnectedGhost),
        ];
        let name = format!("_{}", name.to_lowercase());
        words.into_iter().find(|word| name.contains(word.0)).map(|word| word.1)
    }
}

/// A connected TETR.IO sheet has a block of 4 × 6 cells for each piece, five blocks to a row.
fn in_tetrio_block(index: u32, column: u32, row: u32) -> (u32, u32) {
    (48 * (4 * (index % 5) + column), 48 * (6 * (index / 5) + row))
}

/// From a picture file's header alone.
pub fn has_a_sheets_shape(file: &[u8]) -> bool {
    imagesize::blob_size(file).is_ok_and(|size| {
        Layout::by_proportions(Size::new(size.width as u32, size.height as u32)).is_some()
    })
}
