//! The games that each set of weights is tuned by.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use crate::bot::eval::{RuleClass, Weights};
use crate::bot::objective::Objective;
use crate::bot::turn_based::TurnPlayer;
use crate::engine::{Game, Goal, Handling, Level, Mode, Position, Seed};

/// The chances of a random move, one for each game. Players make messes that the bot would not.
const EXPLORATION_RATES: [f64; 8] = [0.0, 0.0, 0.0, 0.0, 0.005, 0.01, 0.03, 0.15];

pub struct TrainingGame {
    pub class: RuleClass,
    pub players: Vec<TurnPlayer>,
    pub exploration_rate: f64,
    /// As over the bot protocol, garbage is a surprise and there are no 180 rotations.
    pub is_by_protocol: bool,
    /// No more lines count, though the game may go on.
    pub is_finished: bool,
    /// In pieces.
    longest: u32,
}

fn one_of<T: Copy>(random: &mut Pcg32, all: &[T]) -> T {
    *all.choose(random).unwrap()
}

impl TrainingGame {
    pub fn deal(weights: Weights, random: &mut Pcg32) -> Self {
        let classes = weights.classes();
        let is_shared_evenly = matches!(weights, Weights::RowPoints | Weights::DigOnePreview);
        let class = if is_shared_evenly || random.random_bool(0.4) {
            one_of(random, classes)
        } else {
            classes[0]
        };
        let (rules, goal) = (class.rules(), goal(weights.objective(), class, random));
        let level = match class {
            RuleClass::Classic => one_of(random, &[0, 9, 15, 18, 18, 18, 18, 18, 19, 19, 19, 24]),
            RuleClass::Master => one_of(random, &[0, 300, 300, 300]),
            RuleClass::Steady | RuleClass::Rush => {
                random.random_range(0..=rules.last_starting_level.0.min(15))
            }
            _ => 1,
        };
        let player = |random: &mut Pcg32| {
            let seed = Seed(random.random());
            let mut player = TurnPlayer::new(rules.clone(), goal, seed);
            // Only under these does gravity limit where a piece can go.
            if class.has_one_preview() && random.random_bool(0.9) {
                player.game = Game::new(
                    Position::new(rules.clone(), goal, Level(level), seed),
                    Handling::default(),
                );
                player.game.await_piece();
            }
            player
        };
        let count = if goal == Goal::Versus && random.random_bool(0.8) { 2 } else { 1 };
        Self {
            class,
            players: (0..count).map(|_| player(random)).collect(),
            exploration_rate: one_of(random, &EXPLORATION_RATES),
            is_by_protocol: weights == Weights::Attack && random.random_bool(0.7),
            is_finished: false,
            longest: match goal {
                Goal::Garbage(rows) => 40 + rows * if class.has_one_preview() { 6 } else { 3 },
                Goal::Survive if class.has_one_preview() => 800,
                // After that attacks grow by the clock, which no state tells.
                Goal::Versus if class == RuleClass::League => 200,
                _ => 400,
            },
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_finished
            || self.players.iter().any(|TurnPlayer { game, .. }| {
                game.ending().is_some() || game.position().tally.pieces >= self.longest
            })
    }
}

fn goal(objective: Objective, class: RuleClass, random: &mut Pcg32) -> Goal {
    match objective {
        Objective::Attack => Goal::Versus,
        // The weaker bots play matches for quads, or for lines.
        Objective::RowPoints if class == RuleClass::Spinless => {
            one_of(random, &[Goal::Versus, Goal::Survive])
        }
        Objective::Lines if class == RuleClass::Modern && random.random_bool(0.05) => Goal::Versus,
        Objective::RowPoints if random.random_bool(0.3) => {
            Goal::ScoreInLines(one_of(random, &[25, 150]))
        }
        Objective::Points | Objective::RowPoints => Goal::Survive,
        Objective::Lines => Mode::SPRINT.goal(),
        // A beginner gets to the bottom only of a few rows, and must, to learn that it pays.
        Objective::Dig => Goal::Garbage(one_of(random, &[1, 2, 3, 5, 8, 12, 18, 30, 50, 100])),
    }
}
