//! One way to build a set-up: where each piece goes, and the orders that it can be built in.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use strum::VariantArray;

use super::openers::Picture;
use crate::bot::{Placement, PlacementFinder, Supply};
use crate::engine::{Board, Cell, Colour, HEIGHT, Kind, Piece, RuleSetName, Spin, WIDTH};

/// Its cells are where they would be if no row were ever cleared.
#[derive(Clone)]
pub(super) struct BookPiece {
    pub kind: Kind,
    cells: Vec<Cell>,
    pub bag: usize,
    /// The rows that it clears with a spin.
    pub spin_rows: Vec<i8>,
}

/// A bit for each of a variation's pieces that has been played.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Built(u32);

impl Built {
    pub fn with(self, place: usize) -> Self {
        Self(self.0 | 1 << place)
    }

    pub fn has(self, place: usize) -> bool {
        self.0 >> place & 1 == 1
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }
}

/// A piece that can go in its place now.
#[derive(Clone, Copy)]
pub(super) struct BookStep {
    /// Among the variation's pieces.
    pub place: usize,
    pub placement: Placement,
}

pub struct Variation {
    start: Board,
    pub(super) pieces: Vec<BookPiece>,
    /// Each row that fills, with the pieces that have been played once it has gone.
    clears: Vec<(i8, Built)>,
    steps: OnceLock<HashMap<Built, Vec<BookStep>>>,
}

fn finder() -> PlacementFinder {
    PlacementFinder::new(&RuleSetName::MODERN.latest())
}

impl Variation {
    /// Four bags.
    pub const MOST_PIECES: usize = 28;

    fn new(start: Board, pieces: Vec<BookPiece>) -> Self {
        let clear = |y: i8| {
            let cells = |piece: &BookPiece| piece.cells.iter().filter(|cell| cell.y == y).count();
            let filled = start.tiles().filter(|(cell, _)| cell.y == y).count()
                + pieces.iter().map(cells).sum::<usize>();
            let spin = pieces.iter().position(|piece| piece.spin_rows.contains(&y));
            let needed = (0..pieces.len())
                .filter(|&at| spin.map_or(cells(&pieces[at]) > 0, |spin| spin == at));
            (filled == WIDTH as usize).then(|| (y, needed.fold(Built::default(), Built::with)))
        };
        let clears = (0..HEIGHT).filter_map(clear).collect();
        Self { start, pieces, clears, steps: OnceLock::new() }
    }

    pub(super) fn of_pictures(pictures: &[Picture]) -> Self {
        let (mut rows, mut pieces) = (Vec::from_iter(0..HEIGHT), Vec::new());
        for (bag, picture) in pictures.iter().enumerate() {
            let lines = || rows.iter().copied().zip(picture.iter().rev());
            let full =
                Vec::from_iter(lines().filter(|(_, line)| !line.contains('.')).map(|(y, _)| y));
            for &kind in Kind::VARIANTS {
                let letter = kind.to_string();
                let own = |(y, line): (i8, &&str)| {
                    Vec::from_iter(line.match_indices(&letter).map(|(x, _)| Cell { x: x as i8, y }))
                };
                let spin_rows = if kind == Kind::T { full.clone() } else { Vec::new() };
                pieces.push(BookPiece {
                    kind,
                    cells: lines().flat_map(own).collect(),
                    bag,
                    spin_rows,
                });
            }
            rows.retain(|y| !full.contains(y));
        }
        pieces.retain(|piece| !piece.cells.is_empty());
        Self::new(Board::default(), pieces)
    }

    /// From pieces in the order that they are played, each where it locks. A T that can spin into a
    /// clear must. An error is the place of a piece that cannot be played so, from 0.
    pub fn of_moves(start: &Board, bags: &[Vec<Piece>]) -> Result<Self, usize> {
        let (finder, mut board) = (finder(), start.clone());
        let (mut rows, mut pieces) = (Vec::from_iter(0..HEIGHT), Vec::new());
        let moves = bags
            .iter()
            .enumerate()
            .flat_map(|(bag, own)| own.iter().map(move |&piece| (bag, piece)));
        for (place, (bag, piece)) in moves.enumerate() {
            let mut reachable = finder.placements(board.rows(), piece.kind()).into_iter();
            let found = reachable.find(|found| found.piece.coincides_with(&piece));
            let spin = found.filter(|_| place < Self::MOST_PIECES).ok_or(place)?.spin;
            let unlowered = |cell: Cell| Some(Cell { y: *rows.get(cell.y as usize)?, ..cell });
            let cells = piece.cells().map(unlowered).collect::<Option<_>>().ok_or(place)?;
            board.place(piece);
            let full = Vec::from_iter(board.clear_full_rows().iter().map(|y| rows[y as usize]));
            rows.retain(|y| !full.contains(y));
            let spin_rows = if spin == Spin::Full { full } else { Vec::new() };
            pieces.push(BookPiece { kind: piece.kind(), cells, bag, spin_rows });
        }
        Ok(Self::new(start.clone(), pieces))
    }

    pub fn mirrored(&self) -> Self {
        let flipped = |cell: Cell| Cell { x: WIDTH - 1 - cell.x, ..cell };
        let mirror = |piece: &BookPiece| BookPiece {
            kind: piece.kind.mirrored(),
            cells: piece.cells.iter().copied().map(flipped).collect(),
            ..piece.clone()
        };
        let start = self.start.remade(|cell, colour| Some((flipped(cell), colour)));
        Self::new(start, self.pieces.iter().map(mirror).collect())
    }

    pub fn start(&self) -> &Board {
        &self.start
    }

    pub fn bags(&self) -> usize {
        self.pieces.last().map_or(0, |piece| piece.bag + 1)
    }

    /// In an order that builds it, if it was made from moves.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.pieces.iter().map(|piece| piece.kind)
    }

    /// As players draw it: one bag's pieces in colour, on what the earlier ones left in grey.
    pub fn picture(&self, bag: usize) -> Board {
        let earlier = (0..self.pieces.len()).filter(|&at| self.pieces[at].bag < bag);
        let built = earlier.fold(Built::default(), Built::with);
        let mut picture =
            self.start.remade(|cell, _| Some((self.lowered(cell, built)?, Colour::Grey)));
        for piece in self.pieces.iter().filter(|piece| piece.bag <= bag) {
            let colour = if piece.bag == bag { Colour::of(piece.kind) } else { Colour::Grey };
            self.cells_of(piece, built)
                .into_iter()
                .for_each(|cell| picture.paint(cell, Some(colour)));
        }
        picture
    }

    /// None if its row has been cleared.
    fn lowered(&self, cell: Cell, built: Built) -> Option<Cell> {
        let cleared =
            self.clears.iter().filter(|(_, needed)| needed.0 & !built.0 == 0).map(|clear| clear.0);
        let below = cleared.clone().filter(|&y| y < cell.y).count() as i8;
        cleared.into_iter().all(|y| y != cell.y).then_some(Cell { y: cell.y - below, ..cell })
    }

    /// Where a piece's cells are on the board, but for those that have been cleared.
    pub(super) fn cells_of(&self, piece: &BookPiece, built: Built) -> Vec<Cell> {
        piece.cells.iter().filter_map(|&cell| self.lowered(cell, built)).collect()
    }

    pub(super) fn unplayed(
        &self,
        built: Built,
    ) -> impl Iterator<Item = (usize, &BookPiece)> + Clone {
        self.pieces.iter().enumerate().filter(move |&(place, _)| !built.has(place))
    }

    pub(super) fn steps(&self, built: Built) -> &[BookStep] {
        self.steps.get_or_init(|| self.all_steps()).get(&built).map_or(&[], Vec::as_slice)
    }

    fn all_steps(&self) -> HashMap<Built, Vec<BookStep>> {
        let (finder, mut all) = (finder(), HashMap::new());
        let mut open = vec![(Built::default(), self.start.clone())];
        while let Some((built, board)) = open.pop() {
            let std::collections::hash_map::Entry::Vacant(entry) = all.entry(built) else {
                continue;
            };
            let (steps, unplayed) = (entry.insert(Vec::new()), self.unplayed(built));
            // Only the one piece in hold can wait for a later bag.
            let is_due = |own: &BookPiece| {
                unplayed.clone().filter(|other| other.1.bag < own.bag).count() <= 1
            };
            for (place, own) in unplayed.clone().filter(|(_, own)| is_due(own)) {
                let (cells, reachable) =
                    (self.cells_of(own, built), finder.placements(board.rows(), own.kind));
                let is_own =
                    |found: &Placement| found.piece.cells().all(|cell| cells.contains(&cell));
                let Some(found) = reachable.into_iter().find(is_own) else { continue };
                let mut after = board.clone();
                after.place(found.piece);
                let cleared = after.clear_full_rows().len() as usize;
                let spin = if own.spin_rows.is_empty() { Spin::None } else { Spin::Full };
                if spin == Spin::None || (found.spin == spin && cleared == own.spin_rows.len()) {
                    steps.push(BookStep { place, placement: Placement { spin, ..found } });
                    open.push((built.with(place), after));
                }
            }
        }
        all
    }

    /// The steps that finish it up to the end of `bag`, the last first. They hold as late as they can.
    pub(super) fn finish(&self, built: Built, supply: Supply, bag: usize) -> Option<Vec<BookStep>> {
        self.finish_untried(built, supply, bag, &mut HashSet::new())
    }

    fn finish_untried(
        &self,
        built: Built,
        supply: Supply,
        bag: usize,
        tried: &mut HashSet<Built>,
    ) -> Option<Vec<BookStep>> {
        if self.unplayed(built).all(|(_, piece)| piece.bag > bag) {
            return Some(Vec::new());
        }
        let choices = tried.insert(built).then(|| supply.choices())?;
        let steps_with = |(kind, rest)| {
            let own =
                self.steps(built).iter().filter(move |step| step.placement.piece.kind() == kind);
            own.map(move |&step| (step, rest))
        };
        choices.flat_map(steps_with).find_map(|(step, rest)| {
            let mut line = self.finish_untried(built.with(step.place), rest, bag, tried)?;
            line.push(step);
            Some(line)
        })
    }
}
