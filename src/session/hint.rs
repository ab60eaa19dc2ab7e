//! The bot's move for the piece in play, in zen or a puzzle.

use super::solving::solve_in_time;
use crate::bot::{Placement, Verdict};
use crate::coach::Coach;
use crate::engine::{Game, Goal};
use crate::store::{Pending, Waker};

pub enum Hint {
    Thinking(Pending<Self>),
    Move(Placement),
    /// The puzzle cannot be solved from here.
    Hopeless,
    NotFound,
}

impl Hint {
    pub fn ask(game: &Game, wake: Waker) -> Self {
        let game = game.with_buttons_up();
        Self::Thinking(Pending::spawn(wake, move |stop| {
            let advice = match game.position().goal {
                Goal::Puzzle(_) => match solve_in_time(&game, stop) {
                    Verdict::Solved(moves) => moves.first().copied(),
                    Verdict::Impossible => return Self::Hopeless,
                    Verdict::NotFound => None,
                },
                _ => Coach::at(&game).and_then(|coach| coach.advice()),
            };
            advice.map_or(Self::NotFound, Self::Move)
        }))
    }

    pub fn advance(&mut self) {
        if let Self::Thinking(task) = self
            && let Some(answer) = task.take()
        {
            *self = answer;
        }
    }

    pub fn placement(&self) -> Option<Placement> {
        if let Self::Move(placement) = self { Some(*placement) } else { None }
    }

    /// A move for the other piece needs a hold first.
    pub fn is_for_piece_in_play(&self, game: &Game) -> bool {
        self.placement()
            .zip(game.piece())
            .is_some_and(|(placement, piece)| placement.piece.kind() == piece.kind())
    }
}
