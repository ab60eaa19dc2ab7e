//! A beam search: one layer for each known piece, in which the most promising states go on.

use foldhash::HashSet;

use super::tree::{Move, Openings, Tree, Variation, Weighed};
use crate::bot::budget::Meter;
use crate::bot::cpu::at_full_speed;
use crate::bot::eval::Outlook;
use crate::bot::eval::batch::Batch;
use crate::bot::movegen::{Boards, MOST_BOARDS, PiecePos};
use crate::bot::objective::{Evaluation, Objective, Share};
use crate::bot::odds::Coming;
use crate::bot::state::SearchState;
use crate::engine::Kind;

/// With `MOST_LAYERS`, this bounds a search's memory to about 60 MB.
const WIDEST_BEAM: usize = 30_000;
pub const MOST_LAYERS: usize = 12;
/// Fewer than most states have, so that the beam holds enough after its repeats are dropped.
const PLACEMENTS_A_STATE: u64 = 20;

/// Garbage or a new preview may upset a plan at any step, so each step counts for this much of
/// the one before. It keeps the way to a good state safe too. In a dig nothing comes between.
fn trust(objective: Objective) -> Share {
    Share::percent(if objective == Objective::Dig { 100 } else { 90 })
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
    played: Move,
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
struct Layer<'a> {
    tree: &'a Tree,
    outlook: Outlook,
    next: Option<Kind>,
    weight: Share,
    death: Evaluation,
}

impl<'a> Layer<'a> {
    fn new(tree: &'a Tree, Coming { known, odds }: Coming, depth: usize) -> Self {
        let (known, step) = (&known[depth..], trust(tree.objective).of(tree.objective.discount()));
        Self {
            tree,
            outlook: tree.outlook(Coming { known, odds }),
            next: known.first().copied(),
            weight: (0..depth).fold(Share::percent(100), |weight, _| step.of(weight)),
            death: tree.death(&tree.root),
        }
    }

    /// Its score is that of this move alone.
    #[inline(always)]
    fn candidate(
        &self,
        &Weighed { played, gain, end, ref sums }: &Weighed,
        order: u64,
    ) -> Candidate {
        let evaluation = match end {
            // Death counts double, so that any hope is better, even where later steps count for less.
            Some(end) => end + end,
            None => self.tree.network.evaluation(sums, &self.outlook).max(self.death),
        };
        let score = gain + evaluation.times(self.tree.objective.discount());
        Candidate {
            score,
            evaluation,
            order: order as u32,
            parent: 0,
            played,
            is_last: end.is_some(),
        }
    }
}

/// The moves of several states, which are quicker to find together.
#[derive(Default)]
struct MoveLists {
    boards: Boards,
    spots: [Vec<PiecePos>; MOST_BOARDS],
    of_node: [Vec<Move>; MOST_BOARDS],
}

impl MoveLists {
    fn find(&mut self, tree: &Tree, nodes: &[Node], piece: Kind) {
        self.of_node.iter_mut().for_each(Vec::clear);
        let choices = |(place, node): (usize, &Node)| {
            node.state.choices(piece, tree.may_rotate).map(move |choice| (place, choice))
        };
        let mut choices = Vec::from_iter(nodes.iter().enumerate().flat_map(choices));
        choices.sort_by_key(|(_, choice)| choice.kind as u8);
        for alike in choices.chunk_by(|a, b| a.1.kind == b.1.kind) {
            self.boards.clear();
            for &(place, choice) in alike {
                self.boards.push(nodes[place].state.columns, choice.start);
            }
            tree.generator.generate_all(&self.boards, alike[0].1.kind, &mut &mut self.spots[..]);
            for (&(place, choice), spots) in alike.iter().zip(&mut self.spots) {
                self.of_node[place].extend(spots.drain(..).map(|spot| (choice, spot)));
            }
        }
    }
}

struct BeamSearch<'a> {
    tree: &'a Tree,
    coming: Coming<'a>,
    nodes: Vec<Node>,
    lists: MoveLists,
    batch: Batch,
}

pub fn run(
    tree: &Tree,
    coming: Coming,
    openings: Openings,
    most_layers: usize,
    meter: &mut Meter,
) -> Option<Variation> {
    let (nodes, lists, batch) = Default::default();
    let mut search = BeamSearch { tree, coming, nodes, lists, batch };
    let layers = (coming.known.len() + 1).min(most_layers);
    let (mut candidates, mut depth) = (search.open(openings, meter), 1);
    while depth < layers && !candidates.first()?.is_last {
        let width = meter.begin_layer(layers - depth) / PLACEMENTS_A_STATE;
        let width = if depth + 1 == layers { 1 } else { (width as usize).clamp(4, WIDEST_BEAM) };
        let deeper = search.deepen(&candidates, depth, Beam::new(width), meter);
        if deeper.is_empty() {
            break;
        }
        (candidates, depth) = (deeper, depth + 1);
    }
    let mut candidate = *candidates.first()?;
    let (evaluation, mut then) = (candidate.score, Vec::new());
    for _ in 1..depth {
        then.insert(0, tree.placement(candidate.played));
        candidate = search.nodes[candidate.parent as usize].candidate;
    }
    Some(Variation { first: tree.placement(candidate.played), then, evaluation })
}

impl BeamSearch<'_> {
    fn open(&mut self, (openings, biases): Openings, meter: &mut Meter) -> Vec<Candidate> {
        let (tree, mut beam) = (self.tree, Beam::new(WIDEST_BEAM));
        let layer = Layer::new(tree, self.coming, 0);
        at_full_speed(
            tree.generator.avx2,
            #[inline(always)]
            || {
                tree.weigh(
                    (&tree.root, layer.next),
                    openings,
                    &mut self.batch,
                    #[inline(always)]
                    |weighed| {
                        meter.nodes += 1;
                        let (candidate, bias) =
                            (layer.candidate(weighed, meter.nodes), biases[beam.candidates.len()]);
                        beam.add(Candidate { score: candidate.score + bias, ..candidate });
                    },
                );
            },
        );
        beam.best_first()
    }

    /// Follows the best candidates for as long as the layer's budget lasts.
    fn deepen(
        &mut self,
        candidates: &[Candidate],
        depth: usize,
        mut beam: Beam,
        meter: &mut Meter,
    ) -> Vec<Candidate> {
        let (layer, piece) =
            (Layer::new(self.tree, self.coming, depth), self.coming.known[depth - 1]);
        let (mut seen, mut candidates) =
            (HashSet::default(), candidates.iter().filter(|candidate| !candidate.is_last));
        loop {
            let first = self.nodes.len();
            let count = (meter.nodes_left_in_layer() / (3 * PLACEMENTS_A_STATE) + 1)
                .min(MOST_BOARDS as u64);
            for &candidate in &mut candidates {
                let before = if depth == 1 {
                    &self.tree.root
                } else {
                    &self.nodes[candidate.parent as usize].state
                };
                let state = self.tree.after(before, candidate.played, Some(piece)).state;
                self.nodes.extend(seen.insert(state).then_some(Node { candidate, state }));
                if self.nodes.len() == first + count as usize {
                    break;
                }
            }
            self.lists.find(self.tree, &self.nodes[first..], piece);
            self.expand(first, &layer, &mut beam, meter);
            if self.nodes.len() == first || meter.layer_is_spent() || seen.len() >= WIDEST_BEAM {
                return beam.best_first();
            }
        }
    }

    /// Weighs the moves of the nodes from `first` on.
    fn expand(&mut self, first: usize, layer: &Layer, beam: &mut Beam, meter: &mut Meter) {
        at_full_speed(
            self.tree.generator.avx2,
            #[inline(always)]
            || {
                for (parent, moves) in (first..self.nodes.len()).zip(&self.lists.of_node) {
                    let Node { candidate, state } = &self.nodes[parent];
                    self.tree.weigh(
                        (state, layer.next),
                        moves,
                        &mut self.batch,
                        #[inline(always)]
                        |weighed| {
                            meter.nodes += 1;
                            let next = layer.candidate(weighed, meter.nodes);
                            let score = candidate.score
                                + (next.score - candidate.evaluation).times(layer.weight);
                            if score > beam.bar {
                                beam.add(Candidate { score, parent: parent as u32, ..next });
                            }
                        },
                    );
                }
            },
        );
    }
}
