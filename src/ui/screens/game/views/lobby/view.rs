//! The lobby's picture.

use super::chat::chat_lines;
use super::members::{columns, member_row, strength_of};
use super::page::{Dialog, LobbyPage};
use super::rows::LobbyRow;
use crate::controls::Device;
use crate::net::{Destination, LONGEST_CHAT_LINE, MemberId, Role};
use crate::session::{Room, Versus};
use crate::ui::prelude::*;
use crate::ui::widgets::dialog::question;
use crate::ui::widgets::figure::placeholder;
use crate::ui::widgets::list::ScrollingList;
use crate::ui::widgets::page::title_bar_with;
use crate::ui::widgets::table::{TABLE_ROW_HEIGHT, table_header};
use crate::ui::wording::stored;

const MENU_WIDTH: f32 = 360.0;

/// What the next round is waiting for.
fn status(room: &Room) -> Message {
    let state = &room.state;
    match Vec::from_iter(state.unready())[..] {
        _ if state.with_role(Role::Player).count() < 2
            || (!room.has_played()
                && state.options.players.is_some()
                && state.has_room_for(Role::Player)) =>
        {
            msg!("room-needs-players")
        }
        _ if !state.has_rivals() => msg!("room-needs-teams"),
        [] => msg!("room-in-round"),
        [only] if Some(only) == room.me() => msg!("room-waits-for-you"),
        [only] => msg!("room-waits-for", name = stored::player(&only.name)),
        ref several => msg!("room-waits-for-several", count = several.len()),
    }
}

fn invitation<'a>(first: &Destination, others: &[Destination]) -> Node<'a> {
    // Not enough to get in by, if the screen is being shared.
    const LETTERS_SHOWN: usize = 16;
    let large = |words: String, size| text(verbatim(words)).size(size).bold().ink(Ink::Accent);
    let parts = match first {
        Destination::Direct(address, code) => {
            let others = others.iter().filter_map(Destination::address).take(2);
            let other = |other| note(msg!("lobby-other-address", address = other));
            vec![
                label(msg!("address")),
                large(address.to_string(), TextSize::Heading),
                column(others.map(ToString::to_string).map(other)),
                label(msg!("code")),
                large(code.to_string(), TextSize::Display),
                note(msg!("lobby-give")),
            ]
        }
        Destination::Internet(invitation) => vec![
            label(msg!("invitation")),
            large(format!("{:.LETTERS_SHOWN$}…", invitation.to_string()), TextSize::Large),
            note(msg!("invitation-give")),
        ],
    };
    column(parts).gap(Gap::Tiny).text_align(Align::Centre)
}

fn members<'a>(lobby: &'a LobbyPage, versus: &'a Versus, room: &'a Room) -> Node<'a> {
    let rows = Vec::from_iter(
        lobby
            .menu
            .entries()
            .filter(|(row, _)| matches!(row, LobbyRow::Member(_) | LobbyRow::AddBot)),
    );
    let list = ScrollingList {
        count: rows.len(),
        focus: rows.iter().position(|row| row.1.is_focused).unwrap_or(0),
        row_height: TABLE_ROW_HEIGHT,
    };
    let list = list.view_under(table_header(columns(versus)), move |place| match rows[place] {
        (LobbyRow::Member(id), state) => {
            optional(room.state.member(id).map(|member| member_row(member, versus, room, state)))
        }
        (row, state) => optional(row.menu_row(versus, room).map(|row| row.view(state))),
    });
    column([list]).padding(Gap::Small).panel().holds_notices()
}

fn keys<'a>(focused: LobbyRow, versus: &Versus, room: &Room) -> Vec<KeyHint<'a>> {
    let own = match focused {
        LobbyRow::Member(id) if room.is_host() => {
            let is_bot = room.state.member(id).and_then(strength_of).is_some();
            vec![
                hint(LEFT_RIGHT, if is_bot { msg!("strength") } else { msg!("handicap-short") }),
                hint(Nav::Toggle, msg!("room-swap-team")).when(room.state.options.has_teams),
                hint(Nav::Remove, msg!("room-remove")).when(id != MemberId::HOST),
            ]
        }
        LobbyRow::Member(_) => Vec::new(),
        LobbyRow::Role => vec![hint(LEFT_RIGHT, msg!("change"))],
        LobbyRow::Rules | LobbyRow::Rounds | LobbyRow::Teams => {
            vec![hint(LEFT_RIGHT, msg!("change")).when(room.is_host())]
        }
        _ => vec![hint(Nav::Confirm, msg!("select"))],
    };
    let usual = [
        hint(UP_DOWN, msg!("choose")),
        hint(Nav::NextPage, msg!("room-chat")).when(versus.is_online()),
        hint(Nav::Back, msg!("leave")),
    ];
    own.into_iter().chain(usual).collect()
}

pub fn lobby_view<'a>(lobby: &'a LobbyPage, versus: &'a Versus, room: &'a Room) -> Node<'a> {
    let title = if versus.is_online() { msg!("room") } else { msg!("versus-bots") };
    if room.closed.is_some() || room.me().is_none() {
        let words = room.closed.as_ref().map_or(msg!("lobby-connecting"), ToMessage::to_message);
        return page(
            title_bar(title),
            column([placeholder(words)]).panel(),
            [hint(Nav::Back, msg!("back"))],
        );
    }
    let rows = |wanted: fn(&LobbyRow) -> bool| {
        let entries = lobby.menu.entries().filter(|entry| wanted(&entry.0));
        column(entries.filter_map(|(row, state)| Some(row.menu_row(versus, room)?.view(state))))
            .rigid()
    };
    let about = match lobby.destinations.split_first() {
        _ if versus.is_unreachable() => {
            column([paragraph(msg!("relay-lost")).ink(Ink::Accent)]).text_align(Align::Centre)
        }
        Some((first, others)) => invitation(first, others),
        None => column([note(msg!("bots-help-2")), note(msg!("bots-help-3"))]).gap(Gap::Medium),
    };
    let options =
        rows(|row| !matches!(row, LobbyRow::Chat | LobbyRow::AddBot)).padding(Gap::Small).panel();
    let left = column([options, about.justify(Align::Centre).panel().grow()]).gap(Gap::Medium);
    let said = column([chat_lines(&room.state)]).padding_x(Gap::Large).grow();
    let chat = column([said, rows(|row| *row == LobbyRow::Chat)])
        .gap(Gap::Tiny)
        .padding(Gap::Small)
        .panel();
    let right =
        column([members(lobby, versus, room).grow_by(2.0), chat.grow().when(versus.is_online())])
            .gap(Gap::Medium);
    let header =
        title_bar_with(title, text(status(room)).bold().ink(Ink::Accent).padding_x(Gap::Large));
    page(
        header,
        row([left.width(MENU_WIDTH).rigid(), right.grow()]).gap(Gap::Medium),
        keys(lobby.menu.focused(), versus, room),
    )
}

pub fn lobby_dialog<'a>(lobby: &'a LobbyPage, room: &Room, device: Device) -> Node<'a> {
    let ask = |title, detail, answer| {
        question(title, detail, [hint(Nav::Confirm, answer), hint(Nav::Back, msg!("cancel"))])
    };
    match &lobby.dialog {
        None => Node::default(),
        Some(Dialog::Chatting(field)) => field.dialog_for(
            msg!("room-send"),
            msg!("room-chat"),
            msg!("room-chat-help", limit = LONGEST_CHAT_LINE),
            device,
        ),
        Some(Dialog::Removing(id)) => {
            let name = room.state.member(*id).map(|member| stored::player(&member.name));
            ask(msg!("room-remove-question"), name.unwrap_or_default(), msg!("room-remove"))
        }
        Some(Dialog::Leaving) => {
            let detail =
                if room.is_host() { msg!("room-leave-host") } else { msg!("room-leave-guest") };
            ask(msg!("room-leave-question"), detail, msg!("leave"))
        }
    }
}
