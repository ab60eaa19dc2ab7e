//! The host's side of a room: who is in it, and what they are told.

mod callers;
mod lobby;
mod reports;
mod rounds;

use std::collections::BTreeMap;

use self::reports::ReportQueue;
pub use self::rounds::is_left_to_bots;
use super::chat::{ChatLimit, ChatLine};
use super::player::RoomPlan;
use super::seating::RoomContext;
use super::state::RoomState;
use crate::bot::{Bot, Strength};
use crate::engine::{Handicap, Micros, RuleSet, Seed};
use crate::formats::rule_file_of;
use crate::net::{
    Health, LinkState, Member, MemberId, MemberKind, Message, NetCommand, NetError, Notice, PeerId,
    REPORTS_A_MESSAGE, Report, Role, RoomOptions, WireRules,
};
use crate::session::modes::versus::rounds::MatchState;

/// Changes to members are told so often at most, so that no guest can flood the others with them.
const TELL_MEMBERS_EVERY: Micros = Micros::from_millis(50);
const READ_PINGS_EVERY: Micros = Micros::from_seconds(1);

/// A guest's machine.
enum Caller {
    /// It has said hello, by this name.
    Greeted(String),
    Member {
        id: MemberId,
        reports: ReportQueue,
        chat: ChatLimit,
    },
}

/// A guest who runs the first release, with all that it has said since its hello.
pub struct FirstRelease {
    pub peer: PeerId,
    pub name: String,
    pub heard: Vec<Message>,
}

pub struct Host {
    callers: BTreeMap<PeerId, Caller>,
    first_release: Option<FirstRelease>,
    seed: Seed,
    guest_handicap: Handicap,
    members_made: u32,
    rounds_begun: u32,
    /// The members as the guests know them, and when they may next be told.
    told: Vec<Member>,
    tell_at: Micros,
    read_pings_at: Micros,
    checked: Vec<(u8, Report)>,
    pass_on_at: Micros,
    /// What the last caller who was turned away was told.
    pub turned_away: Option<NetError>,
}

fn rule_notices(rules: &RuleSet) -> Vec<Notice> {
    let text = rule_file_of(rules);
    let last = Notice::Rules(text.is_none().then(|| WireRules::of(rules)));
    Notice::rule_file(&text.unwrap_or_default()).chain([last]).collect()
}

fn send(peer: PeerId, notices: impl IntoIterator<Item = Notice>, room: &mut RoomContext) {
    room.commands
        .extend(notices.into_iter().map(|notice| NetCommand::Send(peer, Message::Notice(notice))));
}

impl Host {
    pub fn open(plan: RoomPlan, name: &str, kind: MemberKind, role: Role) -> (Self, RoomState) {
        let RoomPlan { config, players, has_teams, bots } = plan;
        let mut state = RoomState::new(
            config.rules.clone(),
            RoomOptions { first_to: config.first_to, has_teams, players },
        );
        let (callers, first_release, members_made, rounds_begun, told, checked, turned_away) =
            Default::default();
        let [tell_at, read_pings_at, pass_on_at] = [Micros::ZERO; 3];
        let (seed, guest_handicap) = (config.seed, config.handicap(1));
        let mut host = Self {
            callers,
            first_release,
            seed,
            guest_handicap,
            members_made,
            rounds_begun,
            told,
            tell_at,
            read_pings_at,
            checked,
            pass_on_at,
            turned_away,
        };
        host.add(name, kind, role, &mut state);
        state.members[0].handicap = config.handicap(0).percent();
        bots.into_iter().for_each(|strength| host.add_bot(strength, &mut state));
        state.chat = Default::default();
        (host, state)
    }

    fn add(&mut self, name: &str, kind: MemberKind, role: Role, state: &mut RoomState) -> MemberId {
        let (id, name) = (MemberId(self.members_made), state.free_name(name));
        self.members_made += 1;
        state.chat.add(ChatLine::Came(name.clone()));
        let (team, handicap, is_ready) =
            (state.smaller_team(), self.guest_handicap.percent(), kind != MemberKind::Person);
        state.members.push(Member {
            id,
            name,
            kind,
            role,
            team,
            handicap,
            is_ready,
            wins: 0,
            matches: 0,
            link: None,
        });
        state.put_in_team(id, team);
        id
    }

    fn add_bot(&mut self, strength: Strength, state: &mut RoomState) {
        if state.has_room_for(Role::Player) {
            self.add(
                &Bot::BuiltIn(strength).to_string(),
                MemberKind::Bot(strength.number()),
                Role::Player,
                state,
            );
        }
    }

    fn guests(&self) -> impl Iterator<Item = (PeerId, MemberId)> {
        self.callers.iter().filter_map(|(&peer, caller)| {
            if let &Caller::Member { id, .. } = caller { Some((peer, id)) } else { None }
        })
    }

    pub fn peer_of(&self, member: MemberId) -> Option<PeerId> {
        self.guests().find(|guest| guest.1 == member).map(|guest| guest.0)
    }

    /// Each guest gets all but its own.
    fn pass_on(&mut self, room: &mut RoomContext) {
        for (peer, member) in self.guests() {
            let own = room.seating.lineup.iter().position(|&seated| seated == member);
            let others = Vec::from_iter(
                self.checked.iter().copied().filter(|report| Some(report.0.into()) != own),
            );
            send(
                peer,
                others.chunks(REPORTS_A_MESSAGE).map(|reports| Notice::Reports(reports.to_vec())),
                room,
            );
        }
        self.checked.clear();
    }

    fn tell_members(&mut self, room: &mut RoomContext) {
        let changed = Vec::from_iter(
            room.state.members.iter().filter(|member| !self.told.contains(member)).cloned(),
        );
        self.guests()
            .for_each(|(peer, _)| send(peer, changed.iter().cloned().map(Notice::Member), room));
        (self.told, self.tell_at) = (room.state.members.clone(), room.now + TELL_MEMBERS_EVERY);
    }

    /// After all that came before it.
    fn tell(&mut self, notice: Notice, room: &mut RoomContext) {
        self.pass_on(room);
        self.tell_members(room);
        self.guests().for_each(|(peer, _)| send(peer, [notice.clone()], room));
    }

    pub fn advance(&mut self, room: &mut RoomContext, health: impl Fn(PeerId) -> Health) {
        if self.start_time(room.state, &room.match_.state).is_some_and(|due| due <= room.now) {
            self.start(room);
        }
        self.play(room);
        if room.now >= self.read_pings_at {
            self.read_pings_at = room.now + READ_PINGS_EVERY;
            for (peer, id) in self.guests() {
                let Health { ping, path, .. } = health(peer);
                let link =
                    ping.map(|ping| LinkState { ping_millis: ping.0.div_ceil(1000) as u32, path });
                room.state.member_mut(id).into_iter().for_each(|member| member.link = link);
            }
        }
        if room.now >= self.tell_at && self.told != room.state.members {
            self.tell_members(room);
        }
    }

    /// `began` is that of the round, if one is on.
    pub fn deadline(
        &self,
        state: &RoomState,
        game_state: &MatchState,
        began: Option<Micros>,
    ) -> Option<Micros> {
        let waiting = self.callers.values().filter_map(|caller| match caller {
            Caller::Member { reports, .. } => Some(began? + reports.deadline()?),
            Caller::Greeted(_) => None,
        });
        let own = [
            self.start_time(state, game_state),
            (self.told != state.members).then_some(self.tell_at),
            (!self.checked.is_empty()).then_some(self.pass_on_at),
            (!self.callers.is_empty()).then_some(self.read_pings_at),
        ];
        own.into_iter().flatten().chain(waiting).min()
    }

    pub fn close(&mut self, room: &mut RoomContext) {
        self.pass_on(room);
        self.first_release
            .take()
            .into_iter()
            .for_each(|guest| self.turn_away_first_release(guest.peer, room));
        room.commands.extend(
            std::mem::take(&mut self.callers)
                .into_keys()
                .map(|peer| NetCommand::Send(peer, Message::Leave)),
        );
    }
}
