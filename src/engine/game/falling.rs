//! The piece in play, and what its way down has earned it.

use crate::engine::board::Rows;
use crate::engine::lock_delay::LockDelay;
use crate::engine::piece::Piece;
use crate::engine::rotation::{Kicks, Spin, Turn};
use crate::engine::time::Micros;

/// Kicks upwards for each piece, so that none can be kept aloft for ever.
const CLIMBS: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Falling {
    pub piece: Piece,
    /// Where it appeared.
    pub spawned: Piece,
    pub spin: Spin,
    pub came_by_hold: bool,
    pub spawned_at: Micros,
    /// When it spawned, last fell or last left the ground.
    pub interval_began: Micros,
    pub resting: bool,
    /// None until its first rest.
    pub lock_delay: Option<LockDelay>,
    /// Rows fallen under a `SoftDrop::Push` that is still held.
    pub rows_pushed: Option<u64>,
    pub climbs_left: u8,
}

impl Falling {
    pub fn new(piece: Piece, came_by_hold: bool, rows: &Rows, now: Micros) -> Self {
        let mut falling = Self {
            piece,
            spawned: piece,
            spin: Spin::None,
            came_by_hold,
            spawned_at: now,
            interval_began: now,
            resting: false,
            lock_delay: None,
            rows_pushed: None,
            climbs_left: CLIMBS,
        };
        falling.settle(rows, now);
        falling
    }

    /// Moves down to a place that fits.
    pub fn fall_to(&mut self, piece: Piece, rows: &Rows, now: Micros) {
        if piece != self.piece {
            (self.piece, self.spin, self.interval_began) = (piece, Spin::None, now);
            self.settle(rows, now);
        }
    }

    /// Moves or turns, at the player's wish, to a place that fits.
    pub fn steer_to(&mut self, piece: Piece, spin: Spin, rows: &Rows, now: Micros) {
        (self.piece, self.spin) = (piece, spin);
        if let Some(delay) = &mut self.lock_delay {
            delay.spend_reset(now);
        }
        self.settle(rows, now);
    }

    /// Says whether it turned.
    pub fn turn(&mut self, turn: Turn, kicks: Kicks, rows: &Rows, now: Micros) -> bool {
        let Some(turned) = kicks.turn(rows, self.piece, turn, self.climbs_left > 0) else {
            return false;
        };
        self.climbs_left -= u8::from(turned.climbed);
        self.steer_to(turned.piece, turned.spin, rows, now);
        true
    }

    fn settle(&mut self, rows: &Rows, now: Micros) {
        let was_resting = self.resting;
        self.resting = !rows.fits(&self.piece.moved(0, -1));
        if self.resting {
            let bottom = self.piece.bottom();
            let delay = self.lock_delay.get_or_insert(LockDelay::start(bottom, now));
            delay.rest(bottom, !was_resting, now);
        } else if was_resting {
            self.interval_began = now;
        }
    }
}
