//! What each press and release does.

use super::event::{Ending, Event};
use super::falling::Falling;
use super::state::{Game, GamePhase};
use crate::engine::goal::Goal;
use crate::engine::handling::{Button, Input};
use crate::engine::kicks::Rotation;
use crate::engine::shift::Direction;
use crate::engine::spin::Spin;
use crate::engine::time::Micros;
use crate::engine::timing::{ShiftKind, SoftDropKind};

impl Game {
    /// Acts on an input at the present instant, then fires any timer that it made due.
    pub fn apply(&mut self, input: Input) {
        if self.ending().is_some() {
            return;
        }
        match input {
            Input::Press(button) => {
                if self.position.rules.has(button) && self.down.set(button, true) {
                    self.press(button);
                }
            }
            Input::Release(button) => {
                if self.down.set(button, false) {
                    self.release(button);
                }
            }
            Input::SetHandling(handling) => self.handling = self.position.rules.handling(handling),
            Input::Garbage(attack) if self.position.goal == Goal::Versus => {
                if let Some(attack) = self.position.handicap.apply(attack) {
                    self.position
                        .incoming
                        .add(attack, self.now + self.position.rules.garbage.delay);
                }
            }
            Input::Garbage(_) => {}
            Input::Forfeit => self.end(Ending::Forfeit),
            Input::Imported(input) => self.follow(input),
        }
        self.advance_to(self.now);
    }

    /// Presses and releases at one instant.
    pub fn tap(&mut self, button: Button) {
        self.apply(Input::Press(button));
        self.apply(Input::Release(button));
    }

    /// Gives the first piece the buttons that were held through the countdown.
    pub(super) fn act_on_held_buttons(&mut self) {
        let down = self.down;
        if down.contains(Button::Hold) {
            self.press(Button::Hold);
        }
        // Initial rotation has already turned a piece that hold brought.
        if !(self.handling.switches.initial_rotation && down.contains(Button::Hold)) {
            down.iter()
                .filter(|&button| Rotation::of(button).is_some())
                .for_each(|button| self.press(button));
        }
        // A direction that is still charging has yet to make its first move.
        if let (Some(falling), Some(direction)) = (self.falling(), self.shift.direction)
            && self.shift.charge > Micros::ZERO
            && !self.soft_drop_bars_shifts()
        {
            self.shift(falling, direction, self.shift.charge);
        }
        for button in
            [Button::Soft, Button::Hard].into_iter().filter(|&button| down.contains(button))
        {
            self.advance_to(self.now);
            self.press(button);
        }
    }

    fn press(&mut self, button: Button) {
        if let Some(direction) = Direction::of(button) {
            self.steer(direction);
        }
        let Some(falling) = self.falling() else { return };
        match button {
            Button::Left | Button::Right if self.soft_drop_bars_shifts() => {
                self.phase = GamePhase::Falling(Falling { rows_pushed: None, ..falling });
            }
            Button::Left => self.shift(falling, Direction::Left, self.handling.das),
            Button::Right => self.shift(falling, Direction::Right, self.handling.das),
            Button::Soft => self.soft_drop(falling),
            Button::Hard => self.hard_drop(falling),
            Button::Clockwise | Button::CounterClockwise | Button::Rotate180 => {
                self.rotate(falling, button)
            }
            Button::Hold if self.hold_is_spent() => {}
            Button::Hold => _ = self.swap_hold(falling.piece),
        }
    }

    fn release(&mut self, button: Button) {
        if let (Button::Soft, GamePhase::Falling(falling)) = (button, &mut self.phase)
            && self.position.rules.soft_drop.kind != SoftDropKind::Locking
        {
            falling.rows_pushed = None;
        }
        if let Some(released) = self.shift.direction.take_if(|held| held.button() == button)
            && self.down.contains(released.opposite().button())
        {
            let kept = self.shift.other_charge;
            self.steer(released.opposite());
            if self.handling.switches.keep_das {
                self.shift.charge = kept;
            }
        }
    }

    /// Makes this the direction that repeats, after a fresh delay.
    fn steer(&mut self, direction: Direction) {
        self.shift.direction = Some(direction);
        if self.shift_charges() {
            self.shift.other_charge = std::mem::replace(&mut self.shift.charge, self.handling.das);
        }
    }

    /// Moves one cell if there is room; the next repeat comes `then` later.
    pub(super) fn shift(&mut self, mut falling: Falling, direction: Direction, then: Micros) {
        let rows = self.position.board.rows();
        let moved = falling.piece.moved(direction as i8, 0);
        self.shift.charge = then;
        if rows.fits(&moved) {
            falling.steer_to(moved, Spin::None, &self.position, self.now);
            self.phase = GamePhase::Falling(falling);
            self.events.push(Event::Shifted);
        } else if self.position.rules.shifting.kind != ShiftKind::Handling {
            self.shift.charge = self.position.rules.shifting.retry;
        }
    }

    fn rotate(&mut self, mut falling: Falling, button: Button) {
        if let Some(rotation) = Rotation::of(button)
            && falling.rotate(rotation, &self.position, self.now)
        {
            self.phase = GamePhase::Falling(falling);
            self.events.push(Event::Rotated(falling.spin));
        }
    }

    fn soft_drop(&mut self, mut falling: Falling) {
        // Nothing else might ever lock it.
        if falling.resting && !self.position.gravity && !self.position.rules.has(Button::Hard) {
            return self.lock(falling, None);
        }
        if falling.waits_until > self.now {
            (falling.waits_until, falling.interval_began) = (self.now, self.now);
        }
        let falls_at_once = match self.position.rules.soft_drop.kind {
            // The timers take an instant drop to rest, and it must not hasten the lock.
            SoftDropKind::Handling => self.handling.soft_drop > 0,
            SoftDropKind::EachPiece => {
                falling.rows_pushed = Some(0);
                true
            }
            SoftDropKind::EachPieceNoShifting => {
                falling.rows_pushed = self.shift.direction.is_none().then_some(0);
                falling.pushed_at = self.now;
                false
            }
            SoftDropKind::Locking if falling.resting => return self.lock(falling, None),
            SoftDropKind::Locking => true,
        };
        self.phase = GamePhase::Falling(falling);
        if falls_at_once {
            self.fall(falling);
        }
    }

    pub(super) fn hard_drop(&mut self, mut falling: Falling) {
        let rows = self.position.board.rows();
        let landed = rows.slid(falling.piece, 0, -1);
        let distance = falling.piece.bottom() - landed.bottom();
        falling.fall_to(landed, &self.position, self.now);
        self.position
            .add_points(distance as u64 * u64::from(self.position.rules.scoring.hard_drop));
        self.lock(falling, Some(distance));
    }
}
