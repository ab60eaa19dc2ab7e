//! The panels beside a position that is set as a task.

use super::boards::{Boards, HEADING_HEIGHT, PieceBoxes, lone, move_hints};
use crate::engine::Game;
use crate::session::{SeatId, Status};
use crate::ui::prelude::*;
use crate::ui::widgets::hints::hint_column;

const BOXES: PieceBoxes = PieceBoxes::LARGE;

pub struct Brief<'a> {
    pub title: Message,
    /// The position whose held and next pieces are shown.
    pub game: &'a Game,
    pub board: Node<'a>,
    pub task: Node<'a>,
    /// Those that do not move the piece.
    pub keys: Vec<KeyHint<'a>>,
}

impl<'a> Brief<'a> {
    pub fn view(self, boards: Boards<'a>) -> Node<'a> {
        let Boards { session, settings, .. } = boards;
        let is_steered = session.status() == Status::Playing && session.seats().first().has_keys();
        let moves = hint_column(move_hints(&self.game.position().rules, &settings.bindings))
            .panel()
            .rigid()
            .when(is_steered);
        Self { task: column([moves, self.task]).gap(Gap::Medium), ..self }
            .view_without_moves(boards)
    }

    /// For a task that takes the room of the keys that move the piece.
    pub fn view_without_moves(self, boards: Boards<'a>) -> Node<'a> {
        let hold = BOXES.hold(self.game).align_self(Align::End).rigid();
        let left = column([
            boards.title(self.title),
            hold,
            boards.effects.of(SeatId::FIRST).callouts(),
            self.task,
        ]);

        let right = column([
            space().height(HEADING_HEIGHT),
            column([BOXES.next(self.game, usize::MAX)]).grow(),
            hint_column(self.keys).panel(),
        ]);
        lone(left.gap(Gap::Medium), self.board, right.gap(Gap::Medium))
    }
}
