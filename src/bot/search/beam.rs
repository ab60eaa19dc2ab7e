//! A beam search: one layer for each known piece, in which the most promising states go on.
//!
//! In a dig it then goes on through samples of the unseen pieces. They show before they must be
//! planned for, so each first move counts with its best line in each sample.

use std::cmp::Reverse;

use foldhash::HashSet;

use super::context::{Evaluated, Move, RootMoves, SearchContext, SearchResult};
use super::move_lists::MoveLists;
use crate::bot::budget::Meter;
use crate::bot::cpu::at_full_speed;
use crate::bot::eval::SharedInputs;
use crate::bot::eval::batch::Batch;
use crate::bot::movegen::MOST_BOARDS;
use crate::bot::objective::{Evaluation, Objective, Share, WeightedMean};
use crate::bot::odds::{UnseenPair, Upcoming};
use crate::bot::state::SearchState;
use crate::engine::Kind;

/// With `MOST_LAYERS`, this bounds a search's memory to about 60 MB.
const WIDEST_BEAM: usize = 30_000;
pub const MOST_LAYERS: usize = 12;
/// Fewer than most states have, so that the beam holds enough after its repeats are dropped.
const PLACEMENTS_A_STATE: u64 = 20;
/// All the samples together get as much of the budget as so many layers.
const LAYERS_FOR_SAMPLES: usize = 4;
/// With fewer, their beams are too narrow to tell first moves apart.
const NODES_FOR_SAMPLES: u64 = 5000;

/// Garbage or a new preview may upset a plan at any step, so each step counts for this much of
/// the one before. It keeps the way to a good state safe too. In a dig nothing comes between,
/// and just before time runs out no state is worth anything in itself.
fn step_discount(context: &SearchContext) -> Share {
    let is_sure = context.objective == Objective::Dig || context.limits.pieces_left.is_some();
    Share::percent(if is_sure { 100 } else { 90 })
}

/// A placement that has been evaluated.
#[derive(Clone, Copy)]
struct Candidate {
    /// Of the whole line to here.
    score: Evaluation,
    /// Of the state that it leaves.
    evaluation: Evaluation,
    /// Breaks ties the same way however the candidates are sorted.
    order: u32,
    parent: u32,
    /// Which of the first moves its line begins with.
    root_move: u16,
    played: Move,
    /// The game ends here, one way or the other.
    is_last: bool,
}

/// The best candidates of one layer.
struct Beam {
    candidates: Vec<Candidate>,
    width: usize,
    /// What a candidate must beat.
    cutoff: Evaluation,
}

impl Beam {
    fn new(width: usize) -> Self {
        Self { candidates: Vec::new(), width, cutoff: Evaluation(i32::MIN) }
    }

    /// The higher score first, and then the earlier. One number sorts faster than a pair.
    fn rank(candidate: &Candidate) -> i64 {
        (-i64::from(candidate.score.0) << 32) + i64::from(candidate.order)
    }

    #[inline(never)]
    fn add(&mut self, candidate: Candidate) {
        self.candidates.push(candidate);
        if self.candidates.len() >= 2 * self.width {
            self.cutoff =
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
struct Layer<'a> {
    context: &'a SearchContext,
    shared_inputs: SharedInputs,
    next: Option<Kind>,
    weight: Share,
    death: Evaluation,
    /// Time runs out after it.
    is_last: bool,
}

impl<'a> Layer<'a> {
    fn new(context: &'a SearchContext, Upcoming { known, odds }: Upcoming, depth: usize) -> Self {
        let (known, step) =
            (&known[depth..], step_discount(context).of(context.objective.discount()));
        Self {
            context,
            shared_inputs: context.shared_inputs(Upcoming { known, odds }),
            next: known.first().copied(),
            weight: (0..depth).fold(Share::percent(100), |weight, _| step.of(weight)),
            death: context.death(&context.root),
            is_last: context.limits.pieces_left == Some(depth + 1),
        }
    }

    /// Its score is that of this move alone.
    #[inline(always)]
    fn candidate(
        &self,
        &Evaluated { played, gain, end, ref sums }: &Evaluated,
        order: u64,
    ) -> Candidate {
        let end = end.or(self.is_last.then_some(Evaluation(0)));
        let evaluation = match end {
            // Death counts double, so that any hope is better, even where later steps count for less.
            Some(end) => end + end,
            None => self.context.network.evaluation(sums, &self.shared_inputs).max(self.death),
        };
        let score = gain + evaluation.times(self.context.objective.discount());
        Candidate {
            score,
            evaluation,
            order: order as u32,
            parent: 0,
            root_move: 0,
            played,
            is_last: end.is_some(),
        }
    }
}

struct BeamSearch<'a> {
    context: &'a SearchContext,
    upcoming: Upcoming<'a>,
    /// The candidates that were followed, and the state that each left.
    followed: Vec<Candidate>,
    states: Vec<SearchState>,
    lists: MoveLists,
    batch: Batch,
}

pub fn run(
    context: &SearchContext,
    upcoming: Upcoming,
    root_moves: RootMoves,
    most_layers: usize,
    meter: &mut Meter,
) -> Option<SearchResult> {
    let (followed, states, lists, batch) = Default::default();
    let mut search = BeamSearch { context, upcoming, followed, states, lists, batch };
    let layers = (upcoming.known.len() + 1).min(most_layers);
    let takes_samples = context.objective == Objective::Dig
        && layers > upcoming.known.len()
        && meter.nodes_that_fit() >= NODES_FOR_SAMPLES;
    let shares = layers + if takes_samples { LAYERS_FOR_SAMPLES } else { 0 };
    let (mut candidates, mut depth) = (search.open(root_moves, meter), 1);
    while depth < layers && !candidates.first()?.is_last {
        let deeper = search.deepen(&candidates, upcoming, depth, shares - depth, meter);
        if deeper.is_empty() {
            break;
        }
        (candidates, depth) = (deeper, depth + 1);
    }
    let mut candidate = *candidates.first()?;
    if takes_samples && depth == layers && !candidate.is_last {
        candidate =
            search.best_by_samples(&candidates, root_moves.0.len(), meter).unwrap_or(candidate);
    }
    let (evaluation, mut then) = (candidate.score, Vec::new());
    for _ in 1..depth {
        then.insert(0, context.placement(candidate.played));
        candidate = search.followed[candidate.parent as usize];
    }
    Some(SearchResult { first: context.placement(candidate.played), then, evaluation })
}

impl BeamSearch<'_> {
    fn open(&mut self, (root_moves, biases): RootMoves, meter: &mut Meter) -> Vec<Candidate> {
        let (context, mut beam) = (self.context, Beam::new(WIDEST_BEAM));
        let layer = Layer::new(context, self.upcoming, 0);
        at_full_speed(
            context.generator.avx2,
            #[inline(always)]
            || {
                context.evaluate(
                    (&context.root, layer.next),
                    root_moves,
                    &mut self.batch,
                    #[inline(always)]
                    |evaluated| {
                        meter.nodes += 1;
                        let (candidate, root_move) =
                            (layer.candidate(evaluated, meter.nodes), beam.candidates.len());
                        let score = candidate.score + biases[root_move];
                        beam.add(Candidate { score, root_move: root_move as u16, ..candidate });
                    },
                );
            },
        );
        beam.best_first()
    }

    /// Of the last known layer: the best line of the first move that does best on average, with that average.
    fn best_by_samples(
        &mut self,
        candidates: &[Candidate],
        root_moves: usize,
        meter: &mut Meter,
    ) -> Option<Candidate> {
        let samples = self.upcoming.odds.samples(&self.context.conditions.pieces);
        let (depth, known_states) = (self.upcoming.known.len() + 1, self.states.len());
        let mut means = vec![WeightedMean::default(); root_moves];
        for (done, &UnseenPair { kinds, weight, odds }) in samples.iter().enumerate() {
            let upcoming = Upcoming { known: &[self.upcoming.known, &kinds].concat(), odds };
            let shares = 2 * (samples.len() - done);
            let mut ends = self.deepen(candidates, upcoming, depth, shares, meter);
            if !ends.first()?.is_last {
                // One share more than there are, so that the very last beam has a width too.
                ends = self.deepen(&ends, upcoming, depth + 1, (shares - 1).max(2), meter);
            }
            // A first move that fell out of the beam did no better than the worst that is in it.
            let mut scores = vec![ends.last()?.score; root_moves];
            for end in ends.iter().rev() {
                scores[usize::from(end.root_move)] = end.score;
            }
            for (mean, score) in means.iter_mut().zip(scores) {
                mean.add(score, weight);
            }
            self.followed.truncate(known_states);
            self.states.truncate(known_states);
        }
        let scored = |&candidate: &Candidate| Candidate {
            score: means[usize::from(candidate.root_move)].value(),
            ..candidate
        };
        candidates.iter().map(scored).min_by_key(|candidate| Reverse(candidate.score))
    }

    /// Follows the best candidates for as long as one of the budget's remaining `shares` lasts.
    /// Of the last share, only the best is kept.
    fn deepen(
        &mut self,
        candidates: &[Candidate],
        upcoming: Upcoming,
        depth: usize,
        shares: usize,
        meter: &mut Meter,
    ) -> Vec<Candidate> {
        let width = (meter.begin_layer(shares) / PLACEMENTS_A_STATE) as usize;
        let mut beam = Beam::new(if shares == 1 { 1 } else { width.clamp(4, WIDEST_BEAM) });
        let (layer, piece) = (Layer::new(self.context, upcoming, depth), upcoming.known[depth - 1]);
        let (mut seen, mut candidates) =
            (HashSet::default(), candidates.iter().filter(|candidate| !candidate.is_last));
        loop {
            let first = self.states.len();
            let count = (meter.nodes_left_in_layer() / (3 * PLACEMENTS_A_STATE) + 1)
                .min(MOST_BOARDS as u64);
            for &candidate in &mut candidates {
                let before = if depth == 1 {
                    &self.context.root
                } else {
                    &self.states[candidate.parent as usize]
                };
                let state = self.context.after(before, candidate.played, Some(piece)).state;
                if seen.insert(state) {
                    self.followed.push(candidate);
                    self.states.push(state);
                }
                if self.states.len() == first + count as usize {
                    break;
                }
            }
            self.lists.find(self.context, &self.states[first..], piece);
            self.expand(first, &layer, &mut beam, meter);
            if self.states.len() == first || meter.layer_is_spent() || seen.len() >= WIDEST_BEAM {
                return beam.best_first();
            }
        }
    }

    /// Evaluates the moves of the states from `first` on.
    fn expand(&mut self, first: usize, layer: &Layer, beam: &mut Beam, meter: &mut Meter) {
        at_full_speed(
            self.context.generator.avx2,
            #[inline(always)]
            || {
                for (parent, moves) in (first..self.states.len()).zip(&self.lists.of_state) {
                    let (candidate, state) = (&self.followed[parent], &self.states[parent]);
                    self.context.evaluate(
                        (state, layer.next),
                        moves,
                        &mut self.batch,
                        #[inline(always)]
                        |evaluated| {
                            meter.nodes += 1;
                            let next = layer.candidate(evaluated, meter.nodes);
                            let score = candidate.score
                                + (next.score - candidate.evaluation).times(layer.weight);
                            if score > beam.cutoff {
                                let (parent, root_move) = (parent as u32, candidate.root_move);
                                beam.add(Candidate { score, parent, root_move, ..next });
                            }
                        },
                    );
                }
            },
        );
    }
}
