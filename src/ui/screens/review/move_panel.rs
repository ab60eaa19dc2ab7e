//! One move: what was played, and what the bot would have.

use super::player::PlayerReview;
use crate::coach::Grade;
use crate::controls::Action;
use crate::engine::{Button, FinesseInput, Game, Piece};
use crate::gfx::{DANGER, PRAISE};
use crate::session::Appraisal;
use crate::ui::prelude::*;
use crate::ui::widgets::board_view::{board, lone_piece};
use crate::ui::widgets::diagram::Diagram;
use crate::ui::widgets::figure::placeholder;
use crate::ui::widgets::grade;
use crate::ui::widgets::key_cap::key_caps;
use crate::ui::widgets::table::TABLE_ROW_HEIGHT;
use crate::ui::wording::coach;

const CELL: f32 = 24.0;
const PREVIEW_CELL: f32 = 13.0;

pub fn move_panel<'a>(player: &'a PlayerReview, context: &'a Context) -> Node<'a> {
    let Some((shown, appraisal)) = player.current() else {
        return placeholder(if player.review.is_running() {
            msg!("review-looking")
        } else {
            msg!("review-no-move")
        });
    };
    let grade = appraisal.judgement.loss.grade();
    let picture = |name, diagram: &'a Diagram, outline| {
        let field = board(CELL, move |canvas, view| diagram.draw(canvas, view, outline));
        column([label(name).text_align(Align::Centre), field.padding(Gap::Tiny).grow()]).grow()
    };
    let pictures = row([
        picture(
            msg!("move-played"),
            &shown.diagrams[0],
            if grade > Grade::Good { DANGER } else { PRAISE },
        ),
        pieces(&shown.game),
        picture(
            if grade == Grade::Best { msg!("move-of-bot") } else { msg!("move-better") },
            &shown.diagrams[1],
            PRAISE,
        ),
    ]);
    let number = text(coach::move_number(appraisal.number)).ink(Ink::Quiet);
    column([
        row([grade::headline(grade), spacer(), number]).rigid(),
        text(coach::verdict(&appraisal.judgement)),
        pictures.grow(),
        text(msg!("move-numbers-help")).size(TextSize::Caption).ink(Ink::Quiet),
        finesse(appraisal, context),
    ])
    .gap(Gap::Tiny)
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

fn finesse<'a>(Appraisal { faults, shortest, .. }: &Appraisal, context: &Context) -> Node<'a> {
    let key = |&input: &FinesseInput| {
        let (button, how) = match input {
            FinesseInput::Tap(button) => (button, None),
            FinesseInput::Das(Button::Left) => (Button::Left, Some(msg!("finesse-das-left"))),
            FinesseInput::Das(button) => (button, Some(msg!("finesse-das-right"))),
            FinesseInput::SoftDrop => (Button::Soft, Some(msg!("action-soft-drop"))),
        };
        let bound = context.settings().bindings.of(Action::Play(button), context.input.device);
        let cap = key_caps(bound.take(1), &context.input.layout).rigid();
        row([optional(how.map(text)).ink(Ink::Quiet), cap]).gap(Gap::Tiny)
    };
    let advice = match (coach::faults(*faults), shortest.is_empty()) {
        (faults, true) => msg!("finesse-only-drop", faults),
        (faults, false) => msg!("finesse-shorter", faults),
    };
    let parts = [text(advice).when(*faults > 0)].into_iter().chain(shortest.iter().map(key));
    row(parts).gap(Gap::Medium).size(TextSize::Small).height(TABLE_ROW_HEIGHT)
}
