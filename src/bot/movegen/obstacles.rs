//! Where a piece fits on several boards at once, and where one move takes it.

use std::array::from_fn;

use super::lanes::Lanes;
use super::table::{Facing, KickList, PieceTable};
use crate::bot::columns::{CEILING, COLUMNS, Columns};
use crate::engine::{Offset, Spin};

/// Places of one orientation, by column.
pub type Plane<L> = [L; COLUMNS];
/// By orientation.
pub type Places<L> = [Plane<L>; 4];

pub const ALL_FACINGS: u8 = 0b1111;

pub struct Obstacles<'a, L> {
    pub table: &'a PieceTable,
    empty: Plane<L>,
    /// Where the piece fits.
    pub free: Places<L>,
}

/// The places that a rotation reaches.
#[derive(Clone, Copy)]
pub struct Arrivals<L> {
    pub any: L,
    pub by_spin_test: L,
}

/// The places that a rotation into would make a spin.
pub struct SpinPlaces<L> {
    /// Three of a T's corners are filled.
    pub cornered: L,
    /// Both corners beside its stem are.
    pub beside_stem: L,
    pub immobile: L,
}

/// Adds every place beneath a reached one, as the carry of a sum runs through a row of ones.
#[inline(always)]
pub fn fallen<L: Lanes>(reached: L, free: L) -> L {
    (free.plus(reached) ^ free | reached) & free
}

#[inline(always)]
pub fn resting<L: Lanes>(free: L) -> L {
    free.without(free.raised(1))
}

/// What the columns on either side of `x` hold.
#[inline(always)]
pub fn beside<L: Lanes>(plane: &Plane<L>, x: usize) -> L {
    let at = |x: usize| plane.get(x).copied().unwrap_or(L::none());
    at(x.wrapping_sub(1)) | at(x + 1)
}

/// The places in column `x` from which this offset is outside `open`. Walls and floor are, and
/// what is above the lanes is not.
#[inline(always)]
fn blocked<L: Lanes>(open: &Plane<L>, x: usize, (dx, dy): Offset) -> L {
    match open.get(x.wrapping_add_signed(dx.into())) {
        None => L::all(),
        Some(&open) if dy < 0 => L::all() ^ open.raised(-dy as u32),
        Some(&open) => (L::all() ^ open).lowered(dy as u32),
    }
}

impl<'a, L: Lanes> Obstacles<'a, L> {
    #[inline(always)]
    pub fn new(table: &'a PieceTable, boards: &[Columns]) -> Self {
        let mut obstacles = Self { table, empty: L::of(boards), free: [[L::none(); _]; _] };
        let mut filled = obstacles.empty;
        for (empty, filled) in obstacles.empty.iter_mut().zip(&mut filled) {
            (*empty, *filled) = (L::all() ^ *empty, *filled | L::splat(CEILING));
        }
        for (free, facing) in obstacles.free.iter_mut().zip(&table.facings) {
            // A piece of three cells tests its last one twice.
            let cells: [_; 4] = from_fn(|cell| {
                let (dx, dy) = facing.cells[cell.min(facing.cells.len() - 1)];
                (&filled[dx as usize..][..facing.places], dy as u32)
            });
            for (x, free) in free[..facing.places].iter_mut().enumerate() {
                *free = L::all();
                for (filled, dy) in cells {
                    *free = free.without(filled[x].lowered(dy));
                }
            }
        }
        obstacles
    }

    /// Those of the `wanted` places, in one orientation and column, that a piece at `sources` can
    /// rotate into. Few places are wanted, so it is quicker to look back from them.
    #[inline(always)]
    pub fn rotated_into(
        &self,
        sources: &Places<L>,
        (to, x): (usize, usize),
        wanted: L,
    ) -> Arrivals<L> {
        self.rotated_from(ALL_FACINGS, sources, (to, x), wanted)
    }

    /// The same, from the orientations whose bits are given.
    #[inline(always)]
    pub fn rotated_from(
        &self,
        facings: u8,
        sources: &Places<L>,
        (to, x): (usize, usize),
        wanted: L,
    ) -> Arrivals<L> {
        let mut arrivals = Arrivals { any: L::none(), by_spin_test: L::none() };
        for kicks in &self.table.facings[to].kick_lists {
            if facings >> kicks.from & 1 == 0 {
                continue;
            }
            for (test, &(dx, dy)) in kicks.tests.iter().enumerate() {
                let from_x = x.wrapping_add_signed((-dx).into());
                let Some(&sources) = sources[kicks.from].get(from_x) else { continue };
                let mut from = sources & wanted.moved_up(-dy);
                if from.is_empty() {
                    continue;
                }
                for &earlier in &kicks.tests[..test] {
                    from = from & blocked(&self.free[to], from_x, earlier);
                }
                if test > 0 && kicks.has_centre_column_rule {
                    from = from.without(self.barred_by_centre_column(kicks, to, from_x));
                }
                arrivals.any = arrivals.any | from.moved_up(dy);
                if kicks.spin_test == Some(test) {
                    arrivals.by_spin_test = arrivals.by_spin_test | from.moved_up(dy);
                }
            }
        }
        arrivals
    }

    /// Where the first cell to block a rotation in place is in the piece's second column.
    #[inline(always)]
    fn barred_by_centre_column(&self, kicks: &KickList, to: usize, from_x: usize) -> L {
        let (mut is_blocked, mut barred, (dx, dy)) = (L::none(), L::none(), kicks.tests[0]);
        for &(x, y) in &self.table.facings[to].cells {
            let solid = blocked(&self.empty, from_x, (dx + x, dy + y));
            if dx + x == 1 {
                barred = barred | solid.without(is_blocked);
            }
            is_blocked = is_blocked | solid;
        }
        barred
    }

    #[inline(always)]
    pub fn spin_places(&self, (orientation, x): (usize, usize)) -> SpinPlaces<L> {
        let (Facing { corners, .. }, free) =
            (&self.table.facings[orientation], &self.free[orientation]);
        let (resting, none) = (resting(free[x]), L::none());
        let mut places = SpinPlaces { cornered: none, beside_stem: none, immobile: none };
        if let Some(corners) = corners {
            let mut solid = [none; 4];
            for (solid, &corner) in solid.iter_mut().zip(corners) {
                *solid = blocked(&self.empty, x, corner);
            }
            let [a, b, c, d] = solid;
            places.cornered = resting & (a & b & (c | d) | c & d & (a | b));
            places.beside_stem = a & b;
        }
        if self.table.when_immobile != Spin::None {
            places.immobile = resting.without(beside(free, x) | free[x].lowered(1));
        }
        places
    }
}
