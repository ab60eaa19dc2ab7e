//! A session's boards as nodes, and the frame round a lone one.

use crate::bot::Placement;
use crate::controls::{Action, Bindings};
use crate::engine::{Button, Colour, Game, Piece, RuleSet, RulesId, Spin, WIDTH};
use crate::formats::{Category, Settings};
use crate::gfx::{Area, Rgba, SMALLEST_WINDOW};
use crate::session::{Finish, Hint, SeatId, Session};
use crate::ui::canvas::{CELL, Canvas, Style};
use crate::ui::effects::SessionEffects;
use crate::ui::prelude::*;
use crate::ui::widgets::board_view::{BoardView, board, lone_piece};
use crate::ui::widgets::playfield::{draw_playfield, view_of};
use crate::ui::widgets::readout::{Flank, Line};

/// Of what stands on either side of a lone board.
pub const SIDE_WIDTH: f32 = 298.0;
pub const HEADING_HEIGHT: f32 = 60.0;
/// Of a line of text on a panel of its own.
pub const STRIP_HEIGHT: f32 = 40.0;

/// The board's floor is in line with the foot of both sides. They lie over what flies out of it.
pub fn beside_board<'a>(
    left: Node<'a>,
    field: Node<'a>,
    right: Node<'a>,
    side_width: f32,
) -> Node<'a> {
    let line = |left: Node<'a>, field: Node<'a>, right: Node<'a>| {
        let parts =
            [left.width(side_width), field.align_self(Align::End).rigid(), right.width(side_width)];
        row(parts).gap(Gap::Large).height(SMALLEST_WINDOW.height - 2.0 * Gap::Huge.units())
    };
    stack([line(space(), field, space()), line(left, board(CELL, |_, _| {}), right)])
}

/// In the middle of the window. Its sides spread where the window is wide.
pub fn lone<'a>(left: Node<'a>, board: Node<'a>, right: Node<'a>) -> Node<'a> {
    const WIDEST_SIDE: f32 = 380.0;
    centred(deferred(|canvas| {
        let spare = (canvas.window().width - SMALLEST_WINDOW.width) / 2.0;
        beside_board(
            left.holds_notices(),
            board,
            right,
            (SIDE_WIDTH + spare.floor()).clamp(SIDE_WIDTH, WIDEST_SIDE),
        )
    }))
}

/// The keys that move a piece.
pub fn move_hints<'a>(rules: &RuleSet, bindings: &'a Bindings) -> Vec<KeyHint<'a>> {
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
    pairs.into_iter().chain([Button::Soft, Button::Hard, Button::Hold].map(single)).collect()
}

/// How large the held and the next pieces are shown.
#[derive(Clone, Copy)]
pub struct PieceBoxes {
    pub width: f32,
    cell: f32,
    padding: Gap,
}

impl PieceBoxes {
    pub const LARGE: Self = Self { width: 148.0, cell: 26.0, padding: Gap::Large };
    /// Two boards with these fit the smallest window without shrinking.
    pub const SMALL: Self = Self { width: 84.0, cell: 17.0, padding: Gap::Small };

    pub fn panel<'a>(self, parts: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
        column(parts).gap(Gap::Tiny).padding_xy(self.padding, Gap::Medium).panel().width(self.width)
    }

    fn slot<'a>(self, piece: Option<Piece>) -> Node<'a> {
        column(piece.map(|piece| lone_piece(piece, self.cell)))
            .justify(Align::Centre)
            .height(self.cell * 2.4)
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

fn draw_verdict(canvas: &mut Canvas, band: Area, words: &Message, colour: Rgba) {
    let (theme, text) = (canvas.theme, canvas.locale.text(words));
    let colour = theme.legible(colour);
    canvas.fill(canvas.rect(band), theme.panel.faded(0.94));
    for y in [band.y, band.bottom() - 2.0] {
        canvas.fill(canvas.rect(Area { y, height: 2.0, ..band }), colour);
    }
    let room = band.inset(Gap::Medium.units(), Gap::Tiny.units());
    let style = |size: TextSize| Style::new(size.units(), colour).bold().centred();
    let fits = canvas.width_of(&text, style(TextSize::Display)) <= room.width;
    canvas.text(room, &text, style(if fits { TextSize::Display } else { TextSize::Heading }));
}

#[derive(Clone, Copy)]
pub struct Boards<'a> {
    pub session: &'a Session,
    pub effects: &'a SessionEffects,
    pub settings: &'a Settings,
}

impl<'a> Boards<'a> {
    /// With `verdict` across it.
    pub fn board(self, id: SeatId, cell: f32, verdict: Option<Message>) -> Node<'a> {
        self.marked_board(id, cell, verdict, |_, _| {})
    }

    /// `mark` draws over the game, and under the verdict.
    fn marked_board(
        self,
        id: SeatId,
        cell: f32,
        verdict: Option<Message>,
        mark: impl FnOnce(&mut Canvas, &BoardView) + 'a,
    ) -> Node<'a> {
        let (game, effects) = (self.session.seats()[id].game(), self.effects.of(id));
        board(cell, move |canvas, view| {
            let view = &view_of(game, view);
            self.effects.note_view(id, *view);
            draw_playfield(canvas, view, game, effects, self.settings);
            canvas.layer(effects.shaken(canvas, self.settings.shake.share()), |canvas| {
                mark(canvas, view);
                if let Some(Placement { piece, .. }) = self.outlined() {
                    view.draw_outline(canvas, piece, canvas.theme.accent);
                }
            });
            if let Some(verdict) = verdict {
                // Above the middle, clear of most stacks.
                let band = view.span(canvas, (0.0, 14.5), (WIDTH.into(), 17.5));
                let colour = match self.session.finish() {
                    Some(Finish::Miss) => canvas.theme.effects.danger,
                    _ => effects.verdict_colour(canvas),
                };
                canvas.layer(effects.verdict(canvas, band.centre()), |canvas| {
                    draw_verdict(canvas, band, &verdict, colour)
                });
            }
        })
    }

    pub fn lone_board(self, verdict: Option<Message>) -> Node<'a> {
        self.board(SeatId::FIRST, CELL, verdict)
    }

    pub fn marked_lone_board(
        self,
        verdict: Option<Message>,
        mark: impl FnOnce(&mut Canvas, &BoardView) + 'a,
    ) -> Node<'a> {
        self.marked_board(SeatId::FIRST, CELL, verdict, mark)
    }

    /// The hint's move, or where a lone bot is heading.
    fn outlined(self) -> Option<Placement> {
        let bot = self.session.seats().first().bot().filter(|_| self.session.seats().count() == 1);
        self.session.hint().and_then(Hint::placement).or_else(|| bot?.target(self.session.game()))
    }

    /// What a hint has to say.
    fn advice(self) -> Option<Message> {
        self.session.hint().and_then(|hint| match hint {
            Hint::Thinking(_) => Some(msg!("hint-thinking")),
            Hint::Hopeless => Some(msg!("hint-hopeless")),
            Hint::NotFound => Some(msg!("hint-not-found")),
            Hint::Move(_) if !hint.is_for_piece_in_play(self.session.game()) => {
                Some(msg!("hint-hold"))
            }
            Hint::Move(placement) => (placement.spin != Spin::None).then_some(msg!("hint-spin")),
        })
    }

    /// The game's name, unless a hint has something to say.
    pub fn title(self, name: Message) -> Node<'a> {
        let words =
            self.advice().map_or_else(|| text(name), |advice| text(advice).ink(Ink::Accent));
        heading_strip(Flank::Left.strip([Line::of(words.size(TextSize::Small).bold(), 28.0)]))
    }

    /// The same. A player's own rules and a mode with its length each need a line.
    pub fn title_of(self, category @ Category { rules, mode }: Category) -> Node<'a> {
        /// A longer name, in bytes, may not fit the usual strip. Wide letters take several each.
        const SHORT_NAME: usize = 16;
        let own_name = match &rules {
            RulesId::Custom(custom) => Some(custom.name.as_str()),
            RulesId::BuiltIn(_) => None,
        };
        if self.advice().is_some() || (own_name.is_none() && mode == mode.usual()) {
            return self.title(wording::category(category));
        }
        let name = text(rules.to_message()).size(TextSize::Small).bold();
        let lines =
            [Line::of(name, 28.0), Line::caption(mode.to_message(), Ink::Quiet).with_height(18.0)];
        heading_strip(match own_name.is_some_and(|name| name.len() > SHORT_NAME) {
            true => Flank::Left.strip_of_width(SIDE_WIDTH - Gap::Large.units(), lines),
            false => Flank::Left.strip(lines),
        })
    }
}

/// At the head of a side, so that what follows is level with the top of the board.
fn heading_strip(strip: Node) -> Node {
    column([strip]).justify(Align::End).height(HEADING_HEIGHT).rigid()
}
