//! Which of a room's members sit in its match. A host and a guest change it by the same steps.

use super::player::{LocalPlayer, SpawnBot};
use super::round::RoomRound;
use super::state::RoomState;
use crate::bot::{Bot, Strength};
use crate::engine::{Micros, Seed};
use crate::formats::{MOST_SEATS, MatchRecording, MatchSource};
use crate::net::{Departure, Member, MemberId, MemberKind, NetCommand, NetError, ProtocolError};
use crate::session::modes::versus::outcome::{ForfeitReason, Outcome};
use crate::session::modes::versus::rounds::{Match, Participant};
use crate::session::seat::Controller;
use crate::session::seats::{SeatId, Seats};

pub struct Seating {
    /// None until a guest is let in.
    pub me: Option<MemberId>,
    pub player: LocalPlayer,
    pub spawn: SpawnBot,
    /// By place. Empty before the first round.
    pub lineup: Vec<MemberId>,
    pub round: Option<RoomRound>,
    /// Of the matches that gave way to another before they were stored.
    pub unkept: Vec<MatchRecording>,
    /// The player has gone on from the last match's results.
    pub has_seen_results: bool,
}

/// All that a host or a guest works on, at one instant.
pub struct RoomContext<'a> {
    pub state: &'a mut RoomState,
    pub seating: &'a mut Seating,
    pub match_: &'a mut Match,
    pub seats: &'a mut Seats,
    pub commands: &'a mut Vec<NetCommand>,
    pub now: Micros,
}

impl Seating {
    pub fn new(me: Option<MemberId>, player: LocalPlayer, spawn: SpawnBot) -> Self {
        Self {
            me,
            player,
            spawn,
            lineup: Vec::new(),
            round: None,
            unkept: Vec::new(),
            has_seen_results: false,
        }
    }

    pub fn seat_of(&self, member: MemberId, match_: &Match) -> Option<SeatId> {
        match_.seat_at(self.lineup.iter().position(|&seated| seated == member)? as u8)
    }

    /// The seat that forfeits if this member goes. With none, the match goes on without a guest,
    /// and has no result without its host.
    pub fn forfeiter(&self, member: MemberId, state: &RoomState, match_: &Match) -> Option<SeatId> {
        let id = self.seat_of(member, match_)?;
        if member == MemberId::HOST {
            return (self.lineup.len() == 2).then_some(id);
        }
        let staying =
            match_.seats_by_place().filter(|&other| other != id && !match_.is_gone[other.0]);
        let staying = Vec::from_iter(staying);
        let has_rivals = staying.iter().any(|other| match_.teams.are_rivals(staying[0].0, other.0));
        let can_go_on =
            has_rivals || self.round.is_none() && state.has_rivals_without(Some(member));
        (!can_go_on).then_some(id)
    }

    /// As this machine records it, when it is the one to go.
    pub fn outcome_of_going(
        &self,
        reason: ForfeitReason,
        cause: &NetError,
        state: &RoomState,
        match_: &Match,
    ) -> Outcome {
        let ours = self.me.and_then(|me| self.forfeiter(me, state, match_));
        ours.map_or_else(|| Outcome::Abandoned(cause.clone()), |id| Outcome::Forfeit(id, reason))
    }

    fn participant(&self, member: &Member) -> Participant {
        let controller = match member.kind {
            _ if Some(member.id) == self.me => self.player.participant(&self.spawn).controller,
            MemberKind::Bot(number) if self.me == Some(MemberId::HOST) => (self.spawn)(
                &Bot::BuiltIn(Strength::numbered(number).unwrap_or(Strength::FULL)).into(),
            ),
            _ => Controller::Remote,
        };
        Participant { name: member.name.clone(), controller }
    }
}

impl RoomContext<'_> {
    /// The match goes on if nothing about it has changed. Otherwise another takes up its score.
    pub fn start(
        &mut self,
        number: u32,
        seed: Seed,
        lineup: Vec<MemberId>,
    ) -> Result<(), ProtocolError> {
        let Self { state, seating, match_, seats, now, .. } = self;
        let mut players =
            Vec::from_iter(state.members.iter().filter(|member| lineup.contains(&member.id)));
        let config = state.config_for(&players);
        let is_sound = players.iter().map(|player| &player.id).eq(&lineup)
            && players.len() <= MOST_SEATS
            && (1..players.len()).any(|other| config.teams.are_rivals(0, other))
            && players.iter().all(|player| player.wins < config.first_to);
        if !is_sound || seating.round.is_some() {
            return Err(ProtocolError::Unexpected);
        }
        let own_place = lineup.iter().position(|&member| Some(member) == seating.me);
        players.rotate_left(own_place.unwrap_or(0));
        let wins = Vec::from_iter(players.iter().map(|player| player.wins));
        let is_same = (&lineup, &config, &wins)
            == (&seating.lineup, &match_.config, &match_.wins())
            && players.iter().map(|player| &player.name).eq(&match_.names);
        if !is_same || match_.outcome().is_some() {
            seating.unkept.extend(match_.recording(seats).filter(|_| !match_.is_kept));
            let host = SeatId((players.len() - own_place.unwrap_or(0)) % players.len());
            (**match_, **seats) = Match::new(
                players.iter().map(|player| seating.participant(player)).collect(),
                config,
                host,
            );
            (match_.earlier_wins, match_.matches_won) =
                (wins, players.iter().map(|player| player.matches).collect());
            match_.source = own_place.map_or(MatchSource::Watched, |_| MatchSource::Minofall);
        }
        match_.begin_round_with(seed, seats, *now);
        (seating.lineup, seating.round, seating.has_seen_results) =
            (lineup, Some(RoomRound::new(number, *now, seats)), false);
        Ok(())
    }

    /// As in `Notice::RoundOver`.
    pub fn end_round(&mut self, results: &[(bool, u32)]) {
        if self.seating.round.take().is_some() {
            self.match_.call_round(self.seats, results, self.now);
        }
    }

    pub fn cut_short(&mut self, outcome: Outcome) {
        self.seating.round = None;
        if !self.seating.lineup.is_empty() {
            self.match_.cut_short(self.seats, outcome);
        }
    }

    /// The match ends with it, if it leaves nobody with a rival.
    pub fn depart(&mut self, member: MemberId, why: Departure) {
        self.state.remove(member, why);
        let Some(id) =
            self.seating.seat_of(member, self.match_).filter(|_| self.match_.outcome().is_none())
        else {
            return;
        };
        if self.seating.forfeiter(member, self.state, self.match_).is_none() {
            self.match_.is_gone[id.0] = true;
            return self.seating.round.iter_mut().for_each(|round| round.put_out(id, self.seats));
        }
        let outcome = match why {
            Departure::Lost => self.match_.forfeit_on_cut(self.seats, id),
            _ => Outcome::Forfeit(id, why.into()),
        };
        self.cut_short(outcome);
    }
}
