//! A position with a piece in play and timers: it takes time and inputs, and gives events.

mod buttons;
mod falling;
mod snapshot;
mod study;
mod timers;

use serde::Serialize;

use self::falling::Falling;
pub use self::snapshot::{Snapshot, SnapshotError, StoredHandling};
use super::board::{Board, RowSet};
use super::garbage::Rise;
use super::goal::Goal;
use super::handling::{Button, Buttons, Handling};
use super::piece::Piece;
use super::position::Position;
use super::rotation::Spin;
use super::scoring::Clear;
use super::shift::{Direction, Shift};
use super::time::Micros;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// A new piece had no room.
    BlockOut,
    /// A piece locked wholly above the visible well.
    LockOut,
    /// Garbage pushed a cell out of the top.
    GarbageOut,
    /// A race was run to its end, or a puzzle solved.
    Finished,
    OutOfPieces,
    TimeUp,
    Forfeit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    pub at: Micros,
    pub piece: Piece,
    /// Where the piece appeared.
    pub spawned: Piece,
    /// The rows that a hard drop took it down, if one locked it.
    pub dropped: Option<i8>,
    /// The board that the piece locked on.
    pub before: Board,
    /// Where the full rows were.
    pub rows: RowSet,
    pub clear: Clear,
    pub attack: u32,
    /// What is left of the attack after it has cancelled waiting garbage.
    pub sent: u32,
    /// The rows of garbage that rose after it.
    pub risen: u32,
    /// The game's score after it.
    pub score: u64,
    /// The wait until the next piece.
    pub delay: Micros,
}

/// Something to show or sound. The game's state never depends on who listens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Shifted,
    Rotated,
    Held,
    Locked(Box<Lock>),
    LevelRose,
    /// An endless game filled its well, which is now empty.
    BoardReset,
    Ended(Ending),
}

impl Event {
    pub fn lock(&self) -> Option<&Lock> {
        if let Self::Locked(lock) = self { Some(lock) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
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
    position: Position,
    handling: Handling,
    now: Micros,
    phase: Phase,
    down: Buttons,
    shift: Shift,
    events: Vec<Event>,
}

impl Game {
    /// The first piece spawns at time zero, or after the countdown of a timed goal.
    pub fn new(position: Position, handling: Handling) -> Self {
        let handling = position.rules.handling(handling);
        let mut game = Self {
            position,
            handling,
            now: Micros::ZERO,
            phase: Phase::Countdown,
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
        (self.phase == Phase::Countdown).then(|| self.position.goal.countdown() - self.now)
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
        self.falling().is_some_and(|falling| falling.came_by_hold)
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Over(ending) => Some(ending),
            _ => None,
        }
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    fn falling(&self) -> Option<Falling> {
        match self.phase {
            Phase::Falling(falling) => Some(falling),
            _ => None,
        }
    }

    fn spawn(&mut self, piece: Piece, came_by_hold: bool) {
        let rows = self.position.board.rows();
        match self.position.rules.entrances(piece).find(|piece| rows.fits(piece)) {
            Some(piece) => {
                self.phase = Phase::Falling(Falling::new(piece, came_by_hold, rows, self.now));
            }
            None if self.position.goal == Goal::Endless => {
                self.reset_board();
                self.spawn(piece, came_by_hold);
            }
            None => self.end(Ending::BlockOut),
        }
    }

    fn lock(&mut self, falling: Falling, dropped: Option<i8>) {
        let (rules, piece) = (self.position.rules.clone(), falling.piece);
        let (before, level_before) = (self.position.board.clone(), self.position.level());
        self.position.add_points(falling.rows_pushed.unwrap_or(0) * rules.drop_points.soft);
        let (rows, clear) = self.position.lock(piece, falling.spin);
        let delay = rules.entry_delay.after(piece.bottom(), !rows.is_empty());
        let attack = rules.scoring.attack(&clear);
        let Position { incoming, board, .. } = &mut self.position;
        let sent = incoming.cancel(attack);
        let rise = if rows.is_empty() { incoming.rise(board, self.now) } else { Rise::default() };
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
            score: self.position.tally.score,
            delay,
        };
        self.events.push(Event::Locked(Box::new(lock)));
        if self.position.level() > level_before {
            self.events.push(Event::LevelRose);
        }
        self.phase = Phase::Waiting { until: self.now + delay };
        let goal = self.position.goal;
        if self.position.has_reached_its_goal() {
            self.end(Ending::Finished);
        } else if rules.locks_out(piece.bottom(), &clear) {
            if goal == Goal::Endless { self.reset_board() } else { self.end(Ending::LockOut) }
        } else if rise.overflowed {
            self.end(Ending::GarbageOut);
        }
    }

    fn reset_board(&mut self) {
        self.position.board = Board::default();
        self.events.push(Event::BoardReset);
    }

    fn end(&mut self, ending: Ending) {
        self.phase = Phase::Over(ending);
        self.events.push(Event::Ended(ending));
    }
}
