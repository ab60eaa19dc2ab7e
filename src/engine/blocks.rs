//! The `[type][rotation][4][4]` block tables and the bit masks derived from them, all `const`.

use serde::{Deserialize, Serialize};

/// A type of piece, named for the letter it looks like.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::EnumCount,
    strum::VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Kind {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
    V,
}

impl Kind {
    /// The piece that this one is in a mirror.
    pub fn mirrored(self) -> Self {
        match self {
            Self::S => Self::Z,
            Self::Z => Self::S,
            Self::J => Self::L,
            Self::L => Self::J,
            other => other,
        }
    }
}

/// Which way a piece faces. It spawns facing north.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Orientation {
    #[default]
    North,
    East,
    South,
    West,
}

impl Orientation {
    pub const CLOCKWISE: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub const fn rotated(self, clockwise_quarters: usize) -> Self {
        Self::CLOCKWISE[(self as usize + clockwise_quarters) % 4]
    }
}

/// A place in the board: `x` from the left, `y` from the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub x: i8,
    pub y: i8,
}

/// A piece's box, top row first; 1 is a block.
type Grid = [[u8; 4]; 4];

/// `[type][rotation][row][column]`
type BlockTable<const TYPES: usize> = [[Grid; 4]; TYPES];

/// One grid of a block table, as the board tests it.
#[derive(Debug, PartialEq, Eq)]
pub struct Shape {
    /// The box's rows from the bottom; bit n is column n.
    pub rows: [u8; 4],
    /// The first and last occupied columns and rows of the box.
    pub left: i8,
    pub right: i8,
    pub bottom: i8,
    pub top: i8,
}

impl Shape {
    /// Whether the two differ only in where they lie in the box.
    pub const fn is_like(&self, other: &Self) -> bool {
        self.in_corner() == other.in_corner()
    }

    pub const fn cells(&self) -> u32 {
        u32::from_le_bytes(self.rows).count_ones()
    }

    const fn in_corner(&self) -> u32 {
        u32::from_le_bytes(self.rows) >> (8 * self.bottom + self.left)
    }
}

/// One type of piece in its four orientations.
#[derive(Debug, PartialEq, Eq)]
pub struct Form {
    pub kind: Kind,
    pub shapes: [Shape; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceSet {
    pub forms: &'static [Form],
    /// Where the bottom left corner of a new piece's box goes.
    pub spawn: Cell,
}

impl PieceSet {
    /// With new pieces appearing this many rows higher.
    pub const fn raised(mut self, rows: i8) -> Self {
        self.spawn.y += rows;
        self
    }

    pub fn form(&self, kind: Kind) -> Option<&'static Form> {
        self.forms.iter().find(|form| form.kind == kind)
    }
}

use Kind::{I, J, L, O, S, T, V, Z};

const SEVEN: [Kind; 7] = [I, O, T, S, Z, J, L];

const MODERN_BLOCKS: BlockTable<7> = [
    rotations("..../####", BOX_CENTRE),
    states([".##./.##."]),
    rotations(".#./###", SECOND_CELL),
    rotations(".##/##.", SECOND_CELL),
    rotations("##./.##", SECOND_CELL),
    rotations("#../###", SECOND_CELL),
    rotations("..#/###", SECOND_CELL),
];

const CLASSIC_BLOCKS: BlockTable<7> = [
    states(["..../..../####", "..#./..#./..#./..#."]),
    states(["..../..../.##./.##."]),
    rotations("..../..../.###/..#.", THIRD_CELL),
    states(["..../..../..##/.##.", "..../..#./..##/...#"]),
    states(["..../..../.##./..##", "..../...#/..##/..#."]),
    rotations("..../..../.###/...#", THIRD_CELL),
    rotations("..../..../.###/.#..", THIRD_CELL),
];

const BOXED_BLOCKS: BlockTable<7> = [
    rotations("..../####", BOX_CENTRE),
    rotations("..../.##./.##.", BOX_CENTRE),
    rotations("..../###./.#..", BOX_CENTRE),
    rotations("..../.##./##..", BOX_CENTRE),
    rotations("..../##../.##.", BOX_CENTRE),
    rotations("..../###./..#.", BOX_CENTRE),
    rotations("..../###./#...", BOX_CENTRE),
];

const POCKET_BLOCKS: BlockTable<6> = [
    states(["####", "..#/..#/..#/..#"]),
    states(["#../###", "##/#./#.", "###/..#", ".#/.#/##"]),
    states(["###/.#.", ".#/##/.#", ".#./###", "#./##/#."]),
    states(["##/##"]),
    states(["#./##", "##/#.", "##/.#", ".#/##"]),
    states(["##./.##", "..#/.##/.#."]),
];

const MASTER_BLOCKS: BlockTable<7> = [
    states(["..../####", "..#./..#./..#./..#."]),
    states([".../.##/.##"]),
    states([".../###/.#.", ".#./##./.#.", ".../.#./###", ".#./.##/.#."]),
    states([".../.##/##.", "#../##./.#."]),
    states([".../##./.##", "..#/.##/.#."]),
    states([".../###/..#", ".#./.#./##.", ".../#../###", ".##/.#./.#."]),
    states([".../###/#..", "##./.#./.#.", ".../..#/###", ".#./.#./.##"]),
];

pub const MODERN: PieceSet =
    PieceSet { forms: &forms(SEVEN, &MODERN_BLOCKS), spawn: Cell { x: 3, y: 17 } };

pub const CLASSIC: PieceSet =
    PieceSet { forms: &forms(SEVEN, &CLASSIC_BLOCKS), spawn: Cell { x: 3, y: 18 } };

/// The whole 4 × 4 box rotates.
pub const BOXED: PieceSet =
    PieceSet { forms: &forms(SEVEN, &BOXED_BLOCKS), spawn: Cell { x: 3, y: 17 } };

pub const POCKET: PieceSet =
    PieceSet { forms: &forms([I, J, T, O, V, Z], &POCKET_BLOCKS), spawn: Cell { x: 3, y: 16 } };

pub const MASTER: PieceSet =
    PieceSet { forms: &forms(SEVEN, &MASTER_BLOCKS), spawn: Cell { x: 3, y: 17 } };

/// A point on the box's diagonal, in half cells from the middle of the top left cell.
struct Pivot(usize);

const SECOND_CELL: Pivot = Pivot(2);
const BOX_CENTRE: Pivot = Pivot(3);
const THIRD_CELL: Pivot = Pivot(4);

/// Reads rows from top to bottom, joined by `/`.
const fn grid(picture: &str) -> Grid {
    let mut grid = [[0; 4]; 4];
    let (mut index, mut row, mut column) = (0, 0, 0);
    while index < picture.len() {
        match picture.as_bytes()[index] {
            b'/' => (row, column) = (row + 1, 0),
            mark => {
                grid[row][column] = (mark == b'#') as u8;
                column += 1;
            }
        }
        index += 1;
    }
    grid
}

/// Repeats the pictures until there are four.
const fn states<const COUNT: usize>(pictures: [&str; COUNT]) -> [Grid; 4] {
    [
        grid(pictures[0]),
        grid(pictures[1 % COUNT]),
        grid(pictures[2 % COUNT]),
        grid(pictures[3 % COUNT]),
    ]
}

const fn rotations(picture: &str, pivot: Pivot) -> [Grid; 4] {
    let north = grid(picture);
    let east = clockwise(&north, &pivot);
    let south = clockwise(&east, &pivot);
    [north, east, south, clockwise(&south, &pivot)]
}

const fn clockwise(grid: &Grid, pivot: &Pivot) -> Grid {
    let mut rotated = [[0; 4]; 4];
    let mut index = 0;
    while index < 16 {
        let (row, column) = (index / 4, index % 4);
        if grid[row][column] == 1 {
            rotated[column][pivot.0 - row] = 1;
        }
        index += 1;
    }
    rotated
}

const fn shape(grid: &Grid) -> Shape {
    let mut rows = [0u8; 4];
    let (mut used_columns, mut used_rows) = (0u8, 0u8);
    let mut index = 0;
    while index < 16 {
        let (y, x) = (index / 4, index % 4);
        let block = grid[3 - y][x];
        rows[y] |= block << x;
        used_columns |= block << x;
        used_rows |= block << y;
        index += 1;
    }
    Shape {
        rows,
        left: used_columns.trailing_zeros() as i8,
        right: used_columns.ilog2() as i8,
        bottom: used_rows.trailing_zeros() as i8,
        top: used_rows.ilog2() as i8,
    }
}

const fn form(kind: Kind, [north, east, south, west]: &[Grid; 4]) -> Form {
    Form { kind, shapes: [shape(north), shape(east), shape(south), shape(west)] }
}

const fn forms<const TYPES: usize>(
    kinds: [Kind; TYPES],
    table: &BlockTable<TYPES>,
) -> [Form; TYPES] {
    let mut forms = [const { form(I, &MODERN_BLOCKS[0]) }; TYPES];
    let mut index = 0;
    while index < TYPES {
        forms[index] = form(kinds[index], &table[index]);
        index += 1;
    }
    forms
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pivot_rotates_the_t_as_drawn() {
        let modern = [".#./###", ".#./.##/.#.", ".../###/.#.", ".#./##./.#."];
        assert_eq!(MODERN_BLOCKS[2], states(modern));
        assert_eq!(CLASSIC_BLOCKS[2][1], grid("..../..#./.##./..#."));
        assert_eq!(BOXED_BLOCKS[2][1], grid("..#./.##./..#./...."));
    }

    #[test]
    fn a_piece_keeps_its_cell_count_as_it_rotates() {
        for set in [MODERN, CLASSIC, BOXED, POCKET, MASTER] {
            for form in set.forms {
                for shape in &form.shapes {
                    let cells: u32 = shape.rows.iter().map(|row| row.count_ones()).sum();
                    assert_eq!(cells, if form.kind == V { 3 } else { 4 }, "{form:?}");
                }
            }
        }
    }
}
