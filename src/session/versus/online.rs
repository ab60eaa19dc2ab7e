//! Our side of a match over the network. It takes messages and the time, and gives messages.
//!
//! Our own game, on the left, never waits. Each round ends when both sides have said their last
//! word, and both then hold the same two games, so they cannot differ on who won.

use std::collections::VecDeque;

use super::MatchDriver;
use super::contest::{ForfeitReason, Match, MatchState, Outcome, Participant};
use super::mirror::{CLOCK_SLACK, Mirror, time_of};
use crate::controls::{Side, Sides};
use crate::engine::Micros;
use crate::net::{MatchConfig, Message, NetError, ProtocolError};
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

pub struct Online {
    contest: Match,
    inbox: VecDeque<Message>,
    outbox: Vec<Message>,
    told: Told,
    mirror: Mirror,
    /// Who wants the next round or match.
    pub ready: Sides<bool>,
    /// Nothing more will be said.
    pub is_alone: bool,
}

impl Online {
    pub fn new(own: Participant, their_name: String, config: MatchConfig, is_host: bool) -> Self {
        let participants = Sides([own, Participant { name: their_name, bot_controller: None }]);
        Self {
            contest: Match::new(
                participants,
                config,
                if is_host { Side::Left } else { Side::Right },
            ),
            inbox: VecDeque::new(),
            outbox: Vec::new(),
            told: Told::default(),
            mirror: Mirror::default(),
            ready: Sides::default(),
            is_alone: false,
        }
    }

    pub fn hear(&mut self, message: Message) {
        self.inbox.extend(Some(message).filter(|_| !self.is_alone));
    }

    pub fn take_messages(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.outbox)
    }

    /// The connection has ended for good.
    pub fn lose_touch(&mut self, cause: &NetError) {
        let [ours, theirs] = Side::BOTH.map(|side| self.contest.players[side].game());
        let is_beaten = matches!(self.contest.stage, MatchState::Playing { .. })
            && ours.ending().is_some()
            && (theirs.ending().is_none() || theirs.now() > ours.now())
            && self.contest.wins()[Side::Right] + 1 >= self.contest.first_to;
        let (side, how) = match cause {
            NetError::Misbehaved(how) => (Side::Right, ForfeitReason::Misbehaved(*how)),
            NetError::Away => (Side::Left, ForfeitReason::Away),
            // They may well have heard so, and won.
            _ if is_beaten => (Side::Left, ForfeitReason::Beaten),
            _ => (Side::Right, ForfeitReason::Unheard),
        };
        self.part(Outcome::Forfeit(side, how), None);
    }

    fn part(&mut self, outcome: Outcome, last_word: Option<Message>) {
        if !std::mem::replace(&mut self.is_alone, true) {
            self.outbox.extend(last_word);
            self.inbox.clear();
            self.contest.cut_short(outcome);
        }
    }

    fn declare_ready(&mut self) {
        if !self.is_alone && !std::mem::replace(&mut self.ready[Side::Left], true) {
            Trace::ReadyToPlay.emit();
            self.outbox.push(Message::Ready);
        }
    }

    fn tell_our_game(&mut self) {
        if self.told.is_done {
            return;
        }
        let attacks = self
            .contest
            .collect_locks(Side::Left)
            .into_iter()
            .filter_map(|lock| Some((lock.at, lock.garbage?)));
        self.mirror.owed.extend(attacks);
        let (player, told, before) =
            (&self.contest.players[Side::Left], &mut self.told, self.outbox.len());
        let moves =
            player.history.moves()[told.moves..].iter().map(|played| (&played.steps, Some(played)));
        for (steps, played) in moves.chain([(&player.history.steps, None)]) {
            self.outbox.extend(
                steps[told.steps..]
                    .iter()
                    .map(|step| Message::Input { at: step.at.0, input: step.input.into() }),
            );
            told.steps = steps.len();
            if let Some(played) = played {
                self.outbox
                    .push(Message::Lock { at: played.locked_at.0, checksum: played.checksum.0 });
                (told.moves, told.steps) = (told.moves + 1, 0);
            }
        }
        let (ours, theirs) = (player.game(), self.contest.players[Side::Right].game());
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
    fn step(&mut self, now: Micros) -> Result<bool, ProtocolError> {
        let time = match self.contest.stage {
            MatchState::Playing { began } => Some(now - began),
            MatchState::Between { until } if until <= now => {
                self.declare_ready();
                None
            }
            _ => None,
        };
        if time.is_some() {
            self.tell_our_game();
            if self.told.is_done && self.mirror.is_done {
                self.contest.end_round(now);
                return Ok(true);
            }
        } else if self.ready == Sides([true; 2]) {
            self.contest.begin_round(now);
            (self.ready, self.told, self.mirror) = Default::default();
            return Ok(true);
        }
        let Some(message) = self.inbox.front() else {
            return if time.is_some_and(|time| time > self.mirror.reached + CLOCK_SLACK) {
                Err(ProtocolError::Clock)
            } else {
                Ok(false)
            };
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
            Some(Message::Leave) => self.part(Outcome::left(Side::Right), None),
            Some(Message::Abandon(error)) => self.part(Outcome::Abandoned(error), None),
            Some(Message::Ready) if time.is_none() && !self.ready[Side::Right] => {
                self.ready[Side::Right] = true
            }
            Some(message) if time.is_some() => self.mirror.follow(&message, &mut self.contest)?,
            _ => return Err(ProtocolError::Unexpected),
        }
        Ok(true)
    }
}

impl MatchDriver for Online {
    fn contest(&self) -> &Match {
        &self.contest
    }

    fn contest_mut(&mut self) -> &mut Match {
        &mut self.contest
    }

    fn advance(&mut self, now: Micros) {
        if let MatchState::Playing { began } = self.contest.stage
            && !self.told.is_done
        {
            self.contest.players[Side::Left].advance_to(now - began);
        }
        if let Some(forfeit) = self.contest.bots_forfeit() {
            self.part(forfeit, Some(Message::Leave));
        }
        while !self.is_alone {
            match self.step(now) {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) => self.part(Outcome::Abandoned(error), Some(Message::Abandon(error))),
            }
        }
    }

    fn deadline(&self) -> Option<Micros> {
        match self.contest.stage {
            MatchState::Playing { began } => {
                let own = [
                    self.contest.players[Side::Left].deadline(),
                    Some(self.told.time + TELL_TIME_EVERY),
                ];
                let own = own.into_iter().flatten().filter(|_| !self.told.is_done);
                let theirs = self
                    .inbox
                    .front()
                    .and_then(time_of)
                    .unwrap_or(self.mirror.reached + CLOCK_SLACK + TELL_TIME_EVERY);
                Some(began + own.fold(theirs, Micros::min))
            }
            MatchState::Between { until } => Some(until).filter(|_| !self.ready[Side::Left]),
            MatchState::Over(_) => None,
        }
    }

    fn is_live(&self, side: Side) -> bool {
        side == Side::Left
            && matches!(self.contest.stage, MatchState::Playing { .. })
            && !self.told.is_done
    }

    fn is_waiting(&self) -> bool {
        self.ready[Side::Left] && !self.is_alone
    }

    fn ask_for_rematch(&mut self, now: Micros) {
        if self.contest.outcome().is_some() {
            self.declare_ready();
            self.advance(now);
        }
    }

    fn leave(&mut self) {
        self.part(Outcome::left(Side::Left), Some(Message::Leave));
    }
}
