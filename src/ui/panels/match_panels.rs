//! A match's boards side by side, with the score over them.

use super::boards::{Boards, PieceBoxes, STRIP_HEIGHT};
use crate::engine::{Game, VISIBLE_HEIGHT};
use crate::formats::Figures;
use crate::gfx::{CAUTION, DANGER, Rect, SMALLEST_WINDOW};
use crate::session::SeatId;
use crate::ui::prelude::*;
use crate::ui::widgets::progress::dots;
use crate::ui::wording::stored;

const CELL: f32 = 25.0;
const METER_WIDTH: f32 = 12.0;
const BOXES: PieceBoxes = PieceBoxes::SMALL;

/// `2 – 1`
pub fn score(wins: &[u8]) -> Message {
    verbatim(Vec::from_iter(wins.iter().map(u8::to_string)).join(" – "))
}

/// Its lists are by seat.
pub struct MatchPanels<'a> {
    pub boards: Boards<'a>,
    pub names: &'a [String],
    pub wins: Vec<u8>,
    pub first_to: u8,
    /// Under the score.
    pub note: Message,
    /// Once the round is over.
    pub won: Option<&'a [bool]>,
}

impl<'a> MatchPanels<'a> {
    /// As large as fits. `foot` goes under the boards, in the middle.
    pub fn view(self, foot: Node<'a>) -> Node<'a> {
        let seats = Vec::from_iter(self.boards.session.seats().ids().map(|id| self.seat(id)));
        let seats = deferred(|canvas| {
            // Further apart where the window is wide, so that each side reads as one.
            let apart =
                (canvas.window().width - SMALLEST_WINDOW.width).clamp(Gap::Huge.units(), 96.0);
            row(seats.into_iter().flat_map(|seat| [space().width(apart), seat]).skip(1))
        });
        let foot = column([foot]).align(Align::Centre).justify(Align::End).height(STRIP_HEIGHT);
        let Boards { session, effects, .. } = self.boards;
        let attacks = custom(|canvas, _| effects.draw_attacks(canvas, session));
        shrink_to_fit(stack([column([self.header(), seats, foot]).gap(Gap::Medium), attacks]))
    }

    fn header(&self) -> Node<'a> {
        let player = |(name, &wins): (&'a String, &u8)| {
            let parts = [
                text(stored::player(name)).size(TextSize::Large).bold(),
                dots(wins.into(), self.first_to.into()),
            ];
            // However long the name, the boards decide the width.
            custom(|canvas, area| {
                column(parts).justify(Align::Centre).text_align(Align::Centre).draw_in(canvas, area)
            })
            .grow()
        };
        let mut players: Vec<_> = self.names.iter().zip(&self.wins).map(player).collect();
        let note = text(self.note.clone()).size(TextSize::Caption).ink(Ink::Quiet);
        let score =
            column([heading(score(&self.wins)).ink(Ink::Accent), note]).width(2.0 * BOXES.width);
        players.insert(players.len() / 2, score);
        row(players).text_align(Align::Centre).padding_xy(Gap::Huge, Gap::Tiny).panel()
    }

    fn seat(&self, id: SeatId) -> Node<'a> {
        let Boards { session, effects, settings } = self.boards;
        let scoreboard = session.seats()[id].scoreboard();
        let (game, rates) = (scoreboard.game, scoreboard.rates());
        let reading = |(name, value): (Message, Message)| {
            column([label(name), text(value).size(TextSize::Large).bold()])
        };
        let side = |pieces, between, readings: [_; 2]| {
            let shown = if settings.figures >= Figures::Speed { 2 } else { 1 };
            column([
                space().height(2.0 * CELL),
                pieces,
                between,
                BOXES.panel(readings.into_iter().take(shown).map(reading)),
            ])
        };
        let attack = [
            (msg!("attack"), number(scoreboard.counters.attack)),
            (msg!("apm"), decimal(rates.attack_per_minute, 1)),
        ];
        let speed = [
            (msg!("level"), number(game.position().level().0)),
            (msg!("pps"), decimal(rates.pieces_per_second, 2)),
        ];
        let verdict = self.won.filter(|won| won[id.0]).map(|won| {
            match won.iter().filter(|&&won| won).count() {
                1 => msg!("round-winner"),
                _ => msg!("round-drawn"),
            }
        });
        let board = self.boards.board(id, CELL, verdict);
        let parts = [
            side(
                BOXES.hold(game),
                effects.of(id).callouts().padding_xy(Gap::None, Gap::Medium),
                attack,
            ),
            meter(game),
            board,
            side(BOXES.next(game, settings.previews.into()), spacer(), speed),
        ];

        // The last one has them, which is never ours.
        row(parts).gap(Gap::Small).holds_notices()
    }
}

/// Beside the board, a row high for each row that waits: red once it may rise.
fn meter(game: &Game) -> Node<'_> {
    let draw = custom(move |canvas, area| {
        let (theme, room, cell) = (canvas.theme, canvas.rect(area), canvas.pixels(CELL));
        let rows = |from: i32, to: i32| Rect {
            y: room.bottom() - to * cell,
            height: (to - from) * cell,
            ..room
        };
        let (top, mut next) = (i32::from(VISIBLE_HEIGHT), 0);
        canvas.fill(rows(0, top), Ink::Panel.colour(theme));
        for batch in game.position().incoming.batches() {
            let end = (next + i32::from(batch.attack.rows)).min(top);
            if next < end {
                let colour = if batch.ready_at <= game.now() { DANGER } else { CAUTION };
                (next..end).for_each(|row| {
                    canvas.fill(rows(row, row + 1).inset(0, canvas.pixels(1.0)), colour)
                });
            }
            next = end;
        }
    });
    draw.width(METER_WIDTH)
}
