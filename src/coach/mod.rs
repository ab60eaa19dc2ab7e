//! Weighs a placement against the best that a search finds, knowing only what the player could see.

mod forecast;
mod grade;
mod reason;
mod stack;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub mod trials;

pub use self::forecast::forecast;
use self::grade::Mess;
pub use self::grade::{Accuracy, Grade, Loss};
pub use self::reason::{Prize, Reason};
use self::stack::Stack;
use crate::bot::{
    Budget, Descent, Evaluation, Meter, Objective, Observation, Placement, Search, Variation,
    is_within_reach,
};
use crate::engine::{Board, Button, Game, Micros};

/// For the best line, and as many again for the line that was played.
const NODES: u64 = 250_000;
/// When pieces fall faster than a row in this time, not every placement can be reached.
const FAST_FALL: Micros = Micros::from_millis(150);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub loss: Loss,
    /// Of the position that the move left, with what it gained.
    pub evaluation: Evaluation,
    /// Each from this move on, as far as the pieces could be seen. They are the same if no move was better.
    pub played: Vec<Placement>,
    pub best: Vec<Placement>,
    /// None for a move that is good enough.
    pub reason: Option<Reason>,
}

pub struct Coach {
    game: Game,
    observation: Observation,
    nodes: u64,
}

impl Coach {
    /// None once the game has ended.
    pub fn at(game: &Game) -> Option<Self> {
        let game = game.with_buttons_up();
        Some(Self { observation: Observation::of(&game)?.before_spawn(), game, nodes: NODES })
    }

    pub fn advice(&self) -> Option<Placement> {
        Some(self.best_line()?.first)
    }

    /// None if no such piece could be played.
    pub fn judge(&self, played: Placement) -> Option<Judgement> {
        if let Some(coach) = self.after_blind_hold(played) {
            return coach.judge(played);
        }
        let best = self.best_line();
        // The played move has a whole search to itself, so any doubt is in its favour.
        let own = match best.clone().filter(|best| best.first.is_like(&played)) {
            Some(best) => Variation { first: played, ..best },
            None => Search::new(&self.observation).after(played, &mut self.meter())?,
        };
        let best =
            best.filter(|best| best.evaluation > own.evaluation).unwrap_or_else(|| own.clone());
        let before = Stack::of(&self.observation.rows);
        let [after_own, after_best] = [&own, &best].map(|line| before.after(line.first.piece));
        let more = |count| after_own.excess(count, before, after_best);
        let mess = Mess { sealed: more(Stack::sealed), covered: more(Stack::covered) };
        let loss = Loss::of(self.observation.objective, best.evaluation - own.evaluation, mess);
        let evaluation = own.evaluation - self.baseline();
        let [played, best] = [own, best].map(|line| self.visible_part(line));
        let reason = (loss.grade() > Grade::Good).then(|| Reason::find(&self.game, &played, &best));
        Some(Judgement { loss, evaluation, played, best, reason })
    }

    /// With no previews, the first hold brings a piece that nobody could see. It is judged from there.
    fn after_blind_hold(&self, played: Placement) -> Option<Self> {
        let Observation { piece, hold: None, previews, .. } = &self.observation else {
            return None;
        };
        if !previews.is_empty() || piece.kind() == played.piece.kind() {
            return None;
        }
        let mut held = self.game.clone();
        held.tap(Button::Hold);
        let coach = Self::at(&held).filter(|coach| coach.observation.hold.is_some())?;
        Some(Self { nodes: self.nodes, ..coach })
    }

    /// In a sprint every evaluation sinks as the finish nears, so it is told against that of an empty board.
    fn baseline(&self) -> Evaluation {
        if self.observation.objective != Objective::Lines {
            return Evaluation(0);
        }
        let empty = Observation { rows: *Board::default().rows(), ..self.observation.clone() };
        let mut meter = Meter::start(Budget::Nodes(self.nodes / 50), &|| false);
        Search::new(&empty)
            .run(&mut meter, |_| Some(Evaluation(0)))
            .map_or(Evaluation(0), |line| line.evaluation)
    }

    fn visible_part(&self, Variation { first, then, .. }: Variation) -> Vec<Placement> {
        [first].into_iter().chain(then.into_iter().take(self.observation.previews.len())).collect()
    }

    fn meter(&self) -> Meter<'static> {
        Meter::start(Budget::Nodes(self.nodes), &|| false)
    }

    fn best_line(&self) -> Option<Variation> {
        let is_fast = self.observation.reach.descent == Descent::Free
            && self.game.fall_interval().is_some_and(|interval| interval < FAST_FALL);
        // Under any other descent, the search itself offers only what can be reached.
        let allowed = |&placement: &Placement| {
            (!is_fast || is_within_reach(&self.game, placement)).then_some(Evaluation(0))
        };
        Search::new(&self.observation).run(&mut self.meter(), allowed)
    }
}
