//! The piece in play, and what its way down has earned it.

use crate::engine::board::Rows;
use crate::engine::kicks::Rotation;
use crate::engine::lock_delay::{LockKind, LockTimer};
use crate::engine::piece::Piece;
use crate::engine::position::Position;
use crate::engine::rotation::Climb;
use crate::engine::spin::Spin;
use crate::engine::time::Micros;

/// Where the piece in play came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Queue,
    /// Hold was pressed.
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
    /// Rows fallen under a soft drop of a fixed rate. None once one that must be held is let go.
    pub rows_pushed: Option<u64>,
    /// When that soft drop was pressed, if its first row is yet to come.
    pub pushed_at: Micros,
    /// The first piece may not fall before this.
    pub waits_until: Micros,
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
            pushed_at: Micros::ZERO,
            waits_until: Micros::ZERO,
            climbs_left: position.rules.most_climbs,
        };
        falling.settle(position, now);
        falling
    }

    /// Moves down to a place that fits.
    pub fn fall_to(&mut self, piece: Piece, position: &Position, now: Micros) {
        if piece != self.piece {
            (self.piece, self.spin, self.interval_began) = (piece, Spin::None, now);
            self.lock_timer.take_if(|_| position.rules.locking.kind == LockKind::StepReset);
            self.settle(position, now);
        }
    }

    /// Moves or rotates, at the player's wish, to a place that fits.
    pub fn steer_to(&mut self, piece: Piece, spin: Spin, position: &Position, now: Micros) {
        (self.piece, self.spin) = (piece, spin);
        if let Some(timer) = &mut self.lock_timer {
            timer.spend_reset(position.rules.locking, now);
        }
        self.settle(position, now);
    }

    /// Says whether it rotated.
    pub fn rotate(&mut self, rotation: Rotation, position: &Position, now: Micros) -> bool {
        let (rules, rows) = (&position.rules, position.board.rows());
        let climb = Climb::with(self.climbs_left);
        let Some(rotated) = rules.rotate(rows, self.piece, rotation, climb) else {
            return false;
        };
        self.climbs_left -= u8::from(rotated.climbed);
        self.steer_to(rotated.piece, rotated.spin, position, now);
        true
    }

    /// The stack has risen by a row, and takes the piece with it if it must. Says whether there was room.
    pub fn make_way(&mut self, position: &Position, now: Micros) -> bool {
        let lifted = |piece: Piece| piece.moved(0, i8::from(!position.board.rows().fits(&piece)));
        let (piece, spawned) = (lifted(self.piece), lifted(self.spawned));
        if !Rows::encloses(&piece) {
            return false;
        }
        if piece == self.piece {
            self.spin = Spin::None;
        }
        (self.piece, self.spawned) =
            (piece, if Rows::encloses(&spawned) { spawned } else { piece });
        if let Some(timer) = &mut self.lock_timer {
            timer.lowest_rest = timer.lowest_rest.saturating_add(1);
        }
        self.settle(position, now);
        true
    }

    fn settle(&mut self, position: &Position, now: Micros) {
        let was_resting = self.resting;
        self.resting = !position.board.rows().fits(&self.piece.moved(0, -1));
        let rule = position.rules.locking;
        if self.resting && rule.has_delay() {
            let bottom = self.piece.bottom();
            let timer = self.lock_timer.get_or_insert(LockTimer::start(rule, bottom, now));
            timer.rest(rule, bottom, !was_resting, now);
        } else if was_resting && !self.resting {
            self.interval_began = now;
        }
    }
}
