//! What the host grants its guests in the lobby, and what its own player changes there.

use super::{Host, rule_notices};
use crate::bot::Bot;
use crate::net::{Departure, MemberId, MemberKind, Notice, Request};
use crate::session::modes::versus::room::action::RoomAction;
use crate::session::modes::versus::room::seating::Parts;

impl Host {
    pub(super) fn grant(
        &mut self,
        id: MemberId,
        request: Request,
        parts: &mut Parts,
    ) -> Option<()> {
        match request {
            Request::Ready(is_ready) => parts.state.member_mut(id)?.is_ready = is_ready,
            Request::Role(role) if parts.state.has_room_for(role) => {
                let (team, member) = (parts.state.smaller_team(), parts.state.member_mut(id)?);
                (member.role, member.is_ready) = (role, false);
                parts.state.put_in_team(id, team);
            }
            Request::Role(_) => {}
            Request::Say(text) => parts
                .state
                .hear(id, &text)
                .into_iter()
                .for_each(|text| self.tell(Notice::Said(id, text), parts)),
            Request::Join(..) | Request::Reports(..) => return None,
        }
        Some(())
    }

    pub fn act(&mut self, action: RoomAction, parts: &mut Parts) {
        let is_playing = parts.seating.round.is_some();
        match action {
            RoomAction::Request(request) => {
                self.grant(MemberId::HOST, request, parts);
                return;
            }
            RoomAction::CallRound => {
                return self.call_round_of_bots(parts);
            }
            RoomAction::Remove(MemberId::HOST) => return,
            RoomAction::Remove(id) => {
                return match self.peer_of(id) {
                    Some(peer) => self.dismiss(peer, Departure::Removed, parts),
                    None => self.remove(id, Departure::Removed, parts),
                };
            }
            _ if is_playing => return,
            RoomAction::Rules(rules) => {
                rule_notices(&rules).into_iter().for_each(|notice| self.tell(notice, parts));
                parts.state.rules = rules;
            }
            RoomAction::Options(options) => {
                self.tell(Notice::Options(options), parts);
                parts.state.options = options;
                parts.state.members.iter_mut().for_each(|member| member.wins = 0);
            }
            RoomAction::AddBot(strength) => self.add_bot(strength, parts.state),
            RoomAction::Strength(id, strength) => {
                let name = parts.state.free_name(&Bot::BuiltIn(strength).to_string());
                parts.state.member_mut(id).into_iter().for_each(|bot| {
                    (bot.kind, bot.name) = (MemberKind::Bot(strength.number()), name.clone())
                });
            }
            RoomAction::Handicap(id, handicap) => parts
                .state
                .member_mut(id)
                .into_iter()
                .for_each(|member| member.handicap = handicap.percent()),
            RoomAction::SwapTeam(id) => {
                let Some(member) = parts.state.member(id) else { return };
                parts.state.put_in_team(id, member.team.other());
            }
        }
        // They were ready for something else.
        parts
            .state
            .members
            .iter_mut()
            .for_each(|member| member.is_ready &= member.kind != MemberKind::Person);
    }
}
