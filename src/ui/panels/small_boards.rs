//! The other boards of a match of more than two. They have no effects, so that ours stays quick.

use super::boards::Boards;
use crate::engine::VISIBLE_HEIGHT;
use crate::gfx::{DANGER, Rect};
use crate::session::SeatId;
use crate::ui::effects::{in_danger, is_stack_hidden};
use crate::ui::prelude::*;
use crate::ui::widgets::board_view::{BoardStyle, board};
use crate::ui::widgets::cards::focus_ring;

pub struct SmallBoard {
    pub id: SeatId,
    pub name: Message,
    pub ink: Ink,
    /// Its rounds, or what has become of it.
    pub caption: Message,
    /// The target, or a winner of the round.
    pub is_outlined: bool,
}

impl SmallBoard {
    fn view<'a>(self, Boards { session, effects, .. }: Boards<'a>, cell: f32) -> Node<'a> {
        let (id, game) = (self.id, session.seats()[self.id].game());
        let field = board(cell, move |canvas, view| {
            effects.note_view(id, *view);
            let is_in = game.ending().is_none();
            view.draw_empty(
                canvas,
                BoardStyle { grid: false, in_danger: is_in && in_danger(game) },
            );
            if !is_stack_hidden(game) {
                view.draw_moving_stack(
                    canvas,
                    &game.position().board,
                    |_| 0.0,
                    |_| if is_in { 1.0 } else { 0.25 },
                );
            }
            game.piece().filter(|_| is_in).inspect(|&piece| view.draw_piece(canvas, piece));
            let (inside, waiting) =
                (view.inside(), game.position().incoming.rows().min(VISIBLE_HEIGHT as u32));
            let height = if is_in { waiting as i32 * view.row(0).height } else { 0 };
            canvas.fill(
                Rect::new(inside.x, inside.bottom() - height, canvas.pixels(3.0), height),
                DANGER,
            );
        });
        let line = |words: Message, ink| {
            text(words).size(TextSize::Caption).ink(ink).height(20.0).width(10.0 * cell)
        };
        let parts = column([
            line(self.name, self.ink).bold(),
            field,
            space().height(Gap::Tiny.units()),
            line(self.caption, Ink::Quiet),
        ]);
        let card = parts.text_align(Align::Centre).padding(Gap::Tiny).panel();
        stack([card, focus_ring(Highlight::Card).when(self.is_outlined)])
    }
}

/// In one row or two, as large as fits.
pub fn small_boards(others: Vec<SmallBoard>, boards: Boards<'_>) -> Node<'_> {
    let (columns, cell) = match others.len() {
        ..=2 => (2, 21.0),
        3 => (3, 14.0),
        count => (count.div_ceil(2), 10.0),
    };
    let mut cards = others.into_iter().map(|small| small.view(boards, cell)).peekable();
    let lines = std::iter::from_fn(|| {
        cards
            .peek()
            .is_some()
            .then(|| row(cards.by_ref().take(columns)).gap(Gap::Small).justify(Align::Centre))
    });
    column(lines).gap(Gap::Small).justify(Align::End).holds_notices()
}
