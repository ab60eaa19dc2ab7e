//! The engine's shapes and kicks, laid out for the generator.
//!
//! A piece's place is the bottom left corner of its cells, not of its box, and all offsets here
//! are from there.

use std::array::from_fn;

use arrayvec::ArrayVec;

use crate::bot::columns::{COLUMNS, Columns, bit_of, row_of};
use crate::engine::{
    BlockedSpawn, Cell, Form, KickTests, Kind, Offset, Orientation, Piece, Rotation, RuleSet,
    SPIN_TEST, Shape, Spin, t_corners,
};

pub const ROTATIONS: [Rotation; 3] =
    [Rotation::Clockwise, Rotation::CounterClockwise, Rotation::Half];

/// A shape's columns, with its lowest row in bit 3, between enough empty ones that a slice of
/// it covers the board wherever the shape is.
type Stamp = [u64; 2 * COLUMNS];

/// Where a piece is, in few bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))]
pub struct PiecePos {
    pub orientation: Orientation,
    pub left: u8,
    /// Of its lowest row.
    pub bit: u8,
    pub spin: Spin,
}

impl PiecePos {
    pub fn of(piece: &Piece, spin: Spin) -> Self {
        let (left, bit) = (piece.left() as u8, bit_of(piece.bottom()) as u8);
        Self { orientation: piece.orientation, left, bit, spin }
    }

    pub fn bottom(self) -> i8 {
        row_of(self.bit.into())
    }

    /// The same piece, but here.
    pub fn applied_to(self, piece: Piece) -> Piece {
        let piece = piece.facing(self.orientation);
        piece.moved(self.left as i8 - piece.left(), self.bottom() - piece.bottom())
    }
}

/// A rotation into some orientation.
#[derive(Clone, PartialEq, Eq)]
pub struct KickList {
    pub from: usize,
    /// How each test moves the piece. The first is in place.
    pub tests: ArrayVec<Offset, { 1 + KickTests::MOST_KICKS }>,
    /// The test that makes a T's spin a full one.
    pub spin_test: Option<usize>,
    pub has_centre_column_rule: bool,
}

/// A piece in one orientation.
pub struct Facing {
    /// In reading order.
    pub cells: ArrayVec<Offset, 4>,
    /// The columns that its left edge can be in.
    pub places: usize,
    /// The first orientation that covers the same cells.
    pub twin: usize,
    pub kick_lists: ArrayVec<KickList, 3>,
    /// Of a T that can spin. The first two are beside its stem.
    pub corners: Option<[Offset; 4]>,
}

/// One type of piece under one rule set.
pub struct PieceTable {
    pub form: &'static Form,
    /// Fewer than four if the rest repeat them in every way.
    pub facings: ArrayVec<Facing, 4>,
    pub when_immobile: Spin,
    /// Over a stack this high, it can reach every column in every orientation.
    pub open_sky: i8,
    /// How much higher than just above the stack a rotation that ends within it can start.
    pub headroom: i8,
    stamps: [Stamp; 4],
}

impl PieceTable {
    pub fn new(rules: &RuleSet, form: &'static Form, rotations: &[Rotation]) -> Self {
        let period = period(rules, form);
        let facings: ArrayVec<_, 4> =
            (0..period).map(|to| Facing::new(rules, form, rotations, (to, period))).collect();
        let tests =
            facings.iter().flat_map(|facing| &facing.kick_lists).flat_map(|kicks| &kicks.tests);
        let lowest = form.shapes.iter().map(|shape| shape.bottom).min().unwrap_or(0);
        Self {
            form,
            headroom: tests.map(|&(_, dy)| -dy - 2).fold(0, i8::max),
            facings,
            when_immobile: rules.spins.when_immobile(form.kind),
            open_sky: rules.pieces.spawn.y + lowest - 1,
            stamps: form.shapes.each_ref().map(stamp),
        }
    }

    pub fn may_spin(&self) -> bool {
        self.facings[0].corners.is_some() || self.when_immobile != Spin::None
    }

    pub fn ignore_spins(&mut self) {
        self.when_immobile = Spin::None;
        self.facings.iter_mut().for_each(|facing| facing.corners = None);
    }

    #[inline(always)]
    fn cells(&self, spot: PiecePos) -> [u64; COLUMNS] {
        let stamp = &self.stamps[spot.orientation as usize];
        let stamp = &stamp[COLUMNS - usize::from(spot.left)..][..COLUMNS];
        from_fn(|x| stamp[x] << (spot.bit - 3))
    }

    #[inline(always)]
    pub fn place(&self, columns: &mut Columns, spot: PiecePos) {
        let cells = self.cells(spot);
        columns.0 = from_fn(|x| columns.0[x] | cells[x]);
    }

    /// Whether a cell lies anywhere above the piece, so that no straight drop brings it there.
    pub fn is_covered(&self, columns: &Columns, spot: PiecePos) -> bool {
        let is_under = |(&cells, column): (&u64, u64)| {
            cells != 0 && column.trailing_zeros() < cells.trailing_zeros()
        };
        self.cells(spot).iter().zip(columns.0).any(is_under)
    }

    /// Of a spot inside the board.
    #[inline(always)]
    pub fn fits(&self, columns: &Columns, spot: PiecePos) -> bool {
        self.cells(spot).iter().zip(columns.0).fold(0, |met, (cells, column)| met | column & cells)
            == 0
    }
}

impl Facing {
    fn new(
        rules: &RuleSet,
        form: &Form,
        rotations: &[Rotation],
        (to, period): (usize, usize),
    ) -> Self {
        let shape = &form.shapes[to];
        let mut kick_lists = ArrayVec::new();
        for &rotation in rotations {
            let kicks = KickList::new(rules, form, rotation, (to, period));
            kick_lists.extend((!kick_lists.contains(&kicks)).then_some(kicks));
        }
        let has_corners = form.kind == Kind::T && rules.spins.can_spin(Kind::T);
        Self {
            cells: cells(shape).collect(),
            places: COLUMNS - (shape.right - shape.left) as usize,
            twin: form.shapes.iter().position(|other| other.is_like(shape)).unwrap_or(to),
            kick_lists,
            corners: has_corners
                .then(|| t_corners(shape).map(|(x, y)| (x - shape.left, y - shape.bottom))),
        }
    }
}

impl KickList {
    fn new(rules: &RuleSet, form: &Form, rotation: Rotation, (to, period): (usize, usize)) -> Self {
        let from = Orientation::CLOCKWISE[to].rotated(4 - rotation as usize);
        let (before, after) = (&form.shapes[from as usize], &form.shapes[to]);
        let kicks = rules.kicks.table(form.kind).tests(from, rotation).offsets();
        // A limit on the number of kicks upwards is left to the route.
        let allowed = kicks.iter().enumerate().filter(|(_, kick)| {
            (kick.1 <= 0 || rules.most_climbs() > 0) && (period > 1 || **kick == (0, 0))
        });
        let moved = |(_, &(dx, dy)): (usize, &Offset)| {
            (dx + after.left - before.left, dy + after.bottom - before.bottom)
        };
        let is_rewarded = form.kind == Kind::T && rules.spins.rewards_spin_test(from, rotation);
        Self {
            from: from as usize % period,
            spin_test: allowed.clone().position(|(test, _)| test == SPIN_TEST && is_rewarded),
            tests: allowed.map(moved).collect(),
            has_centre_column_rule: rules.kicks.has_centre_column_rule(form.kind, from),
        }
    }
}

/// After how many quarter rotations a piece lies and kicks as it did.
fn period(rules: &RuleSet, form: &Form) -> usize {
    let repeats = |period: usize| (0..4).all(|o| form.shapes[o] == form.shapes[o % period]);
    let (kicks, [north, east, south, west]) =
        (rules.kicks.table(form.kind), Orientation::CLOCKWISE);
    let kick_alike = |a, b| ROTATIONS.iter().all(|&by| kicks.tests(a, by) == kicks.tests(b, by));
    // Where it overlaps the stack, even an O can take a kick.
    if repeats(1) && rules.blocked_spawn != BlockedSpawn::Overlaps {
        1
    } else if repeats(2) && kick_alike(north, south) && kick_alike(east, west) {
        2
    } else {
        4
    }
}

fn cells(shape: &Shape) -> impl Iterator<Item = Offset> {
    let cells = (0..4).rev().flat_map(|y| (0..4).map(move |x| Cell { x, y }));
    cells
        .filter(|cell| shape.rows[cell.y as usize] >> cell.x & 1 == 1)
        .map(|cell| (cell.x - shape.left, cell.y - shape.bottom))
}

fn stamp(shape: &Shape) -> Stamp {
    let mut columns = [0; _];
    cells(shape).for_each(|(x, y)| columns[COLUMNS + x as usize] |= 8 >> y);
    columns
}
