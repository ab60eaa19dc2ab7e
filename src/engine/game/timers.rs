//! What happens as time passes.

use super::falling::Falling;
use super::{Event, Game, Phase};
use crate::engine::handling::Button;
use crate::engine::rotation::Spin;
use crate::engine::rules::{Locking, Shifting, SoftDrop};
use crate::engine::shift::Direction;
use crate::engine::time::Micros;

#[derive(Clone, Copy)]
enum Timer {
    Spawn,
    Shift(Falling, Direction),
    Fall(Falling),
    Lock(Falling),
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
                Timer::Spawn => {
                    let piece = self.position.take_next();
                    self.spawn(piece, false);
                }
                Timer::Shift(falling, direction) => self.repeat_shift(falling, direction),
                Timer::Fall(falling) => self.fall(falling),
                Timer::Lock(falling) => self.lock(falling),
            }
        }
        self.pass_time(time);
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
        self.position.rules.shifting == Shifting::Tuned || self.falling().is_some()
    }

    fn next_timer(&self) -> Option<(Micros, Timer)> {
        let falling = match self.phase {
            Phase::Falling(falling) => falling,
            Phase::Waiting { until } => return Some((until, Timer::Spawn)),
            Phase::Over(_) => return None,
        };
        // Of timers due together the first listed fires first.
        [self.shift_timer(falling), self.descent_timer(falling)]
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
        if falling.resting && self.position.rules.locking == Locking::AfterDelay {
            return falling.lock_delay.map(|delay| (delay.deadline, Timer::Lock(falling)));
        }
        Some((falling.interval_began + self.fall_interval(&falling), Timer::Fall(falling)))
    }

    fn fall_interval(&self, falling: &Falling) -> Micros {
        let rules = self.position.rules;
        let gravity = rules.gravity.interval(self.position.level());
        match rules.soft_drop {
            SoftDrop::Push { interval } if falling.rows_pushed.is_some() => gravity.min(interval),
            SoftDrop::Tuned if self.down.contains(Button::Soft) => match self.handling.soft_drop {
                0 if falling.resting => gravity,
                0 => Micros::ZERO,
                factor => Micros(gravity.0 / u64::from(factor)),
            },
            _ => gravity,
        }
    }

    fn repeat_shift(&mut self, mut falling: Falling, direction: Direction) {
        if self.handling.arr > Micros::ZERO {
            return self.shift(falling, direction, self.handling.arr);
        }
        let rows = self.position.board.rows();
        falling.steer_to(rows.slid(falling.piece, direction as i8, 0), Spin::None, rows, self.now);
        self.phase = Phase::Falling(falling);
        self.events.push(Event::Shifted);
    }

    /// Falls one row, or locks if the rules say so.
    pub(super) fn fall(&mut self, mut falling: Falling) {
        let rules = self.position.rules;
        if falling.resting {
            if rules.locking == Locking::OnBlockedFall {
                self.lock(falling);
            }
            return;
        }
        falling.fall_to(falling.piece.moved(0, -1), self.position.board.rows(), self.now);
        if let Some(rows) = &mut falling.rows_pushed {
            *rows += 1;
        } else if rules.soft_drop == SoftDrop::Tuned && self.down.contains(Button::Soft) {
            self.position.add_points(rules.drop_points.soft);
        }
        self.phase = Phase::Falling(falling);
    }
}
