//! Says exactly whether a queue has a perfect clear. Boards and answers are kept from one queue to
//! the next, so that counting over thousands costs little more than a few do.

use std::sync::Arc;

use foldhash::HashMap;
use strum::EnumCount;

use super::columns::{CELLS_A_PIECE, COLUMNS, Columns, FLOOR, FLOOR_BIT};
use super::descent::Descent;
use super::movegen::{Generator, PiecePos, Rotations, Start};
use super::observation::Placement;
use super::supply::Supply;
use crate::engine::{Kind, Rows, RuleSet};

pub const MOST_PC_ROWS: i8 = u8::BITS as i8;
/// Of boards and answers together. They take about 300 MB.
const MOST_KEPT: usize = 3_000_000;
/// With fewer pieces to place, an answer is found again sooner than it is looked up.
const FEWEST_PIECES_KEPT: usize = 3;
const BOARDS_BETWEEN_CHECKS: usize = 1024;

/// Why there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unanswered {
    Stopped,
    TooManyWays,
}

/// A board, and the rows of it that are to be filled.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct LowBoard {
    columns: [u8; COLUMNS],
    rows: i8,
}

impl LowBoard {
    const SHIFT: u32 = FLOOR_BIT - u8::BITS;

    fn of(columns: &Columns, rows: i8) -> Self {
        Self { columns: columns.0.map(|column| (column >> Self::SHIFT) as u8), rows }
    }

    fn unpacked(self) -> Columns {
        Columns(self.columns.map(|column| u64::from(column) << Self::SHIFT | FLOOR))
    }
}

type BoardId = u32;

struct KnownBoard {
    board: LowBoard,
    /// That would fill it.
    pieces: u8,
    /// For each `Kind` that has been tried on it, where its moves begin and end in `moves`.
    moves: [Option<(u32, u32)>; Kind::COUNT],
}

pub struct PcSolver<'a> {
    generator: Generator,
    stop: &'a dyn Fn() -> bool,
    ids: HashMap<LowBoard, BoardId>,
    boards: Vec<KnownBoard>,
    moves: Vec<(PiecePos, BoardId)>,
    answers: HashMap<(BoardId, Supply), bool>,
    spots: Vec<PiecePos>,
}

/// The heights up to `most_rows` that whole pieces could fill, each with the pieces that it takes.
pub fn pc_heights(rows: &Rows, most_rows: i8) -> impl Iterator<Item = (i8, usize)> + use<> {
    let filled: u32 = rows.masks().iter().map(|row| row.count_ones()).sum();
    (rows.height().max(1)..=most_rows.min(MOST_PC_ROWS)).filter_map(move |height| {
        let empty = height as u32 * COLUMNS as u32 - filled;
        empty.is_multiple_of(CELLS_A_PIECE).then_some((height, (empty / CELLS_A_PIECE) as usize))
    })
}

impl<'a> PcSolver<'a> {
    /// Whether every piece has the cells that the search counts on.
    pub fn suits(rules: &RuleSet) -> bool {
        rules.pieces.forms.iter().all(|form| form.shapes[0].cells() == CELLS_A_PIECE)
    }

    /// `stop` is asked often.
    pub fn new(rules: &Arc<RuleSet>, stop: &'a dyn Fn() -> bool) -> Self {
        Self::using(rules, Rotations::Quarters, stop)
    }

    /// With the 180 rotation too, if the rules have it.
    pub fn with_180(rules: &Arc<RuleSet>, stop: &'a dyn Fn() -> bool) -> Self {
        Self::using(rules, Rotations::of(rules), stop)
    }

    fn using(rules: &Arc<RuleSet>, rotations: Rotations, stop: &'a dyn Fn() -> bool) -> Self {
        Self {
            generator: Generator::limited(rules, Descent::Free, rotations).without_spins(),
            stop,
            ids: HashMap::default(),
            boards: Vec::new(),
            moves: Vec::new(),
            answers: HashMap::default(),
            spots: Vec::new(),
        }
    }

    /// With no piece above `most_rows`. The board has no full row.
    pub fn is_solvable(
        &mut self,
        rows: &Rows,
        most_rows: i8,
        supply: Supply,
    ) -> Result<bool, Unanswered> {
        Ok(self.solvable_start(rows, most_rows, supply)?.is_some())
    }

    /// Up to `most` of them, of the lowest height that has any. Some differ only in their order.
    pub fn solutions(
        &mut self,
        rows: &Rows,
        most_rows: i8,
        supply: Supply,
        most: usize,
    ) -> Result<Vec<Vec<Placement>>, Unanswered> {
        let start = self.solvable_start(rows, most_rows, supply)?;
        let (mut found, mut open) =
            (Vec::new(), Vec::from_iter(start.map(|id| (id, supply, Vec::new()))));
        while let Some((id, supply, line)) = open.pop().filter(|_| found.len() < most) {
            if self.boards[id as usize].pieces == 0 {
                found.push(line);
                continue;
            }
            for (kind, rest) in supply.choices() {
                for place in self.moves_of(id, kind)? {
                    let (spot, next) = self.moves[place];
                    if self.can_finish(next, rest)? {
                        let piece = spot.applied_to(self.generator.new_piece(kind));
                        let played = Placement { piece, spin: spot.spin };
                        open.push((next, rest, [&line[..], &[played]].concat()));
                    }
                }
            }
        }
        Ok(found)
    }

    fn solvable_start(
        &mut self,
        rows: &Rows,
        most_rows: i8,
        supply: Supply,
    ) -> Result<Option<BoardId>, Unanswered> {
        if self.kept() > MOST_KEPT / 2 {
            (self.ids, self.boards, self.moves, self.answers) = Default::default();
        }
        let columns = Columns::of(rows);
        for (height, _) in
            pc_heights(rows, most_rows).filter(|&(_, pieces)| pieces <= supply.count())
        {
            let start = self.id_of(&columns, height)?;
            if self.can_finish(start, supply)? {
                return Ok(Some(start));
            }
        }
        Ok(None)
    }

    fn kept(&self) -> usize {
        self.boards.len() + self.answers.len()
    }

    fn can_finish(&mut self, id: BoardId, supply: Supply) -> Result<bool, Unanswered> {
        let pieces = usize::from(self.boards[id as usize].pieces);
        if pieces < FEWEST_PIECES_KEPT {
            return Ok(pieces == 0 || self.has_finishing_move(id, supply)?);
        }
        let supply = supply.for_placing(pieces);
        if let Some(&answer) = self.answers.get(&(id, supply)) {
            return Ok(answer);
        }
        let answer = self.has_finishing_move(id, supply)?;
        self.answers.insert((id, supply), answer);
        self.check(self.answers.len()).map(|()| answer)
    }

    fn has_finishing_move(&mut self, id: BoardId, supply: Supply) -> Result<bool, Unanswered> {
        for (kind, rest) in supply.choices() {
            for place in self.moves_of(id, kind)? {
                if self.can_finish(self.moves[place].1, rest)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// As places in `moves`. Those that leave a part which no pieces could fill are left out.
    fn moves_of(&mut self, id: BoardId, kind: Kind) -> Result<std::ops::Range<usize>, Unanswered> {
        let KnownBoard { board, ref moves, .. } = self.boards[id as usize];
        if let Some((first, end)) = moves[kind as usize] {
            return Ok(first as usize..end as usize);
        }
        let (before, first, mut spots) =
            (board.unpacked(), self.moves.len(), std::mem::take(&mut self.spots));
        self.generator.generate(&before, kind, Start::SPAWN, &mut spots);
        for spot in spots.drain(..).filter(|spot| spot.bottom() < board.rows) {
            let mut after = before;
            self.generator.table(kind).place(&mut after, spot);
            let is_inside = after.height() <= board.rows;
            let rows = board.rows - after.clear_full_rows().count_ones() as i8;
            if is_inside && after.can_be_filled(rows) {
                let next = self.id_of(&after, rows)?;
                self.moves.push((spot, next));
            }
        }
        self.spots = spots;
        self.boards[id as usize].moves[kind as usize] =
            Some((first as u32, self.moves.len() as u32));
        Ok(first..self.moves.len())
    }

    fn id_of(&mut self, columns: &Columns, rows: i8) -> Result<BoardId, Unanswered> {
        let (board, new) = (LowBoard::of(columns, rows), self.boards.len() as BoardId);
        let id = *self.ids.entry(board).or_insert(new);
        if id == new {
            let pieces = (rows as u32 * COLUMNS as u32 - columns.filled()) / CELLS_A_PIECE;
            self.boards.push(KnownBoard { board, pieces: pieces as u8, moves: [None; _] });
            self.check(self.boards.len())?;
        }
        Ok(id)
    }

    /// As a count grows, asks now and then whether to go on.
    fn check(&self, count: usize) -> Result<(), Unanswered> {
        match count.is_multiple_of(BOARDS_BETWEEN_CHECKS) {
            true if self.kept() > MOST_KEPT => Err(Unanswered::TooManyWays),
            true if (self.stop)() => Err(Unanswered::Stopped),
            _ => Ok(()),
        }
    }
}
