//! The board, and pieces on their own.

use crate::engine::{Board, Cell, Joins, Piece, Tile, VISIBLE_HEIGHT, WIDTH};
use crate::gfx::{Area, DANGER, Face, Rect, Rgba};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Grid, Ink, Node, cells};

/// Shown above the board proper, where pieces appear.
const SPAWN_ROWS: i8 = 2;
/// A kick can lift a piece past those; one more row fits in the margin.
pub const HIGHEST_SHOWN_ROW: i8 = VISIBLE_HEIGHT + SPAWN_ROWS;

/// A board with its spawn rows, with cells of `cell` units at most.
pub fn board<'a>(cell: f32, draw: impl FnOnce(&mut Canvas, &BoardView) + 'a) -> Node<'a> {
    let count = (WIDTH as u8, (VISIBLE_HEIGHT + SPAWN_ROWS) as u8);
    cells(count, cell, |canvas, grid| draw(canvas, &BoardView::on(grid)))
}

#[derive(Clone, Copy)]
pub struct BoardStyle {
    pub grid: bool,
    pub in_danger: bool,
}

impl BoardStyle {
    /// For a position that is not being played.
    pub const DIAGRAM: Self = Self { grid: true, in_danger: false };
}

/// Where a board is on the screen. Every cell is the same whole number of pixels.
pub struct BoardView {
    left: i32,
    floor: i32,
    cell: i32,
}

impl BoardView {
    /// The grid's bottom row is the board's.
    pub fn on(Grid { rect, side }: Grid) -> Self {
        Self { left: rect.x, floor: rect.bottom(), cell: side }
    }

    pub fn cell(&self, Cell { x, y }: Cell) -> Rect {
        let top = self.floor - (i32::from(y) + 1) * self.cell;
        Rect::new(self.left + i32::from(x) * self.cell, top, self.cell, self.cell)
    }

    /// In units, for what is written on it.
    pub fn area_of(&self, canvas: &Canvas, cell: Cell) -> Area {
        canvas.area(self.cell(cell))
    }

    pub fn row(&self, y: i8) -> Rect {
        self.cell(Cell { x: 0, y }).union(self.cell(Cell { x: WIDTH - 1, y }))
    }

    pub fn draw_empty(&self, canvas: &mut Canvas, BoardStyle { grid, in_danger }: BoardStyle) {
        let theme = canvas.theme;
        let inside = self.row(0).union(self.row(VISIBLE_HEIGHT - 1));
        let spawn_rows = self.row(VISIBLE_HEIGHT).union(self.row(VISIBLE_HEIGHT + SPAWN_ROWS - 1));
        canvas.fill(spawn_rows, theme.panel.faded(0.45));
        canvas.fill(inside, Ink::Panel.colour(theme));

        let (hair, faint) = (canvas.pixels(1.0), theme.text.faded(0.055));
        if grid {
            for x in 1..WIDTH {
                canvas
                    .fill(Rect { x: self.cell(Cell { x, y: 0 }).x, width: hair, ..inside }, faint);
            }
            for y in 0..VISIBLE_HEIGHT - 1 {
                canvas.fill(Rect { height: hair, ..self.row(y) }, faint);
            }
        }
        if in_danger {
            for depth in 0..6 {
                canvas.fill(
                    self.row(VISIBLE_HEIGHT - 1 - depth),
                    DANGER.faded(0.04 * f32::from(6 - depth)),
                );
            }
        }
        canvas.fill(Rect { height: hair, ..inside }, if in_danger { DANGER } else { theme.line() });

        let (wall, colour) =
            (canvas.pixels(3.0), if in_danger { DANGER } else { theme.text.faded(0.4) });
        canvas.fill(Rect { x: inside.x - wall, width: wall, ..inside }, colour);
        canvas.fill(Rect { x: inside.right(), width: wall, ..inside }, colour);
        canvas.fill(
            Rect::new(inside.x - wall, inside.bottom(), inside.width + 2 * wall, wall),
            colour,
        );
    }

    pub fn draw_stack(&self, canvas: &mut Canvas, board: &Board) {
        self.draw_tiles(canvas, board.tiles(), Face::Solid);
    }

    pub fn draw_piece(&self, canvas: &mut Canvas, piece: Piece) {
        self.draw_tiles(canvas, piece.tiles(), Face::Solid);
    }

    pub fn draw_ghost(&self, canvas: &mut Canvas, ghost: Piece) {
        self.draw_tiles(canvas, ghost.tiles(), Face::Ghost);
    }

    /// A line round the edge of a piece.
    pub fn draw_outline(&self, canvas: &mut Canvas, piece: Piece, colour: Rgba) {
        for (cell, tile) in piece.tiles().filter(|(cell, _)| cell.y <= HIGHEST_SHOWN_ROW) {
            self.draw_edges(canvas, cell, tile.joins, colour);
        }
    }

    /// Those of a cell's edges that are not joined.
    pub fn draw_edges(&self, canvas: &mut Canvas, cell: Cell, joins: Joins, colour: Rgba) {
        let pen = (self.cell / 9).max(1);
        let rect = self.cell(cell);
        let edges = [
            (joins.up, Rect { height: pen, ..rect }),
            (joins.down, Rect { y: rect.bottom() - pen, height: pen, ..rect }),
            (joins.left, Rect { width: pen, ..rect }),
            (joins.right, Rect { x: rect.right() - pen, width: pen, ..rect }),
        ];
        edges.into_iter().filter(|edge| !edge.0).for_each(|edge| canvas.fill(edge.1, colour));
    }

    fn draw_tiles(
        &self,
        canvas: &mut Canvas,
        tiles: impl Iterator<Item = (Cell, Tile)>,
        face: fn(Tile) -> Face,
    ) {
        for (cell, tile) in tiles.filter(|(cell, _)| cell.y <= HIGHEST_SHOWN_ROW) {
            canvas.tile(self.cell(cell), face(tile), 1.0);
        }
    }
}

/// A piece outside the board, in the middle of a box that any piece fits in.
pub fn lone_piece<'a>(piece: Piece, cell: f32) -> Node<'a> {
    cells((4, 2), cell, move |canvas, Grid { rect, side }| {
        let middle = |low: i8, high: i8| i32::from(low + high + 1) * side / 2;
        let view = BoardView {
            left: rect.x + rect.width / 2 - middle(piece.left(), piece.right()),
            floor: rect.y + rect.height / 2 + middle(piece.bottom(), piece.top()),
            cell: side,
        };
        piece.tiles().for_each(|(cell, tile)| canvas.tile(view.cell(cell), Face::Solid(tile), 1.0));
    })
}
