//! The same column of several boards, side by side, so that one instruction works on them all.

use std::ops::{BitAnd, BitOr, BitXor};

use crate::bot::columns::{COLUMNS, Columns, FLOOR};

/// The most boards that any kind of lanes holds.
pub const MOST_BOARDS: usize = 64;

/// A lane for each board, with a bit for each of its lowest rows. Bits go in and come out as
/// `Columns` has them.
pub trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    const BOARDS: usize;
    #[cfg(target_arch = "x86_64")]
    const ROWS: i8;

    /// Lanes beyond those given are full.
    fn of(boards: &[Columns]) -> [Self; COLUMNS];
    /// The other lanes are empty.
    fn only(lane: usize, column: u64) -> Self;
    fn columns(self) -> impl Iterator<Item = u64>;
    /// The same rows in every lane.
    fn splat(column: u64) -> Self;
    fn without(self, other: Self) -> Self;
    /// Lane by lane.
    fn plus(self, other: Self) -> Self;
    fn raised(self, rows: u32) -> Self;
    fn lowered(self, rows: u32) -> Self;
    fn is_empty(self) -> bool;
    fn count(self) -> u32;

    #[inline(always)]
    fn none() -> Self {
        Self::splat(0)
    }

    #[inline(always)]
    fn all() -> Self {
        Self::splat(!0)
    }

    /// Negative is down.
    #[inline(always)]
    fn moved_up(self, dy: i8) -> Self {
        if dy > 0 { self.raised(dy as u32) } else { self.lowered(-dy as u32) }
    }
}

/// One board of any height, on any processor.
impl Lanes for u64 {
    const BOARDS: usize = 1;
    #[cfg(target_arch = "x86_64")]
    const ROWS: i8 = crate::bot::columns::FLOOR_BIT as i8;

    #[inline(always)]
    fn of(boards: &[Columns]) -> [Self; COLUMNS] {
        boards[0].0.map(Self::splat)
    }

    #[inline(always)]
    fn only(_: usize, column: u64) -> Self {
        column
    }

    #[inline(always)]
    fn columns(self) -> impl Iterator<Item = u64> {
        std::iter::once(self)
    }

    #[inline(always)]
    fn splat(column: u64) -> Self {
        column & !FLOOR
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn raised(self, rows: u32) -> Self {
        self >> rows
    }

    #[inline(always)]
    fn lowered(self, rows: u32) -> Self {
        self << rows & !FLOOR
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == 0
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.count_ones()
    }
}
