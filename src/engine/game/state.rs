//! A game, and what happens when a piece spawns and locks.

use super::event::{Ending, Event, Lock};
use super::falling::{Falling, Origin};
use crate::engine::board::Board;
use crate::engine::garbage::Rise;
use crate::engine::goal::Goal;
use crate::engine::handling::{Button, Buttons, Handling};
use crate::engine::piece::Piece;
use crate::engine::position::Position;
use crate::engine::rotation::Spin;
use crate::engine::shift::{Direction, Shift};
use crate::engine::time::Micros;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GamePhase {
    /// Before the first piece.
    Countdown,
    Falling(Falling),
    /// Between pieces.
    Waiting {
        until: Micros,
    },
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) position: Position,
    pub(super) handling: Handling,
    pub(super) now: Micros,
    pub(super) phase: GamePhase,
    pub(super) down: Buttons,
    pub(super) shift: Shift,
    pub(super) events: Vec<Event>,
}

impl Game {
    /// The first piece spawns at time zero, or after the countdown of a timed goal.
    pub fn new(position: Position, handling: Handling) -> Self {
        let handling = position.rules.handling(handling);
        let mut game = Self {
            position,
            handling,
            now: Micros::ZERO,
            phase: GamePhase::Countdown,
            down: Buttons::default(),
            shift: Shift { direction: None, charge: handling.das },
            events: Vec::new(),
        };
        game.advance_to(Micros::ZERO);
        game
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The clock stops when the game ends.
    pub fn now(&self) -> Micros {
        self.now
    }

    /// The time since the first piece.
    pub fn elapsed(&self) -> Micros {
        self.now - self.position.goal.countdown()
    }

    /// The time until the first piece, if it has yet to come.
    pub fn countdown(&self) -> Option<Micros> {
        (self.phase == GamePhase::Countdown).then(|| self.position.goal.countdown() - self.now)
    }

    pub fn has_handling(&self, wanted: Handling) -> bool {
        self.handling == self.position.rules.handling(wanted)
    }

    pub fn handling(&self) -> Handling {
        self.handling
    }

    pub fn buttons_down(&self) -> Buttons {
        self.down
    }

    /// The held direction that auto-shift follows.
    pub fn repeating(&self) -> Option<Button> {
        self.shift.direction.map(Direction::button)
    }

    pub fn piece(&self) -> Option<Piece> {
        self.falling().map(|falling| falling.piece)
    }

    /// Where the piece in play would land.
    pub fn ghost(&self) -> Option<Piece> {
        Some(self.position.board.rows().slid(self.piece()?, 0, -1))
    }

    /// The spin that the piece in play would count if it locked where it is.
    pub fn spin(&self) -> Spin {
        self.falling().map_or(Spin::None, |falling| falling.spin)
    }

    pub fn hold_is_spent(&self) -> bool {
        self.falling().is_some_and(|falling| falling.origin == Origin::Hold)
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            GamePhase::Over(ending) => Some(ending),
            _ => None,
        }
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub(super) fn falling(&self) -> Option<Falling> {
        match self.phase {
            GamePhase::Falling(falling) => Some(falling),
            _ => None,
        }
    }

    pub(super) fn spawn(&mut self, piece: Piece, origin: Origin) {
        let rows = self.position.board.rows();
        match self.position.rules.entrances(piece).find(|piece| rows.fits(piece)) {
            Some(piece) => {
                self.phase =
                    GamePhase::Falling(Falling::new(piece, origin, &self.position, self.now));
            }
            None if self.position.goal == Goal::Endless => {
                self.reset_board();
                self.spawn(piece, origin);
            }
            None => self.end(Ending::BlockOut),
        }
    }

    pub(super) fn lock(&mut self, falling: Falling, dropped: Option<i8>) {
        let piece = falling.piece;
        let (before, level_before) = (self.position.board.clone(), self.position.level());
        self.position.add_points(
            falling.rows_pushed.unwrap_or(0) * u64::from(self.position.rules.scoring.soft_drop),
        );
        let (score_before, buried_before) = (self.position.tally.score, self.position.dig.rows);
        let (rows, clear) = self.position.lock(piece, falling.spin);
        let Position { rules, incoming, board, .. } = &mut self.position;
        let (delay, attack) =
            (rules.entry_delay.after(piece.bottom(), &clear), rules.attack_of(&clear));
        let sent = incoming.cancel(attack);
        let rise = match clear.rows {
            0 => incoming.rise(board, rules.garbage.most_rising, self.now),
            _ => Rise::default(),
        };
        let lock = Lock {
            at: self.now,
            piece,
            spawned: falling.spawned,
            dropped,
            before,
            rows,
            clear,
            attack,
            sent,
            risen: rise.rows,
            refilled: buried_before - self.position.dig.rows,
            points: self.position.tally.score - score_before,
            score: self.position.tally.score,
            delay,
        };
        self.events.push(Event::Locked(Box::new(lock)));
        if self.position.level() > level_before {
            self.events.push(Event::LevelRose);
        }
        self.phase = GamePhase::Waiting { until: self.now + delay };
        let goal = self.position.goal;
        if self.position.has_reached_its_goal() {
            self.end(Ending::Finished);
        } else if self.position.rules.locks_out(piece.bottom(), &clear) {
            if goal == Goal::Endless { self.reset_board() } else { self.end(Ending::LockOut) }
        } else if rise.overflowed {
            self.end(Ending::GarbageOut);
        }
    }

    fn reset_board(&mut self) {
        self.position.board = Board::default();
        self.events.push(Event::BoardReset);
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.phase = GamePhase::Over(ending);
        self.events.push(Event::Ended(ending));
    }
}
