//! A game in its board, as the player's settings have it.

use super::board_view::{BoardStyle, BoardView};
use crate::engine::Game;
use crate::formats::Settings;
use crate::ui::canvas::Canvas;
use crate::ui::effects::{self, Effects};

pub fn draw_playfield(
    canvas: &mut Canvas,
    view: &BoardView,
    game: &Game,
    effects: &Effects,
    settings: &Settings,
) {
    let position = game.position();
    view.draw_empty(
        canvas,
        BoardStyle { grid: settings.grid, in_danger: effects::in_danger(game) },
    );
    view.draw_stack(canvas, effects.board(game.now()).unwrap_or(&position.board));
    effects.draw(canvas, view, game.now(), settings.reduced_motion);
    if let Some(ghost) =
        game.ghost().filter(|_| settings.ghost.unwrap_or(position.rules.shows_ghost))
    {
        view.draw_ghost(canvas, ghost);
    }
    if let Some(piece) = game.piece() {
        view.draw_piece(canvas, piece);
    }
}
