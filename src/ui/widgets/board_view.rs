//! The board, and pieces on their own.

use crate::engine::{Board, Cell, Colour, Joins, Piece, Tile, VISIBLE_HEIGHT, WIDTH};
use crate::gfx::{
    Area, Contrast, Design, EffectStyle, Face, Feather, GridStyle, Point, Rect, Rgba, with_corners,
};
use crate::skin::Decoration;
use crate::ui::canvas::{Canvas, Layer};
use crate::ui::layout::{Grid, Node, cells};

/// Shown above the board proper, where pieces appear.
const SPAWN_ROWS: i8 = 2;
/// A kick can lift a piece past those; one more row fits in the margin.
pub const HIGHEST_SHOWN_ROW: i8 = VISIBLE_HEIGHT + SPAWN_ROWS;

const TARGET_OPACITY: f32 = 0.4;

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

/// In cells, from the left wall and up from the floor.
pub type BoardPoint = (f32, f32);

/// Where a board is on the screen. Every cell is the same whole number of pixels.
#[derive(Clone, Copy)]
pub struct BoardView {
    left: i32,
    floor: i32,
    cell: i32,
    highest_row: i8,
}

impl BoardView {
    /// The grid's bottom row is the board's.
    pub fn on(Grid { rect, side }: Grid) -> Self {
        Self { left: rect.x, floor: rect.bottom(), cell: side, highest_row: HIGHEST_SHOWN_ROW }
    }

    /// Nothing is drawn above it.
    pub fn highest_row(&self) -> i8 {
        self.highest_row
    }

    /// On the same floor, and smaller if it must be to show this row. It shrinks by several rows
    /// at a time, so that it seldom changes.
    pub fn showing(self, row: i8) -> Self {
        const STEP: i8 = 3;
        if row <= self.highest_row {
            return self;
        }
        let highest_row = self.highest_row + (row - self.highest_row + STEP - 1) / STEP * STEP;
        let cell = self.cell * i32::from(self.highest_row + 1) / i32::from(highest_row + 1);
        let left = self.left + (self.cell - cell) * i32::from(WIDTH) / 2;
        Self { left, cell: cell.max(1), highest_row, ..self }
    }

    pub fn cell(&self, Cell { x, y }: Cell) -> Rect {
        let top = self.floor - (i32::from(y) + 1) * self.cell;
        Rect::new(self.left + i32::from(x) * self.cell, top, self.cell, self.cell)
    }

    /// A cell, so many cells above its place.
    pub fn lifted(&self, cell: Cell, lift: f32) -> Rect {
        self.cell(cell).moved(0, -(lift * self.cell as f32).round() as i32)
    }

    /// A square of a cell's size, with its corner at any pixel.
    pub fn cell_at(&self, x: i32, y: i32) -> Rect {
        Rect::new(x, y, self.cell, self.cell)
    }

    pub fn cell_units(&self, canvas: &Canvas) -> f32 {
        canvas.area(self.cell_at(0, 0)).width
    }

    pub fn point(&self, canvas: &Canvas, (x, y): BoardPoint) -> Point {
        let corner = canvas.area(self.cell_at(self.left, self.floor));
        (corner.x + x * corner.width, corner.y - y * corner.height)
    }

    /// From a lower left corner to an upper right one.
    pub fn span(&self, canvas: &Canvas, from: BoardPoint, to: BoardPoint) -> Area {
        let ((left, bottom), (right, top)) = (self.point(canvas, from), self.point(canvas, to));
        Area::new(left, top, right - left, bottom - top)
    }

    /// Between the walls, without the spawn rows.
    pub fn inside(&self) -> Rect {
        self.row(0).union(self.row(VISIBLE_HEIGHT - 1))
    }

    /// Both walls and the floor, so many pixels thick.
    pub fn walls(&self, width: i32) -> [Rect; 3] {
        let inside = self.inside();
        [
            Rect { x: inside.x - width, width, ..inside },
            Rect { x: inside.right(), width, ..inside },
            Rect::new(inside.x - width, inside.bottom(), inside.width + 2 * width, width),
        ]
    }

    /// In units, for what is written on it.
    pub fn area_of(&self, canvas: &Canvas, cell: Cell) -> Area {
        canvas.area(self.cell(cell))
    }

    pub fn row(&self, y: i8) -> Rect {
        self.cell(Cell { x: 0, y }).union(self.cell(Cell { x: WIDTH - 1, y }))
    }

    pub fn draw_empty(&self, canvas: &mut Canvas, BoardStyle { grid, in_danger }: BoardStyle) {
        let (board, inside) = (canvas.theme.board, self.inside());
        let spawn_rows = self.row(VISIBLE_HEIGHT).union(self.row(VISIBLE_HEIGHT + SPAWN_ROWS - 1));
        let shade = board.colour.faded((board.opacity / Design::default().board_opacity).min(1.0));
        if canvas.theme.style == EffectStyle::Glow {
            let area = canvas.area(spawn_rows);
            canvas.soft(area, Feather { top: area.height, ..Feather::default() }, shade.faded(0.7));
        } else {
            canvas.fill(spawn_rows, shade.faded(0.45));
        }
        canvas.fill(inside, board.colour.faded(board.opacity));
        if grid {
            self.draw_grid(canvas);
        }
        if in_danger {
            self.draw_danger(canvas);
        }
        let brim = Rect { height: canvas.pixels(1.0), ..inside };
        canvas.fill(brim, if in_danger { board.danger } else { board.ink.faded(0.14) });
        if canvas.has(Decoration::Frame) {
            canvas.frame_around(inside);
        } else if board.frame_width > 0.0 {
            for wall in self.walls(canvas.pixels(board.frame_width)) {
                canvas.fill(wall, if in_danger { board.danger } else { board.frame });
            }
        }
    }

    fn draw_grid(&self, canvas: &mut Canvas) {
        let (inside, colour) = (self.inside(), canvas.theme.board.grid_colour);
        let (hair, dot) = (canvas.pixels(1.0), canvas.pixels(2.0));
        let columns = (1..WIDTH).map(|x| self.cell(Cell { x, y: 0 }).x);
        let rows = (0..VISIBLE_HEIGHT - 1).map(|y| self.row(y).y);
        match canvas.theme.board.grid {
            GridStyle::Lines => {
                columns.for_each(|x| canvas.fill(Rect { x, width: hair, ..inside }, colour));
                rows.for_each(|y| canvas.fill(Rect { y, height: hair, ..inside }, colour));
            }
            GridStyle::Dots => {
                for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
                    canvas.fill(Rect::new(x - dot / 2, y - dot / 2, dot, dot), colour);
                }
            }
            GridStyle::None => {}
        }
    }

    fn draw_danger(&self, canvas: &mut Canvas) {
        const ROWS: i8 = 7;
        if canvas.theme.style == EffectStyle::Glow {
            let area =
                canvas.area(self.row(VISIBLE_HEIGHT - 1).union(self.row(VISIBLE_HEIGHT - ROWS)));
            return canvas.soft(
                area,
                Feather { bottom: area.height, ..Feather::default() },
                canvas.theme.board.danger.faded(0.3),
            );
        }
        for depth in 1..ROWS {
            canvas.fill(
                self.row(VISIBLE_HEIGHT - depth),
                canvas.theme.board.danger.faded(0.04 * f32::from(ROWS - depth)),
            );
        }
    }

    pub fn draw_stack(&self, canvas: &mut Canvas, board: &Board) {
        self.draw_tiles(canvas, board.tiles(), Face::Solid);
    }

    /// Each row is drawn `lift` cells above its place. Nothing shows under the floor.
    pub fn draw_moving_stack(
        &self,
        canvas: &mut Canvas,
        board: &Board,
        lift: impl Fn(i8) -> f32,
        opacity: impl Fn(Cell) -> f32,
    ) {
        let room = canvas.area(self.row(0).union(self.row(self.highest_row)));
        canvas.layer(Layer::default().clipped(room), |canvas| {
            for (cell, tile, corners) in with_corners(board.tiles()) {
                let image = Face::Solid(tile).with(corners);
                canvas.tile(self.lifted(cell, lift(cell.y)), image, opacity(cell));
            }
        });
    }

    /// The empty board again, in a piece's cells.
    pub fn draw_ground(&self, canvas: &mut Canvas, piece: Piece) {
        for cell in piece.cells().filter(|cell| cell.y < VISIBLE_HEIGHT) {
            canvas.fill(self.cell(cell), canvas.theme.board.colour.faded(0.75));
        }
    }

    pub fn draw_piece(&self, canvas: &mut Canvas, piece: Piece) {
        self.draw_tiles(canvas, piece.tiles(), Face::Solid);
    }

    pub fn draw_ghost(&self, canvas: &mut Canvas, ghost: Piece) {
        self.draw_tiles(canvas, ghost.tiles(), Face::Ghost);
    }

    /// A line round the edge of a piece.
    pub fn draw_outline(&self, canvas: &mut Canvas, piece: Piece, colour: Rgba) {
        for (cell, tile) in piece.tiles().filter(|(cell, _)| cell.y <= self.highest_row) {
            self.draw_edges(canvas, cell, tile.joins, colour);
        }
    }

    /// Where a piece is to go. Rows that have not cleared yet may lie between its cells.
    pub fn draw_target(
        &self,
        canvas: &mut Canvas,
        colour: Colour,
        cells: &[Cell],
        edge: Option<Rgba>,
    ) {
        for &cell in cells.iter().filter(|cell| cell.y <= self.highest_row) {
            let [up, down, left, right] = [(0, 1), (0, -1), (-1, 0), (1, 0)]
                .map(|(dx, dy)| cells.contains(&Cell { x: cell.x + dx, y: cell.y + dy }));
            let joins = Joins { up, down, left, right };
            canvas.tile(self.cell(cell), Face::Solid(Tile { colour, joins }), TARGET_OPACITY);
            edge.inspect(|&edge| self.draw_edges(canvas, cell, joins, edge));
        }
    }

    /// Lets the mouse paint each cell up to a row.
    pub fn make_touchable(&self, canvas: &mut Canvas, top_row: i8) {
        for cell in (0..=top_row).flat_map(|y| (0..WIDTH).map(move |x| Cell { x, y })) {
            canvas.touchable(self.cell(cell), cell);
        }
    }

    /// Those of a cell's edges that are not joined.
    pub fn draw_edges(&self, canvas: &mut Canvas, cell: Cell, joins: Joins, colour: Rgba) {
        let colour = colour.readable_on(canvas.theme.board.colour, Contrast::LARGE);
        canvas.edges(self.cell(cell), joins, (self.cell / 9).max(1), colour);
    }

    fn draw_tiles(
        &self,
        canvas: &mut Canvas,
        tiles: impl Iterator<Item = (Cell, Tile)>,
        face: fn(Tile) -> Face,
    ) {
        for (cell, tile, corners) in
            with_corners(tiles).filter(|(cell, ..)| cell.y <= self.highest_row)
        {
            canvas.tile(self.cell(cell), face(tile).with(corners), 1.0);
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
            ..BoardView::on(Grid { rect, side })
        };
        for (cell, tile, corners) in with_corners(piece.tiles()) {
            canvas.tile(view.cell(cell), Face::Solid(tile).with(corners), 1.0);
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::HEIGHT;

    #[test]
    fn any_row_can_be_shown_in_the_boards_own_room() {
        for side in [12, 25, 30, 45] {
            let usual = BoardView::on(Grid { rect: Rect::new(0, 0, 10 * side, 22 * side), side });
            let room = usual.row(0).union(usual.row(HIGHEST_SHOWN_ROW));
            for row in 0..HEIGHT {
                let view = usual.showing(row);
                assert!(row <= view.highest_row() && room.union(view.row(row)) == room);
                assert_eq!(view.row(0).bottom(), room.bottom());
                assert_eq!(view.row(0) == usual.row(0), row <= HIGHEST_SHOWN_ROW);
            }
        }
    }
}
