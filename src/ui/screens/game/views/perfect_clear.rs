//! A perfect clear in its trainer: its height, and its solutions.

use super::trainer::{ExerciseView, Help};
use crate::controls::Bindings;
use crate::engine::WIDTH;
use crate::gfx::Area;
use crate::session::{Attempt, ChanceGone, PcExercise, PcSolutions, Session, Trainer};
use crate::ui::canvas::Canvas;
use crate::ui::prelude::*;
use crate::ui::widgets::board_view::BoardView;

const PICTURE_CELL: f32 = 12.0;
/// Of all the pictures in one of the two columns.
const MOST_ROWS: usize = 16;
const ADVICE_HEIGHT: f32 = 66.0;

fn pictures(PcSolutions { pictures, is_cut_short, .. }: &PcSolutions) -> Node<'_> {
    let height =
        pictures.iter().map(|picture| picture.rows().height()).max().unwrap_or(1).max(1) as u8;
    let shown = &pictures[..pictures.len().min(MOST_ROWS / usize::from(height) * 2)];
    let picture = |board| {
        cells((WIDTH as u8, height), PICTURE_CELL, move |canvas, grid| {
            BoardView::on(grid).draw_stack(canvas, board)
        })
    };
    let count = pictures.len();
    let title = match *is_cut_short || shown.len() < count {
        true => msg!("pc-some-solutions"),
        false => msg!("pc-solutions", count),
    };
    let lines = shown.chunks(2).map(|pair| row(pair.iter().map(picture)).gap(Gap::Medium));
    column([label(title)].into_iter().chain(lines)).gap(Gap::Small)
}

impl ExerciseView for PcExercise {
    const HELP: Help = Help::Hidden;
    const IS_HELP_THE_ANSWER: bool = true;

    fn help_key(help: Help) -> Message {
        if help == Help::Shown { msg!("pc-hide-solutions") } else { msg!("pc-show-solutions") }
    }

    fn verdict(attempt: Attempt<ChanceGone>) -> Option<Message> {
        match attempt {
            Attempt::Playing => None,
            Attempt::Passed => Some(msg!("pc-made")),
            Attempt::Failed(_) => Some(msg!("pc-gone")),
        }
    }

    fn task<'a>(session: &'a Session<Trainer<Self>>, help: Help, _: &'a Bindings) -> Node<'a> {
        let advice = match session.mode.attempt {
            _ if help == Help::Shown => return pictures(&session.mode.exercise.solutions),
            Attempt::Playing => msg!("pc-task-detail"),
            Attempt::Passed => msg!("pc-made-detail"),
            Attempt::Failed(ChanceGone(piece)) => msg!("pc-gone-detail", piece),
        };
        let parts = [
            text(msg!("pc-task")).size(TextSize::Large).bold().ink(Ink::Accent),
            paragraph(advice).size(TextSize::Small).min_height(ADVICE_HEIGHT),
        ];
        column(parts).gap(Gap::Small)
    }

    /// The line that the pieces must stay under.
    fn mark(session: &Session<Trainer<Self>>, _help: Help, canvas: &mut Canvas, view: &BoardView) {
        let rows = f32::from(session.mode.exercise.rows());
        if rows > 0.0 && session.mode.attempt != Attempt::Passed {
            let line = view.span(canvas, (0.0, rows), (WIDTH.into(), rows));
            canvas.fill(
                canvas.rect(Area { y: line.y - 1.0, height: 2.0, ..line }),
                canvas.theme.accent,
            );
        }
    }
}
