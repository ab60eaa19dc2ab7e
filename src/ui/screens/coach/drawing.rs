//! A review's picture.

use super::review::{CHART_ROW, ReviewScreen, Shown};
use crate::bot::Evaluation;
use crate::coach::Grade;
use crate::controls::Action;
use crate::engine::{Button, FinesseInput};
use crate::gfx::{Area, DANGER, PRAISE};
use crate::session::{Appraisal, Review};
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::{Intent, Nav, Spot};
use crate::ui::screen::Context;
use crate::ui::widgets::board_view::{self, BoardView};
use crate::ui::widgets::chart::{self, Axis, Series};
use crate::ui::widgets::keys::{self, Hint};
use crate::ui::widgets::{grade, panel};
use crate::ui::wording::{self, coach};

const SUMMARY: Area = Area::new(70.0, 92.0, 318.0, 124.0);
const CHART: Area = Area { y: 226.0, height: 176.0, ..SUMMARY };
const COSTLIEST: Area = Area { y: 412.0, height: 236.0, ..SUMMARY };
const MOVE: Area = Area::new(398.0, 92.0, 492.0, 556.0);
const CELL: f32 = 17.0;
/// A longer game is charted by stretches, each at its worst move.
const MOST_POINTS: usize = 130;
/// The chart shows no less than this, so that an even game looks even, and nothing beyond the
/// other, so that a top-out does not flatten it.
const WORTH_SPAN: (f64, f64) = (8.0, 40.0);

impl ReviewScreen {
    pub(super) fn draw_review(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_header(canvas);
        draw_summary(canvas, &self.review);
        self.draw_chart(canvas);
        self.draw_costliest(canvas);
        panel::panel(canvas, MOVE);
        let Some((shown, appraisal)) = self.current() else {
            let words = if self.review.is_running() {
                "The coach is looking…"
            } else {
                "There is no move to show."
            };
            canvas.text(MOVE, words, Style::new(18.0, canvas.theme.quiet()).centred());
            return keys::footer(canvas, &[(&[Nav::Back], "Back")]);
        };
        draw_move(canvas, shown, appraisal, context);
        keys::footer(
            canvas,
            &[
                (&[Nav::Confirm], "Try again"),
                (&[Nav::Up, Nav::Down], "Costliest"),
                (&[Nav::Left, Nav::Right], "Step"),
                (&[Nav::NextPage], "Next fault"),
                (&[Nav::Toggle], "Keep as a puzzle"),
                (&[Nav::Back], "Back"),
            ],
        );
    }

    fn draw_header(&self, canvas: &mut Canvas) {
        let (theme, mut room) = (canvas.theme, panel::header(canvas, "Review").inset(0.0, 8.0));
        if self.subject.wells.len() > 1 {
            keys::hints(
                canvas,
                room.cut_right(160.0),
                &[Hint::nav(&[Nav::Review], canvas.device, "Other player")],
            );
        }
        canvas.text(
            room.cut_top(25.0),
            &self.reviewed().title,
            Style::new(18.0, theme.text).bold(),
        );
        canvas.text(
            room,
            &format!("Judged for {}", coach::objective(self.review.objective)),
            Style::new(15.0, theme.quiet()),
        );
    }

    fn draw_chart(&self, canvas: &mut Canvas) {
        let (theme, Review { moves, length, .. }) = (canvas.theme, &self.review);
        let inside = panel::titled(canvas, CHART, "The position's worth");
        let stretch = length.div_ceil(MOST_POINTS).max(1);
        let worst_of = |first: usize| {
            (first..moves.len().min(first + stretch))
                .rev()
                .max_by_key(|&index| moves[index].judgement.loss)
        };
        let charted: Vec<_> = (0..moves.len()).step_by(stretch).filter_map(worst_of).collect();
        let worth = |index: usize| {
            f64::from(moves[index].judgement.evaluation.0) / f64::from(Evaluation::ROW.0)
        };
        let high = charted.iter().map(|&index| worth(index)).reduce(f64::max).unwrap_or(0.0);
        let low = charted
            .iter()
            .map(|&index| worth(index))
            .filter(|&worth| worth > high - WORTH_SPAN.1)
            .fold(high - WORTH_SPAN.0, f64::min);
        let point = |index: usize| (index as f64 + 1.0, worth(index).clamp(low, high));

        let level = |worth: f64| {
            if worth >= high {
                "High"
            } else if worth <= low {
                "Low"
            } else {
                ""
            }
            .to_owned()
        };
        let x = Axis {
            low: 1.0,
            high: (*length).max(1) as f64,
            label: &|place| wording::number(place as u64),
        };
        let y = Axis { low, high, label: &level };
        let line = Series {
            points: charted.iter().map(|&index| point(index)).collect(),
            colour: theme.quiet(),
            dots: false,
        };
        let plot =
            chart::draw(canvas, Area { height: inside.height + 8.0, ..inside }, &x, &y, &[line]);

        if let Some(shown) = &self.shown {
            let (x, _) = plot.place(point(shown.index));
            canvas.rounded(
                Area::around((x, plot.area.centre().1), 2.0, plot.area.height + 14.0),
                1.0,
                theme.accent,
            );
        }
        let pitch = plot.area.width * stretch as f32 / (*length).max(2).saturating_sub(1) as f32;
        for &index in &charted {
            let (place, grade) = (plot.place(point(index)), moves[index].judgement.loss.grade());
            let strip = Area::around(
                (place.0, plot.area.centre().1),
                (pitch * 2.0).min(plot.area.width / 8.0),
                inside.height,
            );
            canvas.hotspot(
                Area { x: place.0 - pitch.min(strip.width) / 2.0, ..strip },
                None,
                Some(Intent::Focus(Spot { row: CHART_ROW, column: index })),
            );
            if grade >= Grade::Mistake {
                let size = if grade == Grade::Blunder { 11.0 } else { 8.0 };
                canvas.rounded(
                    Area::around(place, size, size),
                    if grade == Grade::Blunder { 2.0 } else { 4.0 },
                    grade::colour(grade),
                );
            }
        }
    }

    fn draw_costliest(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let mut inside = panel::titled(canvas, COSTLIEST, "Costliest moves").inset(-10.0, -6.0);
        if self.review.costliest.is_empty() && self.review.is_whole() && self.review.length > 0 {
            return canvas.paragraph(
                inside,
                "None: every move was a good one.",
                Style::new(16.0, theme.quiet()).centred(),
            );
        }
        if self.worth_practice().next().is_some() {
            let note = inside.cut_bottom(22.0).inset(10.0, 0.0);
            canvas.text(
                note,
                "Practise them in Puzzles: Your mistakes",
                Style::new(14.0, theme.quiet()),
            );
        }
        for (row, &index) in (CHART_ROW + 1..).zip(&self.review.costliest) {
            let (area, Appraisal { number, judgement, .. }) =
                (inside.cut_top(33.0), &self.review.moves[index]);
            let is_shown = self.shown.as_ref().is_some_and(|shown| shown.index == index);
            if is_shown {
                canvas.rounded(area, 8.0, theme.accent);
            }
            canvas.hotspot(area, None, Some(Intent::Focus(Spot { row, column: 0 })));
            let (mut line, grade) = (area.inset(10.0, 0.0), judgement.loss.grade());
            grade::badge(canvas, line.cut_left(22.0).centre(), 22.0, grade);
            line.cut_left(10.0);
            let (ink, quiet) =
                if is_shown { (theme.panel, theme.panel) } else { (theme.text, theme.quiet()) };
            canvas.text(line.cut_right(88.0), coach::grade(grade), Style::new(15.0, quiet).right());
            canvas.text(line, &coach::move_number(*number), Style::new(17.0, ink).bold());
        }
    }
}

fn draw_summary(canvas: &mut Canvas, review: &Review) {
    let theme = canvas.theme;
    panel::panel(canvas, SUMMARY);
    let mut inside = SUMMARY.inset(22.0, 14.0);
    let mut left = inside.cut_left(132.0);
    let accuracy =
        if review.moves.is_empty() { "–".to_owned() } else { review.accuracy.to_string() };
    panel::figure(canvas, &mut left, "Accuracy", &accuracy, Style::new(36.0, theme.accent).bold());
    let [done, all] =
        [review.moves.len(), review.length].map(|count| wording::number(count as u64));
    let progress = match review.is_whole() {
        true => wording::counted(review.length as u32, "move"),
        false if review.is_running() => format!("{done} of {all}"),
        false => format!("Stopped at {done} of {all}"),
    };
    canvas.text(left, &progress, Style::new(15.0, theme.quiet()));
    if review.is_running() {
        keys::hints(
            canvas,
            inside.cut_bottom(24.0),
            &[Hint::nav(&[Nav::Remove], canvas.device, "Stop")],
        );
        let track = Area::new(SUMMARY.x + 22.0, SUMMARY.bottom() - 11.0, SUMMARY.width - 44.0, 4.0);
        canvas.rounded(track, 2.0, theme.line());
        canvas.rounded(
            Area { width: track.width * review.moves.len() as f32 / review.length as f32, ..track },
            2.0,
            theme.accent,
        );
    }
    let pitch = inside.height / 3.0;
    for grade in [Grade::Blunder, Grade::Mistake, Grade::Inaccuracy] {
        let mut line = inside.cut_top(pitch);
        grade::badge(canvas, line.cut_left(30.0).centre(), 20.0, grade);
        canvas.text(
            line,
            &coach::graded(review.grades[grade as usize], grade),
            Style::new(15.0, theme.text),
        );
    }
}

fn draw_move(canvas: &mut Canvas, shown: &Shown, appraisal: &Appraisal, context: &Context) {
    let (theme, judgement, grade) =
        (canvas.theme, &appraisal.judgement, appraisal.judgement.loss.grade());
    let mut inside = MOVE.inset(22.0, 12.0);
    let mut title = inside.cut_top(34.0);
    grade::badge(canvas, title.cut_left(28.0).centre(), 28.0, grade);
    title.cut_left(10.0);
    canvas.text(title, coach::grade(grade), Style::new(23.0, theme.text).bold());
    canvas.text(
        title,
        &coach::move_number(appraisal.number),
        Style::new(17.0, theme.quiet()).right(),
    );
    canvas.text(inside.cut_top(30.0), &coach::verdict(judgement), Style::new(17.0, theme.text));
    draw_finesse(canvas, inside.cut_bottom(30.0), appraisal, context);
    canvas.text(
        inside.cut_bottom(24.0),
        "The numbers are the moves that would have followed.",
        Style::new(14.0, theme.quiet()),
    );

    inside.cut_bottom(8.0);
    let columns = [inside.cut_left(CELL * 10.0), inside.cut_right(CELL * 10.0)];
    let names = ["Played", if grade == Grade::Best { "The bot's" } else { "Better" }];
    let outlines = [if grade > Grade::Good { DANGER } else { PRAISE }, PRAISE];
    for (((column, name), diagram), outline) in
        columns.into_iter().zip(names).zip(&shown.diagrams).zip(outlines)
    {
        panel::label(canvas, Area { y: column.y + 6.0, height: 24.0, ..column }, name);
        diagram.draw(
            canvas,
            &BoardView::at(canvas, (column.centre().0, column.bottom()), CELL),
            outline,
        );
    }
    inside.cut_top(34.0);
    draw_pieces(canvas, inside, shown);
}

/// What the player could see.
fn draw_pieces(canvas: &mut Canvas, mut column: Area, Shown { game, .. }: &Shown) {
    let (position, style) =
        (game.position(), Style::new(13.0, canvas.theme.quiet()).bold().centred());
    let groups = [
        ("PIECE", Vec::from_iter(game.piece())),
        ("HOLD", Vec::from_iter(position.hold)),
        ("NEXT", position.previews().collect()),
    ];
    for (name, pieces) in groups.into_iter().filter(|group| !group.1.is_empty()) {
        canvas.text(column.cut_top(22.0), name, style);
        for piece in pieces {
            board_view::lone_piece(canvas, piece, column.cut_top(36.0).centre(), 13.0, true);
        }
        column.cut_top(8.0);
    }
    if position.incoming.rows() > 0 {
        let words = format!("{} incoming", position.incoming.rows());
        canvas.text(column.cut_top(22.0), &words, Style::new(14.0, DANGER).bold().centred());
    }
}

fn draw_finesse(
    canvas: &mut Canvas,
    mut line: Area,
    Appraisal { faults, shortest, .. }: &Appraisal,
    context: &Context,
) {
    if *faults == 0 {
        return;
    }
    let (style, bindings, device) =
        (Style::new(15.0, canvas.theme.text), &context.settings().bindings, canvas.device);
    let write = |canvas: &mut Canvas, line: &mut Area, words: &str, style| {
        let width = canvas.width_of(words, style) + 6.0;
        if width < line.width {
            canvas.text(line.cut_left(width), words, style);
        }
    };
    let advice = if shortest.is_empty() { "A drop was enough." } else { "Shorter:" };
    write(canvas, &mut line, &format!("{}. {advice}", coach::faults(*faults)), style);
    for (place, &stroke) in shortest.iter().enumerate() {
        let (button, word) = match stroke {
            FinesseInput::Tap(button) => (button, None),
            FinesseInput::Das(button) => (button, Some("hold")),
            FinesseInput::SoftDrop => (Button::Soft, Some("hold")),
        };
        if place > 0 {
            write(canvas, &mut line, ",", style);
        }
        line.cut_left(4.0);
        word.into_iter().for_each(|word| {
            write(canvas, &mut line, word, Style::new(14.0, canvas.theme.quiet()))
        });
        keys::caps(canvas, &mut line, bindings.of(Action::Play(button), device).take(1));
    }
}
