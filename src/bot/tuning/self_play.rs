//! Games that the bot plays against itself, and what they show each state to be worth.

use std::fmt;
use std::sync::Arc;

use arrayvec::ArrayVec;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::augmentation::{mirrored_odds, mirrored_state, with_previews_hidden};
use super::games::TrainingGame;
use super::learner::{Learner, Sample};
use super::schedule::TrainingStage;
use super::shaping::{first_guess, lacks_right_well};
use crate::bot::budget::{Budget, Meter};
use crate::bot::cpu::{Avx2, at_full_speed};
use crate::bot::descent::Descent;
use crate::bot::eval::batch::Batch;
use crate::bot::eval::{NeuralNet, RuleClass, Weights};
use crate::bot::movegen::{Generator, Rotations};
use crate::bot::objective::Evaluation;
use crate::bot::observation::Observation;
use crate::bot::odds::{Odds, Upcoming};
use crate::bot::search::{Search, SearchParts};
use crate::bot::state::{LockResult, SearchState};
use crate::bot::turn_based::end_round;
use crate::engine::{Ending, Kind};

const SAMPLES_A_ROUND: usize = 10_000;

fn rows(evaluation: Evaluation) -> f32 {
    evaluation.0 as f32 / Evaluation::ROW.0 as f32
}

type Samples = ArrayVec<Sample, 2>;

struct PlayedMove {
    /// What the state before it was worth, by a look ahead.
    expected: f32,
    /// Of the state that it left, by the network. None if it was not the best move.
    value_after: Option<f32>,
    /// That state, unless the game ended with it.
    left: Samples,
    /// What topping out would lose.
    stake: f32,
}

/// Of the games with no random moves, under the rules that count most.
#[derive(Clone, Copy, Default)]
pub struct SelfPlayStats {
    moves: u32,
    gain: f64,
    top_outs: u32,
}

impl fmt::Display for SelfPlayStats {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let moves = f64::from(self.moves);
        let (gain, top_outs) = (self.gain / moves, 1000.0 * f64::from(self.top_outs) / moves);
        write!(out, "{gain:+.3} a piece against par, {top_outs:.2} top-outs in 1000 pieces")
    }
}

pub struct SelfPlay {
    weights: Weights,
    random: Pcg32,
    generators: Vec<((RuleClass, Descent, Rotations), Arc<Generator>)>,
    batch: Batch,
    pub stats: SelfPlayStats,
}

/// What stays the same for a round.
#[derive(Clone, Copy)]
struct Round<'a> {
    network: &'a Arc<NeuralNet>,
    learner: &'a Learner,
    stage: &'a TrainingStage,
}

impl SelfPlay {
    pub fn new(weights: Weights, seed: u64) -> Self {
        let (generators, batch, stats) = Default::default();
        Self { weights, random: Pcg32::seed_from_u64(seed), generators, batch, stats }
    }

    /// One round of whole games.
    pub fn play(
        &mut self,
        network: &Arc<NeuralNet>,
        learner: &Learner,
        stage: &TrainingStage,
    ) -> Vec<Sample> {
        let (round, mut samples) = (Round { network, learner, stage }, Vec::new());
        while samples.len() < SAMPLES_A_ROUND {
            let mut game = TrainingGame::deal(self.weights, &mut self.random);
            let mut turns: Vec<Vec<PlayedMove>> = game.players.iter().map(|_| Vec::new()).collect();
            let mut odds = Odds::Even;
            while !game.is_over() {
                for (player, turns) in turns.iter_mut().enumerate() {
                    turns.extend(self.take_turn((&mut game, player), &mut odds, round));
                }
                match game.players[0].game.position().gravity {
                    true => game.players[0].game.await_piece(),
                    false => end_round(&mut game.players),
                }
            }
            for (player, turns) in game.players.iter().zip(turns) {
                let topped_out =
                    player.game.ending().is_some_and(|ending| ending != Ending::Finished);
                self.stats.top_outs += u32::from(topped_out && self.counts(&game));
                match stage.is_pretraining {
                    true => samples.extend(turns.into_iter().flat_map(|turn| turn.left)),
                    false => samples.extend(self.label_states(turns, topped_out, stage)),
                }
            }
        }
        samples
    }

    fn counts(&self, game: &TrainingGame) -> bool {
        game.exploration_rate == 0.0 && game.class == self.weights.classes()[0]
    }

    fn generator(&mut self, class: RuleClass, observation: &Observation) -> Arc<Generator> {
        let key = (class, observation.reach.descent, observation.rotations);
        let place = self.generators.iter().position(|known| known.0 == key).unwrap_or_else(|| {
            self.generators.push((key, Arc::new(observation.generator_for_objective())));
            self.generators.len() - 1
        });
        self.generators[place].1.clone()
    }

    fn observe(&self, game: &TrainingGame, player: usize) -> Option<Observation> {
        let seen = Observation::of(&game.players[player].game)?.before_spawn();
        let seen = Observation { objective: self.weights.objective(), ..seen };
        Some(if game.is_by_protocol {
            Observation { incoming: 0, rotations: Rotations::Quarters, ..seen }
        } else {
            seen
        })
    }

    /// `odds` are those of the last turn, before this one's preview showed.
    fn take_turn(
        &mut self,
        (game, player): (&mut TrainingGame, usize),
        odds: &mut Odds,
        round @ Round { network, stage, .. }: Round,
    ) -> Option<PlayedMove> {
        let (class, objective) = (game.class, self.weights.objective());
        let observation = self.observe(game, player)?;
        let generator = self.generator(class, &observation);
        let search =
            Search::with(&observation, SearchParts { generator, network: network.clone(), class });
        let line = match class.has_one_preview() {
            true => search.by_expectimax(std::mem::replace(odds, observation.odds)),
            false => search
                .by_beam(stage.layers, &mut Meter::start(Budget::Nodes(stage.nodes), &|| false)),
        };
        let Some(line) = line else {
            game.players[player].game.drop_at_once();
            return None;
        };
        let best = search.outcome(line.first);
        let stake = rows(objective.loss_of_topping_out(&observation.rules, best.state.to_go));
        let value_after = match (best.tops_out, best.state.is_finished()) {
            (true, _) => -stake,
            (_, true) => 0.0,
            _ => {
                self.extract_features(&best.state);
                let shared_inputs =
                    network.shared_inputs(&search.conditions().features(search.upcoming()));
                rows(network.evaluation(&network.sums(&self.batch, 0), &shared_inputs)).max(-stake)
            }
        };
        let expected = match class.has_one_preview() {
            true => rows(line.evaluation),
            false => rows(best.gain) + self.discount() * value_after,
        };
        if self.counts(game) {
            self.stats.moves += 1;
            self.stats.gain += f64::from(rows(best.gain));
        }

        let is_random = self.random.random_bool(game.exploration_rate);
        let played =
            if is_random { *search.placements().choose(&mut self.random)? } else { line.first };
        game.players[player].lock_at_once(played);
        let left = if is_random { search.outcome(played) } else { best };
        game.is_finished |= left.state.is_finished();
        Some(PlayedMove {
            expected: expected
                - if lacks_right_well(&best.state.columns, objective) {
                    stage.right_well
                } else {
                    0.0
                },
            value_after: (!is_random).then_some(value_after),
            left: self.samples(&search, left, round),
            stake,
        })
    }

    fn discount(&self) -> f32 {
        Evaluation(1 << 20).times(self.weights.objective().discount()).0 as f32 / (1 << 20) as f32
    }

    fn extract_features(&mut self, state: &SearchState) {
        self.batch.set(0, state);
        at_full_speed(
            Avx2::detect(),
            #[inline(always)]
            || self.batch.extract_features(),
        );
    }

    /// With many previews a stack is as good as its mirror image, which makes a second sample.
    fn samples(&mut self, search: &Search, left: LockResult, round: Round) -> Samples {
        let (LockResult { state, tops_out, .. }, conditions) = (left, search.conditions());
        let known = Vec::from_iter(search.upcoming().known.iter().copied().map(Kind::mirrored));
        let mut views = ArrayVec::<_, 2>::new();
        if conditions.class.has_one_preview() {
            views.push((state, search.upcoming()));
        } else {
            let mirrored = Upcoming {
                known: &known,
                odds: mirrored_odds(search.upcoming().odds, &conditions.pieces),
            };
            views.push((state, with_previews_hidden(search.upcoming(), &mut self.random)));
            views.push((mirrored_state(state), with_previews_hidden(mirrored, &mut self.random)));
        }
        let sample = |(state, upcoming): (SearchState, Upcoming)| {
            self.extract_features(&state);
            let sample =
                round.learner.sample(self.batch.features(0), &conditions.features(upcoming));
            sample.worth(first_guess(&state.columns, self.weights.objective()))
        };
        views.into_iter().filter(|_| !tops_out && !state.is_finished()).map(sample).collect()
    }

    /// Gives each state the value of what followed it.
    fn label_states(
        &self,
        turns: Vec<PlayedMove>,
        topped_out: bool,
        stage: &TrainingStage,
    ) -> Vec<Sample> {
        let mut samples = Vec::new();
        let mut followed = turns.last().filter(|_| topped_out).map(|last| -last.stake);
        for PlayedMove { expected, value_after, left, .. } in turns.into_iter().rev() {
            let td_error = followed.zip(value_after).filter(|_| !left.is_empty());
            let td_error = td_error.map_or(0.0, |(followed, guess)| followed - guess);
            samples.extend(left.into_iter().filter_map(|sample| Some(sample.worth(followed?))));
            followed = Some(expected + self.discount() * stage.lambda * td_error);
        }
        samples
    }
}
