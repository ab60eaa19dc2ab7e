//! A room as one machine has it, whether that is the host or a guest.

use super::action::RoomAction;
use super::chat::ChatLimit;
use super::guest::{Guest, ask};
use super::host::{FirstRelease, Host, is_left_to_bots};
use super::player::{LocalPlayer, RoomPlan, SpawnBot};
use super::seating::{RoomContext, Seating};
use super::state::RoomState;
use crate::engine::{Micros, RuleSetName};
use crate::formats::MatchRecording;
use crate::net::{
    Departure, Health, Member, MemberId, Message, NetCommand, NetError, NetEvent, PeerId, Request,
    RoomOptions,
};
use crate::session::modes::versus::config::MatchConfig;
use crate::session::modes::versus::outcome::{ForfeitReason, Outcome};
use crate::session::modes::versus::rounds::{Match, MatchState, Participant};
use crate::session::seats::{SeatId, Seats};
use crate::trace::Trace;

/// After a round's own rest, for the next to start before the lobby shows.
const START_GRACE: Micros = Micros::from_millis(1000);

enum RoomSide {
    Host(Box<Host>),
    Guest(Guest),
}

pub struct Room {
    pub state: RoomState,
    /// Why nothing more will happen in it.
    pub closed: Option<NetError>,
    seating: Seating,
    side: RoomSide,
    chat_limit: ChatLimit,
    commands: Vec<NetCommand>,
}

impl Room {
    pub fn host(plan: RoomPlan, player: LocalPlayer, spawn: SpawnBot) -> Self {
        let (host, state) = Host::open(plan, &player.name, player.kind(), player.role);
        Self::new(
            state,
            Seating::new(Some(MemberId::HOST), player, spawn),
            RoomSide::Host(Box::new(host)),
        )
    }

    pub fn guest(player: LocalPlayer, spawn: SpawnBot) -> Self {
        let state = RoomState::new(
            RuleSetName::MODERN.latest(),
            RoomOptions { first_to: 1, has_teams: false, players: None },
        );
        let join = Request::Join(player.role, player.kind());
        let mut room =
            Self::new(state, Seating::new(None, player, spawn), RoomSide::Guest(Guest::default()));
        ask(join, &mut room.commands);
        room
    }

    fn new(state: RoomState, seating: Seating, side: RoomSide) -> Self {
        Self {
            state,
            closed: None,
            seating,
            side,
            chat_limit: ChatLimit::default(),
            commands: Vec::new(),
        }
    }

    pub fn is_host(&self) -> bool {
        matches!(self.side, RoomSide::Host(_))
    }

    pub fn me(&self) -> Option<&Member> {
        self.state.member(self.seating.me?)
    }

    pub fn can_talk(&self, now: Micros) -> bool {
        self.chat_limit.allows(now)
    }

    /// What the last caller who was turned away was told, once.
    pub fn take_turned_away(&mut self) -> Option<NetError> {
        if let RoomSide::Host(host) = &mut self.side { host.turned_away.take() } else { None }
    }

    /// The host need not watch its bots play a round out.
    pub fn can_call_round(&self, seats: &Seats) -> bool {
        self.is_host() && self.seating.round.is_some() && is_left_to_bots(seats)
    }

    pub fn has_played(&self) -> bool {
        !self.seating.lineup.is_empty()
    }

    /// As against on the boards or the results.
    pub fn is_in_lobby(&self, match_: &Match, now: Micros) -> bool {
        match match_.state {
            MatchState::Playing { .. } => false,
            MatchState::Over(_) => self.seating.has_seen_results,
            MatchState::Between { until } => {
                !self.has_played()
                    || now >= until + START_GRACE
                    || self.state.unready().any(|member| Some(member.id) == self.seating.me)
            }
        }
    }
}

/// What the session's mode does with it.
impl Room {
    fn split<'a>(
        &'a mut self,
        match_: &'a mut Match,
        seats: &'a mut Seats,
        now: Micros,
    ) -> (&'a mut RoomSide, RoomContext<'a>) {
        let Self { state, seating, side, commands, .. } = self;
        (side, RoomContext { state, seating, match_, seats, commands, now })
    }

    /// The one whose silence holds our match up: the host, or a host's only opponent.
    pub fn main_peer(&self) -> Option<PeerId> {
        match (&self.side, &self.seating.lineup[..]) {
            _ if self.closed.is_some() => None,
            (RoomSide::Guest(_), _) => Some(PeerId::FIRST),
            (RoomSide::Host(host), &[MemberId::HOST, guest]) => host.peer_of(guest),
            (RoomSide::Host(_), _) => None,
        }
    }

    pub fn take_commands(&mut self) -> Vec<NetCommand> {
        std::mem::take(&mut self.commands)
    }

    pub fn take_unkept(&mut self) -> Vec<MatchRecording> {
        std::mem::take(&mut self.seating.unkept)
    }

    pub fn close_results(&mut self) {
        self.seating.has_seen_results = true;
    }

    pub fn advance(
        &mut self,
        events: Vec<NetEvent>,
        health: impl Fn(PeerId) -> Health,
        match_: &mut Match,
        seats: &mut Seats,
        now: Micros,
    ) {
        if self.closed.is_some() {
            return;
        }
        let members = self.state.members.len();
        let outcome = match self.split(match_, seats, now) {
            (RoomSide::Host(host), mut room) => {
                events.into_iter().for_each(|event| host.on_event(event, &mut room));
                host.advance(&mut room, health);
                Ok(())
            }
            (RoomSide::Guest(guest), mut room) => events
                .into_iter()
                .try_for_each(|event| guest.on_event(event, &mut room))
                .and_then(|()| guest.advance(&mut room)),
        };
        if self.state.members.len() != members {
            Trace::Members(self.state.members.len()).emit();
        }
        match (outcome, self.own_seat(match_).and_then(|id| seats[id].bot_failure()).cloned()) {
            (Err(cause), _) => {
                self.close(self.outcome_of(&cause, match_, seats), cause, match_, seats)
            }
            (_, Some(cause)) => self.leave(ForfeitReason::Bot(cause), match_, seats),
            _ => {}
        }
    }

    fn own_seat(&self, match_: &Match) -> Option<SeatId> {
        self.seating.seat_of(self.seating.me?, match_)
    }

    /// Of a guest's match, when the room closes for it.
    fn outcome_of(&self, cause: &NetError, match_: &Match, seats: &Seats) -> Outcome {
        let going = |reason| self.seating.outcome_of_going(reason, cause, &self.state, match_);
        match (cause, self.seating.forfeiter(MemberId::HOST, &self.state, match_)) {
            (NetError::Away, _) => going(ForfeitReason::Away),
            (NetError::Dismissed(why), _) => going((*why).into()),
            (NetError::HostLeft, Some(host)) => Outcome::Forfeit(host, ForfeitReason::Left),
            (NetError::Lost, Some(host)) if self.own_seat(match_).is_some() => {
                match_.forfeit_on_cut(seats, host)
            }
            _ => Outcome::Abandoned(cause.clone()),
        }
    }

    fn close(&mut self, outcome: Outcome, cause: NetError, match_: &mut Match, seats: &mut Seats) {
        if self.closed.is_none() {
            let (side, mut room) = self.split(match_, seats, Micros::ZERO);
            match side {
                RoomSide::Host(host) => host.close(&mut room),
                RoomSide::Guest(_) => {
                    room.commands.push(NetCommand::Send(PeerId::FIRST, Message::Leave))
                }
            }
            room.cut_short(outcome);
            self.closed = Some(cause);
        }
    }

    pub fn leave(&mut self, reason: ForfeitReason, match_: &mut Match, seats: &mut Seats) {
        let cause = NetError::Dismissed(Departure::Left);
        let outcome = self.seating.outcome_of_going(reason, &cause, &self.state, match_);
        self.close(outcome, cause, match_, seats);
    }

    pub fn act(&mut self, action: RoomAction, match_: &mut Match, seats: &mut Seats, now: Micros) {
        if self.closed.is_some()
            || matches!(action, RoomAction::Request(Request::Say(_))) && !self.chat_limit.take(now)
        {
            return;
        }
        match (self.split(match_, seats, now), action) {
            ((RoomSide::Host(host), mut room), action) => host.act(action, &mut room),
            ((RoomSide::Guest(_), room), RoomAction::Request(request)) => {
                ask(request, room.commands)
            }
            ((RoomSide::Guest(_), _), _) => {}
        }
    }

    /// With our own side of that match, and its terms.
    pub fn take_first_release(
        &mut self,
        match_: &mut Match,
        seats: &mut Seats,
        now: Micros,
    ) -> Option<(FirstRelease, Participant, MatchConfig)> {
        let (RoomSide::Host(host), mut room) = self.split(match_, seats, now) else { return None };
        let (guest, seed) = host.take_first_release(&mut room)?;
        Some((
            guest,
            self.seating.player.participant(&self.seating.spawn),
            MatchConfig::of_first_release(self.state.options.first_to, seed),
        ))
    }

    pub fn deadline(&self, match_: &Match, seats: &Seats) -> Option<Micros> {
        let round = self.seating.round.as_ref();
        let began = round.map(|round| round.began);
        let own = match &self.side {
            _ if self.closed.is_some() => None,
            RoomSide::Host(host) => host.deadline(&self.state, &match_.state, began),
            RoomSide::Guest(guest) => began.zip(guest.next_time()).map(|(began, at)| began + at),
        };
        own.into_iter().chain(round.and_then(|round| round.deadline(seats))).min()
    }
}
