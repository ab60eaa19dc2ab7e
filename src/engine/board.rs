//! The blocks that remain in the board.

use super::blocks::Cell;
use super::piece::Piece;
use super::tile::{Colour, Joins, Tile};
use crate::i18n::{Message, ToMessage, msg};

pub const WIDTH: i8 = 10;
pub const VISIBLE_HEIGHT: i8 = 20;
pub const HEIGHT: i8 = 40;

const FULL_ROW: u16 = (1 << WIDTH) - 1;

/// Some of the board's rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RowSet(u64);

impl RowSet {
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// From the floor up.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = i8> {
        (0..HEIGHT).filter(move |&y| self.0 >> y & 1 == 1)
    }
}

/// Which cells are filled: a bit mask for each row from the floor up, bit n for column n.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rows([u16; HEIGHT as usize]);

impl Rows {
    /// Whether it is between the walls, the floor and the ceiling.
    #[inline]
    pub fn encloses(piece: &Piece) -> bool {
        piece.left() >= 0 && piece.right() < WIDTH && piece.bottom() >= 0 && piece.top() < HEIGHT
    }

    pub fn fits(&self, piece: &Piece) -> bool {
        let shape = piece.shape();
        Self::encloses(piece)
            && (shape.bottom..=shape.top).all(|row| {
                let blocks = u16::from(shape.rows[row as usize] >> shape.left) << piece.left();
                self.0[(piece.corner.y + row) as usize] & blocks == 0
            })
    }

    /// The piece after as many steps of `dx`, `dy` as fit.
    pub fn slid(&self, mut piece: Piece, dx: i8, dy: i8) -> Piece {
        while self.fits(&piece.moved(dx, dy)) {
            piece = piece.moved(dx, dy);
        }
        piece
    }

    /// Walls and floor count as filled; the sky does not.
    pub fn is_solid(&self, Cell { x, y }: Cell) -> bool {
        !(0..WIDTH).contains(&x) || y < 0 || (y < HEIGHT && self.0[y as usize] >> x & 1 == 1)
    }

    /// The number of rows up to and including the highest filled cell.
    pub fn height(&self) -> i8 {
        self.0.iter().rposition(|&row| row != 0).map_or(0, |y| y as i8 + 1)
    }

    /// From the floor up.
    pub fn masks(&self) -> &[u16] {
        &self.0[..self.height() as usize]
    }

    fn full(&self) -> RowSet {
        let full = (0..HEIGHT).filter(|&y| self.0[y as usize] == FULL_ROW);
        RowSet(full.map(|y| 1 << y).sum())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum BoardError {
    TooTall(usize),
    WrongWidth { row: usize, cells: usize },
    UnknownLetter { row: usize, letter: char },
}

impl ToMessage for BoardError {
    fn to_message(&self) -> Message {
        match self {
            Self::TooTall(rows) => msg!("board-too-tall", rows, limit = HEIGHT),
            Self::WrongWidth { row, cells } => msg!("board-wrong-width", row, cells, limit = WIDTH),
            Self::UnknownLetter { row, letter } => {
                msg!("board-unknown-letter", row, letter = format!("{letter:?}"))
            }
        }
    }
}

type TileRow = [Option<Tile>; WIDTH as usize];

const EMPTY_ROW: TileRow = [None; WIDTH as usize];

/// The remaining blocks, as bits and as tiles. The two only ever change together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: Rows,
    tiles: [TileRow; HEIGHT as usize],
}

impl Default for Board {
    fn default() -> Self {
        Self { rows: Rows([0; HEIGHT as usize]), tiles: [EMPTY_ROW; HEIGHT as usize] }
    }
}

impl Board {
    /// Reads the lowest rows, top to bottom.
    pub fn from_text(lines: &[impl AsRef<str>]) -> Result<Self, BoardError> {
        if lines.len() > HEIGHT as usize {
            return Err(BoardError::TooTall(lines.len()));
        }
        let mut board = Self::default();
        for (index, line) in lines.iter().map(AsRef::as_ref).enumerate() {
            let (row, cells) = (index + 1, line.chars().count());
            if cells != WIDTH as usize {
                return Err(BoardError::WrongWidth { row, cells });
            }
            let y = (lines.len() - row) as i8;
            for (x, letter) in (0..).zip(line.chars()).filter(|&(_, letter)| letter != '.') {
                let colour =
                    Colour::from_letter(letter).ok_or(BoardError::UnknownLetter { row, letter })?;
                board.fill(Cell { x, y }, Tile { colour, joins: Joins::default() });
            }
        }
        Ok(board)
    }

    /// The same cells, all grey.
    pub fn of_garbage(rows: &Rows) -> Self {
        let grey = Some(Tile { colour: Colour::Grey, joins: Joins::default() });
        Self {
            rows: *rows,
            tiles: rows.0.map(|row| std::array::from_fn(|x| grey.filter(|_| row >> x & 1 == 1))),
        }
    }

    /// The rows of the stack, top to bottom.
    pub fn to_text(&self) -> Vec<String> {
        let letter = |tile: &Option<Tile>| tile.map_or('.', |tile| tile.colour.letter());
        let stack = &self.tiles[..self.rows.height() as usize];
        stack.iter().rev().map(|row| row.iter().map(letter).collect()).collect()
    }

    pub fn rows(&self) -> &Rows {
        &self.rows
    }

    /// Every filled cell, from the floor up.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> + '_ {
        (0..self.rows.height()).zip(&self.tiles).flat_map(|(y, row)| {
            (0..).zip(row).filter_map(move |(x, tile)| Some((Cell { x, y }, (*tile)?)))
        })
    }

    /// Sets one cell of a board whose tiles are not joined.
    pub fn paint(&mut self, cell @ Cell { x, y }: Cell, colour: Option<Colour>) {
        self.rows.0[y as usize] &= !(1 << x);
        self.tiles[y as usize][x as usize] = None;
        colour
            .into_iter()
            .for_each(|colour| self.fill(cell, Tile { colour, joins: Joins::default() }));
    }

    /// Every cell on the straight way between two, for a fast mouse skips some.
    pub fn paint_line(&mut self, from: Cell, to: Cell, colour: Option<Colour>) {
        let (dx, dy) = (i32::from(to.x - from.x), i32::from(to.y - from.y));
        let steps = dx.abs().max(dy.abs()).max(1);
        for step in 0..=steps {
            let along = |distance: i32| (2 * distance * step + steps).div_euclid(2 * steps) as i8;
            self.paint(Cell { x: from.x + along(dx), y: from.y + along(dy) }, colour);
        }
    }

    /// With each cell moved, recoloured or left out, and none joined.
    pub fn remade(&self, change: impl Fn(Cell, Colour) -> Option<(Cell, Colour)>) -> Self {
        let mut board = Self::default();
        self.tiles()
            .filter_map(|(cell, tile)| change(cell, tile.colour))
            .for_each(|(cell, colour)| board.paint(cell, Some(colour)));
        board
    }

    pub fn grey_cells(&self) -> Self {
        self.remade(|cell, colour| (colour == Colour::Grey).then_some((cell, colour)))
    }

    pub fn unjoined(&self) -> Self {
        self.remade(|cell, colour| Some((cell, colour)))
    }

    pub fn colour_at(&self, Cell { x, y }: Cell) -> Option<Colour> {
        Some((*self.tiles.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)?)?.colour)
    }

    /// Fixes a piece that fits.
    pub fn place(&mut self, piece: Piece) {
        for (cell, tile) in piece.tiles() {
            self.fill(cell, tile);
        }
    }

    /// Removes the full rows and says where they were.
    pub fn clear_full_rows(&mut self) -> RowSet {
        let full = self.rows.full();
        for y in full.iter().rev() {
            self.remove_row(y as usize);
        }
        full
    }

    /// The rows that hold any garbage.
    pub fn garbage_rows(&self) -> RowSet {
        let grey = |row: &TileRow| row.iter().flatten().any(|tile| tile.colour == Colour::Grey);
        RowSet(
            (0..self.rows.height())
                .filter(|&y| grey(&self.tiles[y as usize]))
                .map(|y| 1 << y)
                .sum(),
        )
    }

    /// Pushes a row of garbage in from below. The top row is lost.
    pub fn raise(&mut self, hole: i8) {
        self.rows.0.rotate_right(1);
        self.tiles.rotate_right(1);
        (self.rows.0[0], self.tiles[0]) = (0, EMPTY_ROW);
        for x in (0..WIDTH).filter(|&x| x != hole) {
            let joined = |other: i8| other != hole && (0..WIDTH).contains(&other);
            let joins = Joins { left: joined(x - 1), right: joined(x + 1), ..Joins::default() };
            self.fill(Cell { x, y: 0 }, Tile { colour: Colour::Grey, joins });
        }
    }

    pub(super) fn fill(&mut self, Cell { x, y }: Cell, tile: Tile) {
        self.rows.0[y as usize] |= 1 << x;
        self.tiles[y as usize][x as usize] = Some(tile);
    }

    fn remove_row(&mut self, y: usize) {
        let top = HEIGHT as usize - 1;
        self.rows.0.copy_within(y + 1.., y);
        self.tiles.copy_within(y + 1.., y);
        self.rows.0[top] = 0;
        self.tiles[top] = EMPTY_ROW;
        // The cut parts whatever was joined through this row.
        for tile in self.tiles[y].iter_mut().flatten() {
            tile.joins.down = false;
        }
        if let Some(below) = y.checked_sub(1) {
            for tile in self.tiles[below].iter_mut().flatten() {
                tile.joins.up = false;
            }
        }
    }
}
