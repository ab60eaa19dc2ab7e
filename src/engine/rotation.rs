//! Rotating a piece by a rule set's kicks and spins.

use super::board::Rows;
use super::handling::Button;
use super::kicks::Rotation;
use super::piece::Piece;
use super::rule_set::RuleSet;
use super::spin::Spin;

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

/// A rotation that succeeded.
#[derive(Clone, Copy, Debug)]
pub struct Rotated {
    pub piece: Piece,
    pub spin: Spin,
    /// The kick moved the box up.
    pub climbed: bool,
}

/// Whether a kick may move the piece's box up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Climb {
    Allowed,
    Barred,
}

impl Climb {
    /// For a piece that may take so many more kicks upwards.
    pub fn with(climbs_left: u8) -> Self {
        if climbs_left > 0 { Self::Allowed } else { Self::Barred }
    }
}

impl RuleSet {
    /// By the first test that fits.
    pub fn rotate(
        &self,
        rows: &Rows,
        piece: Piece,
        rotation: Rotation,
        climb: Climb,
    ) -> Option<Rotated> {
        let (kind, from) = (piece.kind(), piece.orientation);
        let in_place = piece.facing(from.rotated(rotation as usize));
        if self.kicks.has_centre_column_rule(kind, from)
            && first_blocked_column(rows, in_place) == Some(piece.left() + 1)
        {
            return None;
        }
        let tests = self.kicks.table(kind).tests(from, rotation).offsets();
        let test = tests.iter().position(|&(dx, dy)| {
            (climb == Climb::Allowed || dy <= 0) && rows.fits(&in_place.moved(dx, dy))
        })?;
        let (dx, dy) = tests[test];
        let piece = in_place.moved(dx, dy);
        Some(Rotated {
            piece,
            spin: self.spins.judge(rows, &piece, rotation, test),
            climbed: dy > 0,
        })
    }
}

/// In reading order.
fn first_blocked_column(rows: &Rows, piece: Piece) -> Option<i8> {
    let blocked = piece.cells().filter(|&cell| rows.is_solid(cell));
    blocked.min_by_key(|cell| (-cell.y, cell.x)).map(|cell| cell.x)
}
