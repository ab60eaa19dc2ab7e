//! A match as the mode of a session.

use std::time::Duration;

use super::config::MatchConfig;
use super::duel::Duel;
use super::local;
use super::outcome::{ForfeitReason, Outcome};
use super::room::{LocalPlayer, Room, RoomAction, RoomPlan, SpawnBot};
use super::rounds::{Match, MatchState, Participant};
use super::transport::{CLOSE_TIMEOUT, Transport};
use crate::bot::Strength;
use crate::engine::{Handling, HandlingSwitches, Micros, Seed};
use crate::formats::{AnyRecording, AnySummary, MatchRecording, ProgressEvent, player_name};
use crate::i18n::msg;
use crate::net::{Health, NetError, PeerId, Request};
use crate::session::game_session::Session;
use crate::session::mode::{Finish, SessionMode, Status};
use crate::session::run::Run;
use crate::session::seat::Controller;
use crate::session::seats::{SeatId, Seats};
use crate::store::Profile;
use crate::trace::Trace;

/// Who wants another match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rematch {
    NotAsked,
    AskedHere,
    AskedThere,
    /// The other machine has gone.
    Impossible,
}

/// What runs the rounds.
enum MatchDriver {
    /// All the seats share this machine's clock.
    Local,
    Duel(Box<Duel>),
    Room(Box<Room>),
}

pub struct Versus {
    /// In a room, a stand-in with one seat until the first round.
    pub match_: Match,
    driver: MatchDriver,
    /// None if every seat is on this machine.
    transport: Option<Box<dyn Transport>>,
    now: Micros,
    /// The step of the bot ladder that a win here would be.
    pub ladder_step: Option<Strength>,
}

fn against(
    ours: Participant,
    their_name: &str,
    config: MatchConfig,
    host: SeatId,
) -> (Match, Seats) {
    let name = player_name(their_name).unwrap_or_else(|| msg!("player").to_string());
    Match::new(vec![ours, Participant { name, controller: Controller::Remote }], config, host)
}

impl Versus {
    fn new(
        match_: Match,
        driver: MatchDriver,
        transport: Option<Box<dyn Transport>>,
        now: Micros,
    ) -> Self {
        Self { match_, driver, transport, now, ladder_step: None }
    }

    pub fn room(&self) -> Option<&Room> {
        if let MatchDriver::Room(room) = &self.driver { Some(room) } else { None }
    }

    /// The room, while its lobby is what there is to see.
    pub fn lobby(&self) -> Option<&Room> {
        self.room().filter(|room| room.is_in_lobby(&self.match_, self.now))
    }

    pub fn can_talk(&self) -> bool {
        self.room().is_some_and(|room| room.can_talk(self.now))
    }

    pub fn is_online(&self) -> bool {
        self.transport.is_some()
    }

    /// We host, and nobody new can find us.
    pub fn is_unreachable(&self) -> bool {
        self.transport.as_ref().is_some_and(|transport| transport.is_unreachable())
    }

    /// To the one machine that our match depends on, if there is one.
    pub fn connection(&self) -> Option<Health> {
        let peer = match &self.driver {
            MatchDriver::Local => None,
            MatchDriver::Duel(duel) => (!duel.is_alone).then_some(duel.peer),
            MatchDriver::Room(room) => room.main_peer(),
        };
        Some(self.transport.as_ref()?.health(peer?))
    }

    pub fn rematch(&self) -> Rematch {
        match &self.driver {
            MatchDriver::Duel(duel) if duel.is_alone => Rematch::Impossible,
            MatchDriver::Duel(duel) if duel.we_are_ready => Rematch::AskedHere,
            MatchDriver::Duel(duel) if duel.they_are_ready => Rematch::AskedThere,
            MatchDriver::Room(room) if room.closed.is_some() => Rematch::Impossible,
            _ => Rematch::NotAsked,
        }
    }

    /// What the last caller who was turned away was told, once.
    pub fn take_turned_away(&mut self) -> Option<NetError> {
        if let MatchDriver::Room(room) = &mut self.driver { room.take_turned_away() } else { None }
    }

    /// Of the matches that have ended, and have not been given out before.
    fn take_recordings(&mut self, seats: &Seats) -> Vec<MatchRecording> {
        let mut ended = if let MatchDriver::Room(room) = &mut self.driver {
            room.take_unkept()
        } else {
            Vec::new()
        };
        if let Some(outcome) = self.match_.outcome().filter(|_| !self.match_.is_kept) {
            let forfeited_by =
                if let Outcome::Forfeit(id, _) = outcome { Some(id.0) } else { None };
            Trace::MatchOver {
                wins: self.match_.wins(),
                forfeited_by,
                checksum: self.match_.checksum(),
            }
            .emit();
            self.match_.is_kept = true;
            ended.extend(self.match_.recording(seats).filter(|_| !self.match_.is_taken_over()));
        }
        ended
    }

    fn send(&mut self) {
        let commands = match &mut self.driver {
            MatchDriver::Local => return,
            MatchDriver::Duel(duel) => duel.take_commands(),
            MatchDriver::Room(room) => room.take_commands(),
        };
        if let Some(transport) = &mut self.transport {
            transport.execute(commands);
        }
    }

    fn give_up(&mut self, seats: &mut Seats, timeout: Duration) {
        let outcome = Outcome::Forfeit(SeatId::FIRST, ForfeitReason::Left);
        match &mut self.driver {
            MatchDriver::Local => self.match_.cut_short(seats, outcome),
            MatchDriver::Duel(duel) => duel.forfeit(&mut self.match_, seats, outcome),
            MatchDriver::Room(room) => room.leave(ForfeitReason::Left, &mut self.match_, seats),
        }
        self.send();
        self.transport.iter_mut().for_each(|transport| transport.finish(timeout));
    }
}

impl SessionMode for Versus {
    fn advance(&mut self, seats: &mut Seats, now: Micros) {
        self.now = now;
        let Self { match_, driver, transport, .. } = self;
        let events = Vec::from_iter(std::iter::from_fn(|| transport.as_mut()?.receive()));
        match driver {
            MatchDriver::Local => local::advance(match_, seats, now),
            MatchDriver::Duel(duel) => {
                events.into_iter().for_each(|event| duel.on_event(event, match_, seats, now));
                duel.advance(match_, seats, now);
            }
            MatchDriver::Room(room) => {
                let health = |peer| {
                    transport.as_ref().map(|transport| transport.health(peer)).unwrap_or_default()
                };
                room.advance(events, health, match_, seats, now);
                if let Some((guest, ours, config)) = room.take_first_release(match_, seats, now) {
                    self.send();
                    (self.match_, *seats) = against(ours, &guest.name, config, SeatId::FIRST);
                    (self.driver, seats.have_jumped) =
                        (MatchDriver::Duel(Box::new(Duel::new(guest.peer, guest.heard))), true);
                }
            }
        }
        self.send();
    }

    fn now(&self, _seats: &Seats) -> Micros {
        self.now
    }

    fn origin(&self) -> Micros {
        if let MatchState::Playing { began } = self.match_.state { began } else { self.now }
    }

    fn deadline(&self, seats: &Seats) -> Option<Micros> {
        match &self.driver {
            MatchDriver::Local => local::deadline(&self.match_, seats),
            MatchDriver::Duel(duel) => duel.deadline(&self.match_, seats),
            MatchDriver::Room(room) => room.deadline(&self.match_, seats),
        }
    }

    fn status(&self, _seats: &Seats) -> Status {
        match self.match_.state {
            MatchState::Playing { .. } => Status::Playing,
            MatchState::Over(_) if self.lobby().is_none() => Status::Over,
            MatchState::Between { .. } | MatchState::Over(_) => Status::Intermission,
        }
    }

    fn finish(&self, seats: &Seats) -> Option<Finish> {
        let won = self.match_.round_winners()?;
        let is_ours = |id: SeatId| id == SeatId::FIRST || seats[id].has_keys();
        Some(if seats.ids().any(|id| won[id.0] && is_ours(id)) {
            Finish::Success
        } else {
            Finish::Failure
        })
    }

    fn last_target(&self, _seats: &Seats, attacker: SeatId) -> Option<SeatId> {
        self.match_.targets.last_target(attacker)
    }

    fn takes_input(&self, _seat: SeatId) -> bool {
        let is_done = matches!(&self.driver, MatchDriver::Duel(duel) if duel.is_done());
        matches!(self.match_.state, MatchState::Playing { .. }) && !is_done
    }

    fn handling(&self, wanted: Handling) -> Handling {
        match self.match_.config.is_first_release {
            true => Handling { switches: HandlingSwitches::default(), ..wanted },
            false => wanted,
        }
    }

    fn can_pause(&self) -> bool {
        !self.is_online() && self.lobby().is_none()
    }

    fn recording(&self, seats: &Seats) -> Option<AnyRecording> {
        self.match_.recording(seats).map(AnyRecording::Match)
    }

    fn save(&mut self, seats: &mut Seats, profile: &mut Profile) {
        let has_won = self.match_.outcome() == Some(&Outcome::Played)
            && self.match_.winner(seats) == Some(SeatId::FIRST);
        if has_won && !self.match_.is_kept {
            profile.progress.record(self.ladder_step.map(ProgressEvent::Beat));
        }
        for recording in self.take_recordings(seats) {
            let played = ProgressEvent::Played(AnySummary::Match(recording.summary.clone()));
            profile.progress.record(seats.first().has_keys().then_some(played));
            profile.replays.add(AnyRecording::Match(recording));
        }
    }

    fn leave(&mut self, seats: &mut Seats) {
        self.give_up(seats, CLOSE_TIMEOUT);
    }
}

impl Session<Versus> {
    /// Two or more. Each round begins from `start`, by seat, unless that is empty.
    pub fn local_match_from(
        start: Vec<Run>,
        participants: Vec<Participant>,
        config: MatchConfig,
    ) -> Self {
        let now = start.first().map_or(Micros::ZERO, |run| run.game.now());
        let (mut match_, mut seats) = Match::new(participants, config, SeatId::FIRST);
        match_.start = start;
        match_.begin_round(&mut seats, now);
        Self::new(seats, Versus::new(match_, MatchDriver::Local, None, now))
    }

    pub fn local_match(participants: Vec<Participant>, config: MatchConfig) -> Self {
        Self::local_match_from(Vec::new(), participants, config)
    }

    fn in_room(room: Room, transport: Option<Box<dyn Transport>>) -> Self {
        let nobody = Participant { name: String::new(), controller: Controller::Remote };
        let (match_, seats) = Match::new(vec![nobody], MatchConfig::new(1, Seed(0)), SeatId::FIRST);
        Self::new(
            seats,
            Versus::new(match_, MatchDriver::Room(Box::new(room)), transport, Micros::ZERO),
        )
    }

    /// With no transport, it has only this machine's player and bots.
    pub fn host_of_room(
        plan: RoomPlan,
        player: LocalPlayer,
        spawn: SpawnBot,
        transport: Option<Box<dyn Transport>>,
    ) -> Self {
        Self::in_room(Room::host(plan, player, spawn), transport)
    }

    pub(super) fn guest_of_room(
        player: LocalPlayer,
        spawn: SpawnBot,
        transport: Box<dyn Transport>,
    ) -> Self {
        Self::in_room(Room::guest(player, spawn), Some(transport))
    }

    pub(super) fn guest_of_first_release(
        ours: Participant,
        their_name: &str,
        config: MatchConfig,
        transport: Box<dyn Transport>,
    ) -> Self {
        let (match_, seats) = against(ours, their_name, config, SeatId::SECOND);
        let driver = MatchDriver::Duel(Box::new(Duel::new(PeerId::FIRST, Vec::new())));
        Self::new(seats, Versus::new(match_, driver, Some(transport), Micros::ZERO))
    }

    pub fn winner(&self) -> Option<SeatId> {
        self.mode.match_.winner(&self.seats)
    }

    /// For a caller with no profile to save them in.
    pub fn take_recordings(&mut self) -> Vec<MatchRecording> {
        self.mode.take_recordings(&self.seats)
    }

    pub fn act_in_room(&mut self, action: RoomAction) {
        if let Versus { match_, driver: MatchDriver::Room(room), now, .. } = &mut self.mode {
            room.act(action, match_, &mut self.seats, *now);
        }
        self.settle();
    }

    /// From a match's results to the lobby.
    pub fn close_results(&mut self) {
        if let MatchDriver::Room(room) = &mut self.mode.driver {
            room.close_results();
        }
    }

    /// Of the first seat.
    pub fn cycle_target(&mut self) {
        let rivals = self.mode.match_.rivals(&self.seats, SeatId::FIRST);
        self.mode.match_.targets.cycle(SeatId::FIRST, &rivals);
    }

    /// Once it is over: another begins as soon as every machine wants it.
    pub fn ask_for_rematch(&mut self) {
        let Versus { match_, driver, now, .. } = &mut self.mode;
        match (match_.outcome(), driver) {
            (Some(_), MatchDriver::Duel(duel)) => duel.declare_ready(),
            (Some(_), MatchDriver::Room(room)) => {
                room.close_results();
                room.act(RoomAction::Request(Request::Ready(true)), match_, &mut self.seats, *now);
            }
            (Some(Outcome::Played), MatchDriver::Local) => {
                match_.begin_round(&mut self.seats, *now)
            }
            _ => {}
        }
        self.settle();
    }

    /// Leaves, and waits for so long at most until the others have heard everything.
    pub fn hang_up(&mut self, timeout: Duration) {
        self.mode.give_up(&mut self.seats, timeout);
    }
}
