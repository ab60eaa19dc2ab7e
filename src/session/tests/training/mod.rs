//! The tutorial, the trainers and the sandbox.

mod finesse;
mod openers;
mod perfect_clears;
mod sandbox;
mod tutorial;

use super::*;
use crate::engine::Board;
use crate::formats::{Drill, DrillScore, Pattern, Progress};

impl<M: SessionMode> Player<M> {
    fn board(&self) -> Vec<String> {
        self.game().position().board.to_text()
    }

    /// The piece in play, and those that can be seen after it.
    fn pieces(&self) -> String {
        let seen = self.game().piece().into_iter().chain(self.game().position().previews());
        seen.map(|piece| piece.kind().to_string()).collect()
    }
}

impl<E: Exercise> Player<Trainer<E>> {
    fn training(drill: Drill, exercise: E) -> Self {
        Self::of(Session::trainer(Some(drill), exercise, &Progress::default()).unwrap())
    }

    /// Until the try has ended, and any other thread has answered.
    fn await_attempt(&mut self) -> Attempt<E::Fault> {
        while self.session.status() == Status::Playing {
            self.wait(500);
        }
        self.session.mode.attempt
    }

    /// Tries, and those that passed.
    fn score(&self) -> (u32, u32) {
        let DrillScore { tries, passed, .. } = self.session.mode.scorecard.score;
        (tries, passed)
    }
}

fn board(rows: &str) -> Board {
    Board::from_text(&Vec::from_iter(rows.split('/').filter(|row| !row.is_empty()))).unwrap()
}

fn pattern(text: &str) -> Pattern {
    text.parse().unwrap()
}
