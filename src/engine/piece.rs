use super::blocks::{Cell, Form, Kind, MODERN, Orientation, Shape};
use super::tile::{Colour, Joins, Tile};

/// A piece somewhere, whether or not it fits there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub(super) form: &'static Form,
    pub colour: Colour,
    pub orientation: Orientation,
    /// The bottom left corner of its box.
    pub corner: Cell,
}

/// Where in its box a modern piece has the cell that other programs call its centre.
fn centre_in_box(kind: Kind, orientation: Orientation) -> (i8, i8) {
    match kind {
        Kind::I => [(1, 2), (2, 2), (2, 1), (1, 1)][orientation as usize],
        Kind::O => [(1, 2), (1, 3), (2, 3), (2, 2)][orientation as usize],
        _ => (1, 2),
    }
}

impl Piece {
    /// A modern piece by its centre, as the bot protocol and fumen give one.
    pub fn about(kind: Kind, orientation: Orientation, Cell { x, y }: Cell) -> Option<Self> {
        let (dx, dy) = centre_in_box(kind, orientation);
        Some(Self {
            form: MODERN.form(kind)?,
            colour: Colour::of(kind),
            orientation,
            corner: Cell { x: x - dx, y: y - dy },
        })
    }

    pub fn centre(&self) -> Cell {
        let (dx, dy) = centre_in_box(self.kind(), self.orientation);
        Cell { x: self.corner.x + dx, y: self.corner.y + dy }
    }

    pub fn kind(&self) -> Kind {
        self.form.kind
    }

    pub fn shape(&self) -> &'static Shape {
        &self.form.shapes[self.orientation as usize]
    }

    pub fn left(&self) -> i8 {
        self.corner.x + self.shape().left
    }

    pub fn right(&self) -> i8 {
        self.corner.x + self.shape().right
    }

    pub fn bottom(&self) -> i8 {
        self.corner.y + self.shape().bottom
    }

    pub fn top(&self) -> i8 {
        self.corner.y + self.shape().top
    }

    pub fn moved(mut self, dx: i8, dy: i8) -> Self {
        self.corner.x += dx;
        self.corner.y += dy;
        self
    }

    pub fn facing(self, orientation: Orientation) -> Self {
        Self { orientation, ..self }
    }

    /// Its cells, sorted by column and then row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Cell { x, y } = self.corner;
        (x..x + 4)
            .flat_map(move |x| (y..y + 4).map(move |y| Cell { x, y }))
            .filter(move |&cell| self.covers(cell))
    }

    /// Whether both cover the same cells.
    pub fn coincides_with(&self, other: &Self) -> bool {
        (self.left(), self.bottom()) == (other.left(), other.bottom())
            && self.shape().is_like(other.shape())
    }

    pub fn tiles(self) -> impl Iterator<Item = (Cell, Tile)> {
        self.cells().map(move |cell| {
            let joined = |dx, dy| self.covers(Cell { x: cell.x + dx, y: cell.y + dy });
            let joins = Joins {
                up: joined(0, 1),
                down: joined(0, -1),
                left: joined(-1, 0),
                right: joined(1, 0),
            };
            (cell, Tile { colour: self.colour, joins })
        })
    }

    fn covers(&self, cell: Cell) -> bool {
        let (x, y) = (cell.x - self.corner.x, cell.y - self.corner.y);
        (0..4).contains(&x) && (0..4).contains(&y) && self.shape().rows[y as usize] >> x & 1 == 1
    }
}
