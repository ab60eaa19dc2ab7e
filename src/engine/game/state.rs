//! A game, and what happens when a piece locks.

use super::event::{Ending, Event, Lock};
use super::falling::{Falling, Origin};
use crate::engine::board::Board;
use crate::engine::garbage::Rise;
use crate::engine::goal::Goal;
use crate::engine::handling::{Button, Buttons, Handling};
use crate::engine::piece::Piece;
use crate::engine::position::Position;
use crate::engine::pressure::{MILLION, Multiplier};
use crate::engine::rule_set::HoldRule;
use crate::engine::shift::{Direction, Shift};
use crate::engine::spin::Spin;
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
            shift: Shift { direction: None, charge: handling.das, other_charge: handling.das },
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
        self.now - self.position.countdown
    }

    /// The time until the first piece, if it has yet to come.
    pub fn countdown(&self) -> Option<Micros> {
        (self.phase == GamePhase::Countdown).then(|| self.position.countdown - self.now)
    }

    /// The time that a piece now takes to fall a row by itself.
    pub fn fall_interval(&self) -> Option<Micros> {
        self.position.gravity.then(|| self.position.gravity_at(self.elapsed()))
    }

    /// What attacks are now multiplied by.
    pub fn multiplier(&self) -> Multiplier {
        self.position.multiplier_at(self.elapsed())
    }

    /// The rows that ending a run of so many difficult clears would now send.
    pub fn surge_of(&self, chain: u32) -> u64 {
        let rules = &self.position.rules;
        let rows = if rules.has_attack() { rules.attack.surge(chain) } else { 0 };
        self.multiplier().rows(u64::from(rows) * MILLION)
    }

    /// The time until garbage next rises by the clock.
    pub fn next_rise(&self) -> Option<Micros> {
        self.position.dig.next_rise.map(|due| due - self.elapsed())
    }

    /// How much of the DAS delay has been waited out.
    pub fn das_charge(&self) -> Micros {
        self.handling.das - self.shift.charge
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
        self.position.rules.hold != HoldRule::Unlimited
            && self.falling().is_some_and(|falling| falling.origin == Origin::Hold)
    }

    pub fn may_hold(&self) -> bool {
        self.position.rules.has(Button::Hold) && !self.hold_is_spent()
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

    pub(super) fn lock(&mut self, falling: Falling, dropped: Option<i8>) {
        if !self.position.board.rows().fits(&falling.piece) {
            self.phase = GamePhase::Waiting { until: self.now };
            return self.top_out(Ending::BlockOut);
        }
        let (level, stage) = (self.position.level(), self.position.stage());
        let (lock, rise) = self.fix_piece(falling, dropped);
        self.position.note_splits(level, self.elapsed());
        let locks_out = self.position.rules.locks_out(lock.piece.bottom(), &lock.clear);
        self.phase = GamePhase::Waiting { until: self.now + lock.delay };
        self.events.push(Event::Locked(Box::new(lock)));
        if self.position.stage() > stage {
            self.events.push(Event::LevelRose);
        }
        if self.position.has_reached_its_goal() {
            self.end(Ending::Finished);
        } else if locks_out {
            self.top_out(Ending::LockOut);
        } else if rise.overflowed {
            self.end(Ending::GarbageOut);
        }
    }

    /// Clears and scores, and lets garbage be cancelled or rise.
    fn fix_piece(&mut self, falling: Falling, dropped: Option<i8>) -> (Lock, Rise) {
        let (Falling { piece, spawned, spin, .. }, multiplier) = (falling, self.multiplier());
        let fall_interval = self.fall_interval();
        let (position, rows_pushed) = (&mut self.position, falling.rows_pushed.unwrap_or(0));
        position.add_points(rows_pushed * u64::from(position.rules.scoring.soft_drop));
        let (before, score_before, buried_before) =
            (position.board.clone(), position.tally.score, position.dig.rows);
        let (rows, clear) = position.lock(piece, spin, rows_pushed);
        let attacks = position.rules.attacks_of(&clear, multiplier);
        let sent = position.cancel(attacks);
        let Position { rules, incoming, board, tally, dig, .. } = position;
        let rise = match clear.rows {
            0 => incoming.rise(board, rules.garbage.most_rising, self.now),
            _ => Rise::default(),
        };
        let lock = Lock {
            at: self.now,
            piece,
            spawned,
            fall_interval,
            dropped,
            before,
            rows,
            clear,
            attack: attacks.rows(),
            sent,
            risen: rise.rows,
            refilled: buried_before - dig.rows,
            points: tally.score - score_before,
            score: tally.score,
            delay: rules.entry_delay.after(piece.bottom(), &clear),
        };
        (lock, rise)
    }

    fn top_out(&mut self, ending: Ending) {
        if self.position.goal == Goal::Endless { self.reset_board() } else { self.end(ending) }
    }

    pub(super) fn reset_board(&mut self) {
        self.position.board = Board::default();
        self.events.push(Event::BoardReset);
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.phase = GamePhase::Over(ending);
        self.events.push(Event::Ended(ending));
    }
}
