//! The engine's shapes and kicks, laid out for the generator.

use std::array::from_fn;

use super::plane::MARGIN;
use crate::bot::columns::{COLUMNS, Columns, bit_of, row_of};
use crate::bot::descent::Descent;
use crate::engine::{
    Cell, Form, KickTable, Kicks, Kind, Offset, Orientation, Piece, PieceSet, Rotation, Shape,
    Spin, SpinRule, WIDTH, t_corners,
};

pub const ROTATIONS: [Rotation; 3] =
    [Rotation::Clockwise, Rotation::CounterClockwise, Rotation::Half];
const LAST_LANE: usize = MARGIN + COLUMNS - 1;

/// A shape's columns, with its lowest row in bit 3, between enough empty ones that a slice of
/// it covers the board wherever the shape is.
type Stamp = [u64; LAST_LANE + COLUMNS];

/// Where a piece is, in few bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PiecePos {
    pub orientation: Orientation,
    pub lane: u8,
    /// Of its lowest row.
    pub bit: u8,
    pub spin: Spin,
}

impl PiecePos {
    pub fn of(piece: &Piece, spin: Spin) -> Self {
        let lane = (piece.corner.x + MARGIN as i8) as u8;
        Self { orientation: piece.orientation, lane, bit: bit_of(piece.bottom()) as u8, spin }
    }

    pub fn bottom(self) -> i8 {
        row_of(self.bit.into())
    }

    /// The same piece, but here.
    pub fn applied_to(self, piece: Piece) -> Piece {
        let mut piece = piece.facing(self.orientation);
        piece.corner =
            Cell { x: self.lane as i8 - MARGIN as i8, y: self.bottom() - piece.shape().bottom };
        piece
    }
}

/// What else decides where a piece can go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Mobility {
    /// It may take kicks upwards. A limit on their number is left to the route.
    pub climbs: bool,
    /// It may start where it overlaps the stack.
    pub may_overlap: bool,
    pub descent: Descent,
}

impl Mobility {
    pub const USUAL: Self = Self { climbs: true, may_overlap: false, descent: Descent::Free };
}

/// One type of piece under one rule set. All that the flood asks of the rules is worked out here,
/// so that a constant table leaves nothing to ask.
#[derive(Clone, Copy)]
pub struct PieceTable {
    pub form: &'static Form,
    pub kicks: KickTable,
    pub mobility: Mobility,
    /// By the orientation rotated from.
    pub has_centre_column_rule: [bool; 4],
    /// By orientation, for a T that can spin.
    pub corners: Option<[[Offset; 4]; 4]>,
    /// By the orientation that a quarter rotation is from.
    pub rewards_spin_test: [bool; 4],
    pub when_immobile: Spin,
    /// For each orientation, the first that covers the same cells.
    pub twins: [usize; 4],
    /// No rotation changes which cells it covers.
    pub is_round: bool,
    /// Over a stack this high, it can reach every column in every orientation.
    pub open_sky: i8,
    stamps: [Stamp; 4],
}

impl PieceTable {
    pub const fn new(
        pieces: &PieceSet,
        kicks: &Kicks,
        spins: SpinRule,
        mobility: Mobility,
        form: &'static Form,
    ) -> Self {
        let (kind, [north, east, south, west]) = (form.kind, &form.shapes);
        let corners = match matches!(kind, Kind::T) && spins.can_spin(kind) {
            true => Some([t_corners(north), t_corners(east), t_corners(south), t_corners(west)]),
            false => None,
        };
        let mut table = Self {
            form,
            kicks: *kicks.table(form.kind),
            mobility,
            has_centre_column_rule: [false; 4],
            corners,
            rewards_spin_test: [false; 4],
            when_immobile: spins.when_immobile(kind),
            twins: [0; 4],
            // Where it overlaps the stack, even an O can take a kick.
            is_round: !mobility.may_overlap,
            open_sky: i8::MAX,
            stamps: [[0; _]; 4],
        };
        let mut facing = 0;
        while facing < 4 {
            let (shape, from) = (&form.shapes[facing], Orientation::CLOCKWISE[facing]);
            table.has_centre_column_rule[facing] = kicks.has_centre_column_rule(kind, from);
            table.rewards_spin_test[facing] = spins.rewards_spin_test(from, Rotation::Clockwise);
            while !form.shapes[table.twins[facing]].is_like(shape) {
                table.twins[facing] += 1;
            }
            table.is_round &=
                u32::from_le_bytes(shape.rows) == u32::from_le_bytes(form.shapes[0].rows);
            let under_spawn = pieces.spawn.y + shape.bottom - 1;
            if under_spawn < table.open_sky {
                table.open_sky = under_spawn;
            }
            table.stamps[facing] = stamp(shape);
            facing += 1;
        }
        table
    }

    /// The furthest that one rotation can take its lowest cell down.
    pub fn deepest_rotation(&self) -> i8 {
        let bottom = |orientation: Orientation| self.form.shapes[orientation as usize].bottom;
        let drops = Orientation::CLOCKWISE.into_iter().flat_map(|from| {
            ROTATIONS.into_iter().flat_map(move |rotation| {
                let in_place = bottom(from) - bottom(from.rotated(rotation as usize));
                self.kicks.tests(from, rotation).offsets().iter().map(move |kick| in_place - kick.1)
            })
        });
        drops.max().unwrap_or(0)
    }

    #[inline(always)]
    fn cells(&self, spot: PiecePos) -> [u64; COLUMNS] {
        let stamp = &self.stamps[spot.orientation as usize][LAST_LANE - usize::from(spot.lane)..]
            [..COLUMNS];
        from_fn(|x| stamp[x] << (spot.bit - 3))
    }

    #[inline(always)]
    pub fn place(&self, columns: &mut Columns, spot: PiecePos) {
        let cells = self.cells(spot);
        columns.0 = from_fn(|x| columns.0[x] | cells[x]);
    }

    /// Of a spot inside the board.
    pub fn fits(&self, columns: &Columns, spot: PiecePos) -> bool {
        self.cells(spot).iter().zip(columns.0).all(|(cells, column)| column & cells == 0)
    }
}

/// The lanes in which a box has these of its columns between the walls, after a move of `dx`.
pub const fn lanes_inside(left: i8, right: i8, dx: i8) -> u32 {
    const SPARE: i8 = 8;
    let places = (1u32 << (WIDTH - (right - left))) - 1;
    places << (SPARE + MARGIN as i8 - left - dx) >> SPARE
}

const fn stamp(shape: &Shape) -> Stamp {
    let (mut columns, mut index) = ([0; _], 0);
    while index < 16 {
        let (x, y) = (index % 4, index / 4);
        if shape.rows[y as usize] >> x & 1 == 1 {
            columns[LAST_LANE - MARGIN + x as usize] |= 8 >> (y - shape.bottom);
        }
        index += 1;
    }
    columns
}
