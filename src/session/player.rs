//! One well and whoever plays it, on the game's own clock.

use super::history::History;
use super::run::{Ranking, Run, Scoreboard};
use crate::bot::{BotController, BotError};
use crate::engine::{Button, Event, Game, Input, Micros, Step};
use crate::store::Settings;

pub struct Player {
    pub run: Run,
    pub history: History,
    /// With one, a bot presses the buttons.
    pub bot_controller: Option<BotController>,
    /// Why the bot gave up, if it did.
    pub forfeit: Option<BotError>,
    drop_guard: Micros,
    /// When a piece last locked without a hard drop.
    locked_by_itself: Option<Micros>,
    events: Vec<Event>,
}

impl Player {
    pub fn new(run: Run, bot_controller: Option<BotController>) -> Self {
        let history = History::new(&run);
        Self {
            run,
            history,
            bot_controller,
            forfeit: None,
            drop_guard: Micros::ZERO,
            locked_by_itself: None,
            events: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.run.game
    }

    pub fn scoreboard(&self) -> Scoreboard<'_> {
        Scoreboard {
            game: self.game(),
            counters: &self.run.counters,
            moves: self.history.moves(),
            ranking: Ranking::Unranked,
        }
    }

    /// When something next happens by itself.
    pub fn deadline(&self) -> Option<Micros> {
        let press = self
            .bot_controller
            .as_ref()
            .and_then(|bot_controller| bot_controller.deadline(self.game()));
        press.into_iter().chain(self.game().next_deadline()).min()
    }

    pub fn advance_to(&mut self, time: Micros) {
        let mut reached = false;
        while !reached {
            self.let_the_bot_act();
            let events;
            let step = self.deadline().map_or(time, |due| due.min(time));
            (events, reached) = self.run.advance_towards(step);
            self.absorb(events);
            reached &= step == time;
        }
        self.let_the_bot_act();
    }

    fn let_the_bot_act(&mut self) {
        while let Some(bot_controller) = &mut self.bot_controller {
            match bot_controller.act(&self.run.game) {
                Ok(Some(input)) => self.apply(input),
                Ok(None) => return,
                Err(forfeit) => {
                    (self.bot_controller, self.forfeit) = (None, Some(forfeit));
                    self.apply(Input::Forfeit);
                }
            }
        }
    }

    /// A second key for a button that is down presses it afresh.
    pub fn press(&mut self, button: Button) {
        self.release(button);
        let game = self.game();
        let guarded = button == Button::Hard
            && self.locked_by_itself.is_some_and(|lock| game.now() < lock + self.drop_guard);
        if !guarded && game.position().rules.has(button) {
            self.apply(Input::Press(button));
        }
    }

    pub fn release(&mut self, button: Button) {
        if self.game().buttons_down().contains(button) {
            self.apply(Input::Release(button));
        }
    }

    /// Takes up the settings, and lets go of the buttons that are no longer held.
    pub fn resume(&mut self, settings: &Settings, still_held: impl Fn(Button) -> bool) {
        if self.bot_controller.is_some() {
            return;
        }
        self.drop_guard = settings.drop_guard;
        if !self.game().has_handling(settings.handling) {
            self.apply(Input::SetHandling(settings.handling));
        }
        let mut released: Vec<_> =
            self.game().buttons_down().iter().filter(|&button| !still_held(button)).collect();
        // The direction that does not repeat goes first, or it would take over from the other.
        released.sort_by_key(|&button| Some(button) == self.game().repeating());
        released.into_iter().for_each(|button| self.release(button));
    }

    /// Goes back or forward by whole pieces, and says whether there was anywhere to go.
    pub fn travel(&mut self, pieces: isize) -> bool {
        let Some(run) = self.history.travel(pieces) else { return false };
        (self.run, self.locked_by_itself) = (run, None);
        true
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn apply(&mut self, input: Input) {
        if self.game().ending().is_none() {
            self.history.steps.push(Step { at: self.game().now(), input });
            let events = self.run.apply(input);
            self.absorb(events);
        }
    }

    fn absorb(&mut self, mut events: Vec<Event>) {
        for lock in events.iter().filter_map(Event::lock) {
            let (piece, clear) = (lock.piece, lock.clear);
            log::debug!(
                "lock: {} {:?} at {},{}, rows {}, spin {:?}",
                piece.kind(),
                piece.orientation,
                piece.left(),
                piece.bottom(),
                clear.rows,
                clear.spin
            );
            self.locked_by_itself = lock.dropped.is_none().then_some(lock.at);
            self.history.add_lock(lock, &self.run);
        }
        self.events.append(&mut events);
    }
}
