//! A member's row in the lobby.

use crate::bot::Strength;
use crate::engine::Handicap;
use crate::net::{LinkState, Member, MemberId, MemberKind, PathKind, Role};
use crate::session::{Room, Versus};
use crate::ui::prelude::*;
use crate::ui::widgets::bot_face::bot_face;
use crate::ui::widgets::table::{TableColumn, table_row};
use crate::ui::widgets::team::{team_ink, team_name};
use crate::ui::widgets::tick::{TICK_SIZE, tick_box};
use crate::ui::wording::stored;

/// Two fit in a row.
const LINK_LINE: f32 = 15.0;

static COLUMNS: [TableColumn; 5] = [
    TableColumn::left(msg!("room-members"), 6.0),
    TableColumn::left(Message::EMPTY, 4.5),
    TableColumn::right(msg!("room-garbage"), 3.0),
    TableColumn::right(msg!("rounds-won"), 3.0),
    TableColumn::right(msg!("room-ping"), 3.0),
];

/// With no network there is no ping.
pub fn columns(versus: &Versus) -> &'static [TableColumn] {
    &COLUMNS[..COLUMNS.len() - usize::from(!versus.is_online())]
}

pub fn strength_of(member: &Member) -> Option<Strength> {
    if let MemberKind::Bot(number) = member.kind { Strength::numbered(number) } else { None }
}

pub fn member_row<'a>(member: &Member, versus: &Versus, room: &Room, state: RowState) -> Node<'a> {
    let (plays, team) =
        (member.role == Role::Player, Some(member.team).filter(|_| room.state.options.has_teams));
    let mark = match strength_of(member) {
        Some(strength) => {
            row([bot_face(strength, TICK_SIZE)]).fill(Ink::Card).corners(Corners::Key)
        }
        None if plays || member.id == MemberId::HOST => {
            // On the panel's colour, or the row's highlight would hide it.
            row([tick_box(member.is_ready)]).fill(Ink::Card).corners(Corners::Round)
        }
        None => space(),
    };
    let name = text(stored::short_player(&member.name));
    let name = if room.me().is_some_and(|me| me.id == member.id) { name.bold() } else { name };
    let quiet = |words| text(words).ink(state.ink(Ink::Quiet));
    let part = if plays {
        let team = team.map(|team| text(team_name(team)).ink(state.ink(team_ink(Some(team)))));
        optional(team.or(strength_of(member).map(|strength| quiet(strength.name()))))
    } else {
        quiet(msg!("room-watching"))
    };
    let handicap = msg!("percent", value = member.handicap);
    let ping = match member.link {
        Some(LinkState { ping_millis, path }) => {
            let path = match path {
                PathKind::Direct => msg!("link-direct"),
                PathKind::Relayed => msg!("link-relayed"),
            };
            let lines = [msg!("room-millis", millis = ping_millis), path];
            column(lines.map(|words| quiet(words).size(TextSize::Caption).height(LINK_LINE)))
                .align_self(Align::Centre)
        }
        None => quiet(msg!("player-host")).when(member.id == MemberId::HOST),
    };
    let cells = [
        row([mark.width(TICK_SIZE).rigid(), name.grow()]).gap(Gap::Small).align(Align::Centre),
        part,
        if member.handicap == Handicap::NONE.percent() {
            quiet(handicap)
        } else {
            text(handicap).bold()
        }
        .when(plays),
        text(number(member.wins)).bold().when(plays),
        ping,
    ];
    state.selectable(table_row(columns(versus), cells).size(TextSize::Small)).on_click(None)
}
