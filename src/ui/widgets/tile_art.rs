//! Pictures made of the skin's tiles, and written as rows of text.

use crate::engine::{Colour, Joins, Tile};

/// From the top. A piece's letter stands for its colour, and equal marks that touch are joined.
#[derive(Clone, Copy)]
pub struct TileArt(pub &'static [&'static str]);

#[derive(Clone, Copy)]
pub struct ArtTile {
    pub column: i32,
    pub row: i32,
    pub mark: char,
    pub tile: Tile,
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
            let [up, down, left, right] = [(0, -1), (0, 1), (-1, 0), (1, 0)]
                .map(|(across, down)| self.mark(column + across, row + down) == Some(mark));
            let tile =
                Tile { colour: Colour::from_letter(mark)?, joins: Joins { up, down, left, right } };
            Some(ArtTile { column, row, mark, tile })
        })
    }
}
