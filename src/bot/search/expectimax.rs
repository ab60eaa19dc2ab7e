//! A search over every piece that may come, each by its chance.
//!
//! A piece is placed knowing the one after it, so each state has a best move for each such piece.
//! The network says cheaply which few are worth following.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use strum::EnumCount;

use super::context::{Move, RootMoves, SearchContext, SearchResult};
use crate::bot::budget::Meter;
use crate::bot::cpu::at_full_speed;
use crate::bot::eval::batch::Batch;
use crate::bot::objective::{Evaluation, WeightedMean};
use crate::bot::odds::{Chance, Upcoming};
use crate::bot::state::SearchState;
use crate::engine::{Button, Kind};

/// The moves that are followed for each piece that may be next, and for one that is sure to be.
const FOLLOWED: usize = 2;
const FOLLOWED_IF_SURE: usize = 6;
/// Of the first moves that are followed.
const MOST_ROOT_MOVES: usize = 10;
/// A move that may yet top out is still better than one that does.
const ANY_HOPE: Evaluation = Evaluation(2);
/// Of one piece, about.
const PLACEMENTS: u64 = 24;

/// A move, with what it is worth for each of the chances.
struct Child {
    played: Move,
    is_last: bool,
    scores: [Evaluation; Kind::COUNT],
}

struct Expectimax<'a> {
    context: &'a SearchContext,
    batch: Batch,
    nodes: u64,
}

fn mean(chances: &[Chance], mut score: impl FnMut(usize) -> Evaluation) -> Evaluation {
    let mut mean = WeightedMean::default();
    for (place, chance) in chances.iter().enumerate() {
        mean.add(score(place), chance.weight);
    }
    mean.value()
}

/// How many pieces to place after the first, and how many first moves to follow. Neither depends on
/// the moves, so that the evaluations of two searches can be compared.
fn plan(context: &SearchContext, upcoming: Upcoming, nodes: u64) -> (usize, usize) {
    let kinds = context.conditions.pieces.forms.len() as u64;
    let placements = PLACEMENTS << u8::from(context.generator.rules.has(Button::Hold));
    let (mut states, mut cost, mut plan) =
        (if upcoming.known.is_empty() { kinds } else { 1 }, 0, (0, 1));
    for depth in 1.. {
        cost += states * placements;
        // Looking deeper is not worth leaving out first moves that might be best.
        if nodes / cost < if depth == 1 { 3 } else { 8 } {
            break;
        }
        plan = (depth, MOST_ROOT_MOVES.min((nodes / cost) as usize));
        states *= if depth < upcoming.known.len() {
            FOLLOWED_IF_SURE as u64
        } else {
            kinds * FOLLOWED as u64
        };
    }
    plan
}

pub fn run(
    context: &SearchContext,
    upcoming: Upcoming,
    (root_moves, biases): RootMoves,
    meter: &mut Meter,
) -> Option<SearchResult> {
    let (depth, followed) = plan(context, upcoming, meter.nodes_that_fit());
    let mut search = Expectimax { context, batch: Batch::default(), nodes: 0 };
    let chances = upcoming.chances(&context.conditions.pieces);
    let children = search.children(&context.root, root_moves, &chances);
    let static_score = |child: &Child| mean(&chances, |place| child.scores[place]);
    let mut ranked = Vec::from_iter(children.iter().zip(biases));
    ranked.sort_by_cached_key(|&(child, &bias)| Reverse(static_score(child) + bias));
    let mut best = None;
    for &(child, &bias) in ranked.iter().take(followed) {
        let score = match depth == 0 || child.is_last {
            true => static_score(child),
            false => mean(&chances, |place| {
                search.follow(&context.root, child.played, &chances[place], depth)
            }),
        };
        best =
            best.filter(|&(best, _)| best >= score + bias).or(Some((score + bias, child.played)));
        meter.nodes += std::mem::take(&mut search.nodes);
        if meter.is_overdue() {
            break;
        }
    }
    let (evaluation, played) = best?;
    let then =
        search.likely_reply(played, upcoming).into_iter().map(|reply| context.placement(reply));
    Some(SearchResult { first: context.placement(played), then: then.collect(), evaluation })
}

/// The best move once `shown` is the preview, and what the state was worth before it showed.
#[cfg(test)]
pub fn before_preview(
    context: &SearchContext,
    odds: crate::bot::odds::Odds,
    root_moves: &[Move],
    shown: Kind,
) -> Option<SearchResult> {
    let mut search = Expectimax { context, batch: Batch::default(), nodes: 0 };
    let chances = Upcoming { known: &[], odds }.chances(&context.conditions.pieces);
    let (children, mut first) = (search.children(&context.root, root_moves, &chances), None);
    let evaluation = mean(&chances, |place| {
        let (score, played) = search.best(&context.root, &children, (&chances, place), 0);
        first = first.or(played.filter(|_| chances[place].kind == shown));
        score
    });
    Some(SearchResult { first: context.placement(first?), then: Vec::new(), evaluation })
}

impl Expectimax<'_> {
    fn children(&mut self, state: &SearchState, moves: &[Move], chances: &[Chance]) -> Vec<Child> {
        let (context, mut children) = (self.context, Vec::with_capacity(moves.len()));
        let shared_inputs = |chance: &Chance| {
            context
                .shared_inputs(Upcoming { known: &[chance.kind], odds: chance.then.first(0).odds })
        };
        let inputs_by_chance: ArrayVec<_, { Kind::COUNT }> =
            chances.iter().map(shared_inputs).collect();
        let next = if let [sure] = chances { Some(sure.kind) } else { None };
        let (discount, least) = (context.objective.discount(), context.death(state) + ANY_HOPE);
        at_full_speed(
            context.generator.avx2,
            #[inline(always)]
            || {
                context.evaluate(
                    (state, next),
                    moves,
                    &mut self.batch,
                    #[inline(always)]
                    |evaluated| {
                        let mut scores = [Evaluation(0); _];
                        for (score, shared_inputs) in scores.iter_mut().zip(&inputs_by_chance) {
                            let left = match evaluated.end {
                                Some(end) => end,
                                None => context
                                    .network
                                    .evaluation(&evaluated.sums, shared_inputs)
                                    .max(least),
                            };
                            *score = evaluated.gain + left.times(discount);
                        }
                        children.push(Child {
                            played: evaluated.played,
                            is_last: evaluated.end.is_some(),
                            scores,
                        });
                    },
                );
            },
        );
        self.nodes += moves.len() as u64;
        children
    }

    /// The score of a move, with `depth` more pieces placed after it.
    fn follow(
        &mut self,
        state: &SearchState,
        played: Move,
        next: &Chance,
        depth: usize,
    ) -> Evaluation {
        let lock = self.context.after(state, played, Some(next.kind));
        let chances = next.then.chances(&self.context.conditions.pieces);
        let children =
            self.children(&lock.state, &self.context.moves(&lock.state, next.kind), &chances);
        let gain = lock.gain - self.context.soft_drop_cost(state, played);
        let best = |place| self.best(&lock.state, &children, (&chances, place), depth - 1).0;
        gain + mean(&chances, best).times(self.context.objective.discount())
    }

    /// Once it is known which of the chances has come.
    fn best(
        &mut self,
        state: &SearchState,
        children: &[Child],
        (chances, place): (&[Chance], usize),
        depth: usize,
    ) -> (Evaluation, Option<Move>) {
        let followed = match (depth, chances) {
            (0, _) => 1,
            (_, [_]) => FOLLOWED_IF_SURE,
            _ => FOLLOWED,
        };
        let (mut best, mut last) = ((self.context.death(state), None), (Evaluation(i32::MAX), 0));
        for _ in 0..followed {
            let ranks =
                children.iter().enumerate().map(|(order, child)| (child.scores[place], order));
            let Some((score, order)) = ranks.filter(|&rank| rank < last).max() else { break };
            let Child { played, is_last, .. } = children[order];
            last = (score, order);
            let score = if depth == 0 || is_last {
                score
            } else {
                self.follow(state, played, &chances[place], depth)
            };
            if best.1.is_none() || score > best.0 {
                best = (score, Some(played));
            }
        }
        best
    }

    /// Where the preview goes after this first move, if it had to be said now.
    fn likely_reply(&mut self, played: Move, upcoming: Upcoming) -> Option<Move> {
        let (&next, known) = upcoming.known.split_first()?;
        let lock = Some(self.context.after(&self.context.root, played, Some(next)));
        let state = lock.filter(|lock| !lock.tops_out && !lock.state.is_finished())?.state;
        let chances = Upcoming { known, ..upcoming }.chances(&self.context.conditions.pieces);
        let children = self.children(&state, &self.context.moves(&state, next), &chances);
        let best = children.iter().max_by_key(|child| mean(&chances, |place| child.scores[place]));
        Some(best?.played)
    }
}
