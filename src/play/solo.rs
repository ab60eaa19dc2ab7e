//! One player's game, tied to the wall clock.

use std::time::{Duration, Instant};

use strum::VariantArray;

use super::clock::Clock;
use super::history::History;
use super::plan::Plan;
use super::run::{Run, Scoreboard};
use crate::engine::{Button, Ending, Event, Game, Goal, Input, Micros, Seed, Step};
use crate::store::{
    Category, GameId, Marks, Pace, Record, Recording, SavedGame, Settings, Slice, Summary,
};

/// A loop this late was frozen, as by a dragged window or a stopped process. The game pauses
/// rather than play on unseen.
const FROZEN: Duration = Duration::from_secs(1);

pub struct Solo {
    id: GameId,
    category: Category,
    marks: Marks,
    run: Run,
    history: History,
    /// None while paused.
    clock: Option<Clock>,
    drop_guard: Micros,
    /// When a piece last locked without a hard drop.
    locked_by_itself: Option<Micros>,
    events: Vec<Event>,
}

impl Solo {
    pub fn start(plan: Plan, settings: &Settings, now: Instant) -> Self {
        let seed = plan.seed.unwrap_or_else(|| Seed(rand::random()));
        let Category { rules, mode } = plan.category;
        log::debug!("start: {} {mode}, level {}, seed {}", rules.name, plan.level, seed.0);
        let run = Run::new(Game::new(plan.position(seed), settings.handling));
        let mut solo =
            Self::paused(plan.category, Marks { seed: plan.seed, ..Marks::default() }, run);
        solo.resume(settings, now, |_| false);
        solo
    }

    fn paused(category: Category, marks: Marks, run: Run) -> Self {
        let history = History::new(&run);
        Self {
            id: GameId::random(),
            category,
            marks,
            run,
            history,
            clock: None,
            drop_guard: Micros::ZERO,
            locked_by_itself: None,
            events: Vec::new(),
        }
    }

    /// Paused, exactly as it was saved.
    pub fn restore(SavedGame { summary, marks, game, counters, replay }: SavedGame) -> Self {
        let solo = Self::paused(
            summary.category,
            Marks { resumed: true, ..marks },
            Run { game, counters },
        );
        Self {
            id: summary.id,
            history: replay.and_then(History::from_replay).unwrap_or(solo.history),
            ..solo
        }
    }

    /// Paused, at a point in a replay.
    pub fn take_over(category: Category, run: Run) -> Self {
        Self::paused(category, Marks { taken_over: true, ..Marks::default() }, run)
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn marks(&self) -> Marks {
        self.marks
    }

    /// For another game like it.
    pub fn plan(&self) -> Plan {
        let position = self.game().position();
        Plan {
            category: self.category,
            level: position.tally.starting_level,
            gravity: position.gravity,
            seed: self.marks.seed,
        }
    }

    pub fn game(&self) -> &Game {
        &self.run.game
    }

    pub fn scoreboard(&self) -> Scoreboard<'_> {
        let is_ranked = !self.marks.undone && !self.marks.taken_over;
        Scoreboard {
            category: self.category,
            game: self.game(),
            counters: &self.run.counters,
            moves: self.history.moves(),
            is_ranked,
        }
    }

    pub fn is_paused(&self) -> bool {
        self.clock.is_none()
    }

    /// When the game's clock will read `time`, if it is running.
    pub fn wall_time(&self, time: Micros) -> Option<Instant> {
        self.clock?.wall_time(time)
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.wall_time(self.game().next_deadline()?)
    }

    pub fn advance(&mut self, now: Instant) {
        if self.deadline().is_some_and(|due| now > due + FROZEN) {
            self.clock = None;
        }
        let Some(time) = self.clock.map(|clock| clock.game_time(now)) else { return };
        let mut reached = false;
        while !reached {
            let events;
            (events, reached) = self.run.advance_towards(time);
            self.absorb(events);
        }
    }

    /// A second key for a button that is down presses it afresh.
    pub fn press(&mut self, button: Button, now: Instant) {
        self.release(button, now);
        let game = self.game();
        let guarded = button == Button::Hard
            && self.locked_by_itself.is_some_and(|lock| game.now() < lock + self.drop_guard);
        if guarded
            || self.is_paused()
            || game.ending().is_some()
            || !game.position().rules.has(button)
        {
            return;
        }

        self.apply(Input::Press(button));
    }

    pub fn release(&mut self, button: Button, now: Instant) {
        self.advance(now);
        if !self.is_paused() && self.game().buttons_down().contains(button) {
            self.apply(Input::Release(button));
        }
    }

    pub fn forfeit(&mut self) {
        self.apply(Input::Forfeit);
    }

    pub fn pause(&mut self, now: Instant) {
        self.advance(now);
        self.clock = None;
    }

    /// Goes on from the very instant of the pause, less the buttons let go meanwhile.
    pub fn resume(
        &mut self,
        settings: &Settings,
        now: Instant,
        still_held: impl Fn(Button) -> bool,
    ) {
        self.clock = Some(Clock { wall: now, game: self.game().now() });
        self.drop_guard = settings.drop_guard;
        if !self.game().is_tuned_to(settings.handling) {
            self.apply(Input::Retune(settings.handling));
        }
        let down = self.game().buttons_down();
        let mut released: Vec<_> = Button::VARIANTS
            .iter()
            .filter(|&&button| down.contains(button) && !still_held(button))
            .collect();
        // The direction that does not repeat goes first, or it would take over from the other.
        released.sort_by_key(|&&button| Some(button) == self.game().repeating());
        for &button in released {
            self.apply(Input::Release(button));
        }
    }

    pub fn has_undo(&self) -> bool {
        self.history.has_undo()
    }

    /// Goes back or forward by whole pieces, and says whether there was anywhere to go. The
    /// generators go back too, so the queue is never dealt anew.
    pub fn travel(&mut self, pieces: isize, settings: &Settings, now: Instant) -> bool {
        let Some(run) = self.history.travel(pieces) else { return false };
        (self.run, self.marks.undone, self.locked_by_itself) = (run, true, None);
        log::debug!("at piece {}", self.game().position().tally.pieces);
        self.resume(settings, now, |_| false);
        true
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    fn apply(&mut self, input: Input) {
        if self.game().ending().is_none() {
            self.history.steps.push(Step { at: self.game().now(), input });
            let events = self.run.apply(input);
            self.absorb(events);
        }
    }

    fn absorb(&mut self, mut events: Vec<Event>) {
        for event in &events {
            if let Event::Locked(lock) = event {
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
        }
        self.events.append(&mut events);
    }

    /// Whether throwing it away by mistake would hurt. Timed games are restarted all the time.
    pub fn is_long(&self) -> bool {
        let (seconds, position) =
            (self.game().elapsed().as_millis() / 1000, self.game().position());
        if position.goal.is_timed() {
            seconds >= 60
        } else {
            position.tally.pieces >= 10 || seconds >= 30
        }
    }

    fn summary(&self) -> Summary {
        Summary::of(self.id, self.category, self.game())
    }

    /// The game to save.
    pub fn slice(&self) -> Slice<'_> {
        let (Run { game, counters }, history) = (&self.run, &self.history);
        Slice {
            summary: self.summary(),
            marks: self.marks,
            game,
            counters,
            start: &history.start,
            moves: history.moves(),
            last_steps: &history.steps,
        }
    }

    /// How many moves have stayed as they were since the last call.
    pub fn take_unchanged(&mut self) -> usize {
        self.history.take_unchanged()
    }

    /// None if no piece was played.
    pub fn recording(&self) -> Option<Recording> {
        (!self.history.moves().is_empty()).then(|| Recording {
            summary: self.summary(),
            replay: self.history.replay(self.game()),
        })
    }

    /// The game, if it counts. A marathon counts before its end too, so that a high score is
    /// not left waiting in a save.
    pub fn record(&self) -> Option<Record> {
        let (game, position, scoreboard) = (self.game(), self.game().position(), self.scoreboard());
        let counts = match game.ending() {
            None if position.goal != Goal::Survive => false,
            Some(Ending::Finished) => true,
            Some(Ending::Forfeit) if position.goal.is_timed() => false,
            _ => !self.category.is_race() && position.tally.score > 0,
        };
        (counts && scoreboard.is_ranked).then(|| Record {
            id: self.id,
            category: self.category,
            score: position.tally.score,
            lines: position.tally.lines,
            level: position.level(),
            pieces: position.tally.pieces,
            time: game.elapsed().whole_millis(),
            date: self.summary().date,
            seed: self.marks.seed,
            resumed: self.marks.resumed,
            unfinished: game.ending().is_none(),
            pace: Pace::new(scoreboard.marks()),
        })
    }
}
