//! How a match went, with each player's numbers.

use std::time::Instant;

use strum::VariantArray;

use super::headline::{following, ground};
use super::match_panels::score;
use super::standings::standings;
use crate::engine::{Handicap, Kind, RuleSet};
use crate::formats::Figures;
use crate::session::{
    ClearKind, ForfeitReason, Match, Outcome, SeatId, SeatTotals, Session, Versus,
};
use crate::ui::prelude::*;
use crate::ui::session_input;
use crate::ui::widgets::progress::bar;
use crate::ui::widgets::team::team_name;
use crate::ui::wording::stored;

/// A name, how many decimals it shows, and its value.
type Statistic = (Message, u8, fn(&SeatTotals) -> f64);

fn clears(totals: &SeatTotals, is_counted: fn(ClearKind) -> bool) -> f64 {
    let kinds = ClearKind::VARIANTS.iter().filter(|&&kind| is_counted(kind));
    kinds.map(|&kind| f64::from(totals.counters.clears[kind as usize])).sum()
}

/// Those that wait for the Figures setting.
const RATES: [Statistic; 3] = [
    (msg!("apm-in-full"), 1, |totals| totals.rates().attack_per_minute),
    (msg!("app-in-full"), 2, |totals| totals.rates().attack_per_piece),
    (msg!("pps-in-full"), 2, |totals| totals.rates().pieces_per_second),
];

const ATTACK: [Statistic; 3] = [
    (msg!("attack"), 0, |totals| totals.counters.attack.into()),
    (msg!("lines-sent"), 0, |totals| totals.sent.into()),
    (msg!("vs-score"), 1, |totals| totals.rates().vs_score),
];

fn counts(rules: &RuleSet) -> [Statistic; 7] {
    let spins = if rules.spins.can_spin(Kind::S) { msg!("match-all-spins") } else { msg!("spins") };
    [
        (msg!("piece-count"), 0, |totals| totals.pieces.into()),
        (msg!("line-count"), 0, |totals| totals.lines.into()),
        (msg!("quads"), 0, |totals| clears(totals, |kind| kind == ClearKind::Quad)),
        (spins, 0, |totals| clears(totals, ClearKind::is_spin)),
        (msg!("perfect-clears"), 0, |totals| {
            clears(totals, |kind| kind == ClearKind::PerfectClear)
        }),
        (msg!("longest-combo"), 0, |totals| totals.counters.longest_combo.into()),
        (msg!("longest-back-to-back"), 0, |totals| {
            totals.counters.longest_chain.saturating_sub(1).into()
        }),
    ]
}

/// Absent if there are none.
fn handicaps<'a>(session: &Session<Versus>) -> Node<'a> {
    let seats = [SeatId::FIRST, SeatId::SECOND];
    let [ours, theirs] = seats.map(|id| session.seats()[id].game().position().handicap.percent());
    let [us, them] = seats.map(|id| stored::player(&session.mode.match_.names[id.0]));
    let line = text(msg!("match-handicaps", us, ours, them, theirs));
    line.size(TextSize::Small).ink(Ink::Quiet).when([ours, theirs] != [Handicap::NONE.percent(); 2])
}

/// `news` takes the place of the line on how it ended.
pub fn match_results(
    session: &Session<Versus>,
    news: Option<Message>,
    figures: Figures,
    shown: Instant,
) -> Node<'_> {
    let match_ = &session.mode.match_;
    let is_ours = session.winner().is_some_and(|id| session.seats()[id].has_keys());
    let headline = match (session.winner(), match_.outcome()) {
        (_, Some(Outcome::Forfeit(_, ForfeitReason::TimedOut))) => msg!("match-connection-lost"),
        _ if is_ours && !session_input::is_shared(session) => msg!("match-you-win"),
        (Some(id), _) => {
            let name = match_
                .teams
                .of(id.0)
                .map_or_else(|| stored::player(&match_.names[id.0]), team_name);
            msg!("match-winner", name)
        }
        (None, Some(Outcome::Abandoned(_))) => msg!("match-no-result"),
        (None, _) => msg!("match-drawn"),
    };
    let cause = match match_.outcome() {
        Some(Outcome::Forfeit(id, reason)) => {
            wording::forfeit(stored::player(&match_.names[id.0]), reason)
        }
        Some(Outcome::Abandoned(error)) => error.to_message(),
        _ => msg!(
            "match-length",
            rules = match_.config.rules.id(),
            count = match_.config.first_to,
            time = wording::time(match_.time)
        ),
    };
    let verdict = column([
        text(headline).size(TextSize::Giant).bold().ink(if is_ours {
            Ink::Accent
        } else {
            Ink::Text
        }),
        heading(score(&match_.wins())).when(match_.names.len() == 2),
        news.map_or_else(
            || paragraph(cause).ink(Ink::Quiet),
            |news| text(news).bold().ink(Ink::Accent),
        ),
        handicaps(session).when(match_.names.len() == 2),
    ]);
    let numbers = if match_.names.len() == 2 {
        side_by_side(match_, figures)
    } else {
        standings(match_, session.seats().first().has_keys())
    };
    column([
        stack([
            ground(),
            verdict.text_align(Align::Centre).justify(Align::Centre).padding_x(Gap::Huge),
        ]),
        following(numbers.panel(), shown, 0).grow(),
    ])
    .gap(Gap::Medium)
}

fn side_by_side(match_: &Match, figures: Figures) -> Node<'_> {
    let names = match_.names.iter().map(|name| {
        move |side| text(stored::player(name)).size(TextSize::Large).bold().text_align(side)
    });
    let has_rates = figures >= Figures::Speed;
    let rows = ATTACK
        .into_iter()
        .chain(RATES.into_iter().filter(|_| has_rates))
        .chain(counts(&match_.config.rules));
    let has_any =
        |statistic: &Statistic| match_.totals.iter().any(|totals| statistic.2(totals) > 0.0);
    let rows = rows
        .filter(has_any)
        .map(|statistic| comparison(statistic, &match_.totals).grow().max_height(ROW_HEIGHT));
    let help = note(msg!("match-numbers-help")).size(TextSize::Caption).text_align(Align::Centre);
    let matches = text(msg!("matches-score", score = score(&match_.matches_won))).ink(Ink::Accent);
    // After one match it would seem to contradict the rounds.
    let matches = if match_.matches_won.iter().sum::<u32>() > 1 { matches.bold() } else { space() };
    column(
        [about_middle(matches, names), rule()]
            .into_iter()
            .chain(rows)
            .chain([column([help]).rigid()]),
    )
    .justify(Align::Centre)
    .gap(Gap::Tiny)
}

/// A name in the middle, and a cell for each player, which is told where its side meets the name.
fn about_middle<'a>(
    name: Node<'a>,
    cells: impl ExactSizeIterator<Item = impl FnOnce(Align) -> Node<'a>>,
) -> Node<'a> {
    const NAME_WIDTH: f32 = 290.0;
    let middle = cells.len() / 2;
    let mut cells: Vec<_> = cells
        .enumerate()
        .map(|(seat, cell)| cell(if seat < middle { Align::End } else { Align::Start }).grow())
        .collect();
    cells.insert(
        middle,
        name.size(TextSize::Small)
            .text_align(Align::Centre)
            .padding_x(Gap::Small)
            .width(NAME_WIDTH),
    );
    row(cells).align(Align::Centre)
}

fn comparison<'a>((name, decimals, value): Statistic, totals: &[SeatTotals]) -> Node<'a> {
    const VALUE_WIDTH: f32 = 66.0;
    let values: Vec<_> = totals.iter().map(value).collect();
    let most = values.iter().copied().fold(0.0, f64::max);
    let cell = |&own: &f64| {
        let leads = values.iter().filter(|&&other| other >= own).count() == 1;
        move |side| {
            let figure = text(decimal(own, decimals)).bold().text_align(side).width(VALUE_WIDTH);
            let bar = bar((own / most) as f32, side, if leads { Ink::Accent } else { Ink::Edge });
            let (figure, bar) = (
                figure.ink(if leads { Ink::Accent } else { Ink::Text }),
                bar.height(Gap::Medium.units()).grow(),
            );
            row(if side == Align::End { [bar, figure] } else { [figure, bar] }).align(Align::Centre)
        }
    };
    about_middle(text(name).ink(Ink::Quiet), values.iter().map(cell))
}
