//! A set of places for one orientation of a piece: a lane for each column of its box, and a bit
//! for each row of its lowest cell.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor};

use crate::bot::columns::{COLUMNS, Columns};

/// The lane of column 0. A box can hang this far over the left wall.
pub const MARGIN: usize = 2;
const LANES: usize = MARGIN + COLUMNS;

pub trait Plane:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// The rows that a lane holds.
    const BITS: u32;
    /// Each rotation gets code of its own, which pays only where a plane is one register.
    const UNROLLS_TURNS: bool;

    /// The board's filled cells, less the first `skipped` bits of each column.
    fn of(columns: &Columns, skipped: u32) -> Self;
    /// These bits in every lane.
    fn rows(bits: u64) -> Self;
    /// Every bit in these lanes.
    fn lanes(lanes: u32) -> Self;
    fn without(self, other: Self) -> Self;
    /// Lane by lane, dropping the last carry.
    fn plus(self, other: Self) -> Self;
    /// By up to three lanes; negative is left.
    fn moved_right(self, dx: i8) -> Self;
    /// Negative is down.
    fn moved_up(self, dy: i8) -> Self;
    fn is_empty(self) -> bool;
    fn count(self) -> u32;
    /// Gives each member's lane and bit, in that order.
    fn for_each(self, visit: impl FnMut(u32, u32));
}

/// The whole height of the board, on any processor.
#[derive(Clone, Copy)]
pub struct Tall([u64; LANES]);

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Tall {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|lane| self.0[lane].$method(other.0[lane])))
            }
        }
    )*};
}

lane_by_lane!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Plane for Tall {
    const BITS: u32 = u64::BITS;
    const UNROLLS_TURNS: bool = false;

    #[inline(always)]
    fn of(columns: &Columns, skipped: u32) -> Self {
        Self(from_fn(|lane| lane.checked_sub(MARGIN).map_or(0, |x| columns.0[x] >> skipped)))
    }

    #[inline(always)]
    fn rows(bits: u64) -> Self {
        Self([bits; LANES])
    }

    #[inline(always)]
    fn lanes(lanes: u32) -> Self {
        Self(from_fn(|lane| (u64::from(lanes) >> lane & 1).wrapping_neg()))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane] & !other.0[lane]))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }

    #[inline(always)]
    fn moved_right(self, dx: i8) -> Self {
        const REACH: usize = 3;
        let mut padded = [0; LANES + 2 * REACH];
        padded[REACH..][..LANES].copy_from_slice(&self.0);
        let moved = &padded[(REACH as i8 - dx) as usize..][..LANES];
        Self(from_fn(|lane| moved[lane]))
    }

    #[inline(always)]
    fn moved_up(self, dy: i8) -> Self {
        Self(from_fn(|lane| self.0[lane] >> dy.max(0) << (-dy).max(0)))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, lane| any | lane) == 0
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.iter().map(|lane| lane.count_ones()).sum()
    }

    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(u32, u32)) {
        for (lane, mut bits) in (0..).zip(self.0) {
            while bits != 0 {
                visit(lane, bits.trailing_zeros());
                bits &= bits - 1;
            }
        }
    }
}
