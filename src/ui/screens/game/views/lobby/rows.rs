//! The lobby's rows, and what changing each of them asks of the room.

use super::members::strength_of;
use crate::bot::Strength;
use crate::engine::Handicap;
use crate::formats::MOST_ROUNDS_TO_WIN;
use crate::net::{MemberId, Request, Role, RoomOptions};
use crate::session::{Room, RoomAction, Versus};
use crate::ui::prelude::*;
use crate::ui::widgets::match_choices::{match_rules, stepped_handicap};

#[derive(Clone, Copy, PartialEq)]
pub enum LobbyRow {
    Ready,
    Invite,
    Role,
    Rules,
    Rounds,
    Teams,
    Chat,
    Member(MemberId),
    AddBot,
}

impl LobbyRow {
    /// Those that this machine has.
    pub fn all(versus: &Versus, room: &Room) -> Vec<Self> {
        let (is_online, is_host) = (versus.is_online(), room.is_host());
        let own = [
            Self::Ready,
            Self::Invite,
            Self::Role,
            Self::Rules,
            Self::Rounds,
            Self::Teams,
            Self::Chat,
        ];
        let own = own.into_iter().filter(|row| match row {
            Self::Invite => is_online && is_host,
            Self::Chat => is_online,
            _ => true,
        });
        let members =
            [Role::Player, Role::Spectator].into_iter().flat_map(|role| room.state.with_role(role));
        let members = members.map(|member| Self::Member(member.id));
        own.chain(members)
            .chain((is_host && room.state.has_room_for(Role::Player)).then_some(Self::AddBot))
            .collect()
    }

    /// `step` is −1 for left, and 1 for right or Enter.
    pub fn change(self, step: isize, room: &Room, context: &Context) -> Option<RoomAction> {
        let (me, options) = (room.me()?, room.state.options);
        Some(match self {
            Self::Role => RoomAction::Request(Request::Role(cycled(
                &[Role::Player, Role::Spectator],
                me.role,
                step,
            ))),
            Self::Rules => {
                let playable = match_rules(context);
                let chosen = cycled(
                    &Vec::from_iter(playable.iter().map(|rules| rules.id())),
                    room.state.rules.id(),
                    step,
                );
                RoomAction::Rules(playable.into_iter().find(|rules| rules.id() == chosen)?)
            }
            Self::Rounds => {
                let first_to =
                    cycled(&Vec::from_iter(1..=MOST_ROUNDS_TO_WIN), options.first_to, step);
                RoomAction::Options(RoomOptions { first_to, ..options })
            }
            Self::Teams => {
                RoomAction::Options(RoomOptions { has_teams: !options.has_teams, ..options })
            }
            Self::Member(id) => {
                match room.state.member(id).map(|member| (strength_of(member), member.handicap))? {
                    (Some(strength), _) => {
                        RoomAction::Strength(id, cycled(&Strength::ALL, strength, step))
                    }
                    (None, percent) => RoomAction::Handicap(
                        id,
                        stepped_handicap(Handicap::receiving(percent), step),
                    ),
                }
            }
            Self::Ready | Self::Invite | Self::Chat | Self::AddBot => return None,
        })
    }

    /// None for a member's, which is a row of a table.
    pub fn menu_row(self, versus: &Versus, room: &Room) -> Option<MenuRow> {
        let (me, options) = (room.me()?, room.state.options);
        let option = if room.is_host() { MenuRow::Choice } else { MenuRow::Fixed };
        Some(match self {
            Self::Ready if me.is_ready => MenuRow::Button(msg!("room-not-ready")),
            Self::Ready => {
                MenuRow::Button(if versus.is_online() { msg!("room-ready") } else { msg!("play") })
            }
            Self::Invite => MenuRow::Button(msg!("lobby-copy")),
            Self::Role => MenuRow::Choice(
                msg!("player-you"),
                if me.role == Role::Player { msg!("room-playing") } else { msg!("room-watching") },
            ),
            Self::Rules => option(msg!("rules"), room.state.rules.id().to_message()),
            Self::Rounds => option(msg!("rounds-to-win"), number(options.first_to)),
            Self::Teams => option(
                msg!("room-teams"),
                if options.has_teams { msg!("room-two-teams") } else { msg!("room-no-teams") },
            ),
            Self::Chat => MenuRow::Button(msg!("room-say")),
            Self::AddBot => MenuRow::Button(msg!("room-add-bot")),
            Self::Member(_) => return None,
        })
    }
}
