//! The rules of moving, dropping and waiting. A number counts only under the kinds that name it.

use super::clear::Clear;
use super::lookup::Lookup;
use super::time::Micros;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum ShiftKind {
    /// By the player's handling. Directions charge between pieces.
    Handling,
    /// At fixed rates. Directions charge between pieces.
    Fixed,
    /// At fixed rates, with a charge that stands still between pieces.
    FixedNoCharging,
}

/// How a held direction repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shifting {
    pub kind: ShiftKind,
    /// The fixed rates. A blocked shift is tried again after `retry`.
    pub das: Micros,
    pub arr: Micros,
    pub retry: Micros,
}

impl Shifting {
    pub const BY_HANDLING: Self = Self {
        kind: ShiftKind::Handling,
        das: Micros::from_millis(167),
        arr: Micros::from_millis(33),
        retry: Micros::from_frames(1),
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum SoftDropKind {
    /// By the player's handling. It carries over to the next piece.
    Handling,
    /// At a fixed rate, pressed anew for each piece, and scored only if held at the lock.
    EachPiece,
    /// The same, but never together with a direction, and with no first row at the press.
    EachPieceNoShifting,
    /// At a fixed rate. It carries over, and locks a resting piece at once.
    Locking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoftDrop {
    pub kind: SoftDropKind,
    /// The fixed rate.
    pub interval: Micros,
}

impl SoftDrop {
    pub const BY_HANDLING: Self =
        Self { kind: SoftDropKind::Handling, interval: Micros::from_frames(2) };
}

/// The wait for a piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EntryDelay {
    /// After a lock, by the locked piece's lowest row.
    pub by_row: Lookup<Micros>,
    /// More, if rows cleared.
    pub after_clear: Micros,
    /// How long the first piece stays where it appeared, unless soft drop is pressed.
    pub first_fall: Micros,
}

impl EntryDelay {
    pub fn only_after_clear(after_clear: Micros) -> Self {
        Self { by_row: Lookup::new([]), after_clear, first_fall: Micros::ZERO }
    }

    pub fn after(&self, lowest_row: i8, clear: &Clear) -> Micros {
        let more = if clear.rows > 0 { self.after_clear } else { Micros::ZERO };
        self.by_row.at(lowest_row as u32) + more
    }
}
