//! A puzzle's board, small.

use super::board_view::BoardView;
use crate::engine::{Board, WIDTH};
use crate::gfx::Area;
use crate::ui::canvas::Canvas;

/// Its lowest rows, as many as fit, with cells as large as the width allows.
pub fn draw(canvas: &mut Canvas, area: Area, board: &Board) {
    let cell = (area.width / f32::from(WIDTH)).floor();
    let (rows, well) =
        ((area.height / cell) as i8, BoardView::at(canvas, (area.centre().0, area.bottom()), cell));
    canvas.fill(well.row(0).union(well.row(rows - 1)), canvas.theme.text.faded(0.06));
    well.draw_stack(
        canvas,
        &board.remade(|cell, colour| (cell.y < rows).then_some((cell, colour))),
    );
}
