//! Our side of a match against the first release. It takes messages and the time, and gives messages.
//!
//! Our own game never waits. Each round ends when both sides have said their last word, and both
//! then hold the same two games, so they cannot differ on who won.

use std::collections::VecDeque;

use super::outcome::{ForfeitReason, Outcome};
use super::remote_game::{CLOCK_SLACK, MOST_WAITING, RemoteGame};
use super::reporter::Reporter;
use super::rounds::{Match, MatchState};
use crate::engine::Micros;
use crate::net::{Message, NetCommand, NetError, NetEvent, PeerId, ProtocolError, Report};
use crate::session::seats::{SeatId, Seats};

const OURS: SeatId = SeatId::FIRST;
const THEIRS: SeatId = SeatId::SECOND;

pub struct Duel {
    pub peer: PeerId,
    inbox: VecDeque<Message>,
    outbox: Vec<Message>,
    told: Reporter,
    copy: RemoteGame,
    /// For the next round or match.
    pub we_are_ready: bool,
    pub they_are_ready: bool,
    /// Nothing more will be said.
    pub is_alone: bool,
}

fn time_of(message: &Message) -> Option<Micros> {
    message.report().map(Report::time)
}

impl Duel {
    /// `heard` is what they have said since their hello.
    pub fn new(peer: PeerId, heard: Vec<Message>) -> Self {
        let (outbox, told, copy, we_are_ready, they_are_ready, is_alone) = Default::default();
        Self {
            peer,
            inbox: heard.into(),
            outbox,
            told,
            copy,
            we_are_ready,
            they_are_ready,
            is_alone,
        }
    }

    pub fn on_event(
        &mut self,
        event: NetEvent,
        match_: &mut Match,
        seats: &mut Seats,
        now: Micros,
    ) {
        match event {
            NetEvent::Message(peer, message) if peer == self.peer && !self.is_alone => {
                self.inbox.push_back(message)
            }
            NetEvent::Ended(peer, cause) if peer == self.peer => {
                // What was heard before counts, unless it is we who slept through it.
                if cause != NetError::Away {
                    self.advance(match_, seats, now);
                }
                self.on_disconnect(match_, seats, &cause);
            }
            _ => {}
        }
    }

    pub fn take_commands(&mut self) -> Vec<NetCommand> {
        self.outbox.drain(..).map(|message| NetCommand::Send(self.peer, message)).collect()
    }

    /// We have said our last word of this round.
    pub fn is_done(&self) -> bool {
        self.told.is_done
    }

    /// The connection has ended for good.
    fn on_disconnect(&mut self, match_: &mut Match, seats: &Seats, cause: &NetError) {
        let outcome = match cause {
            NetError::Misbehaved(how) => Outcome::Forfeit(THEIRS, ForfeitReason::Misbehaved(*how)),
            NetError::Away => Outcome::Forfeit(OURS, ForfeitReason::Away),
            _ => match_.forfeit_on_cut(seats, THEIRS),
        };
        self.end_match(match_, seats, outcome, None);
    }

    pub fn forfeit(&mut self, match_: &mut Match, seats: &Seats, outcome: Outcome) {
        self.end_match(match_, seats, outcome, Some(Message::Leave));
    }

    fn end_match(
        &mut self,
        match_: &mut Match,
        seats: &Seats,
        outcome: Outcome,
        last_message: Option<Message>,
    ) {
        if !std::mem::replace(&mut self.is_alone, true) {
            self.outbox.extend(last_message);
            self.inbox.clear();
            match_.cut_short(seats, outcome);
        }
    }

    pub fn declare_ready(&mut self) {
        if !self.is_alone && !std::mem::replace(&mut self.we_are_ready, true) {
            self.outbox.push(Message::Ready);
        }
    }

    fn tell_our_game(&mut self, match_: &mut Match, seats: &mut Seats) {
        let (mut reports, attacks) = self.told.report(match_, seats, OURS);
        attacks.into_iter().for_each(|sent| self.copy.owe(sent));
        if !self.told.is_done
            && self.copy.is_done
            && seats[OURS].game().now() > seats[THEIRS].game().now()
        {
            reports.push(self.told.finish(&seats[OURS]));
        }
        self.outbox.extend(reports.into_iter().map(Message::from));
    }

    /// Moves the match on by one thing, and says whether there was any.
    fn step(
        &mut self,
        match_: &mut Match,
        seats: &mut Seats,
        now: Micros,
    ) -> Result<bool, ProtocolError> {
        let time = match match_.state {
            MatchState::Playing { began } => Some(now - began),
            MatchState::Between { until } if until <= now => {
                self.declare_ready();
                None
            }
            _ => None,
        };
        if time.is_some() {
            self.tell_our_game(match_, seats);
            if self.told.is_done && self.copy.is_done {
                match_.end_round(seats, now);
                return Ok(true);
            }
        } else if self.we_are_ready && self.they_are_ready {
            match_.begin_round(seats, now);
            (self.we_are_ready, self.they_are_ready, self.told, self.copy) = Default::default();
            return Ok(true);
        }

        let Some(message) = self.inbox.front() else {
            let is_silent = time.is_some_and(|time| time > self.copy.reached + CLOCK_SLACK);
            return if is_silent { Err(ProtocolError::Clock) } else { Ok(false) };
        };
        match (time_of(message), time) {
            (Some(at), Some(time))
                if at > time + CLOCK_SLACK || self.inbox.len() > MOST_WAITING =>
            {
                return Err(ProtocolError::Clock);
            }
            // So an attack never lands before its time, even if their round began first.
            (Some(at), Some(time)) if at > time => return Ok(false),
            _ => {}
        }
        match self.inbox.pop_front() {
            Some(Message::Leave) => {
                self.end_match(match_, seats, Outcome::Forfeit(THEIRS, ForfeitReason::Left), None)
            }
            Some(Message::Abandon(error)) => {
                self.end_match(match_, seats, Outcome::Abandoned(error.into()), None)
            }
            Some(Message::Ready) if time.is_none() && !self.they_are_ready => {
                self.they_are_ready = true
            }
            message => {
                let report =
                    message.and_then(|message| message.report()).filter(|_| time.is_some());
                let sent = self.copy.follow(
                    report.ok_or(ProtocolError::Unexpected)?,
                    match_,
                    seats,
                    THEIRS,
                )?;
                sent.into_iter()
                    .flat_map(|sent| sent.garbage)
                    .for_each(|garbage| seats[OURS].apply(garbage));
            }
        }
        Ok(true)
    }

    pub fn advance(&mut self, match_: &mut Match, seats: &mut Seats, now: Micros) {
        if let MatchState::Playing { began } = match_.state
            && !self.told.is_done
        {
            seats[OURS].advance_to(now - began);
        }
        if let Some(outcome) = Match::bots_forfeit(seats) {
            self.forfeit(match_, seats, outcome);
        }
        while !self.is_alone {
            match self.step(match_, seats, now) {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) => self.end_match(
                    match_,
                    seats,
                    Outcome::Abandoned(error.into()),
                    Some(Message::Abandon(error)),
                ),
            }
        }
    }

    pub fn deadline(&self, match_: &Match, seats: &Seats) -> Option<Micros> {
        match match_.state {
            MatchState::Playing { began } => {
                let ours = self.told.deadline(&seats[OURS]).into_iter();
                let theirs = self.inbox.front().and_then(time_of);
                let theirs = theirs.unwrap_or(self.copy.reached + CLOCK_SLACK + Micros(1));
                Some(began + ours.fold(theirs, Micros::min))
            }
            MatchState::Between { until } => Some(until).filter(|_| !self.we_are_ready),
            MatchState::Over(_) => None,
        }
    }
}
