//! Recognises the moves of an opener.

use std::collections::HashSet;
use std::sync::LazyLock;

use strum::VariantArray;

use super::line::Turn;
use super::openers::{Opener, Picture};
use crate::bot::{Objective, Placement, play_at_once};
use crate::engine::{
    Cell, Event, Game, HEIGHT, Kind, MODERN_PIECES, Orientation, Rows, Spin, WIDTH,
};

/// Fewer pieces than this could belong to anything.
const PIECES_TO_NAME: u32 = 5;

/// Its cells are where they would be if no row were ever cleared.
struct BookPiece {
    kind: Kind,
    cells: Vec<Cell>,
    bag: usize,
    /// The rows that it clears with a spin.
    clears: Vec<i8>,
}

/// One way to build an opener.
pub(super) struct Variation {
    pub opener: Opener,
    pieces: Vec<BookPiece>,
}

/// A bit for each of a variation's pieces that has been played.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Progress(u32);

pub(super) static BOOK: LazyLock<Vec<Variation>> = LazyLock::new(|| {
    let both_ways = |opener: Opener| {
        let variations =
            opener.variations().into_iter().map(move |pictures| Variation::new(opener, &pictures));
        variations.flat_map(|variation| [variation.mirrored(), variation])
    };
    Opener::VARIANTS.iter().copied().flat_map(both_ways).collect()
});

/// Whether a move is part of an opener that the queue lets the player finish.
pub enum BookMove {
    No,
    /// The player did not go on to build enough of it.
    Unnamed,
    Of(Opener),
}

/// `turns` begin with this move, or are empty.
pub fn find(game: &Game, played: Placement, turns: &[Turn]) -> BookMove {
    let position = game.position();
    let builds_for_spins = matches!(Objective::of(position), Objective::Attack | Objective::Points);
    if !builds_for_spins || position.rules.pieces.forms != MODERN_PIECES.forms {
        return BookMove::No;
    }
    if let Some(opener) = built_by_shape(turns) {
        return BookMove::Of(opener);
    }
    let followed = |variation: &Variation| {
        let progress = variation.progress(game)?;
        variation.can_finish_after(game, progress, played).then(|| {
            let follows = |turn: &&Turn| {
                variation.piece_played(&turn.game, Placement::of(&turn.lock)).is_some()
            };
            (
                progress.0.count_ones() + turns.iter().take_while(follows).count() as u32,
                variation.opener,
            )
        })
    };
    match BOOK.iter().filter_map(followed).max_by_key(|found| found.0) {
        Some((PIECES_TO_NAME.., opener)) => BookMove::Of(opener),
        Some(_) => BookMove::Unnamed,
        None => BookMove::No,
    }
}

/// The opener whose shape the player goes on to make, with no clear and no piece to spare.
fn built_by_shape(turns: &[Turn]) -> Option<Opener> {
    const MOST_PIECES: u32 = 14;
    let first_clear = turns.iter().find(|turn| turn.lock.clear.rows > 0);
    let Turn { game, lock } = first_clear.filter(|turn| turn.lock.clear.spin == Spin::Full)?;
    let (rows, floor) = (lock.before.rows(), floor_of(game));
    let has_shape = |shape: Picture, column: fn(i8) -> i8| {
        let is_as_drawn = |y, (x, letter)| {
            letter == '?' || rows.is_solid(Cell { x: column(x), y }) == (letter == 'X')
        };
        (floor..)
            .zip(shape.iter().rev())
            .all(|(y, line)| (0..).zip(line.chars()).all(|cell| is_as_drawn(y, cell)))
    };
    let is_built = |opener: &Opener| {
        opener
            .shape()
            .is_some_and(|shape| has_shape(shape, |x| x) || has_shape(shape, |x| WIDTH - 1 - x))
    };
    Opener::VARIANTS
        .iter()
        .copied()
        .find(is_built)
        .filter(|_| cells_over(rows, floor) <= 4 * MOST_PIECES)
}

fn cells_over(rows: &Rows, floor: i8) -> u32 {
    rows.masks().iter().skip(floor as usize).map(|row| row.count_ones()).sum()
}

/// Garbage may have risen under an opener.
fn floor_of(game: &Game) -> i8 {
    game.position().board.garbage_rows().len() as i8
}

impl Variation {
    fn new(opener: Opener, pictures: &[Picture]) -> Self {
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
                let clears = if kind == Kind::T { full.clone() } else { Vec::new() };
                pieces.push(BookPiece {
                    kind,
                    cells: lines().flat_map(own).collect(),
                    bag,
                    clears,
                });
            }
            rows.retain(|y| !full.contains(y));
        }
        pieces.retain(|piece| !piece.cells.is_empty());
        Self { opener, pieces }
    }

    fn mirrored(&self) -> Self {
        let mirror = |piece: &BookPiece| BookPiece {
            kind: match piece.kind {
                Kind::S => Kind::Z,
                Kind::Z => Kind::S,
                Kind::J => Kind::L,
                Kind::L => Kind::J,
                other => other,
            },
            cells: piece.cells.iter().map(|cell| Cell { x: WIDTH - 1 - cell.x, ..*cell }).collect(),
            clears: piece.clears.clone(),
            ..*piece
        };
        Self { opener: self.opener, pieces: self.pieces.iter().map(mirror).collect() }
    }

    fn played(&self, progress: Progress) -> impl Iterator<Item = &BookPiece> {
        self.pieces
            .iter()
            .enumerate()
            .filter(move |(place, _)| progress.0 >> place & 1 == 1)
            .map(|(_, piece)| piece)
    }

    /// Where a piece's cells are on the board, but for those that have been cleared.
    fn cells_of(&self, piece: &BookPiece, progress: Progress, floor: i8) -> Vec<Cell> {
        let cleared =
            Vec::from_iter(self.played(progress).flat_map(|played| &played.clears).copied());
        let lowered = |&Cell { x, y }: &Cell| Cell {
            x,
            y: floor + y - cleared.iter().filter(|&&row| row < y).count() as i8,
        };
        piece.cells.iter().filter(|cell| !cleared.contains(&cell.y)).map(lowered).collect()
    }

    /// None unless the board holds some of its pieces and nothing else.
    fn progress(&self, game: &Game) -> Option<Progress> {
        let (rows, floor) = (game.position().board.rows(), floor_of(game));
        let filled = cells_over(rows, floor);
        let spins = (0..).zip(&self.pieces).filter(|(_, piece)| !piece.clears.is_empty());
        let spun = spins.scan(0, |spun, (place, _)| {
            *spun |= 1 << place;
            Some(Progress(*spun))
        });
        [Progress(0)].into_iter().chain(spun).find_map(|spun| {
            let (mut progress, mut cells) = (spun, 0);
            for (place, piece) in self.pieces.iter().enumerate() {
                let own = self.cells_of(piece, spun, floor);
                let is_due = piece.clears.is_empty() || spun.0 >> place & 1 == 1;
                if is_due && own.iter().all(|&cell| rows.is_solid(cell)) {
                    (progress.0, cells) = (progress.0 | 1 << place, cells + own.len() as u32);
                }
            }
            // An empty board is the start of an opener, and not what one leaves.
            (cells == filled && (filled > 0 || spun == Progress(0))).then_some(progress)
        })
    }

    /// Each piece that is yet to be played and would rest in its place, with its place among the pieces.
    fn moves(&self, game: &Game, progress: Progress) -> Vec<(usize, Placement)> {
        let (rules, rows, floor) =
            (&game.position().rules, game.position().board.rows(), floor_of(game));
        let placement = |(place, own): (usize, &BookPiece)| {
            let (new, mut cells) = (
                rules.new_piece(rules.pieces.form(own.kind)?),
                self.cells_of(own, progress, floor),
            );
            cells.sort();
            let (left, bottom) = (cells.first()?.x, cells.iter().map(|cell| cell.y).min()?);
            let mut facings = Orientation::CLOCKWISE.into_iter().map(|orientation| {
                let piece = new.facing(orientation);
                piece.moved(left - piece.left(), bottom - piece.bottom())
            });
            let piece = facings.find(|piece| piece.cells().eq(cells.iter().copied()))?;
            let spin = if own.clears.is_empty() { Spin::None } else { Spin::Full };
            let is_ready = rows.fits(&piece)
                && !rows.fits(&piece.moved(0, -1))
                && rows_filled(rows, &cells) == own.clears.len();
            is_ready.then_some((place, Placement { piece, spin }))
        };
        self.pieces
            .iter()
            .enumerate()
            .filter(|(place, _)| progress.0 >> place & 1 == 0)
            .filter_map(placement)
            .collect()
    }

    fn piece_played(&self, game: &Game, played: Placement) -> Option<usize> {
        let moves = self.moves(game, self.progress(game)?);
        moves.into_iter().find(|(_, wanted)| played.gives(wanted)).map(|(place, _)| place)
    }

    /// Whether the move is one of its own, and its bag can then be finished.
    fn can_finish_after(&self, game: &Game, progress: Progress, played: Placement) -> bool {
        let Some(place) = self.piece_played(game, played) else { return false };
        let game = game.with_buttons_up().with_gravity(false).with_incoming(Default::default());
        let unfinished =
            self.pieces.iter().enumerate().filter(|(other, _)| progress.0 >> other & 1 == 0);
        let bag = unfinished.map(|(_, piece)| piece.bag).min().unwrap_or(0);
        self.finish(&game, progress, &[(place, played)], bag, &mut HashSet::new()).is_some()
    }

    /// The moves that finish it up to the end of `bag`, the last first, beginning with one of `moves`.
    fn finish(
        &self,
        game: &Game,
        progress: Progress,
        moves: &[(usize, Placement)],
        bag: usize,
        tried: &mut HashSet<Progress>,
    ) -> Option<Vec<Placement>> {
        if self
            .pieces
            .iter()
            .enumerate()
            .all(|(place, piece)| piece.bag > bag || progress.0 >> place & 1 == 1)
        {
            return Some(Vec::new());
        }
        moves.iter().find_map(|&(place, placement)| {
            let (mut game, progress) = (game.clone(), Progress(progress.0 | 1 << place));
            let is_played = !tried.contains(&progress) && play_at_once(&mut game, placement);
            game.take_events()
                .iter()
                .find_map(Event::lock)
                .filter(|_| is_played && tried.insert(progress))?;
            game.await_piece();
            let mut line =
                self.finish(&game, progress, &self.moves(&game, progress), bag, tried)?;
            line.push(placement);
            Some(line)
        })
    }

    /// All its moves from an empty board, if the queue allows it.
    #[cfg(test)]
    pub fn build(&self, game: &Game) -> Option<Vec<Placement>> {
        let moves = self.moves(game, Progress(0));
        Some(
            self.finish(game, Progress(0), &moves, usize::MAX, &mut HashSet::new())?
                .into_iter()
                .rev()
                .collect(),
        )
    }
}

/// How many rows these cells would complete.
fn rows_filled(rows: &Rows, cells: &[Cell]) -> usize {
    let is_full = |&y: &i8| {
        (0..WIDTH).map(|x| Cell { x, y }).all(|cell| rows.is_solid(cell) || cells.contains(&cell))
    };
    (0..rows.height()).filter(is_full).count()
}
