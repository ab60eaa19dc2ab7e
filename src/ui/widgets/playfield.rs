//! A game in its board, as the player's settings have it.

use super::board_view::{BoardStyle, BoardView};
use crate::engine::Game;
use crate::formats::Settings;
use crate::ui::canvas::{Canvas, Layer};
use crate::ui::effects::{self, Effects};

pub fn draw_playfield(
    canvas: &mut Canvas,
    view: &BoardView,
    game: &Game,
    effects: &Effects,
    settings: &Settings,
) {
    canvas.layer(effects.shaken(canvas, settings.shake.share()), |canvas| {
        view.draw_empty(
            canvas,
            BoardStyle { grid: settings.grid, in_danger: effects::in_danger(game) },
        );
        effects.draw_stack(canvas, view, game);
        let ghost =
            game.ghost().filter(|_| settings.ghost.unwrap_or(game.position().rules.shows_ghost));
        if effects.is_bright(&canvas.clock) {
            // Neither would be seen against the light, and a skin's tiles may let it through.
            ghost.into_iter().chain(game.piece()).for_each(|piece| view.draw_ground(canvas, piece));
        }
        if let Some(ghost) = ghost {
            let faded = Layer::default().faded(settings.ghost_opacity.share());
            canvas.layer(faded, |canvas| view.draw_ghost(canvas, ghost));
        }
        if let Some(piece) = game.piece() {
            view.draw_piece(canvas, piece);
        }
    });
}
