//! How a match went, with both sides' numbers.

use crate::controls::{Side, Sides};
use crate::gfx::Area;
use crate::session::{ClearKind, ForfeitReason, Match, Outcome, Totals};
use crate::ui::canvas::{Canvas, Style};
use crate::ui::widgets::panel;
use crate::ui::wording;

const VERDICT: Area = Area::new(70.0, 18.0, 820.0, 170.0);
const NUMBERS: Area = Area::new(70.0, 200.0, 820.0, 448.0);
const NAME_WIDTH: f32 = 190.0;

/// A name, how many decimals it shows, and its value.
type Number = (&'static str, usize, fn(&Totals) -> f64);

fn clears(totals: &Totals, is_counted: fn(ClearKind) -> bool) -> f64 {
    <ClearKind as strum::VariantArray>::VARIANTS
        .iter()
        .filter(|&&kind| is_counted(kind))
        .map(|&kind| f64::from(totals.counters.clears[kind as usize]))
        .sum()
}

const ROWS: [Number; 10] = [
    ("Attack", 0, |totals| totals.counters.attack.into()),
    ("Rows sent across", 0, |totals| totals.sent.into()),
    ("Attack a minute", 1, |totals| totals.rates().attack_a_minute),
    ("Pieces", 0, |totals| totals.pieces.into()),
    ("Pieces a second", 2, |totals| totals.rates().pieces_a_second),
    ("Lines", 0, |totals| totals.lines.into()),
    ("Quads", 0, |totals| clears(totals, |kind| kind == ClearKind::Quad)),
    ("T-spins", 0, |totals| clears(totals, ClearKind::is_spin)),
    ("Empty wells", 0, |totals| clears(totals, |kind| kind == ClearKind::PerfectClear)),
    ("Longest combo", 0, |totals| totals.counters.longest_combo.into()),
];

/// `is_ours` says who is played from this machine.
pub fn draw(canvas: &mut Canvas, contest: &Match, is_ours: Sides<bool>, news: Option<String>) {
    let (theme, wins) = (canvas.theme, contest.wins());
    let headline = match (contest.winner(), contest.outcome()) {
        (_, Some(Outcome::Forfeit(_, ForfeitReason::Unheard))) => "Connection lost".to_owned(),
        (Some(Side::Left), _) if is_ours.0 == [true, false] => "You win!".to_owned(),
        (Some(side), _) => format!("{} wins", contest.names[side]),
        (None, Some(Outcome::Abandoned(_))) => "No result".to_owned(),
        (None, _) => "A draw".to_owned(),
    };
    let cause = match contest.outcome() {
        Some(Outcome::Forfeit(side, ForfeitReason::Unheard)) => {
            format!("{} did not come back in time, and forfeits.", contest.names[*side])
        }
        Some(Outcome::Forfeit(_, how @ (ForfeitReason::Bot(_) | ForfeitReason::Misbehaved(_)))) => {
            how.to_string()
        }
        Some(Outcome::Forfeit(side, how)) => format!("{} {how}.", contest.names[*side]),
        Some(Outcome::Abandoned(error)) => error.to_string(),
        _ => format!(
            "First to {}, in {}",
            contest.first_to,
            wording::time(contest.totals[Side::Left].time)
        ),
    };
    panel::panel(canvas, VERDICT);
    let mut inside = VERDICT.inset(24.0, 14.0);
    let is_cheering = contest.winner().is_some_and(|side| is_ours[side]);
    canvas.text(
        inside.cut_top(62.0),
        &headline,
        Style::new(44.0, if is_cheering { theme.accent } else { theme.text }).bold().centred(),
    );
    let score = format!("{} – {}", wins[Side::Left], wins[Side::Right]);
    canvas.text(inside.cut_top(46.0), &score, Style::new(34.0, theme.text).bold().centred());
    match news {
        Some(news) => canvas.text(inside, &news, Style::new(19.0, theme.accent).bold().centred()),
        None => canvas.text(inside, &cause, Style::new(17.0, theme.quiet()).centred()),
    }

    panel::panel(canvas, NUMBERS);
    let mut inside = NUMBERS.inset(24.0, 12.0);
    let halves = |mut row: Area| {
        let width = (row.width - NAME_WIDTH) / 2.0;
        (row.cut_left(width), row.cut_right(width), row)
    };
    let ((left, right, _), style) =
        (halves(inside.cut_top(48.0)), Style::new(21.0, theme.text).bold());
    canvas.text(left, &contest.names[Side::Left], style.right());
    canvas.text(right, &contest.names[Side::Right], style);
    canvas.rule(inside.cut_top(8.0), theme.line());
    for (name, decimals, value) in ROWS {
        let (values, (mut left, mut right, middle)) =
            (Sides::from_fn(|side| value(&contest.totals[side])), halves(inside.cut_top(36.5)));
        canvas.text(middle, name, Style::new(16.0, theme.quiet()).centred());
        for (side, text) in Side::BOTH.into_iter().zip([left.cut_right(66.0), right.cut_left(66.0)])
        {
            let (own, leads) = (values[side], values[side] > values[side.other()]);
            let style = Style::new(18.0, if leads { theme.accent } else { theme.text }).bold();
            canvas.text(
                text,
                &format!("{own:.decimals$}"),
                if side == Side::Left { style.right() } else { style },
            );
            if own > 0.0 {
                let width = (left.width * (own / own.max(values[side.other()])) as f32).max(8.0);
                let bar = if side == Side::Left {
                    { left }.cut_right(width)
                } else {
                    { right }.cut_left(width)
                };
                canvas.rounded(
                    bar.inset(0.0, 11.0),
                    5.0,
                    if leads { theme.accent } else { theme.text.faded(0.25) },
                );
            }
        }
    }
}
