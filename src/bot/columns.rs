//! The board as the search sees it: a bit mask for each column.
//!
//! Bits count downwards, so that an addition's carry runs the way a piece falls.

use crate::engine::{HEIGHT, Rows, WIDTH};

pub const COLUMNS: usize = WIDTH as usize;
/// Of the pieces that perfect clears are searched with.
pub const CELLS_A_PIECE: u32 = 4;
/// The first bit beneath the board. It and all after it are set.
pub const FLOOR_BIT: u32 = 48;
pub const FLOOR: u64 = !0 << FLOOR_BIT;
/// The bits above the board's last row.
pub const CEILING: u64 = (1 << (FLOOR_BIT - HEIGHT as u32)) - 1;

pub const fn bit_of(row: i8) -> u32 {
    (FLOOR_BIT as i8 - 1 - row) as u32
}

pub const fn row_of(bit: u32) -> i8 {
    FLOOR_BIT as i8 - 1 - bit as i8
}

/// Takes the `removed` bits out of a column, and lets those above them fall.
#[inline(always)]
pub fn without_rows(mut column: u64, mut removed: u64) -> u64 {
    while removed != 0 {
        let through = removed ^ (removed - 1);
        column = column & !through | (column << 1) & through;
        removed &= removed - 1;
    }
    column
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Columns(pub [u64; COLUMNS]);

impl Columns {
    pub const EMPTY: Self = Self([FLOOR; COLUMNS]);

    pub fn of(rows: &Rows) -> Self {
        let mut columns = Self::EMPTY;
        for (y, row) in (0..).zip(rows.masks()) {
            for (x, column) in columns.0.iter_mut().enumerate() {
                *column |= u64::from(row >> x & 1) << bit_of(y);
            }
        }
        columns
    }

    #[inline(always)]
    pub fn height(&self) -> i8 {
        (FLOOR_BIT - self.0.iter().fold(0, |any, column| any | column).trailing_zeros()) as i8
    }

    #[inline(always)]
    pub fn filled(&self) -> u32 {
        self.0.iter().map(|column| (column ^ FLOOR).count_ones()).sum()
    }

    /// The empty cells that have a filled one somewhere above.
    #[inline(always)]
    pub fn covered(&self) -> u32 {
        self.0.iter().map(|column| (!column & column.wrapping_neg()).count_ones()).sum()
    }

    /// Where two columns have no empty cells side by side, no piece can cross, whatever clears. So
    /// to fill the lowest rows, each part between such places must take whole pieces.
    pub fn can_be_filled(&self, rows: i8) -> bool {
        let empty = self.0.map(|column| !column & !FLOOR & !0 << bit_of(rows - 1));
        let mut cells = 0;
        (0..COLUMNS).all(|x| {
            cells += empty[x].count_ones();
            empty.get(x + 1).is_some_and(|next| next & empty[x] != 0)
                || cells.is_multiple_of(CELLS_A_PIECE)
        })
    }

    /// Removes the full rows and says which they were.
    #[inline(always)]
    pub fn clear_full_rows(&mut self) -> u64 {
        let full = self.0.iter().fold(!FLOOR, |all, column| all & column);
        if full != 0 {
            for column in &mut self.0 {
                *column = without_rows(*column, full);
            }
        }
        full
    }

    /// Pushes in rows whose hole cannot be seen yet. It is taken to lie under the tallest
    /// column, so that no plan counts on it. Says whether the stack is still inside the board.
    pub fn raise(&mut self, rows: u32) -> bool {
        let hole = (0..COLUMNS).min_by_key(|&x| self.0[x].trailing_zeros()).unwrap_or(0);
        self.raise_with_hole(rows, hole)
    }

    pub fn raise_with_hole(&mut self, rows: u32, hole: usize) -> bool {
        let inside = i32::from(self.height()) + rows as i32 <= HEIGHT.into();
        self.0[hole] &= !FLOOR;
        for column in &mut self.0 {
            // A signed shift repeats the floor's last bit, however many rows rise.
            *column = (*column as i64 >> rows) as u64 | FLOOR;
        }
        inside
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn as_many_rows_as_any_rules_raise_are_full_but_for_their_hole() {
        for rows in 1..=20 {
            let mut columns = Columns::EMPTY;
            assert!(columns.raise(rows));
            assert_eq!((columns.filled(), columns.covered()), (9 * rows, 0));
        }
    }
}
