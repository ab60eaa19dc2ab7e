//! A beam search: one layer for each known piece, in which the most promising states go on.

use std::sync::Arc;

use foldhash::HashSet;

use super::budget::Meter;
use super::cpu::at_full_speed;
use super::eval::features::{BATCH, Batch};
use super::eval::{NeuralNet, WeightRow};
use super::movegen::{Generator, PiecePos};
use super::objective::{Evaluation, Objective, Share};
use super::observation::{Bag, Observation, Placement};
use super::state::{LockResult, PieceChoice, SearchState};
use crate::engine::Kind;

/// With `MOST_LAYERS`, this bounds a search's memory to about 60 MB.
const WIDEST_BEAM: usize = 30_000;
const MOST_LAYERS: usize = 12;
/// Fewer than most states have, so that the beam holds enough after its repeats are dropped.
const PLACEMENTS_A_STATE: u64 = 20;
/// Garbage or a new preview may upset a plan at any step, so each step counts for this much of
/// the one before. It keeps the way to a good state safe too.
const TRUST: Share = Share::percent(90);

/// The best that a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    pub first: Placement,
    pub then: Vec<Placement>,
    pub evaluation: Evaluation,
}

/// A placement that has been weighed.
#[derive(Clone, Copy)]
struct Candidate {
    /// Of the whole line to here.
    score: Evaluation,
    /// Of the state that it leaves.
    evaluation: Evaluation,
    /// Breaks ties the same way however the candidates are sorted.
    order: u32,
    parent: u32,
    choice: PieceChoice,
    spot: PiecePos,
    /// The game ends here, one way or the other.
    is_last: bool,
}

/// A candidate that was followed.
struct Node {
    candidate: Candidate,
    state: SearchState,
}

/// The best candidates of one layer.
struct Beam {
    candidates: Vec<Candidate>,
    width: usize,
    /// What a candidate must beat.
    bar: Evaluation,
}

impl Beam {
    fn new(width: usize) -> Self {
        Self { candidates: Vec::new(), width, bar: Evaluation(i32::MIN) }
    }

    /// The higher score first, and then the earlier. One number sorts faster than a pair.
    fn rank(candidate: &Candidate) -> i64 {
        (-i64::from(candidate.score.0) << 32) + i64::from(candidate.order)
    }

    #[inline(never)]
    fn add(&mut self, candidate: Candidate) {
        self.candidates.push(candidate);
        if self.candidates.len() >= 2 * self.width {
            self.bar =
                self.candidates.select_nth_unstable_by_key(self.width - 1, Self::rank).1.score;
            self.candidates.truncate(self.width);
        }
    }

    fn best_first(mut self) -> Vec<Candidate> {
        self.candidates.sort_unstable_by_key(Self::rank);
        self.candidates
    }
}

/// What all the placements of one layer share.
struct Layer {
    outlook: WeightRow,
    next: Option<Kind>,
    weight: Share,
    batch: Batch,
}

pub struct Search<'a> {
    observation: &'a Observation,
    generator: Generator,
    network: Arc<NeuralNet>,

    queue: Vec<Kind>,
    bag: Option<Bag>,
    root: SearchState,
}

impl<'a> Search<'a> {
    pub fn new(observation: &'a Observation) -> Self {
        Self::with_network(observation, NeuralNet::of(observation.objective))
    }

    pub fn with_network(observation: &'a Observation, network: Arc<NeuralNet>) -> Self {
        let (_, queue) = observation.choices();
        let (mut queue, mut bag) = (queue.to_vec(), observation.bag);
        // A bag's last piece is as good as seen.
        if let Some(left) = bag
            && let [last] = left.kinds().collect::<Vec<_>>()[..]
        {
            queue.push(last);
            bag = left.after(last);
        }
        let generator = observation.generator();
        Self { observation, generator, network, queue, bag, root: SearchState::of(observation) }
    }

    fn objective(&self) -> Objective {
        self.observation.objective
    }

    fn opening(&self, Placement { piece, spin }: Placement) -> Option<(PieceChoice, PiecePos)> {
        let (choices, _) = self.observation.choices();
        let choice = choices.into_iter().find(|choice| choice.kind == piece.kind())?;
        Some((choice, PiecePos::of(&piece, spin)))
    }

    /// What playing this now leads to, with what is then known to follow.
    #[cfg(test)]
    pub(super) fn outcome(&self, played: Placement) -> (LockResult, &[Kind], Option<Bag>) {
        let ((choice, spot), next) = (self.opening(played).unwrap(), self.queue.first().copied());
        (
            self.root.after(&self.generator, self.objective(), choice, spot, next),
            &self.queue,
            self.bag,
        )
    }

    fn layer(&self, depth: usize) -> Layer {
        let rest = &self.queue[depth..];
        Layer {
            outlook: self.network.outlook(
                &self.observation.rules,
                self.objective(),
                rest,
                self.bag,
            ),
            next: rest.first().copied(),
            batch: Batch::default(),
            weight: (0..depth).fold(Share::percent(100), |weight, _| {
                TRUST.of(self.objective().discount()).of(weight)
            }),
        }
    }

    /// Weighs each move from `state`, and passes it on with its gain and all that follows.
    #[inline(always)]
    fn weigh(
        &self,
        state: &SearchState,
        moves: &[(PieceChoice, PiecePos)],
        layer: &mut Layer,
        mut pass_on: impl FnMut(Candidate),
    ) {
        let (objective, death) =
            (self.objective(), Evaluation(0) - self.objective().loss_of_topping_out());
        for moves in moves.chunks(BATCH) {
            let mut outcomes = [(Evaluation(0), None); BATCH];
            for (lane, &(choice, spot)) in moves.iter().enumerate() {
                let LockResult { state, gain, tops_out } =
                    state.after(&self.generator, objective, choice, spot, layer.next);
                // Death counts double, so that any hope is better, even where later steps count for less.
                let end = if tops_out {
                    Some(death + death)
                } else {
                    state.is_finished().then_some(Evaluation(0))
                };
                outcomes[lane] = (gain, end);
                layer.batch.set(lane, &state);
            }
            let evaluations =
                self.network.evaluations(&mut layer.batch, moves.len(), &layer.outlook);
            for (lane, (&(choice, spot), (gain, end))) in moves.iter().zip(outcomes).enumerate() {
                let evaluation = end.unwrap_or(evaluations[lane]);
                let score = gain + evaluation.times(objective.discount());
                pass_on(Candidate {
                    score,
                    evaluation,
                    order: 0,
                    parent: 0,
                    choice,
                    spot,
                    is_last: end.is_some(),
                });
            }
        }
    }

    /// `bias` is added to each first placement's score; none rules it out. Gives no line if
    /// nothing can be played.
    pub fn run(
        &self,
        meter: &mut Meter,
        bias: impl FnMut(&Placement) -> Option<Evaluation>,
    ) -> Option<Variation> {
        self.run_from(&self.observation.openings(&self.generator), meter, bias)
    }

    /// The best line that begins with this, whether or not it can be reached. None if no such
    /// piece can be played.
    pub fn after(&self, first: Placement, meter: &mut Meter) -> Option<Variation> {
        self.run_from(&[self.opening(first)?], meter, |_| Some(Evaluation(0)))
    }

    fn run_from(
        &self,
        openings: &[(PieceChoice, PiecePos)],
        meter: &mut Meter,
        mut bias: impl FnMut(&Placement) -> Option<Evaluation>,
    ) -> Option<Variation> {
        let layers = (self.queue.len() + 1).min(MOST_LAYERS);
        let (mut beam, mut layer) = (Beam::new(WIDEST_BEAM), self.layer(0));
        at_full_speed(
            self.generator.avx2,
            #[inline(always)]
            || {
                self.weigh(&self.root, openings, &mut layer, |candidate| {
                    meter.nodes += 1;
                    if let Some(bias) =
                        bias(&candidate.choice.placement(&self.generator, candidate.spot))
                    {
                        beam.add(Candidate {
                            score: candidate.score + bias,
                            order: meter.nodes as u32,
                            ..candidate
                        });
                    }
                });
            },
        );
        let (mut nodes, mut candidates) = (Vec::new(), beam.best_first());
        let mut depth = 1;
        while depth < layers && !candidates.first()?.is_last {
            let width = meter.begin_layer(layers - depth) / PLACEMENTS_A_STATE;
            let width =
                if depth + 1 == layers { 1 } else { (width as usize).clamp(4, WIDEST_BEAM) };
            let deeper = self.deepen(&candidates, depth, &mut nodes, Beam::new(width), meter);
            if deeper.is_empty() {
                break;
            }
            (candidates, depth) = (deeper, depth + 1);
        }
        let mut candidate = *candidates.first()?;
        let (evaluation, mut then) = (candidate.score, Vec::new());
        for _ in 1..depth {
            then.insert(0, candidate.choice.placement(&self.generator, candidate.spot));
            candidate = nodes[candidate.parent as usize].candidate;
        }
        Some(Variation {
            first: candidate.choice.placement(&self.generator, candidate.spot),
            then,
            evaluation,
        })
    }

    /// Follows the best candidates for as long as the layer's budget lasts.
    fn deepen(
        &self,
        candidates: &[Candidate],
        depth: usize,
        nodes: &mut Vec<Node>,
        mut beam: Beam,
        meter: &mut Meter,
    ) -> Vec<Candidate> {
        let (mut layer, piece, mut seen) =
            (self.layer(depth), self.queue[depth - 1], HashSet::default());
        let (weight, mut spots, mut moves) =
            (layer.weight, Vec::with_capacity(64), Vec::with_capacity(128));
        at_full_speed(
            self.generator.avx2,
            #[inline(always)]
            || {
                for &candidate in candidates.iter().filter(|candidate| !candidate.is_last) {
                    let before = if depth == 1 {
                        &self.root
                    } else {
                        &nodes[candidate.parent as usize].state
                    };
                    let state = before
                        .after(
                            &self.generator,
                            self.objective(),
                            candidate.choice,
                            candidate.spot,
                            Some(piece),
                        )
                        .state;
                    if !seen.insert(state) {
                        continue;
                    }
                    moves.clear();
                    for choice in state.choices(piece, self.observation.reach.initial_rotation) {
                        self.generator.generate(
                            &state.columns,
                            choice.kind,
                            choice.start,
                            &mut spots,
                        );
                        moves.extend(spots.drain(..).map(|spot| (choice, spot)));
                    }
                    self.weigh(
                        &state,
                        &moves,
                        &mut layer,
                        #[inline(always)]
                        |next| {
                            let score =
                                candidate.score + (next.score - candidate.evaluation).times(weight);
                            meter.nodes += 1;
                            if score > beam.bar {
                                beam.add(Candidate {
                                    score,
                                    order: meter.nodes as u32,
                                    parent: nodes.len() as u32,
                                    ..next
                                });
                            }
                        },
                    );
                    nodes.push(Node { candidate, state });
                    if meter.layer_is_spent() || seen.len() >= WIDEST_BEAM {
                        break;
                    }
                }
            },
        );
        beam.best_first()
    }
}
