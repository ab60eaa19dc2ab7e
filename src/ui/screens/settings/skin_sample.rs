//! The game that shows a skin's tiles.

use crate::engine::{
    Board, Button, Game, Handling, Input, Kind, Position, RuleSetName, Seed, Setup,
};

/// A stack with every colour, whole pieces, and garbage.
pub fn sample() -> Game {
    use Button::{Clockwise, CounterClockwise, Hard, Left, Right};
    use Kind::{I, J, L, O, S, T, Z};
    let moves: [(Kind, &[Button]); 9] = [
        (J, &[Left; 3]),
        (I, &[]),
        (O, &[Right; 3]),
        (Z, &[Left; 2]),
        (L, &[Right]),
        (S, &[Clockwise, Right, Right, Right]),
        (T, &[Clockwise, Left, Left, Left, Left]),
        (O, &[]),
        (J, &[CounterClockwise, Left]),
    ];
    let board = Board::from_text(&["XXXXXXXXX.", "XXX.XXXXXX"]).expect("these are two rows");
    let setup = Setup {
        board,
        queue: moves.iter().map(|step| step.0).chain([T]).collect(),
        ..Setup::default()
    };
    let position = Position::set_up(RuleSetName::MODERN.original(), Seed(0), setup);
    let mut game = Game::new(position.expect("the rules have these pieces"), Handling::default());
    for &button in
        moves.iter().flat_map(|step| step.1.iter().chain(&[Hard])).chain(&[Button::Soft; 5])
    {
        game.apply(Input::Press(button));
        game.apply(Input::Release(button));
    }
    game
}
