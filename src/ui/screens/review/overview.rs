//! The whole game at a glance: its accuracy, its chart and its key moves.

use super::player::{CHART_ROW, FIRST_KEY_ROW, HABIT_ROW, PlayerReview, Selection};
use crate::bot::Evaluation;
use crate::coach::{Credit, MoveGrade};
use crate::gfx::{Area, PRAISE};
use crate::session::Review;
use crate::ui::prelude::*;
use crate::ui::widgets::chart::{Axis, Chart, Series};
use crate::ui::widgets::figure::{figure, placeholder, titled};
use crate::ui::widgets::grade;
use crate::ui::widgets::progress::progress_bar;
use crate::ui::widgets::table::TABLE_ROW_HEIGHT;
use crate::ui::wording::coach;

/// A longer game is charted by stretches, each at its worst move.
const MOST_POINTS: usize = 130;
/// The chart shows no less than this, so that an even game looks even, and nothing beyond the
/// other, so that a top-out does not flatten it.
const EVALUATION_SPAN: (f64, f64) = (8.0, 40.0);
const BADGE: f32 = 20.0;

/// `foot` goes under the list.
pub fn overview(player: &PlayerReview, foot: Option<Message>) -> Node<'_> {
    column([
        summary(&player.review).rigid(),
        evaluation_chart(player).grow_by(2.0),
        key_moves(player, foot).grow_by(4.0),
    ])
    .gap(Gap::Medium)
}

fn summary(review: &Review) -> Node<'_> {
    let accuracy = if review.moves.is_empty() {
        verbatim('–')
    } else {
        coach::accuracy(review.summary.accuracy.percent())
    };
    let [done, all] = [review.moves.len(), review.length].map(|count| number(count as u64));
    let progress = match review.is_whole() {
        true => coach::moves(review.length),
        false if review.is_running() => msg!("review-progress", done, all),
        false => msg!("review-stopped", done, all),
    };
    let count =
        |badge, words| row([badge, text(words)]).gap(Gap::Small).align(Align::Centre).grow();
    let graded = |grade| {
        count(
            grade::badge(grade, BADGE),
            coach::graded(review.summary.grades[grade as usize], grade),
        )
    };
    let found = count(
        grade::credit_badge(Credit::HardToFind, BADGE),
        msg!("count-hard-to-find", count = review.summary.hard_to_find),
    );
    let figures = column([
        figure(msg!("accuracy"), accuracy).ink(Ink::Accent),
        text(progress).ink(Ink::Quiet),
        optional(
            review.summary.openers.first().map(|&opener| text(coach::credit(Credit::Book(opener)))),
        )
        .size(TextSize::Caption)
        .ink(Ink::Quiet),
    ]);
    let counts = column(
        [MoveGrade::Blunder, MoveGrade::Mistake, MoveGrade::Inaccuracy]
            .map(graded)
            .into_iter()
            .chain([found]),
    );
    let share = progress_bar(review.moves.len() as f32 / review.length as f32);
    let running =
        row([share.height(Gap::Tiny.units()).grow(), hints([hint(Nav::Remove, msg!("stop"))])]);
    let running = running.gap(Gap::Medium).align(Align::Centre).when(review.is_running());
    column([row([figures.grow(), counts.grow()]).gap(Gap::Small), running])
        .size(TextSize::Small)
        .panel()
}

fn evaluation_chart(player: &PlayerReview) -> Node<'_> {
    let Review { moves, length, .. } = &player.review;
    let stretch = length.div_ceil(MOST_POINTS).max(1);
    let worst_of = |first: usize| {
        (first..moves.len().min(first + stretch))
            .rev()
            .max_by_key(|&index| moves[index].judgement.loss)
    };
    let charted: Vec<_> = (0..moves.len()).step_by(stretch).filter_map(worst_of).collect();
    let value = move |index: usize| {
        f64::from(moves[index].judgement.evaluation.0) / f64::from(Evaluation::ROW.0)
    };
    let values = || charted.iter().copied().map(value);
    let high = values().reduce(f64::max).unwrap_or(0.0);
    let low = values()
        .filter(|&value| value > high - EVALUATION_SPAN.1)
        .fold(high - EVALUATION_SPAN.0, f64::min);
    let point = move |index: usize| (index as f64 + 1.0, value(index).clamp(low, high));
    let level = move |value: f64| match value {
        _ if value >= high => msg!("evaluation-high"),
        _ if value <= low => msg!("evaluation-low"),
        _ => Message::EMPTY,
    };
    let chart = Chart {
        x: Axis::new(1.0, (*length).max(1) as f64, |place| number(place as u64)),
        y: Axis::new(low, high, level),
        series: vec![Series {
            points: charted.iter().copied().map(point).collect(),
            ink: Ink::Quiet,
            has_dots: false,
        }],
    };
    let marked = chart.view_with(move |canvas, plot| {
        let strip = |index, width| {
            Area::around(
                (plot.place(point(index)).0, plot.area.centre().1),
                width,
                plot.area.height + BADGE / 2.0,
            )
        };
        if let Some((shown, _)) = player.current() {
            canvas.rounded(strip(shown.index, 2.0), 1.0, canvas.theme.accent_text);
        }
        let pitch = (plot.area.width * stretch as f32 / ((*length).max(2) - 1) as f32)
            .min(plot.area.width / 8.0);
        for index in charted {
            // It reaches on to the next point, whose own strip then lies over it.
            let reach = Area { width: 2.0 * pitch, ..strip(index, pitch) };
            canvas.hotspot(
                reach,
                None,
                Some(Intent::Focus(MenuPosition { row: CHART_ROW, column: index })),
            );
            if moves[index].judgement.credit == Some(Credit::HardToFind) {
                canvas.outline(Area::around(plot.place(point(index)), 9.0, 9.0), 4.5, 2.0, PRAISE);
            }
            let grade = moves[index].grade();
            let (size, radius) = if grade == MoveGrade::Blunder { (11.0, 2.0) } else { (8.0, 4.0) };
            if grade >= MoveGrade::Mistake {
                canvas.rounded(
                    Area::around(plot.place(point(index)), size, size),
                    radius,
                    grade::colour(grade),
                );
            }
        }
    });
    titled(msg!("evaluation"), marked)
}

fn key_moves(player: &PlayerReview, foot: Option<Message>) -> Node<'_> {
    let review = &player.review;
    let line = |(place, stop): (usize, Selection)| {
        let index = if stop == Selection::Habit { HABIT_ROW } else { place };
        let state = RowState { index, is_focused: player.selection() == Some(stop) };
        let (badge, name, aside) = match stop {
            Selection::Move(index) => {
                let played = &review.moves[index];
                (
                    grade::badge(played.grade(), BADGE),
                    coach::move_number(played.number),
                    coach::grade(played.grade()),
                )
            }
            Selection::Habit => (Node::default(), msg!("habit-to-work-on"), Message::EMPTY),
        };
        let parts = row([badge, text(name).bold().grow(), text(aside).ink(state.ink(Ink::Quiet))]);
        let line =
            state.selectable(parts.gap(Gap::Small).align(Align::Centre).padding_x(Gap::Small));
        line.on_hover(None).on_click(state.hover(0)).grow().max_height(TABLE_ROW_HEIGHT)
    };
    let list = match review.summary.key_moves.is_empty() && review.is_whole() && review.length > 0 {
        true => placeholder(msg!("review-no-key-moves")),
        false => column((FIRST_KEY_ROW..).zip(player.stops()).map(line)).grow(),
    };
    let body = column([list, optional(foot.map(text)).size(TextSize::Caption).ink(Ink::Quiet)]);
    titled(msg!("review-key-moves"), body.gap(Gap::Tiny).size(TextSize::Small).grow())
}
