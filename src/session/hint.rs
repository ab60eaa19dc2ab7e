//! The bot's move for the piece in play, in zen or a puzzle.

use super::background::BackgroundTask;
use crate::bot::{Placement, Verdict, solve};
use crate::coach::Coach;
use crate::engine::{Game, Goal};
use crate::store::Waker;

pub enum Hint {
    Thinking(BackgroundTask<Self>),
    Move(Placement),
    /// The puzzle cannot be solved from here.
    Hopeless,
    NotFound,
}

impl Hint {
    pub fn ask(game: &Game, wake: Waker) -> Self {
        let game = game.with_buttons_up();
        Self::Thinking(BackgroundTask::begin(wake, move |stop| {
            let advice = match game.position().goal {
                Goal::Puzzle(_) => match solve(&game, stop) {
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
        if let Self::Thinking(errand) = self
            && let Some(answer) = errand.answer()
        {
            *self = answer;
        }
    }
}
