//! The layouts of other games' tile sheets, and telling them by their shape.

use super::picture::Picture;
use crate::engine::{Colour, Joins};
use crate::gfx::{Rect, Size};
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
    strum::VariantArray,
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
    Nullpomino,
    NullpominoConnected,
    Techmino,
    /// No sheet: one tile, tinted for each colour.
    Tile,
}

/// What a place in a sheet holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Solid(Colour),
    Ghost,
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
            Self::Nullpomino => (43, 1, 1),
            Self::NullpominoConnected => (25, 19, 1),
            Self::Techmino => (8, 3, 1),
            Self::Tile => (1, 1, 1),
        };
        (Size::new(width, height), side)
    }

    pub fn is_connected(self) -> bool {
        matches!(self, Self::JstrisConnected | Self::TetrioConnected | Self::NullpominoConnected)
    }

    /// Its tiles in order, by the letters of pieces, with X for garbage and G for the ghost.
    fn order(self) -> &'static str {
        match self {
            Self::Jstris | Self::JstrisConnected => "XGZLOSIJT",
            Self::FourTris => "ZLOSIJTXG",
            Self::Ltris2 => "OITSZLJ....X",
            Self::TetrioOld => "ZLOSIJTG.X",
            Self::Tetrio => "ZLOSIJT.X",
            Self::TetrioConnected => "ZLOSXIJT",
            Self::Nullpomino | Self::NullpominoConnected => ".XZLOSIJT",
            Self::Techmino => "Z.LO..S.I.J..T.....X",
            Self::Tile => "",
        }
    }

    /// A tile's top left corner, in the units of `geometry`.
    fn corner(self, slot: Slot, joins: Joins) -> Option<(u32, u32)> {
        let letter = if let Slot::Solid(colour) = slot { colour.letter() } else { 'G' };
        let index = self.order().find(letter)? as u32;
        let open = u32::from(joins.bits());
        Some(match self {
            Self::JstrisConnected => (index, open),
            Self::NullpominoConnected => (open, index),
            Self::TetrioOld => (31 * index, 0),
            Self::Tetrio => (48 * (index % 5), 48 * (index / 5)),
            Self::TetrioConnected => {
                let column = [0, 1, 3, 2][usize::from(joins.right) + 2 * usize::from(joins.left)];
                let row = [3, 0, 2, 1][usize::from(joins.down) + 2 * usize::from(joins.up)];
                (48 * (4 * (index % 5) + column), 48 * (6 * (index / 5) + row))
            }
            Self::Techmino => (index % 8, index / 8),
            _ => (index, 0),
        })
    }

    /// Where a tile lies in a sheet of this size; none if the layout lacks it.
    pub fn place(self, sheet: Size, slot: Slot, joins: Joins) -> Option<Rect> {
        let ((smallest, side), (x, y)) = (self.geometry(), self.corner(slot, joins)?);
        let across = |units: u32| {
            (u64::from(units) * u64::from(sheet.width) / u64::from(smallest.width)) as i32
        };
        // A credit strip can make a sheet taller, but never its tiles.
        let down = |units: u32| match self {
            Self::Techmino => across(units),
            _ => (u64::from(units) * u64::from(sheet.height) / u64::from(smallest.height)) as i32,
        };
        Some(Rect::between(across(x), down(y), across(x + side), down(y + side)))
    }

    /// A layout that is not square, by its proportions alone.
    fn by_proportions(size: Size) -> Option<Self> {
        let fits = |layout: &&Self| {
            let (smallest, _) = layout.geometry();
            smallest.width != smallest.height
                && u64::from(size.width) * u64::from(smallest.height)
                    == u64::from(size.height) * u64::from(smallest.width)
        };
        <Self as strum::VariantArray>::VARIANTS.iter().find(fits).copied()
    }

    pub fn recognise(picture: &Picture) -> Result<Self, PictureError> {
        let size @ Size { width, height } = picture.size();
        let drawn = picture.drawn_area().ok_or(PictureError::Transparent)?;
        if width == height {
            return Self::of_square(width, drawn);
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

    /// A square sheet leaves its lower part empty, and a single tile does not.
    fn of_square(side: u32, drawn: Rect) -> Result<Self, PictureError> {
        let within = |right: u32, bottom: u32| {
            side.is_multiple_of(256)
                && drawn.right() as u32 <= side * right / 1024
                && drawn.bottom() as u32 <= side * bottom / 1024
        };
        // In 1024ths of the side.
        match () {
            () if within(384, 192) => Err(PictureError::GhostSheet),
            () if within(960, 384) => Ok(Self::Tetrio),
            () if within(768, 576) && side == 512 && drawn.y < 16 => Err(PictureError::GhostSheet),
            () if within(1024, 576) && drawn.y < side as i32 / 21 => Ok(Self::TetrioConnected),
            () => Ok(Self::Tile),
        }
    }
}

/// From a picture file's header alone.
pub fn has_a_sheets_shape(file: &[u8]) -> bool {
    imagesize::blob_size(file).is_ok_and(|size| {
        Layout::by_proportions(Size::new(size.width as u32, size.height as u32)).is_some()
    })
}
