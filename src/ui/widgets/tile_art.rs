//! Pictures made of the skin's tiles, written as rows of text, and how such tiles move and shine.

use crate::engine::{Colour, Joins, Tile};
use crate::formats::EffectLevel;
use crate::gfx::{Corners, EffectStyle, Face, Rect, Theme, TileImage};
use crate::ui::canvas::{Canvas, Layer};
use crate::ui::layout::Grid;

/// From the top. A piece's letter stands for its colour, and equal marks that touch are joined.
#[derive(Clone, Copy)]
pub struct TileArt(pub &'static [&'static str]);

#[derive(Clone, Copy)]
pub struct ArtTile {
    pub column: i32,
    pub row: i32,
    pub mark: char,
    pub tile: Tile,
    pub corners: Corners,
}

impl ArtTile {
    pub fn image(self, face: fn(Tile) -> Face) -> TileImage {
        face(self.tile).with(self.corners)
    }
}

impl TileArt {
    /// Columns and rows.
    pub fn size(self) -> (u8, u8) {
        (self.0[0].len() as u8, self.0.len() as u8)
    }

    /// None where it is empty, and outside it.
    pub fn mark(self, column: i32, row: i32) -> Option<char> {
        let line = self.0.get(usize::try_from(row).ok()?)?;
        line.chars().nth(usize::try_from(column).ok()?).filter(|&mark| mark != '.')
    }

    pub fn tiles(self) -> impl Iterator<Item = ArtTile> {
        let (columns, rows) = self.size();
        let places = (0..i32::from(rows))
            .flat_map(move |row| (0..i32::from(columns)).map(move |column| (column, row)));
        places.filter_map(move |(column, row)| {
            let mark = self.mark(column, row)?;
            let joins = |row: i32| {
                let [up, down, left, right] = [(0, -1), (0, 1), (-1, 0), (1, 0)]
                    .map(|(across, down)| self.mark(column + across, row + down) == Some(mark));
                Joins { up, down, left, right }
            };
            let tile = Tile { colour: Colour::from_letter(mark)?, joins: joins(row) };
            let corners = Corners::of(tile.joins, |up| joins(row - i32::from(up)));
            Some(ArtTile { column, row, mark, tile, corners })
        })
    }
}

/// A distance in cells, as pixels. It is whole cells on a skin that moves in steps.
pub fn pixels_moved(theme: Theme, grid: Grid, cells: f32) -> i32 {
    let cells = if theme.style == EffectStyle::Stepped { cells.round() } else { cells };
    (cells * grid.side as f32).round() as i32
}

/// Brightens a tile that has been drawn, with full effects on a skin that glows.
pub fn light_up(canvas: &mut Canvas, rect: Rect, tile: TileImage, strength: f32) {
    if canvas.clock.level() == EffectLevel::Full && canvas.theme.style == EffectStyle::Glow {
        let draw = |canvas: &mut Canvas| canvas.tile(rect, tile, strength);
        canvas.layer(Layer::default().as_light(), draw);
    }
}
