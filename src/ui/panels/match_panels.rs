//! A match's boards under its score: two side by side, or one large with the others small.

use super::boards::{Boards, PieceBoxes, STRIP_HEIGHT};
use super::rule_figures::{Reading, classic_readings};
use super::small_boards::{SmallBoard, small_boards};
use crate::engine::{Game, Multiplier, VISIBLE_HEIGHT};
use crate::formats::{Figures, Teams};
use crate::gfx::{CAUTION, DANGER, Rect, SMALLEST_WINDOW};
use crate::session::{Scoreboard, SeatId};
use crate::ui::prelude::*;
use crate::ui::widgets::progress::dots;
use crate::ui::widgets::team::{team_ink, team_name};
use crate::ui::wording::stored;

const CELL: f32 = 25.0;
/// An imported match can have more rounds than there is room for.
const MOST_DOTS: u8 = 15;
const HEADER_HEIGHT: f32 = 60.0;
const METER_WIDTH: f32 = 12.0;
const BOXES: PieceBoxes = PieceBoxes::SMALL;

/// `2 – 1`
pub fn score(wins: &[impl ToString]) -> Message {
    verbatim(Vec::from_iter(wins.iter().map(ToString::to_string)).join(" – "))
}

/// Its lists are by seat.
pub struct MatchPanels<'a> {
    pub boards: Boards<'a>,
    pub names: &'a [String],
    pub teams: &'a Teams,
    /// Among more than two: the one that is shown large, and whom it attacks and why.
    pub focus: SeatId,
    pub target: Option<(SeatId, Message)>,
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
        let (seats, header) = match self.names.len() {
            2 => ([SeatId::FIRST, SeatId::SECOND].map(|id| self.seat(id)), self.header()),
            _ => ([self.seat(self.focus), self.others()], self.header_of_one()),
        };
        // Such a piece would lie over the names.
        let spawns_high = self.boards.session.game().position().rules.spawns_high();
        let seats = deferred(move |canvas| {
            // Further apart where the window is wide, so that each side reads as one.
            let apart =
                (canvas.window().width - SMALLEST_WINDOW.width).clamp(Gap::Huge.units(), 96.0);
            let seats =
                row(seats.into_iter().flat_map(|seat| [space().width(apart), seat]).skip(1));
            column([space().height(CELL - Gap::Medium.units()).when(spawns_high), seats])
        });
        let foot = column([foot]).align(Align::Centre).justify(Align::End).height(STRIP_HEIGHT);
        let Boards { session, effects, .. } = self.boards;
        let attacks = custom(|canvas, _| effects.draw_attacks(canvas, session));
        shrink_to_fit(stack([column([header, seats, foot]).gap(Gap::Medium), attacks]))
    }

    fn others(&self) -> Node<'a> {
        let seats = self.boards.session.seats();
        let small = |id: SeatId| SmallBoard {
            id,
            name: stored::short_player(&self.names[id.0]),
            ink: team_ink(self.teams.of(id.0)),
            caption: match self.won {
                Some(won) if won[id.0] => msg!("round-winner"),
                None if seats[id].game().ending().is_some() => msg!("seat-out"),
                _ => msg!("share-of", part = self.wins[id.0], whole = self.first_to),
            },
            is_outlined: match self.won {
                Some(won) => won[id.0],
                None => self.target.as_ref().is_some_and(|target| target.0 == id),
            },
        };
        small_boards(seats.ids().filter(|&id| id != self.focus).map(small).collect(), self.boards)
    }

    fn round_verdict(&self) -> Option<Message> {
        let won = self.won?;
        let mut winners = (0..won.len()).filter(|&seat| won[seat]);
        let first = winners.next()?;
        if winners.any(|other| self.teams.are_rivals(first, other)) {
            return Some(msg!("round-shared"));
        }
        let name = self
            .teams
            .of(first)
            .map_or_else(|| stored::short_player(&self.names[first]), team_name);
        Some(msg!("round-won-by", name))
    }

    fn header_of_one(&self) -> Node<'a> {
        let SeatId(seat) = self.focus;
        let name = text(stored::player(&self.names[seat]))
            .size(TextSize::Large)
            .bold()
            .ink(team_ink(self.teams.of(seat)));
        let player = [name, dots(self.wins[seat].into(), self.first_to.into())];
        let target = self.target.clone().map(|(id, how)| {
            text(msg!("target", name = stored::short_player(&self.names[id.0]), how))
        });
        let aside = [
            optional(self.round_verdict().map(text).or(target)).bold().ink(Ink::Accent),
            text(self.note.clone()).size(TextSize::Caption).ink(Ink::Quiet),
        ];
        let half = |parts: [Node<'a>; 2]| {
            custom(|canvas, area| {
                column(parts).justify(Align::Centre).text_align(Align::Centre).draw_in(canvas, area)
            })
            .grow()
        };
        row([half(player), half(aside)]).height(HEADER_HEIGHT).padding_x(Gap::Huge).panel()
    }

    fn header(&self) -> Node<'a> {
        let player = |(name, &wins): (&'a String, &u8)| {
            let parts = [
                text(stored::player(name)).size(TextSize::Large).bold(),
                dots(wins.into(), self.first_to.into()).when(self.first_to <= MOST_DOTS),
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
        let (position, has_rates) = (game.position(), settings.figures >= Figures::Speed);
        let side = |pieces, between, readings: [Node<'a>; 3]| {
            column([space().height(2.0 * CELL), pieces, between, BOXES.panel(readings).rigid()])
        };
        let rate = |name, value, decimals| reading(name, decimal(value, decimals)).when(has_rates);
        let attack = [
            multiplier(game),
            reading(msg!("attack"), number(scoreboard.counters.attack)),
            rate(msg!("apm"), rates.attack_per_minute, 1),
        ];
        let speed = [
            match position.keeps_level || !position.rules.has_levels() {
                true => reading(msg!("line-count"), number(position.tally.lines)),
                false => reading(msg!("level"), number(position.level().0)),
            },
            rate(msg!("pps"), rates.pieces_per_second, 2),
            rate(msg!("vs"), rates.vs_score, 1),
        ];
        let verdict = self.won.filter(|won| won[id.0]).map(|won| {
            let is_shared =
                (0..won.len()).any(|other| won[other] && self.teams.are_rivals(id.0, other));
            if is_shared { msg!("round-drawn") } else { msg!("round-winner") }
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
            side(BOXES.next(game, settings.previews.into()), classic(scoreboard), speed),
        ];

        // The last one has them, which is never ours.
        row(parts).gap(Gap::Small).holds_notices()
    }
}

fn reading<'a>(name: Message, value: Message) -> Node<'a> {
    column([label(name), text(value).size(TextSize::Large).bold()])
}

/// What attacks are multiplied by, once that has grown enough to show.
fn multiplier<'a>(game: &Game) -> Node<'a> {
    let hundredths = 100 * game.multiplier().0 / Multiplier::ONE.0;
    let factor = msg!("attack-factor", factor = decimal(hundredths as f64 / 100.0, 2));
    reading(msg!("attack-multiplier"), factor).ink(Ink::Fixed(CAUTION)).when(hundredths > 100)
}

/// In the spare room, as many of the classic figures as fit, where the rules have them.
fn classic(scoreboard: Scoreboard<'_>) -> Node<'_> {
    const READING_HEIGHT: f32 = 58.0;
    if !scoreboard.game.position().rules.display.classic_figures {
        return spacer();
    }
    let draw = custom(move |canvas, area| {
        let fitting = ((area.height - 4.0 * Gap::Medium.units()) / READING_HEIGHT) as usize;
        let readings = classic_readings(scoreboard).into_iter().take(fitting);
        let panel = BOXES.panel(readings.map(|Reading { name, value, is_warning }| {
            reading(name, value).ink(if is_warning { Ink::Fixed(DANGER) } else { Ink::Text })
        }));
        column([panel.when(fitting > 0)]).justify(Align::Centre).draw_in(canvas, area);
    });
    draw.grow()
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
