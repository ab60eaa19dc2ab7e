//! One game and whatever plays it, on the game's own clock.

use super::history::History;
use super::playback::Playback;
use super::run::{Run, Scoreboard};
use crate::bot::{BotController, BotError};
use crate::engine::{Button, Event, Game, Handling, Input, Lock, Micros, Move, Replay, Step};

/// Where a seat's inputs come from.
pub enum Controller {
    /// This machine's keys and pads.
    Keys,
    Bot(BotController),
    /// A bot that has given up, and why.
    FailedBot(BotError),
    /// Another machine. The mode passes its inputs on.
    Remote,
    Replay(Box<Playback>),
}

pub struct Seat {
    pub controller: Controller,
    pub history: History,
    run: Run,
    /// When a piece last locked without a hard drop.
    locked_by_itself: Option<Micros>,
    events: Vec<Event>,
    /// How many of them `new_locks` has been through.
    seen: usize,
}

impl Seat {
    pub fn new(game: Game, controller: Controller) -> Self {
        Self::continuing(Run::new(game), controller)
    }

    /// With what was counted before.
    pub fn continuing(run: Run, controller: Controller) -> Self {
        let history = History::new(&run);
        Self { controller, history, run, locked_by_itself: None, events: Vec::new(), seen: 0 }
    }

    pub fn replaying(playback: Playback) -> Self {
        Self::continuing(playback.run().clone(), Controller::Replay(Box::new(playback)))
    }

    pub fn run(&self) -> &Run {
        self.playback().map_or(&self.run, Playback::run)
    }

    pub fn game(&self) -> &Game {
        &self.run().game
    }

    /// Those made so far.
    pub fn moves(&self) -> &[Move] {
        self.playback().map_or(self.history.moves(), Playback::moves)
    }

    pub fn scoreboard(&self) -> Scoreboard<'_> {
        Scoreboard { game: self.game(), counters: &self.run().counters, moves: self.moves() }
    }

    pub fn has_keys(&self) -> bool {
        matches!(self.controller, Controller::Keys)
    }

    pub fn bot(&self) -> Option<&BotController> {
        if let Controller::Bot(bot) = &self.controller { Some(bot) } else { None }
    }

    /// Why its bot gave up, if it did.
    pub fn bot_failure(&self) -> Option<&BotError> {
        if let Controller::FailedBot(cause) = &self.controller { Some(cause) } else { None }
    }

    pub fn playback(&self) -> Option<&Playback> {
        if let Controller::Replay(playback) = &self.controller { Some(playback) } else { None }
    }

    /// When something next happens by itself.
    pub fn deadline(&self) -> Option<Micros> {
        let press = self.bot().and_then(|bot| bot.deadline(self.game()));
        press.into_iter().chain(self.game().next_deadline()).min()
    }

    pub fn advance_to(&mut self, time: Micros) {
        if let Controller::Replay(playback) = &mut self.controller {
            return self.events.extend(playback.advance_to(time));
        }
        let mut reached = false;
        while !reached {
            self.let_the_bot_act();
            let events;
            let step = self.deadline().map_or(time, |due| due.min(time));
            (events, reached) = self.run.advance_towards(step);
            self.record_events(events);
            reached &= step == time;
        }
        self.let_the_bot_act();
    }

    fn let_the_bot_act(&mut self) {
        while let Controller::Bot(bot) = &mut self.controller {
            match bot.act(&self.run.game) {
                Ok(Some(input)) => self.apply(input),
                Ok(None) => return,
                Err(cause) => {
                    self.controller = Controller::FailedBot(cause);
                    self.apply(Input::Forfeit);
                }
            }
        }
    }

    /// A second key for a button that is down presses it afresh. A hard drop within `drop_guard` of
    /// a lock that came by itself was meant for that piece, and is ignored.
    pub fn press(&mut self, button: Button, drop_guard: Micros) {
        self.release(button);
        let game = self.game();
        let is_guarded = button == Button::Hard
            && self.locked_by_itself.is_some_and(|lock| game.now() < lock + drop_guard);
        if !is_guarded && game.position().rules.has(button) {
            self.apply(Input::Press(button));
        }
    }

    pub fn release(&mut self, button: Button) {
        if self.game().buttons_down().contains(button) {
            self.apply(Input::Release(button));
        }
    }

    pub fn set_handling(&mut self, handling: Handling) {
        if !self.game().has_handling(handling) {
            self.apply(Input::SetHandling(handling));
        }
    }

    pub fn release_all_but(&mut self, is_held: impl Fn(Button) -> bool) {
        let mut released: Vec<_> =
            self.game().buttons_down().iter().filter(|&button| !is_held(button)).collect();
        // The direction that does not repeat goes first, or it would take over from the other.
        released.sort_by_key(|&button| Some(button) == self.game().repeating());
        released.into_iter().for_each(|button| self.release(button));
    }

    /// Goes back or forward by whole pieces, and says whether there was anywhere to go. The
    /// generators go back too, so the queue is never dealt anew.
    pub fn undo_or_redo(&mut self, pieces: isize) -> bool {
        let Some(run) = self.history.undo_or_redo(pieces) else { return false };
        (self.run, self.locked_by_itself) = (run, None);
        true
    }

    /// The oldest moves of a game that has outgrown one replay, with the game at their end.
    pub fn split_off_oldest(&mut self) -> Option<(Replay, Game)> {
        self.history.split_off_oldest(&self.run)
    }

    pub fn replay(&self) -> Replay {
        self.history.replay(self.game())
    }

    /// Those since the last call. They stay among the events.
    pub fn new_locks(&mut self) -> impl Iterator<Item = &Lock> {
        let seen = std::mem::replace(&mut self.seen, self.events.len());
        self.events[seen..].iter().filter_map(Event::lock)
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.seen = 0;
        std::mem::take(&mut self.events)
    }

    pub fn apply(&mut self, input: Input) {
        if self.game().ending().is_none() {
            self.history.steps.push(Step { at: self.game().now(), input });
            let events = self.run.apply(input);
            self.record_events(events);
        }
    }

    fn record_events(&mut self, mut events: Vec<Event>) {
        for lock in events.iter().filter_map(Event::lock) {
            self.locked_by_itself = lock.dropped.is_none().then_some(lock.at);
            self.history.add_lock(lock, &self.run);
        }
        self.events.append(&mut events);
    }
}
