//! What happens as time passes.

use super::event::{Ending, Event};
use super::falling::Falling;
use super::state::{Game, GamePhase};
use crate::engine::board::HEIGHT;
use crate::engine::dig::rise_interval;
use crate::engine::goal::Goal;
use crate::engine::handling::Button;
use crate::engine::lock_delay::Locking;
use crate::engine::shift::Direction;
use crate::engine::spin::Spin;
use crate::engine::time::Micros;
use crate::engine::timing::{ShiftKind, SoftDrop, SoftDropKind};

#[derive(Clone, Copy)]
enum Timer {
    Start,
    Spawn,
    Shift(Falling, Direction),
    Fall(Falling),
    Lock(Falling),
    TimeUp,
    GarbageRises,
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
                    self.spawn_first();
                    self.act_on_held_buttons();
                }
                Timer::Spawn => {
                    self.position.count_new_piece();
                    self.spawn_next();
                }
                Timer::TimeUp => self.end(Ending::TimeUp),
                Timer::Shift(falling, direction) => self.repeat_shift(falling, direction),
                Timer::Fall(falling) => self.fall(falling),
                Timer::Lock(falling) => self.lock(falling, None),
                Timer::GarbageRises => self.raise_garbage(),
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
        let stands_still = self.position.rules.shifting.kind == ShiftKind::FixedNoCharging
            && matches!(self.phase, GamePhase::Waiting { .. });
        !stands_still && !self.soft_drop_bars_shifts()
    }

    pub(super) fn soft_drop_bars_shifts(&self) -> bool {
        self.holds_soft_drop(SoftDropKind::EachPieceNoShifting)
    }

    fn holds_soft_drop(&self, kind: SoftDropKind) -> bool {
        self.position.rules.soft_drop.kind == kind && self.down.contains(Button::Soft)
    }

    fn drops_before_shifting(&self) -> bool {
        self.handling.switches.prefer_soft_drop
            && self.handling.soft_drop == 0
            && self.holds_soft_drop(SoftDropKind::Handling)
    }

    fn next_timer(&self) -> Option<(Micros, Timer)> {
        let start = self.position.countdown;
        let (first, second) = match self.phase {
            GamePhase::Countdown => (Some((start, Timer::Start)), None),
            GamePhase::Falling(falling) => (self.shift_timer(falling), self.descent_timer(falling)),
            GamePhase::Waiting { until } => (Some((until, Timer::Spawn)), None),
            GamePhase::Over(_) => return None,
        };
        let of_goal = match self.position.goal {
            Goal::Time(limit) => Some((start + limit, Timer::TimeUp)),
            _ => self.position.dig.next_rise.map(|due| (start + due, Timer::GarbageRises)),
        };
        // Of timers due together the first listed fires first.
        [first, second, of_goal]
            .into_iter()
            .flatten()
            .map(|(due, timer)| (due.max(self.now), timer))
            .min_by_key(|&(due, _)| due)
    }

    fn shift_timer(&self, falling: Falling) -> Option<(Micros, Timer)> {
        let direction = self.shift.direction?;
        let blocked = || !self.position.board.rows().fits(&falling.piece.moved(direction as i8, 0));
        let gives_way =
            self.soft_drop_bars_shifts() || (self.drops_before_shifting() && !falling.resting);
        if gives_way || (self.handling.arr == Micros::ZERO && blocked()) {
            return None;
        }
        let due = (self.now + self.shift.charge).max(falling.spawned_at + self.handling.dcd);
        Some((due, Timer::Shift(falling, direction)))
    }

    fn descent_timer(&self, falling: Falling) -> Option<(Micros, Timer)> {
        // With no gravity the player must still be able to slide a piece that has landed.
        if falling.resting && self.position.gravity && self.holds_soft_drop(SoftDropKind::Locking) {
            return Some((falling.spawned_at + Locking::SHORTEST, Timer::Lock(falling)));
        }
        if falling.resting && self.position.rules.locking.has_delay() {
            let timer = falling.lock_timer.filter(|_| self.position.gravity)?;
            return Some((timer.deadline, Timer::Lock(falling)));
        }
        Some((self.next_fall(&falling)?.max(falling.waits_until), Timer::Fall(falling)))
    }

    /// As it was when the piece began to wait, so that a split wait changes nothing.
    fn gravity_on(&self, falling: &Falling) -> Micros {
        self.position.gravity_at(falling.interval_began - self.position.countdown)
    }

    fn next_fall(&self, falling: &Falling) -> Option<Micros> {
        let (began, gravity) = (falling.interval_began, self.gravity_on(falling));
        let SoftDrop { kind, interval } = self.position.rules.soft_drop;
        let is_dropping = match kind {
            SoftDropKind::Handling | SoftDropKind::Locking => self.down.contains(Button::Soft),
            _ => falling.rows_pushed.is_some(),
        };
        let by_gravity = self.position.gravity.then_some(began + gravity);
        match (kind, self.handling.soft_drop) {
            _ if !is_dropping => by_gravity,
            (SoftDropKind::Handling, 0) if falling.resting => by_gravity,
            (SoftDropKind::Handling, 0) => Some(began),
            (SoftDropKind::Handling, factor) => Some(began + Micros(gravity.0 / u64::from(factor))),
            _ => Some((began + gravity).min(began.max(falling.pushed_at) + interval)),
        }
    }

    fn repeat_shift(&mut self, mut falling: Falling, direction: Direction) {
        if self.handling.arr > Micros::ZERO {
            return self.shift(falling, direction, self.handling.arr);
        }
        let (rows, dx, mut piece) = (self.position.board.rows(), direction as i8, falling.piece);
        let stops_over = |gap| self.drops_before_shifting() && rows.fits(&gap);
        while rows.fits(&piece.moved(dx, 0)) && !stops_over(piece.moved(0, -1)) {
            piece = piece.moved(dx, 0);
        }
        falling.steer_to(piece, Spin::None, &self.position, self.now);
        self.phase = GamePhase::Falling(falling);
        self.events.push(Event::Shifted);
    }

    /// Falls one row, or locks if the rules say so.
    pub(super) fn fall(&mut self, mut falling: Falling) {
        if falling.resting {
            if !self.position.rules.locking.has_delay() {
                self.lock(falling, None);
            }
            return;
        }
        if self.holds_soft_drop(SoftDropKind::Handling) {
            self.position.add_points(self.position.rules.scoring.soft_drop.into());
        } else if self.position.rules.soft_drop.kind != SoftDropKind::Locking {
            falling.rows_pushed = falling.rows_pushed.map(|rows| rows + 1);
        } else if self.down.contains(Button::Soft)
            && self.position.rules.soft_drop.interval <= self.gravity_on(&falling)
        {
            falling.rows_pushed = Some(falling.rows_pushed.unwrap_or(0) + 1);
        }
        falling.fall_to(falling.piece.moved(0, -1), &self.position, self.now);
        self.phase = GamePhase::Falling(falling);
    }

    fn raise_garbage(&mut self) {
        let (elapsed, position) = (self.elapsed(), &mut self.position);
        let mut has_room = position.board.rows().height() < HEIGHT;
        position.dig.raise(&mut position.board);
        position.dig.next_rise = Some(elapsed + rise_interval(elapsed));
        if let GamePhase::Falling(falling) = &mut self.phase {
            has_room &= falling.make_way(position, self.now);
        }
        self.events.push(Event::GarbageRose);
        if !has_room {
            self.end(Ending::GarbageOut);
        }
    }
}
