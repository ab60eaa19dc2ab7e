//! Which of a skin's pictures fills a cell.

use strum::VariantArray;

use super::colour::Rgba;
use super::geometry::{Rect, Size};
use super::timeline::FrameIndex;
use crate::engine::{Cell, Joins, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Solid(Tile),
    /// With its colour's pattern.
    Marked(Tile),
    Ghost(Tile),
}

impl Face {
    pub fn tile(self) -> Tile {
        let (Self::Solid(tile) | Self::Marked(tile) | Self::Ghost(tile)) = self;
        tile
    }

    pub fn tile_mut(&mut self) -> &mut Tile {
        let (Self::Solid(tile) | Self::Marked(tile) | Self::Ghost(tile)) = self;
        tile
    }

    pub fn with(self, corners: Corners) -> TileImage {
        TileImage { face: self, corners, frame: FrameIndex::FIRST, colour: None }
    }
}

/// All that a tile's pixels depend on, apart from the skin and the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileImage {
    pub face: Face,
    pub corners: Corners,
    pub frame: FrameIndex,
    /// Takes the place of the tile's main colour.
    pub colour: Option<Rgba>,
}

impl From<Face> for TileImage {
    fn from(face: Face) -> Self {
        face.with(Corners::NONE)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Corner {
    TopRight,
    BottomRight,
    BottomLeft,
    TopLeft,
}

impl Corner {
    /// The two sides that meet at it.
    pub fn sides(self) -> Joins {
        let up = matches!(self, Self::TopLeft | Self::TopRight);
        let left = matches!(self, Self::TopLeft | Self::BottomLeft);
        Joins { up, down: !up, left, right: !left }
    }

    /// The quarter of a picture that it lies in.
    pub fn quarter(self, size: Size) -> Rect {
        let (Rect { width, height, .. }, sides) = (size.rect(), self.sides());
        let (left, right) = if sides.left { (0, width / 2) } else { (width / 2, width) };
        let (top, bottom) = if sides.up { (0, height / 2) } else { (height / 2, height) };
        Rect::between(left, top, right, bottom)
    }
}

/// A tile's inner corners: it is joined on both sides, but the piece lacks the diagonal cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Corners(u8);

impl Corners {
    pub const NONE: Self = Self(0);

    /// Every corner at which two joined sides meet.
    pub fn possible(joins: Joins) -> Self {
        Self::of(joins, |_| Joins::default())
    }

    /// `neighbour` gives the joins of the tile above (1) or below (-1).
    pub fn of(joins: Joins, neighbour: impl Fn(i8) -> Joins) -> Self {
        if !((joins.up || joins.down) && (joins.left || joins.right)) {
            return Self::NONE;
        }
        let is_inner = |corner: &&Corner| {
            let sides = corner.sides();
            let next = neighbour(if sides.up { 1 } else { -1 });
            joins.bits() & sides.bits() == sides.bits()
                && !(if sides.left { next.left } else { next.right })
        };
        Self(Corner::VARIANTS.iter().filter(is_inner).map(|&corner| 1 << corner as u8).sum())
    }

    pub fn iter(self) -> impl Iterator<Item = Corner> {
        Corner::VARIANTS.iter().copied().filter(move |&corner| self.0 >> corner as u8 & 1 == 1)
    }
}

/// The tiles of a board or of a piece, each with its inner corners.
pub fn with_corners(
    tiles: impl Iterator<Item = (Cell, Tile)>,
) -> impl Iterator<Item = (Cell, Tile, Corners)> {
    // Larger than a board. It wraps round, since a piece may lie outside one.
    const ROWS: i8 = 64;
    const COLUMNS: i8 = 16;
    let place = |x: i8, y: i8| (y.rem_euclid(ROWS) as usize, x.rem_euclid(COLUMNS) as usize);
    let mut joins = [[0; COLUMNS as usize]; ROWS as usize];
    let tiles = Vec::from_iter(tiles.inspect(|(cell, tile)| {
        let (row, column) = place(cell.x, cell.y);
        joins[row][column] = tile.joins.bits();
    }));
    tiles.into_iter().map(move |(cell, tile)| {
        let neighbour = |up| {
            let (row, column) = place(cell.x, cell.y.wrapping_add(up));
            Joins::from_bits(joins[row][column])
        };
        (cell, tile, Corners::of(tile.joins, neighbour))
    })
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::engine::Colour;

    #[test]
    fn a_corner_is_inner_just_where_a_shape_has_both_sides_and_lacks_the_diagonal() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        for _ in 0..200 {
            let square = (-2..3).flat_map(|x| (-2..3).map(move |y| Cell { x, y }));
            let cells = Vec::from_iter(square.filter(|_| random.random_ratio(2, 3)));
            let has = |cell: Cell, x, y| cells.contains(&Cell { x: cell.x + x, y: cell.y + y });
            let tiles = cells.iter().map(|&cell| {
                let [up, down, left, right] =
                    [(0, 1), (0, -1), (-1, 0), (1, 0)].map(|(x, y)| has(cell, x, y));
                (cell, Tile { colour: Colour::Red, joins: Joins { up, down, left, right } })
            });
            for (cell, _, corners) in with_corners(tiles) {
                let steps = Corner::VARIANTS.iter().zip([(1, 1), (1, -1), (-1, -1), (-1, 1)]);
                let inner = steps
                    .filter(|&(_, (x, y))| has(cell, x, 0) && has(cell, 0, y) && !has(cell, x, y));
                assert!(corners.iter().eq(inner.map(|step| *step.0)), "{cell:?} of {cells:?}");
            }
        }
    }
}
