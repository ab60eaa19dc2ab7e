//! A search over every piece that may come, each by its chance.
//!
//! A piece is placed knowing the one after it, so each state has a best move for each such piece.
//! The network says cheaply which few are worth following.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use strum::EnumCount;

use super::tree::{Move, Openings, Tree, Variation};
use crate::bot::budget::Meter;
use crate::bot::cpu::at_full_speed;
use crate::bot::eval::batch::Batch;
use crate::bot::objective::Evaluation;
use crate::bot::odds::{Chance, Coming};
use crate::bot::state::SearchState;
use crate::engine::{Button, Kind};

/// The moves that are followed for each piece that may be next, and for one that is sure to be.
const FOLLOWED: usize = 2;
const FOLLOWED_IF_SURE: usize = 6;
/// The first moves that are followed: at most, and at least for the search to go that deep.
const MOST_OPENINGS: usize = 10;
const FEWEST_OPENINGS: u64 = 3;
/// Of one piece, about.
const PLACEMENTS: u64 = 24;

/// A move, with what it is worth for each of the chances.
struct Child {
    played: Move,
    is_last: bool,
    scores: [Evaluation; Kind::COUNT],
}

struct Expectimax<'a> {
    tree: &'a Tree,
    batch: Batch,
    nodes: u64,
}

fn mean(chances: &[Chance], mut score: impl FnMut(usize) -> Evaluation) -> Evaluation {
    let weighted =
        chances.iter().enumerate().map(|(place, chance)| chance.weight * i64::from(score(place).0));
    Evaluation(
        (weighted.sum::<i64>() / chances.iter().map(|chance| chance.weight).sum::<i64>()) as i32,
    )
}

/// How many pieces to place after the first, and how many first moves to follow. Neither depends on
/// the moves, so that the evaluations of two searches can be compared.
fn plan(tree: &Tree, coming: Coming, nodes: u64) -> (usize, usize) {
    let kinds = tree.conditions.pieces.forms.len() as u64;
    let placements = PLACEMENTS << u8::from(tree.generator.rules.has(Button::Hold));
    let (mut states, mut cost, mut plan) =
        (if coming.known.is_empty() { kinds } else { 1 }, 0, (0, 1));
    for depth in 1.. {
        cost += states * placements;
        if nodes / cost < FEWEST_OPENINGS {
            break;
        }
        plan = (depth, MOST_OPENINGS.min((nodes / cost) as usize));
        states *= if depth < coming.known.len() {
            FOLLOWED_IF_SURE as u64
        } else {
            kinds * FOLLOWED as u64
        };
    }
    plan
}

pub fn run(
    tree: &Tree,
    coming: Coming,
    (openings, biases): Openings,
    meter: &mut Meter,
) -> Option<Variation> {
    let (depth, followed) = plan(tree, coming, meter.begin_layer(1));
    let mut search = Expectimax { tree, batch: Batch::default(), nodes: 0 };
    let chances = coming.chances(&tree.conditions.pieces);
    let children = search.children(&tree.root, openings, &chances);
    let first_look = |child: &Child| mean(&chances, |place| child.scores[place]);
    let mut ranked = Vec::from_iter(children.iter().zip(biases));
    ranked.sort_by_cached_key(|&(child, &bias)| Reverse(first_look(child) + bias));
    let mut best = None;
    for &(child, &bias) in ranked.iter().take(followed) {
        let score = match depth == 0 || child.is_last {
            true => first_look(child),
            false => mean(&chances, |place| {
                search.follow(&tree.root, child.played, &chances[place], depth)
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
    let then = search.likely_reply(played, coming).into_iter().map(|reply| tree.placement(reply));
    Some(Variation { first: tree.placement(played), then: then.collect(), evaluation })
}

/// The best move once `shown` is the preview, and what the state was worth before it showed.
#[cfg(test)]
pub fn before_preview(
    tree: &Tree,
    odds: crate::bot::odds::Odds,
    openings: &[Move],
    shown: Kind,
) -> Option<Variation> {
    let mut search = Expectimax { tree, batch: Batch::default(), nodes: 0 };
    let chances = Coming { known: &[], odds }.chances(&tree.conditions.pieces);
    let (children, mut first) = (search.children(&tree.root, openings, &chances), None);
    let evaluation = mean(&chances, |place| {
        let (score, played) = search.best(&tree.root, &children, (&chances, place), 0);
        first = first.or(played.filter(|_| chances[place].kind == shown));
        score
    });
    Some(Variation { first: tree.placement(first?), then: Vec::new(), evaluation })
}

impl Expectimax<'_> {
    fn moves(&self, state: &SearchState, piece: Kind) -> Vec<Move> {
        let (mut moves, mut spots) = (Vec::with_capacity(80), Vec::with_capacity(40));
        for choice in state.choices(piece, self.tree.may_rotate) {
            self.tree.generator.generate(&state.columns, choice.kind, choice.start, &mut spots);
            moves.extend(spots.drain(..).map(|spot| (choice, spot)));
        }
        moves
    }

    fn children(&mut self, state: &SearchState, moves: &[Move], chances: &[Chance]) -> Vec<Child> {
        let (tree, mut children) = (self.tree, Vec::with_capacity(moves.len()));
        let outlook = |chance: &Chance| {
            tree.outlook(Coming { known: &[chance.kind], odds: chance.then.first(0).odds })
        };
        let outlooks: ArrayVec<_, { Kind::COUNT }> = chances.iter().map(outlook).collect();
        let next = if let [sure] = chances { Some(sure.kind) } else { None };
        let (discount, least) = (tree.objective.discount(), tree.death(state) + Evaluation(2));
        at_full_speed(
            tree.generator.avx2,
            #[inline(always)]
            || {
                tree.weigh(
                    (state, next),
                    moves,
                    &mut self.batch,
                    #[inline(always)]
                    |weighed| {
                        let mut scores = [Evaluation(0); _];
                        for (score, outlook) in scores.iter_mut().zip(&outlooks) {
                            let left = match weighed.end {
                                Some(end) => end,
                                None => tree.network.evaluation(&weighed.sums, outlook).max(least),
                            };
                            *score = weighed.gain + left.times(discount);
                        }
                        children.push(Child {
                            played: weighed.played,
                            is_last: weighed.end.is_some(),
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
        let lock = self.tree.after(state, played, Some(next.kind));
        let chances = next.then.chances(&self.tree.conditions.pieces);
        let children = self.children(&lock.state, &self.moves(&lock.state, next.kind), &chances);
        let best = |place| self.best(&lock.state, &children, (&chances, place), depth - 1).0;
        lock.gain + mean(&chances, best).times(self.tree.objective.discount())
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
        let (mut best, mut last) = ((self.tree.death(state), None), (Evaluation(i32::MAX), 0));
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
    fn likely_reply(&mut self, played: Move, coming: Coming) -> Option<Move> {
        let (&next, known) = coming.known.split_first()?;
        let lock = Some(self.tree.after(&self.tree.root, played, Some(next)));
        let state = lock.filter(|lock| !lock.tops_out && !lock.state.is_finished())?.state;
        let chances = Coming { known, ..coming }.chances(&self.tree.conditions.pieces);
        let children = self.children(&state, &self.moves(&state, next), &chances);
        let best = children.iter().max_by_key(|child| mean(&chances, |place| child.scores[place]));
        Some(best?.played)
    }
}
