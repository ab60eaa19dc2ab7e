//! What both kinds of search do at a state: evaluate what its moves leave.

use std::sync::Arc;

use crate::bot::choices::PieceChoice;
use crate::bot::eval::batch::{BATCH, Batch};
use crate::bot::eval::features::Conditions;
use crate::bot::eval::{NeuralNet, SharedInputs, Sums};
use crate::bot::movegen::{Generator, PiecePos};
use crate::bot::objective::{Evaluation, Objective};
use crate::bot::observation::Placement;
use crate::bot::odds::Upcoming;
use crate::bot::state::{LockResult, SearchState};
use crate::engine::Kind;

pub type Move = (PieceChoice, PiecePos);
/// The first moves, each with what is added to its score.
pub type RootMoves<'a> = (&'a [Move], &'a [Evaluation]);

/// The best that a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchResult {
    pub first: Placement,
    pub then: Vec<Placement>,
    pub evaluation: Evaluation,
}

/// A move, as far as it can be evaluated without the shared inputs.
pub struct Evaluated {
    pub played: Move,
    pub gain: Evaluation,
    /// What is left, if the game ends here one way or the other.
    pub end: Option<Evaluation>,
    pub sums: Sums,
}

/// What holds a person back, and not the bot.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlayerLimits {
    /// Of the time that it takes to bring a piece under an overhang.
    pub soft_drop_cost: Evaluation,
    /// Time runs out after so many locks.
    pub pieces_left: Option<usize>,
}

/// What stays the same throughout one search.
pub struct SearchContext {
    pub generator: Arc<Generator>,
    pub network: Arc<NeuralNet>,
    pub objective: Objective,
    pub conditions: Conditions,
    pub root: SearchState,
    /// Each piece to come can be rotated as it appears.
    pub may_rotate: bool,
    pub limits: PlayerLimits,
}

impl SearchContext {
    pub fn placement(&self, (choice, spot): Move) -> Placement {
        choice.placement(&self.generator, spot)
    }

    pub fn moves(&self, state: &SearchState, piece: Kind) -> Vec<Move> {
        let (mut moves, mut spots) = (Vec::with_capacity(80), Vec::with_capacity(40));
        for choice in state.choices(piece, self.may_rotate) {
            self.generator.generate(&state.columns, choice.kind, choice.start, &mut spots);
            moves.extend(spots.drain(..).map(|spot| (choice, spot)));
        }
        moves
    }

    pub fn shared_inputs(&self, upcoming: Upcoming) -> SharedInputs {
        self.network.shared_inputs(&self.conditions.features(upcoming))
    }

    #[inline(always)]
    pub fn after(
        &self,
        state: &SearchState,
        (choice, spot): Move,
        next: Option<Kind>,
    ) -> LockResult {
        state.after(&self.generator, self.objective, choice, spot, next)
    }

    #[inline(always)]
    pub fn soft_drop_cost(&self, state: &SearchState, (choice, spot): Move) -> Evaluation {
        let cost = self.limits.soft_drop_cost;
        let pays = cost.0 > 0 && self.generator.table(choice.kind).is_covered(&state.columns, spot);
        if pays { cost } else { Evaluation(0) }
    }

    /// The evaluation of topping out there.
    #[inline(always)]
    pub fn death(&self, state: &SearchState) -> Evaluation {
        Evaluation(0) - self.objective.loss_of_topping_out(&self.generator.rules, state.to_go)
    }

    /// What one move gains, and its worth with the state that it leaves.
    pub fn weigh(
        &self,
        state: &SearchState,
        played: Move,
        upcoming: Upcoming,
    ) -> Option<(Evaluation, Evaluation)> {
        let (inputs, mut found) = (self.shared_inputs(upcoming), None);
        self.evaluate(
            (state, upcoming.known.first().copied()),
            &[played],
            &mut Batch::default(),
            |evaluated| {
                let left = evaluated
                    .end
                    .unwrap_or_else(|| self.network.evaluation(&evaluated.sums, &inputs));
                found =
                    Some((evaluated.gain, evaluated.gain + left.times(self.objective.discount())));
            },
        );
        found
    }

    /// Passes on each move from `state`, in order. `next` is the piece that must then find room.
    #[inline(always)]
    pub fn evaluate(
        &self,
        (state, next): (&SearchState, Option<Kind>),
        moves: &[Move],
        batch: &mut Batch,
        mut pass_on: impl FnMut(&Evaluated),
    ) {
        for moves in moves.chunks(BATCH) {
            let mut outcomes = [(Evaluation(0), None); BATCH];
            for (lane, &played) in moves.iter().enumerate() {
                let cost = self.soft_drop_cost(state, played);
                let LockResult { state, gain, tops_out } = self.after(state, played, next);
                let finish = state.is_finished().then_some(Evaluation(0));
                outcomes[lane] =
                    (gain - cost, if tops_out { Some(self.death(&state)) } else { finish });
                batch.set(lane, &state);
            }
            batch.extract_features();
            for (lane, (&played, (gain, end))) in moves.iter().zip(outcomes).enumerate() {
                pass_on(&Evaluated { played, gain, end, sums: self.network.sums(batch, lane) });
            }
        }
    }
}
