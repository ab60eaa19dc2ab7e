//! Games for tests that read as a picture: a board, some keys, and what comes of them.

use std::sync::Arc;

use super::blocks::Kind;
use super::board::Board;
use super::game::{Event, Game, Lock};
use super::handling::{Handling, Input};
use super::position::Position;
use super::random::Seed;
use super::rule_set::RuleSet;
use super::setup::Setup;
use super::time::Micros;

pub fn position(rules: Arc<RuleSet>, board: &[&str], queue: &str) -> Position {
    let queue = queue.chars().map(|letter| letter.to_string().parse::<Kind>().unwrap()).collect();
    let setup = Setup { board: Board::from_text(board).unwrap(), queue, ..Setup::default() };
    Position::set_up(rules, Seed(0), setup).unwrap()
}

pub fn game(rules: Arc<RuleSet>, board: &[&str], queue: &str) -> Game {
    Game::new(position(rules, board, queue), Handling::default())
}

impl Game {
    /// `left` taps, `+left` presses, `-left` releases, and `100` waits so many milliseconds.
    pub(super) fn play(&mut self, words: &str) -> &mut Self {
        for word in words.split_whitespace() {
            match (word.parse(), word.split_at(1)) {
                (Ok(millis), _) => _ = self.wait(Micros::from_millis(millis)),
                (_, ("+", button)) => self.apply(Input::Press(button.parse().unwrap())),
                (_, ("-", button)) => self.apply(Input::Release(button.parse().unwrap())),
                _ => self.tap(word.parse().unwrap()),
            }
        }
        self
    }

    pub(super) fn wait(&mut self, span: Micros) -> &mut Self {
        self.advance_to(self.now() + span);
        self
    }

    /// The leftmost column and the lowest row of the piece in play.
    pub(super) fn place(&self) -> (i8, i8) {
        self.piece().map(|piece| (piece.left(), piece.bottom())).expect("a piece is in play")
    }

    pub(super) fn last_lock(&mut self) -> Lock {
        self.take_events().iter().rev().find_map(Event::lock).expect("a piece has locked").clone()
    }
}
