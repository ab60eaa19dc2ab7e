//! The piece in play, and what its way down has earned it.

use crate::engine::lock_delay::LockTimer;
use crate::engine::piece::Piece;
use crate::engine::position::Position;
use crate::engine::rotation::{Climb, Rotation, Spin};
use crate::engine::time::Micros;

/// Where the piece in play came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Queue,
    /// Hold was pressed, and cannot be again.
    Hold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Falling {
    pub piece: Piece,
    /// Where it appeared.
    pub spawned: Piece,
    pub spin: Spin,
    pub origin: Origin,
    pub spawned_at: Micros,
    /// When it spawned, last fell or last left the ground.
    pub interval_began: Micros,
    pub resting: bool,
    /// None until its first rest, and where the rules have no lock delay.
    pub lock_timer: Option<LockTimer>,
    /// Rows fallen under a `SoftDrop::Push` that is still held.
    pub rows_pushed: Option<u64>,
    pub climbs_left: u8,
}

impl Falling {
    pub fn new(piece: Piece, origin: Origin, position: &Position, now: Micros) -> Self {
        let mut falling = Self {
            piece,
            spawned: piece,
            spin: Spin::None,
            origin,
            spawned_at: now,
            interval_began: now,
            resting: false,
            lock_timer: None,
            rows_pushed: None,
            climbs_left: position.rules.most_climbs,
        };
        falling.settle(position, now);
        falling
    }

    /// Moves down to a place that fits.
    pub fn fall_to(&mut self, piece: Piece, position: &Position, now: Micros) {
        if piece != self.piece {
            (self.piece, self.spin, self.interval_began) = (piece, Spin::None, now);
            self.settle(position, now);
        }
    }

    /// Moves or rotates, at the player's wish, to a place that fits.
    pub fn steer_to(&mut self, piece: Piece, spin: Spin, position: &Position, now: Micros) {
        (self.piece, self.spin) = (piece, spin);
        if let (Some(timer), Some(rule)) = (&mut self.lock_timer, position.rules.lock_delay()) {
            timer.spend_reset(rule, now);
        }
        self.settle(position, now);
    }

    /// Says whether it rotated.
    pub fn rotate(&mut self, rotation: Rotation, position: &Position, now: Micros) -> bool {
        let (kicks, rows) = (position.rules.kicks, position.board.rows());
        let climb = if self.climbs_left > 0 { Climb::Allowed } else { Climb::Barred };
        let Some(rotated) = kicks.rotate(rows, self.piece, rotation, climb) else {
            return false;
        };
        self.climbs_left -= u8::from(rotated.climbed);
        self.steer_to(rotated.piece, rotated.spin, position, now);
        true
    }

    fn settle(&mut self, position: &Position, now: Micros) {
        let was_resting = self.resting;
        self.resting = !position.board.rows().fits(&self.piece.moved(0, -1));
        if self.resting
            && let Some(rule) = position.rules.lock_delay()
        {
            let bottom = self.piece.bottom();
            let timer = self.lock_timer.get_or_insert(LockTimer::start(rule, bottom, now));
            timer.rest(rule, bottom, !was_resting, now);
        } else if was_resting && !self.resting {
            self.interval_began = now;
        }
    }
}
