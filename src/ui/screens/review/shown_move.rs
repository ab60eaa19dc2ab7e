//! The move on the screen, whose two lines play side by side, again and again.

use std::time::{Duration, Instant};

use crate::coach::{Explanation, MarkedLine, Reason};
use crate::engine::Game;
use crate::gfx::{DANGER, PRAISE};
use crate::session::Review;
use crate::ui::widgets::line_view::LineView;

const STEP: Duration = Duration::from_millis(900);
/// For the move itself, the last one, and any with a clear or marks.
const LONG_STEP: Duration = Duration::from_millis(2000);
/// With one next piece the better line is short, and what followed in the game is worth more of a look.
const FEWEST_PLAYED: usize = 3;
/// As many as fit under a board.
const MOST_PLAYED: usize = 7;

pub struct ShownMove {
    pub index: usize,
    pub game: Game,
    /// What the player really did, and the best line.
    pub lines: [LineView; 2],
    pub step: usize,
    /// None while the mouse holds it at a step.
    pub next_step_at: Option<Instant>,
}

impl ShownMove {
    pub fn new(review: &Review, index: usize, now: Instant) -> Option<Self> {
        let judgement = &review.moves[index].judgement;
        // A finish that came later must be seen to come.
        let more = if let Some(Reason::TakesLonger(more)) = judgement.reason() {
            more as usize
        } else {
            0
        };
        let pieces = (judgement.best.len() + more).clamp(FEWEST_PLAYED, MOST_PLAYED);
        let (game, [played, better]) = (review.game_at(index)?, review.lines_at(index, pieces)?);
        let view = |line, marked: MarkedLine, colour| {
            let explanation = judgement.explanation.as_ref().filter(|found| found.line == marked);
            LineView {
                line,
                colour,
                marks: explanation.map(|Explanation { step, cells, .. }| (*step, cells.clone())),
            }
        };
        let lines =
            [view(played, MarkedLine::Played, DANGER), view(better, MarkedLine::Better, PRAISE)];
        Some(Self { index, game, lines, step: 0, next_step_at: Some(now + LONG_STEP) })
    }

    fn steps(&self) -> usize {
        self.lines.iter().map(LineView::len).max().unwrap_or(1)
    }

    pub fn advance(&mut self, now: Instant) {
        if self.next_step_at.is_some_and(|due| due <= now) {
            self.step = (self.step + 1) % self.steps();
            let is_long = [0, self.steps() - 1].contains(&self.step)
                || self.lines.iter().any(|line| line.is_eventful(self.step));
            self.next_step_at = Some(now + if is_long { LONG_STEP } else { STEP });
        }
    }

    /// Stops at a step, or plays on from it if it was stopped there.
    pub fn hold_at(&mut self, step: usize, now: Instant) {
        let is_held = self.next_step_at.is_none() && self.step == step;
        (self.step, self.next_step_at) = (step.min(self.steps() - 1), is_held.then_some(now));
    }
}
