//! Rotating a piece: kicks and T-spins.

use serde::{Deserialize, Serialize};

use super::blocks::{Cell, Kind, Orientation};
use super::board::Rows;
use super::handling::Button;
use super::piece::Piece;

/// Its value is in clockwise quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rotation {
    Clockwise = 1,
    Half = 2,
    CounterClockwise = 3,
}

impl Rotation {
    pub fn of(button: Button) -> Option<Self> {
        match button {
            Button::Clockwise => Some(Self::Clockwise),
            Button::Rotate180 => Some(Self::Half),
            Button::CounterClockwise => Some(Self::CounterClockwise),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

/// Where a piece that cannot rotate in place is tried instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kicks {
    None,
    LeftThenRight,
    /// The Super Rotation System, with 180 rotations and T-spins.
    Srs,
}

/// A rotation that succeeded.
#[derive(Clone, Copy, Debug)]
pub struct Rotated {
    pub piece: Piece,
    pub spin: Spin,
    /// The kick moved the box up.
    pub climbed: bool,
}

type Offset = (i8, i8);

/// The corners of the T's box, clockwise from the top left, so that corners n and n + 1 flank
/// the stem of orientation n.
pub const SPIN_CORNERS: [Offset; 4] = [(0, 3), (2, 3), (2, 1), (0, 1)];
/// A quarter rotation that takes this test makes any spin a full one.
pub const SPIN_TEST: usize = 4;

/// Clockwise tests, by the orientation rotated from. Rotating back undoes them.
const QUARTER_TESTS: [[Offset; 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];

const I_QUARTER_TESTS: [[Offset; 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

const BACK_TESTS: [[Offset; 5]; 4] = undoing(QUARTER_TESTS);
const I_BACK_TESTS: [[Offset; 5]; 4] = undoing(I_QUARTER_TESTS);

const HALF_TESTS: [[Offset; 6]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

const fn undoing(clockwise: [[Offset; 5]; 4]) -> [[Offset; 5]; 4] {
    let mut back = clockwise;
    let mut index = 0;
    while index < 20 {
        let (from, test) = (index / 5, index % 5);
        let (dx, dy) = clockwise[from][test];
        back[(from + 1) % 4][test] = (-dx, -dy);
        index += 1;
    }
    back
}

/// Whether a kick may move the piece's box up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Climb {
    Allowed,
    Barred,
}

impl Kicks {
    /// The moves of the box to try, in order.
    pub const fn tests(
        self,
        kind: Kind,
        from: Orientation,
        rotation: Rotation,
    ) -> &'static [Offset] {
        let from = from as usize;
        match (self, kind, rotation) {
            (Self::None, ..) | (Self::Srs, Kind::O, _) => &[(0, 0)],
            (Self::LeftThenRight, ..) => &[(0, 0), (-1, 0), (1, 0)],
            (Self::Srs, _, Rotation::Half) => &HALF_TESTS[from],
            (Self::Srs, Kind::I, Rotation::Clockwise) => &I_QUARTER_TESTS[from],
            (Self::Srs, Kind::I, Rotation::CounterClockwise) => &I_BACK_TESTS[from],
            (Self::Srs, _, Rotation::Clockwise) => &QUARTER_TESTS[from],
            (Self::Srs, _, Rotation::CounterClockwise) => &BACK_TESTS[from],
        }
    }

    pub const fn can_spin(self, kind: Kind) -> bool {
        matches!((self, kind), (Self::Srs, Kind::T))
    }

    /// The first test that fits.
    pub fn rotate(
        self,
        rows: &Rows,
        piece: Piece,
        rotation: Rotation,
        climb: Climb,
    ) -> Option<Rotated> {
        let in_place = piece.facing(piece.orientation.rotated(rotation as usize));
        let tests = self.tests(piece.kind(), piece.orientation, rotation);
        let test = tests.iter().position(|&(dx, dy)| {
            (climb == Climb::Allowed || dy <= 0) && rows.fits(&in_place.moved(dx, dy))
        })?;
        let (dx, dy) = tests[test];
        let piece = in_place.moved(dx, dy);
        let spin = match self.can_spin(piece.kind()) {
            true => t_spin(rows, &piece, rotation != Rotation::Half && test == SPIN_TEST),
            false => Spin::None,
        };
        Some(Rotated { piece, spin, climbed: dy > 0 })
    }
}

fn t_spin(rows: &Rows, piece: &Piece, took_last_test: bool) -> Spin {
    let filled = SPIN_CORNERS
        .map(|(x, y)| rows.is_solid(Cell { x: piece.corner.x + x, y: piece.corner.y + y }));
    let stem = piece.orientation as usize;
    if filled.iter().filter(|&&corner| corner).count() < 3 {
        Spin::None
    } else if took_last_test || (filled[stem] && filled[(stem + 1) % 4]) {
        Spin::Full
    } else {
        Spin::Mini
    }
}
