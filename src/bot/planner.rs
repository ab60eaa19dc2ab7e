//! Asks a bot where each piece should go, and keeps its answers for as long as they hold.

use super::descent::Descent;
use super::error::BotError;
use super::observation::{Observation, Placement};
use super::worker::BotWorker;
use crate::engine::{Game, Rows};

/// What a plan was made for.
#[derive(Clone, Copy, PartialEq, Eq)]
struct PlanKey {
    pieces: u32,
    rows: Rows,
}

impl PlanKey {
    fn of(game: &Game) -> Self {
        Self { pieces: game.position().tally.pieces, rows: *game.position().board.rows() }
    }
}

#[derive(Clone, Copy)]
pub struct MovePlan {
    /// None once its game is over.
    key: Option<PlanKey>,
    /// The garbage that it allows for.
    pub incoming: u32,
    pub descent: Descent,
    /// It only chooses the initial rotation, and is made again once the next preview shows.
    pub is_before_spawn: bool,
    /// None until it is answered.
    pub target: Option<Placement>,
}

pub struct Planner {
    worker: BotWorker,
    /// For the piece in play and perhaps the next. Only the last can be unanswered.
    plans: Vec<MovePlan>,
}

impl Planner {
    pub fn new(worker: BotWorker) -> Self {
        Self { worker, plans: Vec::new() }
    }

    /// An answer that is still on its way is heard and never used.
    pub fn reset(&mut self) {
        self.plans.retain(|plan| plan.target.is_none());
        self.plans.iter_mut().for_each(|plan| plan.key = None);
    }

    pub fn plan(&self, game: &Game) -> Option<MovePlan> {
        self.plans.iter().rfind(|plan| plan.key == Some(PlanKey::of(game))).copied()
    }

    pub fn is_thinking(&self) -> bool {
        self.plans.last().is_some_and(|plan| plan.target.is_none())
    }

    /// In place of all other plans.
    pub fn ask(&mut self, game: &Game, observation: Observation) -> Result<(), BotError> {
        self.plans.clear();
        self.add(game, observation)
    }

    /// About `next`, while the plan for `game` stays.
    pub fn ask_ahead(
        &mut self,
        game: &Game,
        next: &Game,
        observation: Observation,
    ) -> Result<(), BotError> {
        self.plans.retain(|plan| plan.key == Some(PlanKey::of(game)));
        self.add(next, observation)
    }

    fn add(&mut self, game: &Game, observation: Observation) -> Result<(), BotError> {
        self.plans.push(MovePlan {
            key: Some(PlanKey::of(game)),
            incoming: observation.incoming,
            descent: observation.reach.descent,
            is_before_spawn: observation.reach.is_before_spawn,
            target: None,
        });
        self.worker.ask(observation);
        self.receive_answers()
    }

    pub fn receive_answers(&mut self) -> Result<(), BotError> {
        if let (Some(target), Some(plan)) =
            (self.worker.answer().transpose()?, self.plans.last_mut())
        {
            plan.target = Some(target);
        }
        Ok(())
    }
}
