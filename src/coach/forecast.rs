//! A line of play, tried on a copy of the game.

use crate::bot::{Budget, Evaluation, Meter, Observation, Placement, Search, play_at_once};
use crate::engine::{Event, Game, Lock};

/// For a move that the line does not have. Several must fit between two frames.
const NODES: u64 = 3000;

/// The next locks, each with the game that it leaves, until the game ends. They follow `line` for as long
/// as that lasts and unseen garbage lets it, and the bot's own choices from there.
pub fn forecast(game: &Game, line: &[Placement]) -> impl Iterator<Item = (Lock, Game)> {
    let (mut game, mut line) = (game.with_buttons_up().with_gravity(false), line.iter());
    std::iter::from_fn(move || {
        if !line.next().is_some_and(|&planned| play_at_once(&mut game, planned)) {
            line = [].iter();
            let (observation, mut meter) =
                (Observation::of(&game)?, Meter::start(Budget::Nodes(NODES), &|| false));
            let chosen = Search::new(&observation).run(&mut meter, |_| Some(Evaluation(0)))?;
            play_at_once(&mut game, chosen.first);
        }
        let lock = game.take_events().iter().find_map(Event::lock)?.clone();
        game.await_piece();
        Some((lock, game.clone()))
    })
}
