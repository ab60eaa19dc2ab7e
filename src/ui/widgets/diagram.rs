//! A move and those that follow it, all drawn on the board that it was made on.

use super::board_view::{BoardStyle, BoardView, HIGHEST_SHOWN_ROW};
use crate::bot::Placement;
use crate::coach::forecast;
use crate::engine::{Board, Cell, Game, HEIGHT, Piece, Tile};
use crate::gfx::{Face, Rgba, with_corners};
use crate::ui::canvas::{Canvas, Style};

const FOLLOWING: usize = 3;
const STACK_OPACITY: f32 = 0.55;

pub struct Diagram {
    stack: Board,
    first: Piece,
    /// A piece is drawn in parts where it lies across rows that had been cleared.
    following: Vec<Vec<(Cell, Tile)>>,
}

impl Diagram {
    pub fn new(game: &Game, line: &[Placement]) -> Self {
        // For each row of the game as it goes on, its row in the picture; none for garbage that rose.
        let mut rows: Vec<_> = (0..HEIGHT * 2).map(Some).collect();
        let mut pieces = forecast(game, line).take(1 + FOLLOWING).map_while(|(lock, after)| {
            let shown = |(Cell { x, y }, tile)| {
                Some((Cell { x, y: rows[y as usize].filter(|&y| y <= HIGHEST_SHOWN_ROW)? }, tile))
            };
            let tiles = lock.piece.tiles().map(shown).collect();
            lock.rows.iter().rev().for_each(|y| _ = rows.remove(y as usize));
            let height =
                lock.before.rows().height().max(lock.piece.top() + 1) - lock.rows.len() as i8;
            let risen = (after.position().board.rows().height() - height).max(0);
            rows.splice(..0, (0..risen).map(|_| None));
            rows.resize(rows.len().max(HEIGHT as usize), None);
            tiles
        });
        pieces.next();
        let (board, piece) = (&game.position().board, line[0].piece);
        let colour = game
            .piece()
            .filter(|own| own.kind() == piece.kind())
            .map_or(piece.colour, |own| own.colour);
        let mut first = piece;
        first.colour = colour;
        Self { stack: Board::of_garbage(board.rows()), first, following: pieces.collect() }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView, outline: Rgba) {
        view.draw_empty(canvas, BoardStyle::DIAGRAM);
        for (cell, tile) in self.stack.tiles().filter(|(cell, _)| cell.y <= HIGHEST_SHOWN_ROW) {
            canvas.tile(view.cell(cell), Face::Solid(tile), STACK_OPACITY);
        }
        for (number, tiles) in (2..).zip(&self.following) {
            for (cell, tile, corners) in with_corners(tiles.iter().copied()) {
                canvas.tile(view.cell(cell), Face::Solid(tile).with(corners), 0.4);
            }
            for &(cell, _) in tiles {
                let area = view.area_of(canvas, cell);
                // A skin's tile may have a pattern of its own where the number goes.
                canvas.rounded(area.inset(3.0, 3.0), 2.0, canvas.theme.board.colour.faded(0.55));
                canvas.text(
                    area,
                    &format!("{number}"),
                    Style::new(area.height * 0.7, canvas.theme.board.ink).bold().centred(),
                );
            }
        }
        view.draw_piece(canvas, self.first);
        view.draw_outline(canvas, self.first, outline);
    }
}
