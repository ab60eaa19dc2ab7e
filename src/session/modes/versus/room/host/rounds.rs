//! The host starts each round, checks it, and calls its end.

use super::reports::ReportQueue;
use super::{Caller, Host};
use crate::engine::{Micros, Seed};
use crate::net::{MemberKind, Notice, Role};
use crate::session::modes::versus::room::seating::RoomContext;
use crate::session::modes::versus::room::state::RoomState;
use crate::session::modes::versus::rounds::MatchState;
use crate::session::seats::{SeatId, Seats};

/// Among more than two, reports go out together, for each send has its headers.
const PASS_ON_EVERY: Micros = Micros::from_millis(20);

impl Host {
    pub(super) fn call_round_of_bots(&mut self, room: &mut RoomContext) {
        lowest_stacks(room).into_iter().for_each(|won| self.call_round(&won, room));
    }

    fn call_round(&mut self, won: &[bool], room: &mut RoomContext) {
        let Some(round) = &room.seating.round else { return };
        let results = Vec::from_iter(
            room.match_.seats_by_place().map(|id| (won[id.0], round.pieces(id, room.seats))),
        );
        self.tell(Notice::RoundOver(results.clone()), room);
        room.end_round(&results);
        self.take_score(room);
    }

    /// Copies the match's score to its players. After a match, all but the host's bots are asked afresh.
    pub(super) fn take_score(&mut self, room: &mut RoomContext) {
        let RoomContext { state, seating, match_, now, .. } = room;
        let wins = match_.wins();
        for member in &mut state.members {
            if let Some(seat) = seating.seat_of(member.id, match_) {
                (member.wins, member.matches) = (wins[seat.0], match_.matches_won[seat.0]);
            }
            member.is_ready &=
                match_.outcome().is_none() || matches!(member.kind, MemberKind::Bot(_));
        }
        // At once, or a guest who still seemed ready would take that back with their next Enter.
        self.tell_at = *now;
    }

    /// When the next round is to start, if nothing but time stands in its way.
    pub(super) fn start_time(&self, state: &RoomState, game_state: &MatchState) -> Option<Micros> {
        let is_awaited = self.rounds_begun == 0
            && state.options.players.is_some()
            && state.has_room_for(Role::Player);
        let can_start = state.has_rivals() && state.unready().next().is_none() && !is_awaited;
        match *game_state {
            MatchState::Playing { .. } => None,
            MatchState::Between { until } => can_start.then_some(until),
            MatchState::Over(_) => can_start.then_some(Micros::ZERO),
        }
    }

    pub(super) fn start(&mut self, room: &mut RoomContext) {
        if room.match_.outcome().is_some() {
            room.state.members.iter_mut().for_each(|member| member.wins = 0);
        }
        let (round, seed) =
            (self.rounds_begun, Seed(self.seed.0.wrapping_add(self.rounds_begun.into())));
        let lineup = Vec::from_iter(room.state.with_role(Role::Player).map(|player| player.id));
        self.rounds_begun += 1;
        self.tell(Notice::Start { round, seed, lineup: lineup.clone() }, room);
        room.start(round, seed, lineup).expect("the host's own line-up is sound");
        for caller in self.callers.values_mut() {
            if let Caller::Member { reports, .. } = caller {
                *reports = ReportQueue::default();
            }
        }
    }

    pub(super) fn play(&mut self, room: &mut RoomContext) {
        let Some(round) = &mut room.seating.round else { return };
        self.checked.extend(round.advance(room.match_, room.seats, room.now));
        let mut faults = Vec::new();
        for (&peer, caller) in &mut self.callers {
            if let Caller::Member { id, reports, .. } = caller {
                faults.extend(
                    reports.follow(*id, room, &mut self.checked).err().map(|why| (peer, why)),
                );
            }
        }
        faults.into_iter().for_each(|(peer, why)| self.dismiss(peer, why, room));
        winners(room).into_iter().for_each(|won| self.call_round(&won, room));
        if !self.checked.is_empty() && (room.now >= self.pass_on_at || self.callers.len() < 2) {
            self.pass_on(room);
            self.pass_on_at = room.now + PASS_ON_EVERY;
        }
    }
}

/// By seat, once it is known who has won: nobody still in has a rival, and none could yet turn out
/// to have gone out first.
fn winners(RoomContext { match_, seats, .. }: &RoomContext) -> Option<Vec<bool>> {
    let (out, standing): (Vec<_>, Vec<_>) =
        seats.ids().partition(|&id| seats[id].game().ending().is_some());
    let has_outlasted = |&id: &SeatId| {
        let mut rivals = out.iter().filter(|rival| match_.teams.are_rivals(rival.0, id.0));
        rivals.all(|&rival| seats[id].game().now() > seats[rival].game().now())
    };
    (match_.is_decided(seats) && (standing.is_empty() || standing.iter().any(has_outlasted)))
        .then(|| match_.survivors(seats))
}

pub fn is_left_to_bots(seats: &Seats) -> bool {
    seats.iter().all(|seat| seat.game().ending().is_some() || seat.bot().is_some())
}

/// By seat, of a round that is left to the host's bots: the one with the lowest stack, and its team.
fn lowest_stacks(RoomContext { match_, seats, .. }: &RoomContext) -> Option<Vec<bool>> {
    let standing = |&id: &SeatId| {
        let (game, pieces) = (seats[id].game(), seats[id].moves().len());
        (game.ending().is_none(), -game.position().board.rows().height(), pieces)
    };
    let best = seats.ids().max_by_key(standing).filter(|_| is_left_to_bots(seats))?;
    Some(seats.ids().map(|id| !match_.teams.are_rivals(id.0, best.0)).collect())
}
