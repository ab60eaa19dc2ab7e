//! The machines that call the host: their coming, their messages and their going.

use super::reports::ReportQueue;
use super::{Caller, FirstRelease, Host, rule_notices, send};
use crate::engine::Seed;
use crate::formats::player_name;
use crate::i18n::msg;
use crate::net::{
    Departure, MemberId, MemberKind, Message, MessageVersion, NetCommand, NetError, NetEvent,
    Notice, PeerId, Request, Role, WireConfig,
};
use crate::session::modes::versus::outcome::ForfeitReason;
use crate::session::modes::versus::room::chat::{ChatLimit, ChatLine};
use crate::session::modes::versus::room::seating::RoomContext;

impl Host {
    fn hello(&self, peer: PeerId, room: &mut RoomContext) {
        let config = Some(WireConfig { first_to: room.state.options.first_to, seed: self.seed });
        let hello = Message::Hello {
            name: room.state.members[0].name.clone(),
            config,
            version: MessageVersion::NEWEST,
        };
        room.commands.push(NetCommand::Send(peer, hello));
    }

    fn admit(
        &mut self,
        peer: PeerId,
        name: &str,
        wanted: Role,
        kind: MemberKind,
        room: &mut RoomContext,
    ) {
        // A person who finds every seat taken can still watch.
        let mut roles =
            [wanted].into_iter().chain((kind == MemberKind::Person).then_some(Role::Spectator));
        let Some(role) = roles.find(|&role| room.state.has_room_for(role)) else {
            return self.dismiss(peer, Departure::NoRoom, room);
        };
        let id = self.add(name, kind, role, room.state);
        self.pass_on(room);
        self.tell_members(room);
        let terms = rule_notices(&room.state.rules)
            .into_iter()
            .chain([Notice::Options(room.state.options)]);
        send(
            peer,
            [Notice::Welcome(id)]
                .into_iter()
                .chain(terms)
                .chain(self.told.iter().cloned().map(Notice::Member)),
            room,
        );
        self.callers.insert(
            peer,
            Caller::Member { id, reports: ReportQueue::default(), chat: ChatLimit::default() },
        );
    }

    pub(super) fn dismiss(&mut self, peer: PeerId, why: Departure, room: &mut RoomContext) {
        if why != Departure::Left {
            send(peer, [Notice::Dismissed(why)], room);
        }
        room.commands.push(NetCommand::Dismiss(peer));
        self.first_release.take_if(|guest| guest.peer == peer);
        if let Some(Caller::Member { id, .. }) = self.callers.remove(&peer) {
            self.remove(id, why, room);
        }
    }

    pub(super) fn remove(&mut self, id: MemberId, why: Departure, room: &mut RoomContext) {
        let was_on = room.match_.outcome().is_none();
        self.tell(Notice::Gone(id, why), room);
        room.depart(id, why);
        if was_on && room.match_.outcome().is_some() {
            self.take_score(room);
        }
    }

    pub fn on_event(&mut self, event: NetEvent, room: &mut RoomContext) {
        match event {
            NetEvent::TurnedAway(cause) => self.turned_away = Some(cause),
            NetEvent::Ended(peer, cause) => {
                if cause == NetError::Away {
                    let RoomContext { seating, state, match_, .. } = room;
                    let outcome =
                        seating.outcome_of_going(ForfeitReason::Away, &cause, state, match_);
                    room.cut_short(outcome);
                    self.take_score(room);
                }
                self.dismiss(
                    peer,
                    if matches!(cause, NetError::Misbehaved(_)) {
                        Departure::Strayed
                    } else {
                        Departure::Lost
                    },
                    room,
                );
            }
            NetEvent::Message(peer, Message::Leave) => self.dismiss(peer, Departure::Left, room),
            NetEvent::Message(peer, message) => {
                if self.on_message(peer, message, room).is_none() {
                    self.dismiss(peer, Departure::Strayed, room);
                }
            }
        }
    }

    /// None if no honest guest would say it.
    fn on_message(&mut self, peer: PeerId, message: Message, room: &mut RoomContext) -> Option<()> {
        if let Some(guest) = self.first_release.as_mut().filter(|guest| guest.peer == peer) {
            guest.heard.push(message);
            return (guest.heard.len() == 1).then_some(());
        }
        match (self.callers.get_mut(&peer), message) {
            (None, Message::Hello { name, version, .. }) => {
                let name = player_name(&name).unwrap_or_else(|| msg!("player-guest").to_string());
                if version > MessageVersion::FIRST {
                    self.callers.insert(peer, Caller::Greeted(name));
                    self.hello(peer, room);
                } else if room.state.members.len() == 1 && self.first_release.is_none() {
                    room.state.chat.add(ChatLine::FirstRelease(name.clone()));
                    self.first_release = Some(FirstRelease { peer, name, heard: Vec::new() });
                } else {
                    self.turn_away_first_release(peer, room);
                }
            }
            (
                Some(Caller::Greeted(name)),
                Message::Request(Request::Join(
                    role,
                    kind @ (MemberKind::Person | MemberKind::Program),
                )),
            ) => {
                let name = std::mem::take(name);
                self.admit(peer, &name, role, kind, room);
            }
            (
                Some(Caller::Member { reports, .. }),
                Message::Request(Request::Reports(number, new)),
            ) => {
                // Those of a round that has been called were still on their way.
                if room.seating.round.as_ref().is_some_and(|round| round.number == number) {
                    reports.add(new);
                }
            }
            (Some(Caller::Member { id, chat, .. }), Message::Request(request)) => {
                let (id, is_allowed) =
                    (*id, !matches!(request, Request::Say(_)) || chat.take(room.now));
                return if is_allowed { self.grant(id, request, room) } else { Some(()) };
            }
            _ => return None,
        }
        Some(())
    }

    /// It can only be told that the match is off.
    pub(super) fn turn_away_first_release(&mut self, peer: PeerId, room: &mut RoomContext) {
        self.hello(peer, room);
        room.commands.extend([NetCommand::Send(peer, Message::Leave), NetCommand::Dismiss(peer)]);
        self.turned_away = Some(NetError::FirstReleaseInRoom);
    }

    /// The guest of the first release, once the host is ready to play them alone.
    pub fn take_first_release(&mut self, room: &mut RoomContext) -> Option<(FirstRelease, Seed)> {
        let is_alone = room.state.members.len() == 1;
        let guest = self.first_release.take_if(|_| !is_alone || room.state.members[0].is_ready)?;
        if !is_alone {
            self.turn_away_first_release(guest.peer, room);
            return None;
        }
        self.hello(guest.peer, room);
        room.commands.push(NetCommand::Shut);
        Some((guest, self.seed))
    }
}
