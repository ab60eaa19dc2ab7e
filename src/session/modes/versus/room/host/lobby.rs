//! What the host grants its guests in the lobby, and what its own player changes there.

use super::{Host, rule_notices};
use crate::bot::Bot;
use crate::net::{Departure, MemberId, MemberKind, Notice, Request};
use crate::session::modes::versus::room::action::RoomAction;
use crate::session::modes::versus::room::seating::RoomContext;

impl Host {
    pub(super) fn grant(
        &mut self,
        id: MemberId,
        request: Request,
        room: &mut RoomContext,
    ) -> Option<()> {
        match request {
            Request::Ready(is_ready) => room.state.member_mut(id)?.is_ready = is_ready,
            Request::Role(role) if room.state.has_room_for(role) => {
                let (team, member) = (room.state.smaller_team(), room.state.member_mut(id)?);
                (member.role, member.is_ready) = (role, false);
                room.state.put_in_team(id, team);
            }
            Request::Role(_) => {}
            Request::Say(text) => room
                .state
                .hear(id, &text)
                .into_iter()
                .for_each(|text| self.tell(Notice::Said(id, text), room)),
            Request::Join(..) | Request::Reports(..) => return None,
        }
        Some(())
    }

    pub fn act(&mut self, action: RoomAction, room: &mut RoomContext) {
        let is_playing = room.seating.round.is_some();
        match action {
            RoomAction::Request(request) => {
                self.grant(MemberId::HOST, request, room);
                return;
            }
            RoomAction::CallRound => {
                return self.call_round_of_bots(room);
            }
            RoomAction::Remove(MemberId::HOST) => return,
            RoomAction::Remove(id) => {
                return match self.peer_of(id) {
                    Some(peer) => self.dismiss(peer, Departure::Removed, room),
                    None => self.remove(id, Departure::Removed, room),
                };
            }
            _ if is_playing => return,
            RoomAction::Rules(rules) => {
                rule_notices(&rules).into_iter().for_each(|notice| self.tell(notice, room));
                room.state.rules = rules;
            }
            RoomAction::Options(options) => {
                self.tell(Notice::Options(options), room);
                room.state.options = options;
                room.state.members.iter_mut().for_each(|member| member.wins = 0);
            }
            RoomAction::AddBot(strength) => self.add_bot(strength, room.state),
            RoomAction::Strength(id, strength) => {
                let name = room.state.free_name(&Bot::BuiltIn(strength).to_string());
                room.state.member_mut(id).into_iter().for_each(|bot| {
                    (bot.kind, bot.name) = (MemberKind::Bot(strength.number()), name.clone())
                });
            }
            RoomAction::Handicap(id, handicap) => room
                .state
                .member_mut(id)
                .into_iter()
                .for_each(|member| member.handicap = handicap.percent()),
            RoomAction::SwapTeam(id) => {
                let Some(member) = room.state.member(id) else { return };
                room.state.put_in_team(id, member.team.other());
            }
        }
        // They were ready for something else.
        room.state
            .members
            .iter_mut()
            .for_each(|member| member.is_ready &= member.kind != MemberKind::Person);
    }
}
