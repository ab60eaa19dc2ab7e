//! Which rotations count as spins.

use serde::{Deserialize, Serialize};

use super::blocks::{Cell, Kind, Orientation, Shape};
use super::board::Rows;
use super::kicks::{Offset, Rotation};
use super::piece::Piece;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

/// The fifth test of a quarter rotation can make a T's mini spin a full one.
pub const SPIN_TEST: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum SpinRule {
    None,
    /// Only the T spins, by its corners.
    T,
    /// A resting T spins by its corners, and any piece that cannot move makes a mini spin.
    AllMini,
    /// The same, but the spins of the other pieces are full ones.
    All,
}

impl SpinRule {
    pub const fn can_spin(self, kind: Kind) -> bool {
        matches!((self, kind), (Self::T, Kind::T) | (Self::AllMini | Self::All, _))
    }

    /// Whether taking `SPIN_TEST` in this rotation makes a T's spin a full one.
    pub const fn rewards_spin_test(self, from: Orientation, rotation: Rotation) -> bool {
        let is_flat = matches!(from, Orientation::North | Orientation::South);
        !matches!(rotation, Rotation::Half) && (is_flat || matches!(self, Self::T))
    }

    /// What a piece gets for being unable to move after a rotation.
    pub const fn when_immobile(self, kind: Kind) -> Spin {
        match (self, kind) {
            (Self::None | Self::T, _) => Spin::None,
            (Self::AllMini, _) | (Self::All, Kind::T) => Spin::Mini,
            (Self::All, _) => Spin::Full,
        }
    }

    /// Of a piece that has just rotated, and took this test to do it.
    pub(super) fn judge(self, rows: &Rows, piece: &Piece, rotation: Rotation, test: usize) -> Spin {
        if !self.can_spin(piece.kind()) {
            return Spin::None;
        }
        let is_blocked = |(dx, dy)| !rows.fits(&piece.moved(dx, dy));
        let is_immobile = [(0, -1), (-1, 0), (1, 0), (0, 1)].into_iter().all(is_blocked);
        let least = if is_immobile { self.when_immobile(piece.kind()) } else { Spin::None };
        if piece.kind() != Kind::T || (self != Self::T && !is_blocked((0, -1))) {
            return least;
        }
        let Cell { x, y } = piece.corner;
        let filled =
            t_corners(piece.shape()).map(|(dx, dy)| rows.is_solid(Cell { x: x + dx, y: y + dy }));
        let from = piece.orientation.rotated(4 - rotation as usize);
        let took_spin_test = test == SPIN_TEST && self.rewards_spin_test(from, rotation);
        match filled.iter().filter(|&&corner| corner).count() {
            ..3 => least,
            _ if took_spin_test || (filled[0] && filled[1]) => Spin::Full,
            _ => Spin::Mini,
        }
    }
}

/// Where in its box a T has the cells diagonal to its centre. The first two are beside its stem.
pub const fn t_corners(shape: &Shape) -> [Offset; 4] {
    let Shape { left, right, bottom, top, .. } = *shape;
    let is_flat = right - left == 2;
    // Of the two rows or columns that it lies in, the stem is in the one with an empty end.
    let has_first_corner = shape.rows[bottom as usize] >> left & 1 == 1;
    match (is_flat, has_first_corner) {
        (true, true) => [(left, top), (right, top), (left, top - 2), (right, top - 2)],
        (true, false) => [(left, bottom), (right, bottom), (left, top + 1), (right, top + 1)],
        (false, true) => [(right, top), (right, bottom), (left - 1, top), (left - 1, bottom)],
        (false, false) => [(left, top), (left, bottom), (right + 1, top), (right + 1, bottom)],
    }
}
