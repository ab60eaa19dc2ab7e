//! A match as the mode of a session.

use std::time::Duration;

use super::config::MatchConfig;
use super::local;
use super::online::Online;
use super::outcome::{ForfeitReason, Outcome};
use super::rounds::{Match, MatchState, Participant};
use super::transport::{CLOSE_TIMEOUT, Transport};
use crate::engine::{Handling, HandlingSwitches, Micros};
use crate::formats::{AnyRecording, AnySummary, GameId, ProgressEvent};
use crate::net::{Health, NetError, NetEvent};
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

struct Remote {
    online: Online,
    transport: Box<dyn Transport>,
}

pub struct Versus {
    pub game: Match,
    /// None if every seat is on this machine.
    remote: Option<Remote>,
    now: Micros,
    /// The last match whose replay was kept.
    kept: Option<GameId>,
}

impl Versus {
    /// None unless another machine is in the match.
    pub fn connection(&self) -> Option<Health> {
        let remote = self.remote.as_ref().filter(|remote| !remote.online.is_alone);
        remote.map(|remote| remote.transport.health())
    }

    pub fn rematch(&self) -> Rematch {
        match self.remote.as_ref().map(|remote| &remote.online) {
            Some(Online { is_alone: true, .. }) => Rematch::Impossible,
            Some(Online { we_are_ready: true, .. }) => Rematch::AskedHere,
            Some(Online { they_are_ready: true, .. }) => Rematch::AskedThere,
            _ => Rematch::NotAsked,
        }
    }

    fn give_up(&mut self, seats: &Seats, timeout: Duration) {
        let outcome = Outcome::Forfeit(SeatId::FIRST, ForfeitReason::Left);
        let Some(Remote { online, transport }) = &mut self.remote else {
            return self.game.cut_short(seats, outcome);
        };
        online.forfeit(&mut self.game, seats, outcome);
        transport.send(online.take_messages());
        transport.finish(timeout);
    }
}

impl SessionMode for Versus {
    fn advance(&mut self, seats: &mut Seats, now: Micros) {
        self.now = now;
        let Some(Remote { online, transport }) = &mut self.remote else {
            return local::advance(&mut self.game, seats, now);
        };
        while let Some(event) = transport.receive() {
            match event {
                NetEvent::Message(message) => online.on_message(message),
                NetEvent::TurnedAway(cause) => log::debug!("a caller was told: {cause}"),
                NetEvent::Ended(cause) => {
                    // What was heard before counts, unless it is we who slept through it.
                    if cause != NetError::Away {
                        online.advance(&mut self.game, seats, now);
                    }
                    online.on_disconnect(&mut self.game, seats, &cause);
                }
            }
        }
        online.advance(&mut self.game, seats, now);
        transport.send(online.take_messages());
    }

    fn now(&self, _seats: &Seats) -> Micros {
        self.now
    }

    fn origin(&self) -> Micros {
        if let MatchState::Playing { began } = self.game.state { began } else { self.now }
    }

    fn deadline(&self, seats: &Seats) -> Option<Micros> {
        match &self.remote {
            Some(remote) => remote.online.deadline(&self.game, seats),
            None => local::deadline(&self.game, seats),
        }
    }

    fn status(&self, _seats: &Seats) -> Status {
        match self.game.state {
            MatchState::Playing { .. } => Status::Playing,
            MatchState::Between { .. } => Status::Intermission,
            MatchState::Over(_) => Status::Over,
        }
    }

    fn finish(&self, seats: &Seats) -> Option<Finish> {
        let won = self.game.round_winners()?;
        let is_ours = |id: SeatId| id == SeatId::FIRST || seats[id].has_keys();
        Some(if seats.ids().any(|id| won[id.0] && is_ours(id)) {
            Finish::Success
        } else {
            Finish::Failure
        })
    }

    fn takes_input(&self, _seat: SeatId) -> bool {
        let is_done = self.remote.as_ref().is_some_and(|remote| remote.online.is_done());
        matches!(self.game.state, MatchState::Playing { .. }) && !is_done
    }

    fn handling(&self, wanted: Handling) -> Handling {
        match self.game.config.is_first_release {
            true => Handling { switches: HandlingSwitches::default(), ..wanted },
            false => wanted,
        }
    }

    fn can_pause(&self) -> bool {
        self.remote.is_none()
    }

    fn recording(&self, seats: &Seats) -> Option<AnyRecording> {
        self.game.recording(seats).map(AnyRecording::Match)
    }

    fn save(&mut self, seats: &mut Seats, profile: &mut Profile) {
        let Some(outcome) = self.game.outcome().filter(|_| self.kept != Some(self.game.id)) else {
            return;
        };
        let forfeited_by = if let Outcome::Forfeit(id, _) = outcome { Some(id.0) } else { None };
        Trace::MatchOver { wins: self.game.wins(), forfeited_by, checksum: self.game.checksum() }
            .emit();
        self.kept = Some(self.game.id);
        if let Some(recording) = self.game.recording(seats).filter(|_| !self.game.is_taken_over()) {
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
        let (mut game, mut seats) = Match::new(participants, config, SeatId::FIRST);
        game.start = start;
        game.begin_round(&mut seats, now);
        Self::new(seats, Versus { game, remote: None, now, kept: None })
    }

    pub fn local_match(participants: Vec<Participant>, config: MatchConfig) -> Self {
        Self::local_match_from(Vec::new(), participants, config)
    }

    /// The protocol fills two seats: ours is the first, and theirs the second.
    pub fn network_match(
        ours: Participant,
        their_name: String,
        config: MatchConfig,
        host: SeatId,
        transport: impl Transport + 'static,
    ) -> Self {
        let theirs = Participant { name: their_name, controller: Controller::Remote };
        let (game, seats) = Match::new(vec![ours, theirs], config, host);
        let remote = Some(Remote { online: Online::default(), transport: Box::new(transport) });
        Self::new(seats, Versus { game, remote, now: Micros::ZERO, kept: None })
    }

    pub fn winner(&self) -> Option<SeatId> {
        self.mode.game.winner(&self.seats)
    }

    /// Once it is over: another begins as soon as every machine wants it.
    pub fn ask_for_rematch(&mut self) {
        let Versus { game, remote, now, .. } = &mut self.mode;
        match (game.outcome(), remote) {
            (Some(_), Some(remote)) => remote.online.declare_ready(),
            (Some(Outcome::Played), None) => game.begin_round(&mut self.seats, *now),
            _ => {}
        }
        self.settle();
    }

    /// Leaves, and waits for so long at most until the other side has heard everything.
    pub fn hang_up(&mut self, timeout: Duration) {
        self.mode.give_up(&self.seats, timeout);
    }
}
