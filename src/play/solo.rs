//! One player's game, tied to the wall clock.

use std::time::{Duration, Instant};

use jiff::Timestamp;
use strum::VariantArray;

use super::clock::Clock;
use super::plan::Plan;
use super::stats::{Rates, Stats};
use crate::engine::{Button, Ending, Event, Game, Goal, Input, Micros, Seed};
use crate::store::{Category, Mark, Pace, Record, Settings};

/// A loop this late was frozen, as by a dragged window or a stopped process. The game pauses
/// rather than play on unseen.
const FROZEN: Duration = Duration::from_secs(1);

/// All that undo takes back.
#[derive(Clone)]
struct Moment {
    game: Game,
    stats: Stats,
}

pub struct Solo {
    plan: Plan,
    present: Moment,
    /// The start and the moment of each lock, where the mode has undo. Those past the present
    /// are what redo brings back.
    moments: Vec<Moment>,
    /// One for each lock, with the same future as `moments`.
    marks: Vec<Mark>,
    undone: bool,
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
        let present = Moment {
            game: Game::new(plan.position(seed), settings.handling),
            stats: Stats::default(),
        };
        Self {
            plan,
            moments: Vec::from_iter((mode.goal() == Goal::Endless).then(|| present.clone())),
            present,
            marks: Vec::new(),
            undone: false,
            clock: Some(Clock { wall: now, game: Micros::ZERO }),
            drop_guard: settings.drop_guard,
            locked_by_itself: None,
            events: Vec::new(),
        }
    }

    pub fn plan(&self) -> Plan {
        self.plan
    }

    pub fn game(&self) -> &Game {
        &self.present.game
    }

    pub fn stats(&self) -> &Stats {
        &self.present.stats
    }

    fn pieces(&self) -> usize {
        self.game().position().tally.pieces as usize
    }

    /// Progress at each lock so far.
    pub fn marks(&self) -> &[Mark] {
        &self.marks[..self.pieces()]
    }

    /// Until the end they change only at a lock or a whole second, so that a key repaints no text.
    pub fn rates(&self) -> Rates {
        let (elapsed, last_lock) =
            (self.game().elapsed(), self.marks().last().map_or(Micros::ZERO, |mark| mark.time));
        let time = if self.game().ending().is_some() {
            elapsed
        } else {
            Micros(elapsed.0 / 1_000_000 * 1_000_000).max(last_lock)
        };
        self.stats().rates(self.pieces() as u32, time)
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
        // A timer at a time, so that each lock is seen at its own instant.
        loop {
            let step = self.game().next_deadline().map_or(time, |due| due.min(time));
            self.present.game.advance_to(step);
            self.absorb_events();
            if step == time {
                break;
            }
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
        if game.countdown().is_none() {
            self.present.stats.note_press(button);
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
        self.apply(Input::Retune(settings.handling));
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
        !self.moments.is_empty()
    }

    /// Goes back or forward by whole pieces, and says whether there was anywhere to go. The
    /// generators go back too, so the queue is never dealt anew.
    pub fn travel(&mut self, pieces: isize, settings: &Settings, now: Instant) -> bool {
        let Some(moment) =
            self.pieces().checked_add_signed(pieces).and_then(|index| self.moments.get(index))
        else {
            return false;
        };
        (self.present, self.undone, self.locked_by_itself) = (moment.clone(), true, None);
        log::debug!("at piece {}", self.pieces());
        self.resume(settings, now, |_| false);
        true
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    fn apply(&mut self, input: Input) {
        self.present.game.apply(input);
        self.absorb_events();
    }

    fn absorb_events(&mut self) {
        for event in self.present.game.take_events() {
            self.present.stats.note(&event, &self.present.game);
            if let Event::Locked(lock) = &event {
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
                self.remember_lock();
            }
            self.events.push(event);
        }
    }

    /// A lock after an undo replaces the future that redo would have brought back.
    fn remember_lock(&mut self) {
        let (game, pieces) = (self.game(), self.pieces());
        let mark = Mark { time: game.elapsed(), progress: game.position().progress() };
        self.marks.resize(pieces - 1, mark);
        self.marks.push(mark);
        if self.has_undo() {
            self.moments.truncate(pieces);
            self.moments.resize(pieces + 1, self.present.clone());
        }
    }

    /// Whether throwing it away by mistake would hurt. Timed games are restarted all the time.
    pub fn is_long(&self) -> bool {
        let seconds = self.game().elapsed().as_millis() / 1000;
        if self.game().position().goal.is_timed() {
            seconds >= 60
        } else {
            self.pieces() >= 10 || seconds >= 30
        }
    }

    pub fn was_undone(&self) -> bool {
        self.undone
    }

    /// The ended game, if it counts.
    pub fn record(&self) -> Option<Record> {
        let (game, position) = (self.game(), self.game().position());
        let counts = match game.ending()? {
            Ending::Finished => true,
            Ending::Forfeit if position.goal.is_timed() => false,
            _ => !self.plan.category.is_race() && position.tally.score > 0,
        };
        (counts && !self.undone).then(|| Record {
            category: self.plan.category,
            score: position.tally.score,
            lines: position.tally.lines,
            level: position.level(),
            pieces: position.tally.pieces,
            time: game.elapsed().whole_millis(),
            date: Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default(),
            seed: self.plan.seed,
            pace: Pace::new(self.marks().iter().copied()),
        })
    }
}
