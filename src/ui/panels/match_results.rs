//! How a match went, with each player's numbers.

use strum::VariantArray;

use super::match_panels::score;
use crate::session::{ClearKind, ForfeitReason, Outcome, Session, Totals, Versus};
use crate::ui::prelude::*;
use crate::ui::session_input;
use crate::ui::widgets::progress::bar;

/// A name, how many decimals it shows, and its value.
type Statistic = (&'static str, usize, fn(&Totals) -> f64);

fn clears(totals: &Totals, is_counted: fn(ClearKind) -> bool) -> f64 {
    let kinds = ClearKind::VARIANTS.iter().filter(|&&kind| is_counted(kind));
    kinds.map(|&kind| f64::from(totals.counters.clears[kind as usize])).sum()
}

const STATISTICS: [Statistic; 10] = [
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

/// `news` takes the place of the line on how it ended.
pub fn match_results(session: &Session<Versus>, news: Option<String>) -> Node<'_> {
    let game = &session.mode.game;
    let is_ours = session.winner().is_some_and(|id| session.seats()[id].has_keys());
    let headline = match (session.winner(), game.outcome()) {
        (_, Some(Outcome::Forfeit(_, ForfeitReason::Unheard))) => "Connection lost".to_owned(),
        _ if is_ours && !session_input::is_shared(session) => "You win!".to_owned(),
        (Some(id), _) => format!("{} wins", game.names[id.0]),
        (None, Some(Outcome::Abandoned(_))) => "No result".to_owned(),
        (None, _) => "A draw".to_owned(),
    };
    let cause = match game.outcome() {
        Some(Outcome::Forfeit(id, reason)) => wording::forfeit(&game.names[id.0], reason),
        Some(Outcome::Abandoned(error)) => error.to_string(),
        _ => format!("First to {}, in {}", game.first_to, wording::time(game.totals[0].time)),
    };
    let verdict = column([
        text(headline).size(TextSize::Display).bold().ink(if is_ours {
            Ink::Accent
        } else {
            Ink::Text
        }),
        heading(score(&game.wins())),
        news.map_or_else(
            || paragraph(cause).ink(Ink::Quiet),
            |news| text(news).bold().ink(Ink::Accent),
        ),
    ]);
    let names = game
        .names
        .iter()
        .map(|name| move |side| text(name).size(TextSize::Large).bold().text_align(side));
    let rows = STATISTICS.map(|statistic| comparison(statistic, &game.totals).grow());
    let numbers = column([about_middle("", names), rule()].into_iter().chain(rows)).gap(Gap::Small);
    column([
        verdict.gap(Gap::Tiny).text_align(Align::Centre).panel().rigid(),
        numbers.panel().grow(),
    ])
    .gap(Gap::Medium)
}

/// A name in the middle, and a cell for each player, which is told where its side meets the name.
fn about_middle<'a>(
    name: &'a str,
    cells: impl ExactSizeIterator<Item = impl FnOnce(Align) -> Node<'a>>,
) -> Node<'a> {
    const NAME_WIDTH: f32 = 190.0;
    let middle = cells.len() / 2;
    let mut cells: Vec<_> = cells
        .enumerate()
        .map(|(seat, cell)| cell(if seat < middle { Align::End } else { Align::Start }).grow())
        .collect();
    cells.insert(
        middle,
        text(name)
            .size(TextSize::Small)
            .ink(Ink::Quiet)
            .text_align(Align::Centre)
            .width(NAME_WIDTH),
    );
    row(cells).align(Align::Centre)
}

fn comparison<'a>((name, decimals, value): Statistic, totals: &[Totals]) -> Node<'a> {
    const VALUE_WIDTH: f32 = 66.0;
    let values: Vec<_> = totals.iter().map(value).collect();
    let most = values.iter().copied().fold(0.0, f64::max);
    let cell = |&own: &f64| {
        let leads = values.iter().filter(|&&other| other >= own).count() == 1;
        move |side| {
            let figure =
                text(format!("{own:.decimals$}")).bold().text_align(side).width(VALUE_WIDTH);
            let bar = bar((own / most) as f32, side, if leads { Ink::Accent } else { Ink::Edge });
            let (figure, bar) = (
                figure.ink(if leads { Ink::Accent } else { Ink::Text }),
                bar.height(Gap::Medium.units()).grow(),
            );
            row(if side == Align::End { [bar, figure] } else { [figure, bar] }).align(Align::Centre)
        }
    };
    about_middle(name, values.iter().map(cell))
}
