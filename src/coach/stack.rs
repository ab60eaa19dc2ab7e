//! What a player would notice about a stack.

use crate::bot::Columns;
use crate::engine::{Board, Cell, Kind, Orientation, Piece, Rows, RuleSet, WIDTH};

const ALL_COLUMNS: u16 = (1 << WIDTH) - 1;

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

    pub fn height(self) -> i8 {
        self.0.height()
    }

    fn top_of(self, x: i8) -> i8 {
        self.0.masks().iter().rposition(|row| row >> x & 1 == 1).map_or(0, |y| y as i8 + 1)
    }

    pub fn covered(self) -> u32 {
        Columns::of(&self.0).covered()
    }

    /// The empty cells that nothing reaches by moving down and sideways.
    pub fn sealed(self) -> u32 {
        let (mut open, mut sealed) = (ALL_COLUMNS, 0);
        for row in self.0.masks().iter().rev() {
            let empty = !row & ALL_COLUMNS;
            open = (0..WIDTH).fold(open & empty, |open, _| (open | open << 1 | open >> 1) & empty);
            sealed += (empty & !open).count_ones();
        }
        sealed
    }

    /// How many more it has than either the stack before the move or the one that a better move leaves.
    pub fn excess(self, count: fn(Self) -> u32, before: Self, better: Self) -> u32 {
        count(self).saturating_sub(count(before).max(count(better)))
    }

    /// The top of an open column that is all that two rows or more still lack.
    pub fn well(self) -> Option<Cell> {
        (0..WIDTH).map(|x| Cell { x, y: self.top_of(x) }).find_map(|Cell { x, y }| {
            let rows = self.0.masks().iter().skip(y as usize);
            let depth = rows.take_while(|&&row| row == ALL_COLUMNS ^ 1 << x).count() as i8;
            (depth >= 2).then_some(Cell { x, y: y + depth - 1 })
        })
    }

    /// Whether a piece puts a lid on this cell, with a gap beneath.
    pub fn is_capped_by(self, piece: Piece, Cell { x, y }: Cell) -> bool {
        piece
            .cells()
            .find(|cell| cell.x == x)
            .is_some_and(|lowest| lowest.y > self.top_of(x) && lowest.y >= y - 1)
    }

    /// How many cells lie on the highest hole.
    pub fn lid(self) -> Option<i8> {
        let highest_hole = |x: i8| {
            let top = self.top_of(x);
            (0..top).rfind(|&y| !self.0.is_solid(Cell { x, y })).map(|y| (y, y + 1 - top))
        };
        (0..WIDTH).filter_map(highest_hole).max().map(|(_, lid)| -lid)
    }

    /// Columns that lie three or more below both neighbours, and so wait for an I.
    pub fn pits(self) -> usize {
        let beside = |x: i8| if (0..WIDTH).contains(&x) { self.top_of(x) } else { i8::MAX };
        (0..WIDTH).filter(|&x| beside(x - 1).min(beside(x + 1)) - self.top_of(x) >= 3).count()
    }

    /// The steps between neighbouring columns, but for the lowest column.
    pub fn roughness(self) -> u32 {
        let lowest = (0..WIDTH).min_by_key(|&x| self.top_of(x));
        let tops: Vec<_> =
            (0..WIDTH).filter(|&x| Some(x) != lowest).map(|x| self.top_of(x)).collect();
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
