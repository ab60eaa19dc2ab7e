//! The review's last page: the one habit to work on, with the moves that show it.

use super::player::{CHART_ROW, PlayerReview};
use super::shown_move::ShownMove;
use crate::coach::Habit;
use crate::ui::prelude::*;
use crate::ui::widgets::board_view::board;
use crate::ui::wording::coach;

const CELL: f32 = 15.0;

pub fn habit_panel(player: &PlayerReview, habit: Habit) -> Node<'_> {
    let moves = &player.review.moves;
    let faults = moves.iter().filter(|played| played.habit().is_some()).count();
    let example = |shown: &'_ ShownMove| text(coach::move_number(moves[shown.index].number));
    let examples = player.examples.iter().map(|shown| {
        let marked = shown.lines.iter().find_map(|line| Some((line, line.marks.as_ref()?.0)));
        let (line, step) = marked.unwrap_or((&shown.lines[0], 0));
        let picture = board(CELL, move |canvas, view| line.draw(canvas, view, step));
        let open = Intent::Focus(MenuPosition { row: CHART_ROW, column: shown.index });
        let name = example(shown).size(TextSize::Caption).ink(Ink::Quiet).text_align(Align::Centre);
        column([picture.grow(), name]).gap(Gap::Tiny).on_click(open).grow()
    });
    column([
        label(msg!("habit-to-work-on")),
        heading(coach::habit(habit)).ink(Ink::Accent),
        text(msg!("habit-share", count = player.moves_of_habit().len(), faults))
            .ink(Ink::Quiet)
            .size(TextSize::Small),
        paragraph(coach::advice(habit)),
        row(examples).gap(Gap::Medium).grow(),
    ])
    .gap(Gap::Small)
}
