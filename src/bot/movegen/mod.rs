//! Every placement that a piece can reach, tucks and spins included.

mod flood;
mod plane;
mod table;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod window;

use std::sync::Arc;

use strum::EnumCount;

use self::flood::{FloodRequest, Sink};
use self::plane::{Plane, Tall};
use self::table::PieceTable;
use super::columns::Columns;
use super::cpu::Avx2;
use crate::engine::{
    Button, KickSystem, Kicks, Kind, MODERN_PIECES, Orientation, Piece, RuleSet, Spin, SpinRule,
};

pub use self::table::PiecePos;

/// Where a piece sets out from.
#[derive(Clone, Copy)]
pub enum Start {
    /// As the rules spawn it.
    Spawn,
    At(PiecePos),
}

impl Start {
    pub fn of(rules: &RuleSet, piece: &Piece) -> Self {
        let has_not_moved =
            (piece.orientation, piece.corner) == (Orientation::North, rules.pieces.spawn);
        if has_not_moved { Self::Spawn } else { Self::At(PiecePos::of(piece, Spin::None)) }
    }
}

/// The generator for one rule set.
pub struct Generator {
    pub rules: Arc<RuleSet>,
    pub avx2: Option<Avx2>,
    rotates_180: bool,
    /// Its shapes, spawn and kicks are those that the AVX2 code is made for.
    #[cfg_attr(
        not(target_arch = "x86_64"),
        expect(dead_code, reason = "only AVX2 has code for these rules")
    )]
    has_vector_tables: bool,
    /// By `Kind`. A type that the rules lack is never asked for, and has another's table.
    tables: [PieceTable; Kind::COUNT],
}

impl Generator {
    /// It rotates a piece by 180 degrees if the rules have the button.
    pub fn new(rules: &Arc<RuleSet>) -> Self {
        let mut tables =
            [PieceTable::new(&rules.pieces, &rules.kicks, rules.spins, &rules.pieces.forms[0]);
                Kind::COUNT];
        for form in rules.pieces.forms {
            tables[form.kind as usize] =
                PieceTable::new(&rules.pieces, &rules.kicks, rules.spins, form);
        }
        let has_vector_tables = (rules.pieces, rules.kicks, rules.spins)
            == (MODERN_PIECES, Kicks::of(KickSystem::Srs), SpinRule::T);
        let rotates_180 = rules.has(Button::Rotate180);
        Self { rules: rules.clone(), avx2: Avx2::detect(), rotates_180, has_vector_tables, tables }
    }

    pub fn with_rotate_180(self, rotates_180: bool) -> Self {
        Self { rotates_180, ..self }
    }

    #[inline(always)]
    pub fn table(&self, kind: Kind) -> &PieceTable {
        &self.tables[kind as usize]
    }

    pub fn new_piece(&self, kind: Kind) -> Piece {
        self.rules.new_piece(self.table(kind).form)
    }

    /// Where a new piece appears, if it has room.
    pub fn entrance(&self, columns: &Columns, kind: Kind) -> Option<PiecePos> {
        let mut spots = self
            .rules
            .entrances(self.new_piece(kind))
            .map(|piece| PiecePos::of(&piece, Spin::None));
        spots.find(|&spot| self.table(kind).fits(columns, spot))
    }

    /// Adds the placements to `sink`, in the same order on every processor.
    #[inline(always)]
    pub fn generate(&self, columns: &Columns, kind: Kind, start: Start, sink: &mut impl Sink) {
        let (table, height) = (self.table(kind), columns.height());
        let start = match start {
            Start::Spawn if height <= table.open_sky => None,
            Start::Spawn => match self.entrance(columns, kind) {
                None => return,
                entrance => entrance,
            },
            Start::At(spot) => Some(spot),
        };
        let request = FloodRequest { columns, height, start, rotates_180: self.rotates_180 };
        #[cfg(target_arch = "x86_64")]
        if let (Some(avx2), true) = (self.avx2, self.has_vector_tables)
            && window::flood(avx2, kind, request, sink)
        {
            return;
        }
        flood_whole_board(table, request, sink);
    }
}

#[inline(never)]
fn flood_whole_board(table: &PieceTable, request: FloodRequest, sink: &mut impl Sink) {
    flood::flood::<Tall, _>(table, request, 0, sink);
}

impl Sink for Vec<PiecePos> {
    const WANTS_SPINS: bool = true;

    #[inline(always)]
    fn take(&mut self, plane: impl Plane, orientation: Orientation, spin: Spin, skipped: u32) {
        plane.for_each(
            #[inline(always)]
            |lane, bit| {
                self.push(PiecePos {
                    orientation,
                    lane: lane as u8,
                    bit: (bit + skipped) as u8,
                    spin,
                })
            },
        );
    }
}

/// Only counts the placements.
pub struct Count(pub u64);

impl Sink for Count {
    const WANTS_SPINS: bool = false;

    #[inline(always)]
    fn take(&mut self, plane: impl Plane, _: Orientation, _: Spin, _: u32) {
        self.0 += u64::from(plane.count());
    }
}
