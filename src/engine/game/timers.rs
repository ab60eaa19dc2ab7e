//! What happens as time passes.

use super::event::{Ending, Event};
use super::falling::{Falling, Origin};
use super::state::{Game, GamePhase};
use crate::engine::goal::Goal;
use crate::engine::handling::Button;
use crate::engine::rotation::Spin;
use crate::engine::rule_set::{Locking, RuleSet, Shifting, SoftDrop};
use crate::engine::shift::Direction;
use crate::engine::time::Micros;

#[derive(Clone, Copy)]
enum Timer {
    Start,
    Spawn,
    Shift(Falling, Direction),
    Fall(Falling),
    Lock(Falling),
    TimeUp,
}

impl Game {
    /// When the game next changes by itself.
    pub fn next_deadline(&self) -> Option<Micros> {
        self.next_timer().map(|(due, _)| due)
    }

    /// Fires every timer due at or before `time`.
    pub fn advance_to(&mut self, time: Micros) {
        while let Some((due, timer)) = self.next_timer().filter(|&(due, _)| due <= time) {
            self.pass_time(due);
            match timer {
                Timer::Start => {
                    self.spawn_next();
                    self.act_on_held_buttons();
                }
                Timer::Spawn => self.spawn_next(),
                Timer::TimeUp => self.end(Ending::TimeUp),
                Timer::Shift(falling, direction) => self.repeat_shift(falling, direction),
                Timer::Fall(falling) => self.fall(falling),
                Timer::Lock(falling) => self.lock(falling, None),
            }
        }
        self.pass_time(time);
    }

    fn spawn_next(&mut self) {
        match self.position.take_next() {
            Some(piece) => self.spawn(piece, Origin::Queue),
            None => self.end(Ending::OutOfPieces),
        }
    }

    fn pass_time(&mut self, until: Micros) {
        if self.ending().is_none() && until > self.now {
            if self.shift_charges() {
                self.shift.charge_for(until - self.now);
            }
            self.now = until;
        }
    }

    pub(super) fn shift_charges(&self) -> bool {
        self.position.rules.shifting == Shifting::Tuned
            || !matches!(self.phase, GamePhase::Waiting { .. })
    }

    fn next_timer(&self) -> Option<(Micros, Timer)> {
        let goal = self.position.goal;
        let (first, second) = match self.phase {
            GamePhase::Countdown => (Some((goal.countdown(), Timer::Start)), None),
            GamePhase::Falling(falling) => (self.shift_timer(falling), self.descent_timer(falling)),
            GamePhase::Waiting { until } => (Some((until, Timer::Spawn)), None),
            GamePhase::Over(_) => return None,
        };
        let time_up = match goal {
            Goal::Time(limit) => Some((goal.countdown() + limit, Timer::TimeUp)),
            _ => None,
        };
        // Of timers due together the first listed fires first.
        [first, second, time_up]
            .into_iter()
            .flatten()
            .map(|(due, timer)| (due.max(self.now), timer))
            .min_by_key(|&(due, _)| due)
    }

    fn shift_timer(&self, falling: Falling) -> Option<(Micros, Timer)> {
        let direction = self.shift.direction?;
        let blocked = || !self.position.board.rows().fits(&falling.piece.moved(direction as i8, 0));
        if self.handling.arr == Micros::ZERO && blocked() {
            return None;
        }
        let due = (self.now + self.shift.charge).max(falling.spawned_at + self.handling.dcd);
        Some((due, Timer::Shift(falling, direction)))
    }

    fn descent_timer(&self, falling: Falling) -> Option<(Micros, Timer)> {
        if falling.resting && self.position.rules.lock_delay().is_some() {
            let timer = falling.lock_timer.filter(|_| self.position.gravity)?;
            return Some((timer.deadline, Timer::Lock(falling)));
        }
        Some((falling.interval_began + self.fall_interval(&falling)?, Timer::Fall(falling)))
    }

    fn fall_interval(&self, falling: &Falling) -> Option<Micros> {
        let rules = &self.position.rules;
        let gravity = rules.gravity.at(self.position.level().0);
        match rules.soft_drop {
            SoftDrop::Push { interval } if falling.rows_pushed.is_some() => {
                Some(gravity.min(interval))
            }
            SoftDrop::Tuned if self.down.contains(Button::Soft) => match self.handling.soft_drop {
                0 if falling.resting => self.position.fall_interval(),
                0 => Some(Micros::ZERO),
                factor => Some(Micros(gravity.0 / u64::from(factor))),
            },
            _ => self.position.fall_interval(),
        }
    }

    fn repeat_shift(&mut self, mut falling: Falling, direction: Direction) {
        if self.handling.arr > Micros::ZERO {
            return self.shift(falling, direction, self.handling.arr);
        }
        let rows = self.position.board.rows();
        falling.steer_to(
            rows.slid(falling.piece, direction as i8, 0),
            Spin::None,
            &self.position,
            self.now,
        );
        self.phase = GamePhase::Falling(falling);
        self.events.push(Event::Shifted);
    }

    /// Falls one row, or locks if the rules say so.
    pub(super) fn fall(&mut self, mut falling: Falling) {
        let RuleSet { locking, soft_drop, .. } = *self.position.rules;
        if falling.resting {
            if locking == Locking::OnBlockedFall {
                self.lock(falling, None);
            }
            return;
        }
        falling.fall_to(falling.piece.moved(0, -1), &self.position, self.now);
        if let Some(rows) = &mut falling.rows_pushed {
            *rows += 1;
        } else if soft_drop == SoftDrop::Tuned && self.down.contains(Button::Soft) {
            self.position.add_points(self.position.rules.scoring.soft_drop.into());
        }
        self.phase = GamePhase::Falling(falling);
    }
}
