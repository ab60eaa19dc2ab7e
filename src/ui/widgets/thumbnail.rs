//! A board, small.

use super::board_view::BoardView;
use crate::engine::{Board, WIDTH};
use crate::ui::layout::{Ink, Node, cells};

const ROWS: u8 = 8;
const LARGEST_CELL: f32 = 20.0;

/// Its lowest rows.
pub fn thumbnail(board: &Board) -> Node<'_> {
    cells((WIDTH as u8, ROWS), LARGEST_CELL, |canvas, grid| {
        canvas.fill(grid.rect, Ink::Faint.colour(canvas.theme));
        let lowest = board.remade(|cell, colour| (cell.y < ROWS as i8).then_some((cell, colour)));
        BoardView::on(grid).draw_stack(canvas, &lowest);
    })
}
