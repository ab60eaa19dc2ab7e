//! A session's boards as nodes, and the frame round a lone one.

use crate::bot::Placement;
use crate::engine::{Button, Colour, Game, Piece, Spin};
use crate::formats::Settings;
use crate::gfx::SMALLEST_WINDOW;
use crate::session::{Hint, SeatId, Session, Status};
use crate::ui::canvas::CELL;
use crate::ui::effects::SessionEffects;
use crate::ui::prelude::*;
use crate::ui::widgets::board_view::{board, lone_piece};
use crate::ui::widgets::dialog::banner;
use crate::ui::widgets::playfield::draw_playfield;

/// Of what stands on either side of a lone board.
pub const SIDE_WIDTH: f32 = 298.0;
/// Of a line of text on a panel of its own.
pub const STRIP_HEIGHT: f32 = 40.0;

/// The board's floor is in line with the foot of both sides.
pub fn beside_board<'a>(
    left: Node<'a>,
    board: Node<'a>,
    right: Node<'a>,
    side_width: f32,
) -> Node<'a> {
    let parts =
        [left.width(side_width), board.align_self(Align::End).rigid(), right.width(side_width)];
    row(parts).gap(Gap::Large).height(SMALLEST_WINDOW.height - 2.0 * Gap::Huge.units())
}

/// In the middle of the window.
pub fn lone<'a>(left: Node<'a>, board: Node<'a>, right: Node<'a>) -> Node<'a> {
    centred(beside_board(left.holds_notices(), board, right, SIDE_WIDTH))
}

/// How large the held and the next pieces are shown.
#[derive(Clone, Copy)]
pub struct PieceBoxes {
    pub width: f32,
    cell: f32,
    padding: Gap,
}

impl PieceBoxes {
    pub const LARGE: Self = Self { width: 174.0, cell: 24.0, padding: Gap::Large };
    /// Two boards with these fit the smallest window without shrinking.
    pub const SMALL: Self = Self { width: 90.0, cell: 17.0, padding: Gap::Small };

    pub fn panel<'a>(self, parts: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
        column(parts).gap(Gap::Tiny).padding_xy(self.padding, Gap::Medium).panel().width(self.width)
    }

    fn slot<'a>(self, piece: Option<Piece>) -> Node<'a> {
        column(piece.map(|piece| lone_piece(piece, self.cell)))
            .justify(Align::Centre)
            .height(self.cell * 2.5)
    }

    /// Grey while it cannot be used.
    pub fn hold<'a>(self, game: &Game) -> Node<'a> {
        let mut held = game.position().hold;
        held.iter_mut()
            .filter(|_| game.hold_is_spent())
            .for_each(|piece| piece.colour = Colour::Grey);
        self.panel([label(msg!("hold-box")), self.slot(held)])
            .when(game.position().rules.has(Button::Hold))
    }

    pub fn next<'a>(self, game: &Game, most: usize) -> Node<'a> {
        let slots: Vec<_> =
            game.position().previews().take(most).map(|piece| self.slot(Some(piece))).collect();
        let has_any = !slots.is_empty();
        self.panel([label(msg!("next-box"))].into_iter().chain(slots)).when(has_any)
    }
}

#[derive(Clone, Copy)]
pub struct Boards<'a> {
    pub session: &'a Session,
    pub effects: &'a SessionEffects,
    pub settings: &'a Settings,
}

impl<'a> Boards<'a> {
    /// With its countdown over it, or else `verdict`.
    pub fn board(self, id: SeatId, cell: f32, verdict: Option<Message>) -> Node<'a> {
        let game = self.session.seats()[id].game();
        let field = board(cell, move |canvas, view| {
            draw_playfield(canvas, view, game, self.effects.of(id), self.settings);
            if let Some(Placement { piece, .. }) = self.outlined() {
                view.draw_outline(canvas, piece, canvas.theme.accent);
            }
        });
        let count = game.countdown().filter(|_| self.session.status() == Status::Playing);
        let words = match (verdict, count) {
            (Some(verdict), _) => banner(verdict, TextSize::Heading),
            (None, Some(left)) => banner(number(wording::count(left)), TextSize::Giant),
            (None, None) => return field,
        };
        // Above the middle, clear of most stacks.
        stack([field, column([words.grow_by(3.0), spacer()])])
    }

    pub fn lone_board(self, verdict: Option<Message>) -> Node<'a> {
        self.board(SeatId::FIRST, CELL, verdict)
    }

    /// The hint's move, or where a lone bot is heading.
    fn outlined(self) -> Option<Placement> {
        let bot = self.session.seats().first().bot().filter(|_| self.session.seats().count() == 1);
        self.session.hint().and_then(Hint::placement).or_else(|| bot?.target(self.session.game()))
    }

    /// The game's name, unless a hint has something to say.
    pub fn title(self, name: Message) -> Node<'a> {
        let advice = self.session.hint().and_then(|hint| match hint {
            Hint::Thinking(_) => Some(msg!("hint-thinking")),
            Hint::Hopeless => Some(msg!("hint-hopeless")),
            Hint::NotFound => Some(msg!("hint-not-found")),
            Hint::Move(_) if !hint.is_for_piece_in_play(self.session.game()) => {
                Some(msg!("hint-hold"))
            }
            Hint::Move(placement) => (placement.spin != Spin::None).then_some(msg!("hint-spin")),
        });
        let words = advice.map_or_else(|| text(name), |advice| text(advice).ink(Ink::Accent));
        words
            .size(TextSize::Small)
            .bold()
            .text_align(Align::Centre)
            .padding_x(Gap::Medium)
            .panel()
            .height(STRIP_HEIGHT)
    }
}
