//! A line of play, one move at a time, with its clears and the cells that the coach points at.

use super::board_view::{BoardStyle, BoardView, HIGHEST_SHOWN_ROW};
use crate::coach::{Line, NotableClear};
use crate::engine::{Cell, Joins, Lock, WIDTH};
use crate::gfx::{Area, Contrast, Face, Rgba, with_corners};
use crate::i18n::{Message, msg};
use crate::ui::canvas::{Canvas, Layer};
use crate::ui::layout::{Align, Gap, Ink, Node, TextSize, cells, row, text};
use crate::ui::wording::coach;

/// Of what was on the board before the line.
const STACK_OPACITY: f32 = 0.5;
const LARGEST_CELL: f32 = 26.0;
const FEWEST_ROWS: i8 = 14;

pub struct LineView {
    pub line: Line,
    /// Of the piece that is being played, and of the marks.
    pub colour: Rgba,
    /// A move, and cells of its board.
    pub marks: Option<(usize, Vec<Cell>)>,
}

impl LineView {
    pub fn len(&self) -> usize {
        self.line.locks.len()
    }

    /// Whether a move needs a longer look.
    pub fn is_eventful(&self, step: usize) -> bool {
        let is_marked = self.marks.as_ref().is_some_and(|marks| marks.0 == step);
        is_marked || self.line.locks.get(step).is_some_and(|lock| lock.clear.rows > 0)
    }

    /// Where a cell of one move's board is on a later one's.
    fn carried(&self, cell: Cell, steps: std::ops::Range<usize>) -> Option<Cell> {
        steps.into_iter().try_fold(cell, |cell, step| self.line.carry(step, cell))
    }

    /// The rows that its pieces and captions need.
    pub fn height(&self) -> i8 {
        let top = |lock: &Lock| lock.before.rows().height().max(lock.piece.top() + 1);
        (self.line.locks.iter().map(top).max().unwrap_or(0) + 3)
            .clamp(FEWEST_ROWS, HIGHEST_SHOWN_ROW + 1)
    }

    /// So many rows of the board, as large as fits. Past its end, it stays at its last move.
    pub fn view(&self, step: usize, rows: i8) -> Node<'_> {
        cells((WIDTH as u8, rows as u8), LARGEST_CELL, move |canvas, grid| {
            let (board, wall) = (canvas.area(grid.rect), Gap::Medium.units());
            let room = Area { y: board.y, height: board.height + wall, ..board.inset(-wall, 0.0) };
            canvas.layer(Layer::default().clipped(room), |canvas| {
                self.draw(canvas, &BoardView::on(grid), step)
            });
        })
    }

    fn draw(&self, canvas: &mut Canvas, view: &BoardView, step: usize) {
        let step = step.min(self.len() - 1);
        let lock = &self.line.locks[step];
        let earlier = self.line.locks[..step].iter().enumerate();
        let own = Vec::from_iter(earlier.flat_map(|(from, lock)| {
            lock.piece.cells().filter_map(move |cell| self.carried(cell, from..step))
        }));
        view.draw_empty(canvas, BoardStyle::DIAGRAM);
        for (cell, tile, corners) in
            with_corners(lock.before.tiles()).filter(|(cell, ..)| cell.y <= HIGHEST_SHOWN_ROW)
        {
            let opacity = if own.contains(&cell) { 1.0 } else { STACK_OPACITY };
            canvas.tile(view.cell(cell), Face::Solid(tile).with(corners), opacity);
        }
        view.draw_piece(canvas, lock.piece);
        for y in lock.rows.iter().filter(|&y| y <= HIGHEST_SHOWN_ROW) {
            canvas.fill(view.row(y), canvas.theme.board.ink.faded(0.35));
        }
        view.draw_outline(canvas, lock.piece, canvas.theme.board.ink);
        self.draw_marks(canvas, view, step);
        let tops_out = step + 1 == self.len() && self.line.tops_out();
        if let Some(name) = tops_out
            .then_some(msg!("line-top-out"))
            .or_else(|| coach::clear_name(NotableClear::of(lock)))
        {
            draw_caption(canvas, view, lock, name);
        }
    }

    /// Empty cells stay marked for as long as they are empty.
    fn draw_marks(&self, canvas: &mut Canvas, view: &BoardView, step: usize) {
        let Some((from, cells)) = self.marks.as_ref().filter(|marks| marks.0 <= step) else {
            return;
        };
        let lock = &self.line.locks[step];
        let is_empty = |cell: Cell| {
            !lock.before.rows().is_solid(cell) && lock.piece.cells().all(|own| own != cell)
        };
        let carried = cells.iter().filter_map(|&cell| self.carried(cell, *from..step));
        let cells = Vec::from_iter(
            carried
                .filter(|&cell| cell.y <= HIGHEST_SHOWN_ROW && (*from == step || is_empty(cell))),
        );
        for &cell in &cells {
            let has = |dx, dy| cells.contains(&Cell { x: cell.x + dx, y: cell.y + dy });
            let joins =
                Joins { up: has(0, 1), down: has(0, -1), left: has(-1, 0), right: has(1, 0) };
            canvas.fill(view.cell(cell), self.colour.faded(0.25));
            if is_empty(cell) {
                draw_cross(canvas, view.area_of(canvas, cell), self.colour);
            } else {
                view.draw_edges(canvas, cell, joins, self.colour);
            }
        }
    }
}

/// Strokes on the board's own ground, so that it is never taken for a red tile.
fn draw_cross(canvas: &mut Canvas, cell: Area, colour: Rgba) {
    let (cross, pen) = (cell.inset(cell.width / 5.0, cell.height / 5.0), cell.width / 7.0);
    let colour = colour.readable_on(canvas.theme.board.colour, Contrast::LARGE);
    canvas.line(&[(cross.x, cross.y), (cross.right(), cross.bottom())], pen, colour);
    canvas.line(&[(cross.x, cross.bottom()), (cross.right(), cross.y)], pen, colour);
}

/// Over the stack or, where that is high, at its foot.
fn draw_caption(canvas: &mut Canvas, view: &BoardView, lock: &Lock, name: Message) {
    const HIGHEST: i8 = HIGHEST_SHOWN_ROW - 2;
    let top = lock.before.rows().height().max(lock.piece.top() + 1);
    let y = f32::from(if top <= HIGHEST { top + 1 } else { 0 });
    let room = view.span(canvas, (0.0, y), (10.0, y + 1.6));
    let words = text(name)
        .size(TextSize::Caption)
        .bold()
        .ink(Ink::OnAccent)
        .padding_x(Gap::Small)
        .fill(Ink::Accent);
    row([words]).justify(Align::Centre).draw_in(canvas, room);
}
