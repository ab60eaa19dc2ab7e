//! An opener in its trainer: the outline, and what spoiled it.

use super::trainer::{ExerciseView, Help};
use crate::bot::Placement;
use crate::coach::Spoiled;
use crate::engine::{Colour, Spin};
use crate::session::{Attempt, OpenerExercise, Session, Trainer};
use crate::ui::canvas::Canvas;
use crate::ui::prelude::*;
use crate::ui::widgets::board_view::BoardView;
use crate::ui::widgets::progress::bar;

/// For three lines, so that the panel stays still.
const ADVICE_HEIGHT: f32 = 66.0;

fn advice(session: &Session<Trainer<OpenerExercise>>, help: Help) -> Message {
    let (trainer, kind) = (&session.mode, session.game().piece().map(|piece| piece.kind()));
    match (trainer.attempt, trainer.exercise.next_move) {
        (Attempt::Passed, _) => msg!("opener-built-detail"),
        (Attempt::Failed(Spoiled::WrongPlace), _) => msg!("opener-wrong-place"),
        (Attempt::Failed(Spoiled::NoSpin), _) => msg!("opener-no-spin"),
        (Attempt::Failed(Spoiled::WrongOrder), _) => msg!("opener-wrong-order"),
        _ if help == Help::Hidden => msg!("opener-from-memory"),
        (_, Some(next)) if Some(next.piece.kind()) != kind => msg!("opener-hold"),
        (_, Some(Placement { spin: Spin::Full | Spin::Mini, .. })) => msg!("opener-spin"),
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

    fn task(session: &Session<Trainer<Self>>, help: Help) -> Node<'_> {
        let (done, total) =
            session.mode.exercise.build.as_ref().map_or((0, 1), |build| build.progress());
        let parts = [
            text(msg!("opener-progress", done, total))
                .size(TextSize::Large)
                .bold()
                .ink(Ink::Accent),
            bar(done as f32 / total as f32, Align::Start, Ink::Accent).height(6.0).fill(Ink::Line),
            paragraph(advice(session, help)).size(TextSize::Small).min_height(ADVICE_HEIGHT),
        ];
        column(parts).gap(Gap::Small)
    }

    /// After a miss it shows what was wanted, whether it is hidden or not.
    fn mark(session: &Session<Trainer<Self>>, help: Help, canvas: &mut Canvas, view: &BoardView) {
        let Trainer { exercise, attempt, .. } = &session.mode;
        let is_shown = help == Help::Shown || matches!(attempt, Attempt::Failed(_));
        let next = exercise.next_move.map(|next| next.piece.kind());
        let outline = exercise
            .build
            .as_ref()
            .filter(|_| is_shown)
            .map(|build| build.outline())
            .unwrap_or_default();
        for (kind, cells) in outline {
            let edge = (Some(kind) == next).then_some(canvas.theme.accent);
            view.draw_target(canvas, Colour::of(kind), &cells, edge);
        }
    }
}
