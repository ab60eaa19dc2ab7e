//! An opener in its trainer: the outline, and what spoiled it.

use super::trainer::{ExerciseView, Help};
use crate::bot::Placement;
use crate::coach::Spoiled;
use crate::controls::Bindings;
use crate::engine::{Colour, Spin};
use crate::session::{Attempt, OpenerExercise, Session, Trainer};
use crate::ui::canvas::Canvas;
use crate::ui::prelude::*;
use crate::ui::widgets::board_view::BoardView;
use crate::ui::widgets::finesse_keys::finesse_key;
use crate::ui::widgets::progress::progress_bar;

/// For two lines and two of keys, so that the panel stays still.
const ADVICE_HEIGHT: f32 = 104.0;

fn advice(session: &Session<Trainer<OpenerExercise>>, help: Help) -> Message {
    let (trainer, kind) = (&session.mode, session.game().piece().map(|piece| piece.kind()));
    match (trainer.attempt, trainer.exercise.next_move) {
        (Attempt::Passed, _) => msg!("opener-built-detail"),
        (Attempt::Failed(Spoiled::WrongPlace), _) => msg!("opener-wrong-place"),
        (Attempt::Failed(Spoiled::NoSpin), _) => msg!("opener-no-spin"),
        (Attempt::Failed(Spoiled::WrongOrder), _) => msg!("opener-wrong-order"),
        (Attempt::Failed(Spoiled::WrongHold), _) => msg!("opener-wrong-hold"),
        _ if help == Help::Hidden => msg!("opener-from-memory"),
        (_, Some(next)) if Some(next.piece.kind()) != kind => msg!("opener-hold"),
        (_, Some(Placement { spin: Spin::Full | Spin::Mini, .. })) => msg!("opener-spin"),
        _ if !trainer.exercise.next_keys.is_empty() => msg!("opener-tuck"),
        _ => msg!("opener-follow"),
    }
}

impl ExerciseView for OpenerExercise {
    const HELP: Help = Help::Shown;
    const IS_HELP_THE_ANSWER: bool = false;

    fn help_key(help: Help) -> Message {
        if help == Help::Shown { msg!("opener-hide-outline") } else { msg!("opener-show-outline") }
    }

    fn verdict(attempt: Attempt<Spoiled>) -> Option<Message> {
        match attempt {
            Attempt::Playing => None,
            Attempt::Passed => Some(msg!("opener-built")),
            Attempt::Failed(_) => Some(msg!("opener-spoiled")),
        }
    }

    fn task<'a>(
        session: &'a Session<Trainer<Self>>,
        help: Help,
        bindings: &'a Bindings,
    ) -> Node<'a> {
        let Trainer { exercise, attempt, .. } = &session.mode;
        let is_at_hand = exercise.next_move.map(|next| next.piece.kind())
            == session.game().piece().map(|piece| piece.kind());
        let has_keys = help == Help::Shown
            && *attempt == Attempt::Playing
            && is_at_hand
            && !exercise.next_keys.is_empty();
        let keys =
            wrapping_row(exercise.next_keys.iter().map(|&input| finesse_key(input, bindings)))
                .gap(Gap::Small);
        let (done, total) = exercise.build.as_ref().map_or((0, 1), |build| build.progress());
        let parts = [
            text(msg!("opener-progress", done, total))
                .size(TextSize::Large)
                .bold()
                .ink(Ink::Accent),
            progress_bar(done as f32 / total as f32),
            column([paragraph(advice(session, help)), keys.when(has_keys)])
                .gap(Gap::Tiny)
                .size(TextSize::Small)
                .min_height(ADVICE_HEIGHT),
        ];
        column(parts).gap(Gap::Small)
    }

    /// After a miss it shows what was wanted, whether it is hidden or not.
    fn mark(session: &Session<Trainer<Self>>, help: Help, canvas: &mut Canvas, view: &BoardView) {
        let Trainer { exercise, attempt, .. } = &session.mode;
        let is_shown = help == Help::Shown || matches!(attempt, Attempt::Failed(_));
        let (next, board) = (exercise.next_move, session.game().position().board.rows());
        let outline = exercise.build.as_ref().filter(|_| is_shown).map(|build| build.outline(next));
        for (kind, mut cells) in outline.unwrap_or_default() {
            let is_next =
                next.is_some_and(|next| next.piece.cells().all(|cell| cells.contains(&cell)));
            let edge = (is_next && *attempt == Attempt::Playing).then_some(canvas.theme.accent);
            cells.retain(|&cell| !board.is_solid(cell));
            view.draw_target(canvas, Colour::of(kind), &cells, edge);
        }
    }
}
