//! A list of settings beside a small board that shows them.

use crate::engine::Game;
use crate::formats::Settings;
use crate::ui::effects::Effects;
use crate::ui::prelude::*;
use crate::ui::widgets::board_view::board;
use crate::ui::widgets::playfield::draw_playfield;

const CELL: f32 = 30.0;

/// A panel for the board.
pub fn preview<'a>(game: &'a Game, effects: &'a Effects, settings: &'a Settings) -> Node<'a> {
    let field = board(CELL, |canvas, view| draw_playfield(canvas, view, game, effects, settings));
    column([field.grow()]).padding(Gap::Large).panel()
}

/// Rows over a few words on the one in focus.
pub fn list_panel<'a>(list: Node<'a>, help: Message) -> Node<'a> {
    // Three lines, so that the rule stays put as the help changes.
    let help =
        note(help).padding_xy(Gap::Large, Gap::Small).min_height(5.5 * TextSize::Small.units());
    column([list, rule(), help.rigid()]).panel()
}

pub fn beside_preview<'a>(list_panel: Node<'a>, preview: Node<'a>) -> Node<'a> {
    row([list_panel.grow_by(2.5), preview.grow()]).gap(Gap::Medium)
}
