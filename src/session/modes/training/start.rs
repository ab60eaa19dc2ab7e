//! The position that a trainer starts from.

use crate::engine::{Board, Game, Goal, Handling, Kind, Position, RuleSetName, Seed, Setup};
use crate::session::seat::{Controller, Seat};

/// By the modern rules, with no gravity. Only a puzzle's pieces run out.
pub fn training_position(
    board: Board,
    hold: Option<Kind>,
    queue: Vec<Kind>,
    goal: Goal,
) -> Position {
    let setup =
        Setup { board, hold, queue, runs_out: matches!(goal, Goal::Puzzle(_)), ..Setup::default() };
    let mut position = Position::set_up(RuleSetName::MODERN.latest(), Seed(0), setup)
        .expect("trainers deal only modern pieces");
    (position.goal, position.gravity, position.keeps_level) = (goal, false, true);
    position
}

/// The session gives it the player's handling.
pub fn seat_at(position: Position) -> Seat {
    Seat::new(Game::new(position, Handling::default()), Controller::Keys)
}
