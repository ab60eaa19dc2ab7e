//! Every placement that a piece can reach, tucks and spins included.
//!
//! It is quickest when it is given many boards for one type of piece, for it floods them together.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod flood;
mod lanes;
mod obstacles;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use arrayvec::ArrayVec;
use strum::VariantArray;

use self::flood::{Sink, Starts, Task};
use self::lanes::Lanes;
use self::table::{PieceTable, ROTATIONS};
use super::columns::Columns;
use super::cpu::{Avx2, at_full_speed};
use super::descent::Descent;
use crate::engine::{BlockedSpawn, Button, Kind, Orientation, Piece, Rotation, RuleSet, Spin};

pub use self::lanes::MOST_BOARDS;
pub use self::table::PiecePos;

/// No kick or rotation lifts a piece this far.
const HIGHEST_CLIMB: i8 = 6;

/// Where a piece sets out from.
#[derive(Clone, Copy)]
pub enum Start {
    /// As the rules spawn it.
    Spawn(SpawnEntry),
    At(PiecePos),
}

/// What can change where a new piece appears.
#[derive(Clone, Copy)]
pub struct SpawnEntry {
    /// The last lock cleared a row.
    pub after_clear: bool,
    /// There is still time to hold a key for initial rotation.
    pub may_rotate: bool,
}

impl SpawnEntry {
    pub const PLAIN: Self = Self { after_clear: false, may_rotate: false };
}

impl Start {
    pub const SPAWN: Self = Self::Spawn(SpawnEntry::PLAIN);

    /// Of the piece in play.
    pub fn of(rules: &RuleSet, piece: &Piece, entry: SpawnEntry) -> Self {
        let has_not_moved =
            (piece.orientation, piece.corner) == (Orientation::North, rules.pieces.spawn);
        if has_not_moved { Self::Spawn(entry) } else { Self::At(PiecePos::of(piece, Spin::None)) }
    }
}

/// Up to `MOST_BOARDS` boards, each with where its piece starts.
#[derive(Default)]
pub struct Boards {
    columns: ArrayVec<Columns, MOST_BOARDS>,
    starts: ArrayVec<Start, MOST_BOARDS>,
    /// Of the tallest.
    height: i8,
}

impl Boards {
    #[inline(always)]
    pub fn push(&mut self, columns: Columns, start: Start) {
        self.height = self.height.max(columns.height());
        self.columns.push(columns);
        self.starts.push(start);
    }

    pub fn columns(&self) -> &[Columns] {
        &self.columns
    }

    pub fn is_full(&self) -> bool {
        self.columns.is_full()
    }

    pub fn clear(&mut self) {
        self.columns.clear();
        self.starts.clear();
        self.height = 0;
    }
}

/// Those that a piece may make on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rotations {
    Quarters,
    With180,
}

impl Rotations {
    pub fn of(rules: &RuleSet) -> Self {
        if rules.has(Button::Rotate180) { Self::With180 } else { Self::Quarters }
    }

    fn list(self) -> &'static [Rotation] {
        &ROTATIONS[..ROTATIONS.len() - usize::from(self == Self::Quarters)]
    }
}

/// The generator for one rule set.
pub struct Generator {
    pub rules: Arc<RuleSet>,
    pub avx2: Option<Avx2>,
    descent: Descent,
    rotations: &'static [Rotation],
    /// By `Kind`. A type that the rules lack is never asked for, and has another's table.
    tables: Vec<PieceTable>,
}

impl Generator {
    /// For a piece that can be steered in the air, by every button that the rules have.
    pub fn new(rules: &Arc<RuleSet>) -> Self {
        Self::limited(rules, Descent::Free, Rotations::of(rules))
    }

    pub fn limited(rules: &Arc<RuleSet>, descent: Descent, rotations: Rotations) -> Self {
        let rotations = rotations.list();
        let form = |&kind| rules.pieces.form(kind).unwrap_or(&rules.pieces.forms[0]);
        let table = |form| PieceTable::new(rules, form, rotations);
        let tables = Kind::VARIANTS.iter().map(form).map(table).collect();
        Self { rules: rules.clone(), avx2: Avx2::detect(), descent, rotations, tables }
    }

    /// It finds the same placements, sooner, and calls none a spin.
    pub fn without_spins(mut self) -> Self {
        self.tables.iter_mut().for_each(PieceTable::ignore_spins);
        self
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

    /// Each place where the piece can start.
    fn spots(&self, columns: &Columns, kind: Kind, start: Start) -> ArrayVec<PiecePos, 4> {
        let entry = match start {
            Start::Spawn(entry) => entry,
            Start::At(spot) => return [spot].into_iter().collect(),
        };
        let (new, may_overlap) =
            (self.new_piece(kind), self.rules.blocked_spawn == BlockedSpawn::Overlaps);
        let overlapping = may_overlap.then(|| PiecePos::of(&new, Spin::None));
        let rotations = if entry.may_rotate { self.rotations } else { &[] };
        let rotated = rotations
            .iter()
            .map(|&rotation| new.facing(Orientation::North.rotated(rotation as usize)))
            .map(|piece| PiecePos::of(&piece, Spin::None))
            .filter(|&spot| self.table(kind).fits(columns, spot));
        let plain = self.entrance(columns, kind, entry.after_clear).or(overlapping);
        plain.into_iter().chain(rotated).collect()
    }

    /// Adds the placements on one board to `spots`.
    pub fn generate(&self, columns: &Columns, kind: Kind, start: Start, spots: &mut Vec<PiecePos>) {
        let mut boards = Boards::default();
        boards.push(*columns, start);
        self.generate_all(&boards, kind, &mut std::slice::from_mut(spots));
    }

    /// Gives `sink` each board's placements, in the same order on every processor.
    #[inline(never)]
    pub fn generate_all(&self, boards: &Boards, kind: Kind, sink: &mut impl Sink) {
        let (table, descent) = (self.table(kind), self.descent);
        let sky = boards.height + table.headroom;
        let is_open = descent == Descent::Free
            && sky <= table.open_sky
            && boards.starts.iter().all(|start| matches!(start, Start::Spawn(_)));
        let spots: ArrayVec<_, MOST_BOARDS>;
        let (starts, rows) = if is_open {
            (Starts::Sky, sky + 2)
        } else {
            let each = boards.columns.iter().zip(&boards.starts);
            spots = each.map(|(columns, &start)| self.spots(columns, kind, start)).collect();
            let highest =
                spots.iter().flatten().map(|spot| spot.bottom()).fold(boards.height, i8::max);
            (Starts::At(&spots), highest + HIGHEST_CLIMB)
        };
        let task = Task { table, descent, boards: &boards.columns, starts, rows };
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2.filter(|_| task.boards.len() > 1)
            && avx2::flood(avx2, &task, sink)
        {
            return;
        }
        at_full_speed(
            self.avx2,
            #[inline(always)]
            || flood::flood::<u64, _>(&task, sink),
        );
    }
}

/// A list for each board.
impl Sink for &mut [Vec<PiecePos>] {
    const WANTS_SPINS: bool = true;

    #[inline(always)]
    fn take(&mut self, first: usize, rows: impl Lanes, spot: PiecePos) {
        for (spots, mut bits) in self[first..].iter_mut().zip(rows.columns()) {
            while bits != 0 {
                spots.push(PiecePos { bit: bits.trailing_zeros() as u8, ..spot });
                bits &= bits - 1;
            }
        }
    }
}

/// Only counts the placements.
pub struct Count(pub u64);

impl Sink for Count {
    const WANTS_SPINS: bool = false;

    #[inline(always)]
    fn take(&mut self, _: usize, rows: impl Lanes, _: PiecePos) {
        self.0 += u64::from(rows.count());
    }
}
