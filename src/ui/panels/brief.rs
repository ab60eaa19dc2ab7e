//! The panels beside a position that is set as a task.

use super::boards::{Boards, PieceBoxes, STRIP_HEIGHT, lone};
use crate::controls::{Action, Bindings};
use crate::engine::{Button, Game, RuleSet};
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
        let Boards { session, effects, settings } = boards;
        let is_steered = session.status() == Status::Playing && session.seats().first().has_keys();
        let moves = move_keys(&self.game.position().rules, &settings.bindings).when(is_steered);
        let hold = BOXES.hold(self.game).align_self(Align::End).rigid();
        let left = column([
            boards.title(self.title),
            hold,
            column([moves, self.task]).gap(Gap::Medium).justify(Align::End).grow(),
        ]);
        let callout = column([effects.of(SeatId::FIRST).callout_line()])
            .justify(Align::Centre)
            .height(STRIP_HEIGHT);
        let right = column([
            callout,
            column([BOXES.next(self.game, usize::MAX)]).grow(),
            hint_column(self.keys).panel(),
        ]);
        lone(left.gap(Gap::Medium), self.board, right.gap(Gap::Medium))
    }
}

fn move_keys<'a>(rules: &RuleSet, bindings: &'a Bindings) -> Node<'a> {
    let pair =
        |buttons: [Button; 2], meaning| action_hint(&buttons.map(Action::Play), bindings, meaning);
    let single = |button| {
        let action = Action::Play(button);
        action_hint(&[action], bindings, wording::action(action)).when(rules.has(button))
    };
    let pairs = [
        pair([Button::Left, Button::Right], msg!("move")),
        pair([Button::Clockwise, Button::CounterClockwise], msg!("rotate")),
    ];
    hint_column(pairs.into_iter().chain([Button::Soft, Button::Hard, Button::Hold].map(single)))
        .panel()
        .rigid()
}
