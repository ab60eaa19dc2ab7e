//! The review's last page: the one habit to work on, with the moves that show it.

use super::player::{CHART_ROW, PlayerReview};
use crate::coach::Habit;
use crate::ui::prelude::*;
use crate::ui::wording::coach;

pub fn habit_panel(player: &PlayerReview, habit: Habit) -> Node<'_> {
    let moves = &player.review.moves;
    let faults = moves.iter().filter(|played| played.habit().is_some()).count();
    let rows =
        player.examples.iter().flat_map(|shown| &shown.lines).map(|line| line.height()).max();
    let examples = player.examples.iter().map(|shown| {
        let [played, better] = &shown.lines;
        let (title, line) = if better.marks.is_some() {
            (msg!("move-better"), better)
        } else {
            (msg!("move-played"), played)
        };
        let step = line.marks.as_ref().map_or(0, |marks| marks.0);
        let picture = line.view(step, rows.unwrap_or_default());
        let open = Intent::Focus(MenuPosition { row: CHART_ROW, column: shown.index });
        let name = text(coach::move_number(moves[shown.index].number))
            .size(TextSize::Caption)
            .ink(Ink::Quiet)
            .text_align(Align::Centre);
        column([label(title).text_align(Align::Centre), picture.grow(), name])
            .gap(Gap::Tiny)
            .on_click(open)
            .grow()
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
