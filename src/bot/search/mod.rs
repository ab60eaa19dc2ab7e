//! Looks ahead for the best placement: by a beam through many previews, or over every piece that
//! may follow a single one.

mod beam;
mod context;
mod expectimax;
mod move_lists;
mod perfect_clear;

use std::sync::Arc;

use self::context::{Move, SearchContext};
use super::budget::Meter;
use super::eval::features::Conditions;
use super::eval::{NeuralNet, RuleClass, Weights};
use super::movegen::{Generator, PiecePos};
use super::objective::{Evaluation, Objective};
use super::observation::{Observation, Placement};
use super::odds::{Odds, Upcoming};
use super::state::SearchState;
use crate::engine::Kind;

pub use self::context::{PlayerLimits, SearchResult};

/// What a search needs that stays the same from one move to the next.
pub struct SearchParts {
    pub generator: Arc<Generator>,
    pub network: Arc<NeuralNet>,
    pub class: RuleClass,
}

pub struct Search<'a> {
    observation: &'a Observation,
    context: SearchContext,
    known: Vec<Kind>,
    odds: Odds,
}

impl<'a> Search<'a> {
    pub fn new(observation: &'a Observation) -> Self {
        Self::with_weights(observation, Weights::nearest(&observation.rules, observation.objective))
    }

    /// By weights that build only for T-spins, where the nearest ones build for the spins of every piece.
    pub fn second_opinion(observation: &'a Observation) -> Option<Self> {
        let (nearest, _) = Weights::nearest(&observation.rules, observation.objective);
        (nearest == Weights::League)
            .then(|| Self::with_weights(observation, (Weights::Attack, RuleClass::Modern)))
    }

    /// An end that lies beyond the known pieces is left out.
    pub fn within(mut self, limits: PlayerLimits) -> Self {
        let pieces_left = limits.pieces_left.filter(|&left| left <= self.known.len() + 1);
        self.context.limits = PlayerLimits { pieces_left, ..limits };
        self
    }

    pub(super) fn with_weights(
        observation: &'a Observation,
        (weights, class): (Weights, RuleClass),
    ) -> Self {
        let generator = Arc::new(observation.generator_for_objective());
        Self::with(observation, SearchParts { generator, network: NeuralNet::of(weights), class })
    }

    pub(super) fn with(
        observation: &'a Observation,
        SearchParts { generator, network, class }: SearchParts,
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
        let lines_at_stake = to_go.filter(|_| objective == Objective::RowPoints);
        let context = SearchContext {
            generator,
            network,
            objective,
            conditions: Conditions {
                class,
                pieces: rules.pieces,
                descent: reach.descent,
                lines_at_stake,
            },
            root: SearchState::of(observation),
            may_rotate: reach.initial_rotation,
            limits: PlayerLimits::default(),
        };
        Self { observation, context, known, odds }
    }

    pub(super) fn upcoming(&self) -> Upcoming<'_> {
        Upcoming { known: &self.known, odds: self.odds }
    }

    fn root_move(&self, Placement { piece, spin }: Placement) -> Option<Move> {
        let (choices, _) = self.observation.choices();
        let choice = choices.into_iter().find(|choice| choice.kind == piece.kind())?;
        Some((choice, PiecePos::of(&piece, spin)))
    }

    fn root_moves(&self) -> Vec<Move> {
        self.observation.root_moves(&self.context.generator)
    }

    /// `bias` is added to each first placement's score; none rules it out. Gives no line if
    /// nothing can be played.
    pub fn run(
        &self,
        meter: &mut Meter,
        mut bias: impl FnMut(&Placement) -> Option<Evaluation>,
    ) -> Option<SearchResult> {
        let biased = |root_move| Some((root_move, bias(&self.context.placement(root_move))?));
        let (root_moves, biases): (Vec<_>, Vec<_>) =
            self.root_moves().into_iter().filter_map(biased).unzip();
        self.run_from(&root_moves, &biases, meter)
    }

    /// The best line that begins with this, whether or not it can be reached. None if no such
    /// piece can be played.
    pub fn after(&self, first: Placement, meter: &mut Meter) -> Option<SearchResult> {
        self.run_from(&[self.root_move(first)?], &[Evaluation(0)], meter)
    }

    /// What a placement gains, and its worth with the state that it leaves, looking no further.
    pub fn weigh(&self, played: Placement) -> Option<(Evaluation, Evaluation)> {
        self.context.weigh(&self.context.root, self.root_move(played)?, self.upcoming())
    }

    /// A line of at most so many known pieces that empties the board. The beam drops most of these,
    /// for they look bad until their last move.
    pub fn perfect_clear(
        &self,
        first: Option<Placement>,
        most_pieces: usize,
        meter: &mut Meter,
    ) -> Option<SearchResult> {
        let root_moves = match first {
            Some(first) => vec![self.root_move(first)?],
            None => self.root_moves(),
        };
        perfect_clear::run(&self.context, self.upcoming(), &root_moves, most_pieces, meter)
    }

    fn run_from(
        &self,
        root_moves: &[Move],
        biases: &[Evaluation],
        meter: &mut Meter,
    ) -> Option<SearchResult> {
        let sees_little = self.known.len() <= 1 || self.context.conditions.class.has_one_preview();
        if sees_little && self.context.limits.pieces_left.is_none() {
            expectimax::run(&self.context, self.upcoming(), (root_moves, biases), meter)
        } else {
            beam::run(
                &self.context,
                self.upcoming(),
                (root_moves, biases),
                beam::MOST_LAYERS,
                meter,
            )
        }
    }
}

/// What tuning asks.
#[cfg(test)]
impl Search<'_> {
    pub(super) fn conditions(&self) -> Conditions {
        self.context.conditions
    }

    pub(super) fn placements(&self) -> Vec<Placement> {
        self.root_moves().into_iter().map(|root_move| self.context.placement(root_move)).collect()
    }

    /// What playing this now leads to.
    pub(super) fn outcome(&self, played: Placement) -> super::state::LockResult {
        self.context.after(
            &self.context.root,
            self.root_move(played).unwrap(),
            self.known.first().copied(),
        )
    }

    /// By a beam of no more than so many layers.
    pub(super) fn by_beam(&self, layers: usize, meter: &mut Meter) -> Option<SearchResult> {
        let root_moves = self.root_moves();
        let biases = vec![Evaluation(0); root_moves.len()];
        beam::run(&self.context, self.upcoming(), (&root_moves, &biases), layers, meter)
    }

    /// The best placement, with the evaluation that was to be expected by `odds` before the one
    /// preview showed.
    pub(super) fn by_expectimax(&self, odds: Odds) -> Option<SearchResult> {
        expectimax::before_preview(&self.context, odds, &self.root_moves(), self.known[0])
    }
}
