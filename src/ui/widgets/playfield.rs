//! A game in its board, as the player's settings have it.

use super::board_view::{BoardStyle, BoardView};
use crate::engine::{Game, Position};
use crate::formats::Settings;
use crate::ui::canvas::Canvas;
use crate::ui::effects::{self, Effects};

/// `view`, made smaller while there is something to see above it.
pub fn view_of(game: &Game, view: &BoardView) -> BoardView {
    let Position { rules, board, .. } = game.position();
    // With no lock out, play goes on up there, and the view should not change with each piece.
    let follows_stack = !rules.lock_out && !effects::is_stack_hidden(game);
    let stack = if follows_stack { board.rows().height() - 1 } else { 0 };
    view.showing(game.piece().map_or(0, |piece| piece.top()).max(stack))
}

/// Whether it has a ghost unless the settings say otherwise. One would trace a hidden stack.
fn has_ghost(game: &Game) -> bool {
    let position = game.position();
    position.rules.display.shows_ghost(position.level()) && !effects::is_stack_hidden(game)
}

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
        let ghost = game.ghost().filter(|_| settings.ghost.unwrap_or_else(|| has_ghost(game)));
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
