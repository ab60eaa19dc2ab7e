//! Copies of a game to think about, which are no part of its replay.

use super::falling::Falling;
use super::state::{Game, GamePhase};
use crate::engine::board::{Board, HEIGHT};
use crate::engine::garbage::GarbageQueue;
use crate::engine::goal::Goal;
use crate::engine::handling::Buttons;

impl Game {
    /// Lets time pass until a piece is in play, or the game has ended.
    pub fn await_piece(&mut self) {
        while let (None, Some(due)) = (self.piece(), self.next_deadline()) {
            self.advance_to(due);
        }
    }

    /// With no button down and a goal that has no clock, at this piece or the next.
    pub fn with_buttons_up(&self) -> Self {
        let mut game = Self { down: Buttons::default(), ..self.clone() };
        game.shift.direction = None;
        game.await_piece();
        if let Goal::Time(_) = game.position.goal {
            game.position.goal = Goal::Survive;
        }
        game.events.clear();
        game.without_rising_garbage()
    }

    /// No row will rise by the clock.
    pub fn without_rising_garbage(mut self) -> Self {
        self.position.dig.next_rise = None;
        self
    }

    /// The same, with its piece back where it appeared. None once it has ended.
    pub fn rewound(&self) -> Option<Self> {
        let game = self.with_buttons_up();
        let Falling { spawned, origin, .. } = game.falling()?;
        let falling = Falling::new(spawned, origin, &game.position, game.now);
        Some(Self { phase: GamePhase::Falling(falling), ..game })
    }

    /// A rewound game on the board that garbage has since made, with its piece lifted clear.
    pub fn with_board(mut self, board: &Board) -> Self {
        if let Some(Falling { spawned, origin, .. }) = self.falling()
            && self.position.board != *board
        {
            let mut lifted = (0..HEIGHT).map(|dy| spawned.moved(0, dy));
            let piece = lifted.find(|piece| board.rows().fits(piece)).unwrap_or(spawned);
            self.position.board = board.clone();
            self.phase = GamePhase::Falling(Falling::new(piece, origin, &self.position, self.now));
        }
        self
    }

    /// The kicks upwards that the piece in play may still take.
    pub fn climbs_left(&self) -> u8 {
        self.falling().map_or(0, |falling| falling.climbs_left)
    }

    /// Moves the piece down a row, whatever the rules' soft drop would do. Says whether it could.
    pub fn fall_at_once(&mut self) -> bool {
        self.falling()
            .filter(|falling| !falling.resting)
            .map(|falling| self.fall(falling))
            .is_some()
    }

    /// A hard drop, even under rules that have none.
    pub fn drop_at_once(&mut self) {
        self.falling().into_iter().for_each(|falling| self.hard_drop(falling));
        self.advance_to(self.now);
    }

    /// Locks a piece there, after a hold if it takes one, and asks for no way to it.
    #[cfg(test)]
    pub fn lock_at_once(&mut self, piece: crate::engine::Piece, spin: crate::engine::Spin) {
        if self.piece().is_some_and(|in_play| in_play.kind() != piece.kind()) {
            self.tap(crate::engine::Button::Hold);
        }
        if let Some(falling) = self.falling() {
            self.lock(Falling { piece, spin, ..falling }, None);
        }
    }

    /// The pieces after the previews come in another order, as they might have.
    #[cfg(test)]
    pub fn reshuffled(mut self, seed: crate::engine::Seed) -> Self {
        self.position.reshuffle(seed);
        self
    }

    pub fn with_gravity(mut self, on: bool) -> Self {
        self.position.gravity = on;
        self
    }

    pub fn with_incoming(mut self, incoming: GarbageQueue) -> Self {
        self.position.incoming = incoming;
        self
    }
}
