//! What a player would notice about a stack.

use crate::bot::Columns;
use crate::engine::{Board, Cell, HEIGHT, Kind, Orientation, Piece, Rows, RuleSet, WIDTH};

const ALL_COLUMNS: u16 = (1 << WIDTH) - 1;
/// A stack this high is near the top.
pub const HIGH: i8 = 14;

#[derive(Clone, Copy)]
pub struct Stack(Rows);

impl Stack {
    pub fn of(rows: &Rows) -> Self {
        Self(*rows)
    }

    /// With its full rows removed, and before any garbage rises.
    pub fn after(self, piece: Piece) -> Self {
        let mut board = Board::of_garbage(&self.0);
        board.place(piece);
        board.clear_full_rows();
        Self(*board.rows())
    }

    pub fn rows(self) -> Rows {
        self.0
    }

    pub fn height(self) -> i8 {
        self.0.height()
    }

    pub fn cells(self) -> u32 {
        self.0.masks().iter().map(|row| row.count_ones()).sum()
    }

    pub fn top_of(self, x: i8) -> i8 {
        self.0.masks().iter().rposition(|row| row >> x & 1 == 1).map_or(0, |y| y as i8 + 1)
    }

    pub fn empty_cells(self) -> impl Iterator<Item = Cell> {
        let cells = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Cell { x, y }));
        cells.filter(move |&cell| !self.0.is_solid(cell))
    }

    /// Of an empty cell.
    pub fn is_covered(self, Cell { x, y }: Cell) -> bool {
        y < self.top_of(x)
    }

    pub fn covered(self) -> u32 {
        Columns::of(&self.0).covered()
    }

    /// For each row from the top: the empty cells that nothing reaches by moving down and sideways.
    fn sealed_rows(&self) -> impl Iterator<Item = u16> {
        self.0.masks().iter().rev().scan(ALL_COLUMNS, |open, row| {
            let empty = !row & ALL_COLUMNS;
            *open =
                (0..WIDTH).fold(*open & empty, |open, _| (open | open << 1 | open >> 1) & empty);
            Some(empty & !*open)
        })
    }

    pub fn sealed(self) -> u32 {
        self.sealed_rows().map(u16::count_ones).sum()
    }

    pub fn is_sealed(self, Cell { x, y }: Cell) -> bool {
        let depth = usize::try_from(self.height() - 1 - y);
        depth
            .ok()
            .and_then(|depth| self.sealed_rows().nth(depth))
            .is_some_and(|row| row >> x & 1 == 1)
    }

    /// An open column, as far as it is all that its rows still lack. From the bottom, and empty if
    /// there is none of three rows or more.
    pub fn well(self) -> Vec<Cell> {
        let shaft = |x: i8| {
            let lacks_only_it =
                |&y: &i8| self.0.masks().get(y as usize) == Some(&(ALL_COLUMNS ^ 1 << x));
            Vec::from_iter((self.top_of(x)..).take_while(lacks_only_it).map(|y| Cell { x, y }))
        };
        (0..WIDTH).map(shaft).find(|shaft| shaft.len() >= 3).unwrap_or_default()
    }

    /// The cells of each column that lies three or more below both neighbours, and so waits for an I.
    pub fn pits(self) -> Vec<Vec<Cell>> {
        let beside = |x: i8| if (0..WIDTH).contains(&x) { self.top_of(x) } else { i8::MAX };
        let pit = |x: i8| {
            Vec::from_iter(
                (self.top_of(x)..beside(x - 1).min(beside(x + 1))).map(|y| Cell { x, y }),
            )
        };
        (0..WIDTH).map(pit).filter(|pit| pit.len() >= 3).collect()
    }

    /// The steps between neighbouring columns, but for the lowest column.
    pub fn roughness(self) -> u32 {
        let lowest = (0..WIDTH).min_by_key(|&x| self.top_of(x));
        let tops =
            Vec::from_iter((0..WIDTH).filter(|&x| Some(x) != lowest).map(|x| self.top_of(x)));
        tops.windows(2).map(|pair| u32::from(pair[0].abs_diff(pair[1]))).sum()
    }

    /// Whether this type can be dropped anywhere without covering a cell.
    pub fn has_place_for(self, rules: &RuleSet, kind: Kind) -> bool {
        let Some(form) = rules.pieces.form(kind) else { return false };
        let rotated = (0..4)
            .map(|quarters| rules.new_piece(form).facing(Orientation::North.rotated(quarters)));
        rotated
            .flat_map(|piece| {
                (0..WIDTH)
                    .map(move |x| piece.moved(x - piece.left(), self.height() - piece.bottom()))
            })
            .filter(|piece| self.0.fits(piece))
            .any(|piece| self.after(self.0.slid(piece, 0, -1)).covered() <= self.covered())
    }
}
