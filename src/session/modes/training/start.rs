//! The position that a trainer starts from, and the keys that it shows.

use crate::bot::Placement;
use crate::engine::{
    Board, FinesseInput, FinesseSearch, Game, Goal, Handling, Kind, Position, RuleSetName, Seed,
    Setup,
};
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

/// That take a new piece to its place, up to the drop.
pub fn shortest_keys(board: &Board, Placement { piece, spin }: Placement) -> Vec<FinesseInput> {
    let rules = RuleSetName::MODERN.latest();
    let search = FinesseSearch { rules: &rules, rows: board.rows(), target: piece, spin };
    let new = rules.pieces.form(piece.kind()).map(|form| rules.new_piece(form));
    let path = new.and_then(|new| search.path(new, rules.most_climbs())).unwrap_or_default();
    path.into_iter().map(|(input, _)| input).collect()
}

/// The session gives it the player's handling.
pub fn seat_at(position: Position) -> Seat {
    Seat::new(Game::new(position, Handling::default()), Controller::Keys)
}
