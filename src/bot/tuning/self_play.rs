//! Games that the bot plays against itself, and what they show each state to be worth.

use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::learner::Sample;
use super::schedule::{TRAINING_RULES, TrainingStage};
use crate::bot::budget::{Budget, Meter};
use crate::bot::columns::bit_of;
use crate::bot::cpu::{Avx2, at_full_speed};
use crate::bot::eval::NeuralNet;
use crate::bot::eval::features::{self, Batch};
use crate::bot::objective::{Evaluation, Objective};
use crate::bot::observation::{Observation, Placement};
use crate::bot::search::Search;
use crate::bot::state::SearchState;
use crate::bot::turn_based::{TurnPlayer, end_round};
use crate::engine::{Ending, Goal, Mode, RuleSet, RuleSetName, Seed};

/// How far a state's value is taken from what came of it, and not from the next state's value.
const HINDSIGHT: f32 = 0.7;
/// The chances of a random move, one for each game. Players make messes that the bot would not.
const SLOPPINESS: [f64; 8] = [0.0, 0.0, 0.0, 0.0, 0.005, 0.01, 0.03, 0.15];
const LONGEST_GAME: u32 = 400;
const LONGEST_DIG: u32 = 90;

fn rows(evaluation: Evaluation) -> f32 {
    evaluation.0 as f32 / Evaluation::ROW.0 as f32
}

fn batch_of(state: &SearchState) -> Batch {
    let mut batch = Batch::default();
    batch.set(0, state);

    batch
}

struct PlayedMove {
    /// Of the move that the search chose.
    gain: f32,
    value_after: f32,
    /// Another was played.
    was_sloppy: bool,
    /// The state that was left, unless the game ended with it.
    left: Option<Sample>,
}

#[derive(Clone, Copy, Default)]
pub struct SelfPlayStats {
    pub moves: u32,
    pub gain: f32,
    pub top_outs: u32,
}

/// One game after another, for one or two players.
pub struct SelfPlay {
    objective: Objective,
    random: Pcg32,
    players: Vec<TurnPlayer>,
    sloppiness: f64,
    pub samples: Vec<Sample>,
    /// Of the games with no sloppy moves.
    pub stats: SelfPlayStats,
}

impl SelfPlay {
    pub fn new(objective: Objective, seed: u64) -> Self {
        let random = Pcg32::seed_from_u64(seed);
        Self {
            objective,
            random,
            players: Vec::new(),
            sloppiness: 0.0,
            samples: Vec::new(),
            stats: SelfPlayStats::default(),
        }
    }

    fn deal(&mut self) {
        let plain = TRAINING_RULES[self.random.random_range(1..TRAINING_RULES.len())];
        let either = if self.random.random_bool(0.6) { RuleSetName::MODERN } else { plain };
        let (rules, goal, count) = match self.objective {
            Objective::Attack => (
                RuleSetName::MODERN,
                Goal::Versus,
                if self.random.random_bool(0.8) { 2 } else { 1 },
            ),
            Objective::Points => (RuleSetName::MODERN, Goal::Survive, 1),
            Objective::RowPoints => (plain, Goal::Survive, 1),
            Objective::Lines => (either, Mode::SPRINT.goal(), 1),
            // A beginner gets to the bottom only of a few rows, and must, to learn that it pays.
            Objective::Dig => (
                either,
                Goal::Garbage([1, 2, 3, 5, 8, 12, 18, 18, 18][self.random.random_range(..9usize)]),
                1,
            ),
        };
        self.players = (0..count)
            .map(|_| TurnPlayer::new(rules.original(), goal, Seed(self.random.random())))
            .collect();
        self.sloppiness = SLOPPINESS[self.random.random_range(..SLOPPINESS.len())];
    }

    fn is_over(&self) -> bool {
        let longest = if self.objective == Objective::Dig { LONGEST_DIG } else { LONGEST_GAME };
        let is_over = |TurnPlayer { game, .. }: &TurnPlayer| {
            game.ending().is_some() || game.position().tally.pieces >= longest
        };
        self.players.is_empty() || self.players.iter().any(is_over)
    }

    pub fn play(&mut self, network: &Arc<NeuralNet>, stage: &TrainingStage, mut moves: usize) {
        while moves > 0 {
            if self.is_over() {
                self.deal();
            }
            let mut turns: Vec<Vec<PlayedMove>> = self.players.iter().map(|_| Vec::new()).collect();
            while moves > 0 && !self.is_over() {
                for (player, turns) in turns.iter_mut().enumerate() {
                    turns.extend(self.take_turn(player, network, stage));
                    moves = moves.saturating_sub(1);
                }
                end_round(&mut self.players);
            }
            for (player, turns) in turns.into_iter().enumerate() {
                self.look_back(turns, self.players[player].game.ending());
            }
        }
    }

    fn take_turn(
        &mut self,
        player: usize,
        network: &Arc<NeuralNet>,
        stage: &TrainingStage,
    ) -> Option<PlayedMove> {
        // Garbage is left a surprise, as it is over the bot protocol, so that a state's value allows for it.
        let observation = Observation {
            incoming: 0,
            rotates_180: false,
            ..Observation::of(&self.players[player].game)?
        }
        .with_previews(stage.previews);
        let search = Search::with_network(&observation, network.clone());
        let best = search
            .run(&mut Meter::start(Budget::Nodes(stage.nodes), &|| false), |_| Some(Evaluation(0)))?
            .first;
        let was_sloppy = self.random.random_bool(self.sloppiness);
        let played = match was_sloppy.then(|| observation.placements()) {
            Some(all) => all[self.random.random_range(..all.len())],
            None => best,
        };
        assert!(self.players[player].play(played), "no keys for {played:?}");

        let (outcome, queue, bag) = search.outcome(best);
        let value_after = match (outcome.tops_out, outcome.state.is_finished()) {
            (true, _) => -rows(self.objective.loss_of_topping_out()),
            (_, true) => 0.0,
            _ => {
                let outlook = network.outlook(&observation.rules, self.objective, queue, bag);
                rows(
                    at_full_speed(
                        Avx2::detect(),
                        #[inline(always)]
                        || network.evaluations(&mut batch_of(&outcome.state), 1, &outlook),
                    )[0],
                )
            }
        };
        if self.sloppiness == 0.0 {
            self.stats.moves += 1;
            self.stats.gain += rows(outcome.gain);
        }
        let left = self.sample(&search, &observation.rules, played);
        let columns = outcome.state.columns;
        let empty: u32 = columns
            .0
            .iter()
            .map(|column| column.count_zeros() - bit_of(columns.height() - 1))
            .sum();
        Some(PlayedMove {
            gain: rows(outcome.gain) + stage.tidiness * (60.0 - empty as f32),
            value_after,
            was_sloppy,
            left,
        })
    }

    /// With some of the previews hidden, as they are deep in a search.
    fn sample(&mut self, search: &Search, rules: &RuleSet, played: Placement) -> Option<Sample> {
        let (outcome, queue, bag) = search.outcome(played);
        let (seen, hidden) =
            queue.split_at(self.random.random_range(..=queue.len() + 1).saturating_sub(1));
        // Other games may not say how they deal.
        let bag = bag.filter(|_| self.random.random_bool(0.95));
        let bag = bag.map(|bag| hidden.iter().rfold(bag, |bag, &kind| bag.before(kind)));
        let mut features = Vec::with_capacity(56);
        features::of_outlook(rules, self.objective, seen, bag, |feature| features.push(feature));
        let mut batch = batch_of(&outcome.state);
        at_full_speed(
            Avx2::detect(),
            #[inline(always)]
            || batch.look(),
        );
        features.extend(batch.features(0));
        (!outcome.tops_out && !outcome.state.is_finished())
            .then_some(Sample { features, evaluation: 0.0 })
    }

    /// Gives each state the value of what followed it.
    fn look_back(&mut self, turns: Vec<PlayedMove>, ending: Option<Ending>) {
        let discount = rows(Evaluation::ROW.times(self.objective.discount()));
        let topped_out = ending.is_some_and(|ending| ending != Ending::Finished);
        self.stats.top_outs += u32::from(topped_out && self.sloppiness == 0.0);
        let mut followed = ending
            .map(|_| if topped_out { -rows(self.objective.loss_of_topping_out()) } else { 0.0 });
        for PlayedMove { gain, value_after, was_sloppy, left } in turns.into_iter().rev() {
            self.samples.extend(
                left.zip(followed).map(|(sample, evaluation)| Sample { evaluation, ..sample }),
            );
            let seen = followed.filter(|_| !was_sloppy).unwrap_or(value_after);
            followed = Some(gain + discount * (HINDSIGHT * seen + (1.0 - HINDSIGHT) * value_after));
        }
    }
}
