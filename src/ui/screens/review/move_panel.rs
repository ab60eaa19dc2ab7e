//! One move: what the player did from there, beside the better line.

use super::player::{PlayerReview, STEP_ROW};
use super::shown_move::ShownMove;
use crate::coach::MoveGrade;
use crate::engine::{Game, Lock, Orientation, Piece};
use crate::gfx::DANGER;
use crate::session::Appraisal;
use crate::ui::prelude::*;
use crate::ui::widgets::board_view::lone_piece;
use crate::ui::widgets::figure::placeholder;
use crate::ui::widgets::finesse_keys::finesse_key;
use crate::ui::widgets::grade;
use crate::ui::widgets::line_view::LineView;
use crate::ui::widgets::table::TABLE_ROW_HEIGHT;
use crate::ui::wording::coach;

const PREVIEW_CELL: f32 = 13.0;
const STEP_CELL: f32 = 6.0;
/// For two lines, so that the boards stay where they are from one move to the next.
const VERDICT_HEIGHT: f32 = 42.0;

pub fn move_panel<'a>(player: &'a PlayerReview, context: &'a Context) -> Node<'a> {
    let Some((shown, appraisal)) = player.current() else {
        return placeholder(if player.review.is_running() {
            msg!("review-looking")
        } else {
            msg!("review-no-move")
        });
    };
    let other = match appraisal.grade() {
        MoveGrade::Best | MoveGrade::Good => msg!("move-of-bot"),
        _ => msg!("move-better"),
    };
    let lines = row([
        line(msg!("move-played"), &shown.lines[0], shown),
        pieces(&shown.game),
        line(other, &shown.lines[1], shown),
    ]);
    let number = match coach::move_number(appraisal.number) {
        number if appraisal.is_last_struggle => msg!("move-last-struggle", number),
        number => number,
    };
    let number = text(number).size(TextSize::Small).ink(Ink::Quiet);
    column([
        row([grade::headline(&appraisal.judgement), spacer(), number]).align(Align::Centre).rigid(),
        paragraph(coach::verdict(&appraisal.judgement))
            .size(TextSize::Small)
            .min_height(VERDICT_HEIGHT)
            .rigid(),
        lines.grow(),
        finesse(appraisal, context).when(player.review.summary.has_finesse_faults),
    ])
    .gap(Gap::Tiny)
}

/// A board at one step, with all the steps and the clears that they make.
fn line<'a>(name: Message, line: &'a LineView, shown: &ShownMove) -> Node<'a> {
    let (step, rows) =
        (shown.step, shown.lines.iter().map(LineView::height).max().unwrap_or_default());
    let chip = |(place, lock): (usize, &Lock)| {
        let piece = lock.piece.facing(Orientation::North);
        let clear = space().height(3.0).fill((lock.clear.rows > 0).then_some(Ink::Accent));
        let chip = column([lone_piece(piece, STEP_CELL), clear]).gap(Gap::Tiny).padding(Gap::Tiny);
        let hold = Intent::Focus(MenuPosition { row: STEP_ROW, column: place });
        chip.fill(if place == step { Ink::Edge } else { Ink::Faint }).on_click(hold)
    };
    let locks = &line.line.locks;
    column([
        label(name),
        line.view(step, rows).padding(Gap::Tiny).grow(),
        row(locks.iter().enumerate().map(chip)).justify(Align::Centre).rigid(),
        text(coach::events(&line.line)).size(TextSize::Caption).ink(Ink::Quiet),
    ])
    .gap(Gap::Tiny)
    .text_align(Align::Centre)
    .grow()
}

/// What the player could see.
fn pieces(game: &Game) -> Node<'_> {
    let group = |name, pieces: Vec<Piece>| {
        let has_any = !pieces.is_empty();
        let pieces = pieces.into_iter().map(|piece| lone_piece(piece, PREVIEW_CELL));
        column([label(name)].into_iter().chain(pieces)).gap(Gap::Small).when(has_any)
    };
    let (position, incoming) = (game.position(), game.position().incoming.rows());
    let parts = [
        group(msg!("move-piece"), Vec::from_iter(game.piece())),
        group(msg!("hold-box"), Vec::from_iter(position.hold)),
        group(msg!("next-box"), position.previews().collect()),
        text(msg!("move-incoming", count = incoming))
            .size(TextSize::Caption)
            .bold()
            .ink(Ink::Fixed(DANGER))
            .when(incoming > 0),
    ];
    column(parts)
        .gap(Gap::Medium)
        .text_align(Align::Centre)
        .justify(Align::Centre)
        .width(7.0 * PREVIEW_CELL)
}

fn finesse<'a>(Appraisal { faults, shortest, .. }: &Appraisal, context: &'a Context) -> Node<'a> {
    let key = |&input| finesse_key(input, &context.settings().bindings);
    let advice = match (coach::faults(*faults), shortest.is_empty()) {
        (faults, true) => msg!("finesse-only-drop", faults),
        (faults, false) => msg!("finesse-shorter", faults),
    };
    let parts = [text(advice).when(*faults > 0)].into_iter().chain(shortest.iter().map(key));
    row(parts).gap(Gap::Medium).size(TextSize::Small).height(TABLE_ROW_HEIGHT)
}
