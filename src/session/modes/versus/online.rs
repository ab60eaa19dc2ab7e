//! Our side of a match over the network. It takes messages and the time, and gives messages.
//!
//! Our own game never waits. Each round ends when both sides have said their last word, and both
//! then hold the same two games, so they cannot differ on who won.

use std::collections::VecDeque;

use super::mirror::{CLOCK_SLACK, Mirror, OURS, THEIRS, time_of};
use super::outcome::{ForfeitReason, Outcome};
use super::rounds::{Match, MatchState};
use crate::engine::Micros;
use crate::net::{Message, NetError, ProtocolError, WireInput};
use crate::session::seats::Seats;
use crate::trace::Trace;

/// With no input to send, our clock is told this often, so that the other side sees pieces fall.
const TELL_TIME_EVERY: Micros = Micros::from_millis(40);
/// Messages that are ahead of our clock wait for it.
const MOST_WAITING: usize = 100_000;

/// How much of our round the other side has been told.
#[derive(Default)]
struct Told {
    moves: usize,
    /// Of the move after those.
    steps: usize,
    time: Micros,
    is_done: bool,
}

#[derive(Default)]
pub struct Online {
    inbox: VecDeque<Message>,
    outbox: Vec<Message>,
    told: Told,
    mirror: Mirror,
    /// For the next round or match.
    pub we_are_ready: bool,
    pub they_are_ready: bool,
    /// Nothing more will be said.
    pub is_alone: bool,
}

impl Online {
    pub fn on_message(&mut self, message: Message) {
        self.inbox.extend(Some(message).filter(|_| !self.is_alone));
    }

    pub fn take_messages(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.outbox)
    }

    /// We have said our last word of this round.
    pub fn is_done(&self) -> bool {
        self.told.is_done
    }

    /// The connection has ended for good.
    pub fn on_disconnect(&mut self, game: &mut Match, seats: &Seats, cause: &NetError) {
        let (ours, theirs) = (seats[OURS].game(), seats[THEIRS].game());
        let is_beaten = matches!(game.state, MatchState::Playing { .. })
            && ours.ending().is_some()
            && (theirs.ending().is_none() || theirs.now() > ours.now())
            && game.wins()[THEIRS.0] + 1 >= game.config.first_to;
        let (loser, reason) = match cause {
            NetError::Misbehaved(how) => (THEIRS, ForfeitReason::Misbehaved(*how)),
            NetError::Away => (OURS, ForfeitReason::Away),
            // They may well have heard so, and won.
            _ if is_beaten => (OURS, ForfeitReason::Beaten),
            _ => (THEIRS, ForfeitReason::Unheard),
        };
        self.end_match(game, seats, Outcome::Forfeit(loser, reason), None);
    }

    pub fn forfeit(&mut self, game: &mut Match, seats: &Seats, outcome: Outcome) {
        self.end_match(game, seats, outcome, Some(Message::Leave));
    }

    fn end_match(
        &mut self,
        game: &mut Match,
        seats: &Seats,
        outcome: Outcome,
        last_message: Option<Message>,
    ) {
        if !std::mem::replace(&mut self.is_alone, true) {
            self.outbox.extend(last_message);
            self.inbox.clear();
            game.cut_short(seats, outcome);
        }
    }

    pub fn declare_ready(&mut self) {
        if !self.is_alone && !std::mem::replace(&mut self.we_are_ready, true) {
            Trace::ReadyToPlay.emit();
            self.outbox.push(Message::Ready);
        }
    }

    fn tell_our_game(&mut self, game: &mut Match, seats: &mut Seats) {
        if self.told.is_done {
            return;
        }
        let locks = game.collect_locks(seats, OURS).into_iter();
        self.mirror.owed.extend(
            locks.flat_map(|lock| lock.garbage.into_iter().map(move |(_, input)| (lock.at, input))),
        );

        let (history, told, before) = (&seats[OURS].history, &mut self.told, self.outbox.len());
        let moves =
            history.moves()[told.moves..].iter().map(|played| (&played.steps, Some(played)));
        for (steps, played) in moves.chain([(&history.steps, None)]) {
            let untold = steps[told.steps..].iter();
            self.outbox.extend(untold.filter_map(|step| {
                Some(Message::Input { at: step.at.0, input: WireInput::of(step.input)? })
            }));
            told.steps = steps.len();
            if let Some(played) = played {
                self.outbox
                    .push(Message::Lock { at: played.locked_at.0, checksum: played.checksum.0 });
                (told.moves, told.steps) = (told.moves + 1, 0);
            }
        }

        let (ours, theirs) = (seats[OURS].game(), seats[THEIRS].game());
        told.is_done =
            ours.ending().is_some() || (self.mirror.is_done && ours.now() > theirs.now());
        if told.is_done {
            self.outbox
                .push(Message::Done { at: ours.now().0, topped_out: ours.ending().is_some() });
        } else if ours.now() >= told.time + TELL_TIME_EVERY {
            self.outbox.push(Message::Clock { at: ours.now().0 });
        }
        told.time = self.outbox[before..].last().and_then(time_of).unwrap_or(told.time);
    }

    /// Moves the match on by one thing, and says whether there was any.
    fn step(
        &mut self,
        game: &mut Match,
        seats: &mut Seats,
        now: Micros,
    ) -> Result<bool, ProtocolError> {
        let time = match game.state {
            MatchState::Playing { began } => Some(now - began),
            MatchState::Between { until } if until <= now => {
                self.declare_ready();
                None
            }
            _ => None,
        };
        if time.is_some() {
            self.tell_our_game(game, seats);
            if self.told.is_done && self.mirror.is_done {
                game.end_round(seats, now);
                return Ok(true);
            }
        } else if self.we_are_ready && self.they_are_ready {
            game.begin_round(seats, now);
            (self.we_are_ready, self.they_are_ready, self.told, self.mirror) = Default::default();
            return Ok(true);
        }

        let Some(message) = self.inbox.front() else {
            let is_silent = time.is_some_and(|time| time > self.mirror.reached + CLOCK_SLACK);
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
                self.end_match(game, seats, Outcome::Forfeit(THEIRS, ForfeitReason::Left), None)
            }
            Some(Message::Abandon(error)) => {
                self.end_match(game, seats, Outcome::Abandoned(error), None)
            }
            Some(Message::Ready) if time.is_none() && !self.they_are_ready => {
                self.they_are_ready = true
            }
            Some(message) if time.is_some() => self.mirror.follow(&message, game, seats)?,
            _ => return Err(ProtocolError::Unexpected),
        }
        Ok(true)
    }

    pub fn advance(&mut self, game: &mut Match, seats: &mut Seats, now: Micros) {
        if let MatchState::Playing { began } = game.state
            && !self.told.is_done
        {
            seats[OURS].advance_to(now - began);
        }
        if let Some(outcome) = Match::bots_forfeit(seats) {
            self.forfeit(game, seats, outcome);
        }
        while !self.is_alone {
            match self.step(game, seats, now) {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) => self.end_match(
                    game,
                    seats,
                    Outcome::Abandoned(error),
                    Some(Message::Abandon(error)),
                ),
            }
        }
    }

    pub fn deadline(&self, game: &Match, seats: &Seats) -> Option<Micros> {
        match game.state {
            MatchState::Playing { began } => {
                let ours = [seats[OURS].deadline(), Some(self.told.time + TELL_TIME_EVERY)];
                let ours = ours.into_iter().flatten().filter(|_| !self.told.is_done);
                let theirs = self.inbox.front().and_then(time_of);
                let theirs = theirs.unwrap_or(self.mirror.reached + CLOCK_SLACK + TELL_TIME_EVERY);
                Some(began + ours.fold(theirs, Micros::min))
            }
            MatchState::Between { until } => Some(until).filter(|_| !self.we_are_ready),
            MatchState::Over(_) => None,
        }
    }
}
