//! The results of a match of more than two: a row for each player.

use crate::session::Match;
use crate::ui::prelude::*;
use crate::ui::widgets::table::{TableColumn, table_header, table_row};
use crate::ui::widgets::team::team_ink;
use crate::ui::wording::stored;

const COLUMNS: [TableColumn; 7] = [
    TableColumn::left(msg!("player"), 5.0),
    TableColumn::right(msg!("rounds-won"), 2.0),
    TableColumn::right(msg!("lines-sent"), 3.0),
    TableColumn::right(msg!("apm"), 2.0),
    TableColumn::right(msg!("pps"), 2.0),
    TableColumn::right(msg!("time"), 2.0),
    TableColumn::right(msg!("room-matches"), 2.0),
];

/// By rounds, and then by how long each lasted. Our own row is outlined.
pub fn standings(game: &Match, is_first_ours: bool) -> Node<'_> {
    let (wins, mut order) = (game.wins(), Vec::from_iter(0..game.names.len()));
    order.sort_by_key(|&seat| std::cmp::Reverse((wins[seat], game.totals[seat].time)));
    let line = |seat: usize| {
        let (totals, rates) = (&game.totals[seat], game.totals[seat].rates());
        let name =
            text(stored::player(&game.names[seat])).bold().ink(team_ink(game.teams.of(seat)));
        let figures = [
            number(wins[seat]),
            number(totals.sent),
            decimal(rates.attack_per_minute, 1),
            decimal(rates.pieces_per_second, 2),
            wording::time(totals.time),
            number(game.matches_won[seat]),
        ];
        let line = table_row(&COLUMNS, [name].into_iter().chain(figures.map(text)));
        if seat == 0 && is_first_ours { line.outline(Ink::Accent, Stroke::Thin) } else { line }
    };
    column([table_header(&COLUMNS)].into_iter().chain(order.into_iter().map(line)))
}
