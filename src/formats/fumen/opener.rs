//! A fumen as an opener: a picture for each bag, a page for each piece, or both.

use super::puzzle::Fumen;
use crate::bot::assembly_order;
use crate::coach::Variation;
use crate::engine::{Board, Colour, Piece};
use crate::formats::training::{OpenerError, OpenerMoves};

const BAG: usize = 7;

fn play(board: &mut Board, piece: Piece) {
    board.place(piece);
    board.clear_full_rows();
}

impl Fumen {
    /// Grey cells on the first page are the board that it starts from. It ends at a page that does
    /// not build on the one before, for such pages show other ways to go on.
    pub fn opener(&self) -> Result<OpenerMoves, OpenerError> {
        let mut start = self.pages[0].board.grey_cells();
        start.clear_full_rows();
        let (mut board, mut bags, mut is_drawn) = (start.clone(), Vec::<Vec<Piece>>::new(), true);
        for (number, page) in (1..).zip(&self.pages) {
            let is_old = |cell| board.rows().is_solid(cell);
            let picture = page.board.remade(|cell, colour| {
                Some((cell, if is_old(cell) { Colour::Grey } else { colour }))
            });
            let is_old_or_piece = |(cell, tile): (_, crate::engine::Tile)| {
                is_old(cell) || tile.colour != Colour::Grey
            };
            if !board.tiles().all(|(cell, _)| picture.rows().is_solid(cell))
                || !picture.tiles().all(is_old_or_piece)
            {
                break;
            }
            let drawn = assembly_order(&picture).ok_or(OpenerError::NotPieces { page: number })?;
            drawn.iter().for_each(|&piece| play(&mut board, piece));
            if !drawn.is_empty() {
                bags.push(drawn);
                is_drawn = true;
            }
            if let Some(piece) = page.piece.filter(|_| page.locks || number == self.pages.len()) {
                if !board.rows().fits(&piece) {
                    return Err(OpenerError::Unreachable {
                        piece: bags.iter().flatten().count() + 1,
                    });
                }
                play(&mut board, piece);
                match bags.last_mut().filter(|bag| !is_drawn && bag.len() < BAG) {
                    Some(bag) => bag.push(piece),
                    None => bags.push(vec![piece]),
                }
                is_drawn = false;
            }
            if bags.iter().flatten().count() > Variation::MOST_PIECES {
                return Err(OpenerError::TooLong);
            }
        }
        let moves = OpenerMoves { start, bags };
        moves.variation().map(|_| moves)
    }
}
