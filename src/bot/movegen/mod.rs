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
use self::table::{Mobility, PieceTable, ROTATIONS};
use super::columns::Columns;
use super::cpu::Avx2;
use super::descent::Descent;
use crate::engine::{
    BlockedSpawn, Button, HEIGHT, KickSystem, Kicks, Kind, MODERN_PIECES, Orientation, Piece,
    Rotation, RuleSet, Spin, SpinRule,
};

pub use self::table::PiecePos;

/// Where a piece sets out from.
#[derive(Clone, Copy)]
pub enum Start {
    /// As the rules spawn it.
    Spawn(Entry),
    At(PiecePos),
}

/// What can change where a new piece appears.
#[derive(Clone, Copy)]
pub struct Entry {
    /// The last lock cleared a row.
    pub after_clear: bool,
    /// There is still time to hold a key for initial rotation.
    pub may_rotate: bool,
}

impl Entry {
    pub const PLAIN: Self = Self { after_clear: false, may_rotate: false };
}

impl Start {
    pub const SPAWN: Self = Self::Spawn(Entry::PLAIN);

    /// Of the piece in play.
    pub fn of(rules: &RuleSet, piece: &Piece, entry: Entry) -> Self {
        let has_not_moved =
            (piece.orientation, piece.corner) == (Orientation::North, rules.pieces.spawn);
        if has_not_moved { Self::Spawn(entry) } else { Self::At(PiecePos::of(piece, Spin::None)) }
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
    /// How much higher than just above the stack a rotation that ends within it can start.
    headroom: i8,
    /// By `Kind`. A type that the rules lack is never asked for, and has another's table.
    tables: [PieceTable; Kind::COUNT],
}

impl Generator {
    /// It rotates a piece by 180 degrees if the rules have the button.
    pub fn new(rules: &Arc<RuleSet>) -> Self {
        Self::with_descent(rules, Descent::Free)
    }

    pub fn with_descent(rules: &Arc<RuleSet>, descent: Descent) -> Self {
        let mobility = Mobility {
            climbs: rules.most_climbs() > 0,
            may_overlap: rules.blocked_spawn == BlockedSpawn::Overlaps,
            descent,
        };
        let table =
            |form| PieceTable::new(&rules.pieces, &rules.kicks, rules.spins, mobility, form);
        let mut tables = [table(&rules.pieces.forms[0]); Kind::COUNT];
        for form in rules.pieces.forms {
            tables[form.kind as usize] = table(form);
        }
        let has_vector_tables = (rules.pieces, rules.kicks, rules.spins, mobility)
            == (MODERN_PIECES, Kicks::of(KickSystem::Srs), SpinRule::T, Mobility::USUAL);
        let headroom = match descent {
            // Whatever those kicks reach from higher up, they also reach from there.
            Descent::Free if has_vector_tables => 0,
            Descent::Free => {
                tables.iter().map(|table| table.deepest_rotation() - 2).fold(0, i8::max)
            }
            // No stack is low enough for a piece to pass over it.
            Descent::AtOnce => HEIGHT,
        };
        let (avx2, rotates_180) = (Avx2::detect(), rules.has(Button::Rotate180));
        Self { rules: rules.clone(), avx2, rotates_180, has_vector_tables, headroom, tables }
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
    pub fn entrance(&self, columns: &Columns, kind: Kind, after_clear: bool) -> Option<PiecePos> {
        let pieces = self.rules.entrances(self.new_piece(kind), after_clear);
        let mut spots = pieces.map(|piece| PiecePos::of(&piece, Spin::None));
        spots.find(|&spot| self.table(kind).fits(columns, spot))
    }

    /// Writes each place where a new piece can appear, and says how many there are.
    #[inline(never)]
    fn entrances(
        &self,
        columns: &Columns,
        kind: Kind,
        entry: Entry,
        spots: &mut [PiecePos; 4],
    ) -> usize {
        let (table, new) = (self.table(kind), self.new_piece(kind));
        let overlapping = table.mobility.may_overlap.then(|| PiecePos::of(&new, Spin::None));
        let plain = self.entrance(columns, kind, entry.after_clear).or(overlapping);
        let rotated = ROTATIONS
            .into_iter()
            .filter(|&rotation| {
                entry.may_rotate && (rotation != Rotation::Half || self.rotates_180)
            })
            .map(|rotation| new.facing(Orientation::North.rotated(rotation as usize)))
            .map(|piece| PiecePos::of(&piece, Spin::None))
            .filter(|&spot| table.fits(columns, spot));
        let mut count = 0;
        for spot in plain.into_iter().chain(rotated) {
            spots[count] = spot;
            count += 1;
        }
        count
    }

    /// Adds the placements to `sink`, in the same order on every processor.
    #[inline(always)]
    pub fn generate(&self, columns: &Columns, kind: Kind, start: Start, sink: &mut impl Sink) {
        let (table, height) = (self.table(kind), columns.height() + self.headroom);
        let mut spots;
        let starts = match &start {
            Start::Spawn(_) if height <= table.open_sky => &[][..],
            &Start::Spawn(entry) => {
                spots = [PiecePos::default(); 4];
                match self.entrances(columns, kind, entry, &mut spots) {
                    0 => return,
                    count => &spots[..count],
                }
            }
            Start::At(spot) => std::slice::from_ref(spot),
        };
        let request = FloodRequest { columns, height, starts, rotates_180: self.rotates_180 };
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
