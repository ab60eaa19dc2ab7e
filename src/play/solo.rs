//! One player's game, tied to the wall clock.

use std::time::{Duration, Instant};

use jiff::Timestamp;
use strum::VariantArray;

use crate::engine::{Button, Event, Game, Handling, Input, Level, Micros, Position, Seed};
use crate::store::{Category, Record};

/// A loop this late was frozen, as by a dragged window or a stopped process. The game pauses
/// rather than play on unseen.
const FROZEN: Duration = Duration::from_secs(1);

/// The game that a player asked for.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub category: Category,
    pub level: Level,
    /// A new one for each game, if none.
    pub seed: Option<Seed>,
}

/// An instant on the wall, and what the game's clock read then.
#[derive(Clone, Copy)]
struct Anchor(Instant, Micros);

pub struct Solo {
    plan: Plan,
    game: Game,
    /// None while paused.
    anchor: Option<Anchor>,
}

impl Solo {
    pub fn start(plan: Plan, now: Instant) -> Self {
        let seed = plan.seed.unwrap_or_else(|| Seed(rand::random()));
        let Category { rules, mode } = plan.category;
        log::debug!("start: {} {mode}, level {}, seed {}", rules.name, plan.level, seed.0);
        let game = Game::new(Position::new(rules, plan.level, seed), Handling::default());
        Self { plan, game, anchor: Some(Anchor(now, Micros::ZERO)) }
    }

    pub fn plan(&self) -> Plan {
        self.plan
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_paused(&self) -> bool {
        self.anchor.is_none()
    }

    /// When the game's clock will read `time`, if it is running.
    pub fn wall_time(&self, time: Micros) -> Option<Instant> {
        let Anchor(wall, clock) = self.anchor?;
        wall.checked_add((time - clock).into())
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.wall_time(self.game.next_deadline()?)
    }

    pub fn advance(&mut self, now: Instant) {
        let Some(Anchor(wall, clock)) = self.anchor else { return };
        if self.deadline().is_some_and(|due| now > due + FROZEN) {
            self.anchor = None;
        } else {
            self.game.advance_to(clock + now.saturating_duration_since(wall).into());
        }
    }

    /// A second key for a button that is down presses it afresh.
    pub fn press(&mut self, button: Button, now: Instant) {
        self.release(button, now);
        self.apply(Input::Press(button));
    }

    pub fn release(&mut self, button: Button, now: Instant) {
        self.advance(now);
        self.apply(Input::Release(button));
    }

    fn apply(&mut self, input: Input) {
        let changes = match input {
            Input::Press(button) => !self.game.buttons_down().contains(button),
            Input::Release(button) => self.game.buttons_down().contains(button),
        };
        if changes && !self.is_paused() {
            self.game.apply(input);
        }
    }

    pub fn pause(&mut self, now: Instant) {
        self.advance(now);
        self.anchor = None;
    }

    /// Goes on from the very instant of the pause, less the buttons let go meanwhile.
    pub fn resume(&mut self, now: Instant, still_held: impl Fn(Button) -> bool) {
        self.anchor = Some(Anchor(now, self.game.now()));
        // The direction that does not repeat goes first, or it would take over from the other.
        let mut released: Vec<_> =
            Button::VARIANTS.iter().filter(|&&button| !still_held(button)).collect();
        released.sort_by_key(|&&button| Some(button) == self.game.repeating());
        for &button in released {
            self.apply(Input::Release(button));
        }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        let events = self.game.take_events();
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
            }
        }
        events
    }

    /// Whether throwing it away by mistake would hurt.
    pub fn is_long(&self) -> bool {
        self.game.position().tally.pieces >= 10 || self.game.now() >= Micros::from_millis(30_000)
    }

    /// The game so far, if it has scored.
    pub fn record(&self) -> Option<Record> {
        let position = self.game.position();
        (position.tally.score > 0).then(|| Record {
            category: self.plan.category,
            score: position.tally.score,
            lines: position.tally.lines,
            level: position.level(),
            pieces: position.tally.pieces,
            time: self.game.now(),
            date: Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default(),
            seed: self.plan.seed,
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;
    use crate::engine::{Mode, Rules};

    fn start(rules: &'static Rules, now: Instant) -> Solo {
        let category = Category { rules, mode: Mode::Marathon };
        Solo::start(Plan { category, level: rules.first_level(), seed: Some(Seed(9)) }, now)
    }

    #[test]
    fn a_pause_at_any_instant_changes_no_outcome() {
        let mut random = Pcg32::seed_from_u64(1);
        for rules in Rules::ALL.repeat(10) {
            let (mut now, mut lost) = (Instant::now(), Duration::ZERO);
            let (mut plain, mut paused) = (start(rules, now), start(rules, now));
            for _ in 0..300 {
                let wait = Duration::from_micros(3 * random.random_range(0..50_000));
                paused.pause(now + lost + wait / 3);
                lost += Duration::from_millis(random.random_range(0..9000));
                let held = plain.game.buttons_down();
                paused.resume(now + lost + wait / 3, |button| held.contains(button));
                now += wait;
                let button = Button::VARIANTS[random.random_range(0..Button::VARIANTS.len())];
                let act = if random.random() { Solo::press } else { Solo::release };
                act(&mut plain, button, now);
                act(&mut paused, button, now + lost);
            }
            assert!(plain.game == paused.game, "{}", rules.name);
        }
    }

    #[test]
    fn a_key_let_go_during_a_pause_does_not_stick() {
        let now = Instant::now();
        let mut solo = start(&Rules::MODERN, now);
        solo.press(Button::Left, now);
        let left = solo.game.piece().unwrap().left();
        solo.pause(now);
        solo.resume(now, |_| false);
        solo.advance(now + Duration::from_millis(900));
        assert_eq!(solo.game.piece().unwrap().left(), left);
    }

    #[test]
    fn a_frozen_loop_pauses_the_game() {
        let now = Instant::now();
        let mut solo = start(&Rules::MODERN, now);
        solo.advance(now + Duration::from_secs(600));
        assert!(solo.is_paused());
        assert_eq!(solo.game.now(), Micros::ZERO);
    }
}
