//! Squares that are all the same whole number of pixels.

use super::node::{Content, Node};
use crate::gfx::Rect;
use crate::ui::canvas::Canvas;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub rect: Rect,
    /// A cell's side, in pixels.
    pub side: i32,
}

impl Grid {
    /// In the middle of `room`, with the largest cells that fit, up to `largest` pixels.
    pub fn fit(room: Rect, (columns, rows): (u8, u8), largest: i32) -> Self {
        let (columns, rows) = (i32::from(columns.max(1)), i32::from(rows.max(1)));
        let side = (room.width / columns).min(room.height / rows).min(largest).max(1);
        let (width, height) = (columns * side, rows * side);
        let (x, y) = (room.x + (room.width - width) / 2, room.y + (room.height - height) / 2);
        Self { rect: Rect::new(x, y, width, height), side }
    }

    /// Counted from the top left.
    pub fn cell(self, column: i32, row: i32) -> Rect {
        let Self { rect, side } = self;
        Rect::new(rect.x + column * side, rect.y + row * side, side, side)
    }
}

/// A drawing on so many cells, across and down, of `side` units, or smaller where room is short.
pub fn cells<'a>(
    count: (u8, u8),
    side: f32,
    draw: impl FnOnce(&mut Canvas, Grid) + 'a,
) -> Node<'a> {
    let on_grid = move |canvas: &mut Canvas, area| {
        let grid = Grid::fit(canvas.rect(area), count, canvas.pixels(side));
        draw(canvas, grid);
    };
    Node::of(Content::Cells(count, side, Box::new(on_grid)))
}
