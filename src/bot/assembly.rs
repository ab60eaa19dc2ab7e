//! Takes a picture of a solution apart: the order in which its coloured pieces can be played.

use std::collections::HashSet;

use super::placement_finder::PlacementFinder;
use crate::engine::{Board, Cell, Colour, MODERN_PIECES, Piece, RuleSetName};

/// Boards to try. A solver's picture takes a few dozen.
const MOST_TRIES: usize = 5000;

/// Pieces that can be played in turn on the picture's grey cells, and fill all its coloured ones.
/// A piece may be drawn in two parts, around a row that clears before it is played.
pub fn assembly_order(picture: &Board) -> Option<Vec<Piece>> {
    let coloured =
        picture.remade(|cell, colour| (colour != Colour::Grey).then_some((cell, colour)));
    let mut search = AssemblySearch {
        finder: PlacementFinder::new(&RuleSetName::MODERN.original()),
        tried: HashSet::new(),
    };
    let mut pieces = search.finish(&picture.grey_cells(), &coloured)?;
    pieces.reverse();
    Some(pieces)
}

struct AssemblySearch {
    finder: PlacementFinder,
    tried: HashSet<Vec<String>>,
}

impl AssemblySearch {
    /// Gives the pieces, the last first.
    fn finish(&mut self, board: &Board, unplayed: &Board) -> Option<Vec<Piece>> {
        if unplayed.rows().height() == 0 {
            return Some(Vec::new());
        }
        if self.tried.len() >= MOST_TRIES || !self.tried.insert(unplayed.to_text()) {
            return None;
        }
        self.playable(board, unplayed).into_iter().find_map(|piece| {
            let mut board = board.clone();
            board.place(piece);
            let cleared = board.clear_full_rows();
            let unplayed = unplayed.remade(|cell, colour| {
                let y = cell.y - cleared.iter().filter(|&row| row < cell.y).count() as i8;
                piece.cells().all(|played| played != cell).then_some((Cell { y, ..cell }, colour))
            });
            let mut pieces = self.finish(&board, &unplayed)?;
            pieces.push(piece);
            Some(pieces)
        })
    }

    fn playable(&self, board: &Board, unplayed: &Board) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for kind in MODERN_PIECES.forms.iter().map(|form| form.kind) {
            let own = unplayed.tiles().filter(|(_, tile)| tile.colour == Colour::of(kind));
            let cells = Vec::from_iter(own.map(|own| own.0));
            let placed = self.finder.placements(board.rows(), kind).into_iter().map(|it| it.piece);
            pieces.extend(placed.filter(|piece| piece.cells().all(|cell| cells.contains(&cell))));
        }
        // The lowest first, as a person builds.
        pieces.sort_by_key(Piece::bottom);
        pieces
    }
}
