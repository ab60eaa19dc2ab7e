//! Looks ahead for the best placement: by a beam through many previews, or over every piece that
//! may follow a single one.

mod beam;
mod expectimax;
mod tree;

use std::sync::Arc;

use self::tree::{Move, Tree};
use super::budget::Meter;
use super::eval::features::Conditions;
use super::eval::{NeuralNet, RuleClass, Weights};
use super::movegen::{Generator, PiecePos};
use super::objective::{Evaluation, Objective};
use super::observation::{Observation, Placement};
use super::odds::{Coming, Odds};
use super::state::SearchState;
use crate::engine::Kind;

pub use self::tree::Variation;

/// Tuning plays none longer, and in a longer one the end is too far off to matter.
const LONGEST_RACE: u32 = 50;

/// What a search needs that stays the same from one move to the next.
pub struct Tools {
    pub generator: Arc<Generator>,
    pub network: Arc<NeuralNet>,
    pub class: RuleClass,
}

pub struct Search<'a> {
    observation: &'a Observation,
    tree: Tree,
    known: Vec<Kind>,
    odds: Odds,
}

impl<'a> Search<'a> {
    pub fn new(observation: &'a Observation) -> Self {
        Self::with_weights(observation, Weights::nearest(&observation.rules, observation.objective))
    }

    pub(super) fn with_weights(
        observation: &'a Observation,
        (weights, class): (Weights, RuleClass),
    ) -> Self {
        let generator = Arc::new(observation.generator_for_objective());
        Self::with(observation, Tools { generator, network: NeuralNet::of(weights), class })
    }

    pub(super) fn with(
        observation: &'a Observation,
        Tools { generator, network, class }: Tools,
    ) -> Self {
        let Observation { ref rules, ref reach, objective, to_go, mut odds, .. } = *observation;
        let mut known = observation.choices().1.to_vec();
        // A bag's last piece is as good as seen.
        if let Some(last) =
            odds.bag().filter(|bag| bag.len() == 1).and_then(|bag| bag.kinds().next())
        {
            known.push(last);
            odds = odds.after(last);
        }
        let to_go = if objective == Objective::RowPoints {
            to_go
        } else {
            to_go.map(|rows| rows.min(LONGEST_RACE))
        };
        let tree = Tree {
            generator,
            network,
            objective,
            conditions: Conditions { class, pieces: rules.pieces, descent: reach.descent, to_go },
            root: SearchState::of(observation),
            may_rotate: reach.initial_rotation,
        };
        Self { observation, tree, known, odds }
    }

    pub(super) fn coming(&self) -> Coming<'_> {
        Coming { known: &self.known, odds: self.odds }
    }

    fn opening(&self, Placement { piece, spin }: Placement) -> Option<Move> {
        let (choices, _) = self.observation.choices();
        let choice = choices.into_iter().find(|choice| choice.kind == piece.kind())?;
        Some((choice, PiecePos::of(&piece, spin)))
    }

    fn openings(&self) -> Vec<Move> {
        self.observation.openings(&self.tree.generator)
    }

    /// `bias` is added to each first placement's score; none rules it out. Gives no line if
    /// nothing can be played.
    pub fn run(
        &self,
        meter: &mut Meter,
        mut bias: impl FnMut(&Placement) -> Option<Evaluation>,
    ) -> Option<Variation> {
        let biased = |opening| Some((opening, bias(&self.tree.placement(opening))?));
        let (openings, biases): (Vec<_>, Vec<_>) =
            self.openings().into_iter().filter_map(biased).unzip();
        self.run_from(&openings, &biases, meter)
    }

    /// The best line that begins with this, whether or not it can be reached. None if no such
    /// piece can be played.
    pub fn after(&self, first: Placement, meter: &mut Meter) -> Option<Variation> {
        self.run_from(&[self.opening(first)?], &[Evaluation(0)], meter)
    }

    fn run_from(
        &self,
        openings: &[Move],
        biases: &[Evaluation],
        meter: &mut Meter,
    ) -> Option<Variation> {
        if self.known.len() <= 1 || self.tree.conditions.class.has_one_preview() {
            expectimax::run(&self.tree, self.coming(), (openings, biases), meter)
        } else {
            beam::run(&self.tree, self.coming(), (openings, biases), beam::MOST_LAYERS, meter)
        }
    }
}

/// What tuning asks.
#[cfg(test)]
impl Search<'_> {
    pub(super) fn conditions(&self) -> Conditions {
        self.tree.conditions
    }

    pub(super) fn placements(&self) -> Vec<Placement> {
        self.openings().into_iter().map(|opening| self.tree.placement(opening)).collect()
    }

    /// What playing this now leads to.
    pub(super) fn outcome(&self, played: Placement) -> super::state::LockResult {
        self.tree.after(&self.tree.root, self.opening(played).unwrap(), self.known.first().copied())
    }

    /// By a beam of no more than so many layers.
    pub(super) fn by_beam(&self, layers: usize, meter: &mut Meter) -> Option<Variation> {
        let openings = self.openings();
        let biases = vec![Evaluation(0); openings.len()];
        beam::run(&self.tree, self.coming(), (&openings, &biases), layers, meter)
    }

    /// The best placement, with the evaluation that was to be expected by `odds` before the one
    /// preview showed.
    pub(super) fn by_expectimax(&self, odds: Odds) -> Option<Variation> {
        expectimax::before_preview(&self.tree, odds, &self.openings(), self.known[0])
    }
}
