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
    canvas.layer(effects.shaken(canvas, settings.shake.share()), |canvas| {
        view.draw_empty(
            canvas,
            BoardStyle { grid: settings.grid, in_danger: effects::in_danger(game) },
        );
        effects.draw_stack(canvas, view, game);
        let ghost = game.ghost().filter(|_| {
            settings
                .ghost
                .unwrap_or(game.position().rules.display.shows_ghost(game.position().level()))
        });
        // Neither would be seen against a clear's light, and a skin's tiles may let it through.
        let needs_ground = effects.is_bright(&canvas.clock);
        if let Some(ghost) = ghost {
            canvas.layer(
                effects.ghost_layer(canvas, view, ghost).faded(settings.ghost_opacity.share()),
                |canvas| {
                    if needs_ground {
                        view.draw_ground(canvas, ghost);
                    }
                    view.draw_ghost(canvas, ghost);
                },
            );
        }
        if let Some(piece) = game.piece() {
            if needs_ground {
                view.draw_ground(canvas, piece);
            }
            view.draw_piece(canvas, piece);
        }
    });
}
