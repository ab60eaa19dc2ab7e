//! Games whose moves are known to be good or bad, to try the coach on. Tests use a few, and benchmarks many.

use std::time::Duration;

use super::stack::Stack;
use super::{Accuracy, Coach, Grade, Judgement};
use crate::bot::{Bot, Observation, Placement, Strength, TurnPlayer, end_round};
use crate::engine::{Game, Goal, Mode, Purpose, RandomStream, RuleSetName, Seed};

const LONGEST_GAME: u32 = 100;

/// A way to spoil a move, which owes nothing to the evaluation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Blunder {
    /// Any placement that shuts in a cell.
    Hole,
    /// The good move, dropped a column to one side, where that covers two cells or more.
    Slip,
    /// Any placement that puts a lid on a well.
    Lid,
    /// Any placement that leaves three cells or more under an overhang.
    Roof,
}

impl Blunder {
    fn choices(self, observation: &Observation, good: Placement) -> Vec<Placement> {
        let before = Stack::of(&observation.rows);
        let more = |count: fn(Stack) -> u32, bad: &Placement| {
            before.after(bad.piece).excess(count, before, before.after(good.piece))
        };
        let is_slip = |bad: &Placement| {
            let piece = good.piece;
            [-1, 1].iter().any(|&dx| {
                piece.moved(dx, bad.piece.bottom() - piece.bottom()).coincides_with(&bad.piece)
            })
        };
        let mut choices = observation.placements();
        choices.retain(|bad| match self {
            Self::Hole => more(Stack::sealed, bad) >= 1,
            Self::Slip => is_slip(bad) && more(Stack::covered, bad) >= 2,
            Self::Lid => {
                more(Stack::covered, bad) >= 2
                    && before.well().is_some_and(|well| before.is_capped_by(bad.piece, well))
            }
            Self::Roof => more(Stack::covered, bad) >= 3,
        });
        choices
    }
}

/// Every objective, and every rule set.
pub fn kinds_of_game() -> [(RuleSetName, Goal); 8] {
    let [marathon, sprint, dig] = [Mode::MARATHON, Mode::SPRINT, Mode::DIG].map(Mode::goal);
    let modern = RuleSetName::MODERN;
    [
        (modern, Goal::Versus),
        (modern, marathon),
        (modern, sprint),
        (modern, dig),
        (RuleSetName::CLASSIC, marathon),
        (RuleSetName::STEADY, sprint),
        (RuleSetName::RUSH, dig),
        (RuleSetName::POCKET, marathon),
    ]
}

/// Each position and move of one game after another.
pub fn moves_of(
    strength: Strength,
    (rules, goal): (RuleSetName, Goal),
    first_seed: u64,
) -> impl Iterator<Item = (Game, Placement)> {
    (first_seed..).map(Seed).flat_map(move |seed| {
        let mut chooser = Bot::BuiltIn(strength).start(Duration::ZERO, None, seed).unwrap();
        let mut players = [TurnPlayer::new(rules.original(), goal, seed)];
        (0..LONGEST_GAME).map_while(move |_| {
            let game = players[0].game.clone();
            let chosen = chooser.choose(&Observation::of(&game)?).unwrap();
            assert!(players[0].play(chosen));
            end_round(&mut players);
            Some((game, chosen))
        })
    })
}

/// With a search of this size, or else the coach's own.
pub fn judged(game: &Game, played: Placement, nodes: Option<u64>) -> Judgement {
    let coach = Coach::at(game).unwrap();
    Coach { nodes: nodes.unwrap_or(coach.nodes), ..coach }.judge(played).unwrap()
}

/// Of `count` blunders, each in the place of one move of a strong game, how many are called mistakes or worse.
pub fn flagged(
    blunder: Blunder,
    kind: (RuleSetName, Goal),
    count: usize,
    nodes: Option<u64>,
) -> usize {
    let mut random = RandomStream::new(Seed(blunder as u64), Purpose::Mistakes);
    let moves = moves_of(Strength::ALL[6], kind, 17_000 + 100 * blunder as u64).skip(5).step_by(3);
    let planted = moves.filter_map(|(game, good)| {
        let choices = blunder.choices(&Observation::of(&game)?, good);
        (!choices.is_empty()).then(|| (game, choices[random.below(choices.len())]))
    });
    planted
        .take(count)
        .filter(|(game, bad)| judged(game, *bad, nodes).loss.grade() >= Grade::Mistake)
        .count()
}

/// Over this many moves of each kind of game.
pub fn accuracy(
    strength: Strength,
    kinds: &[(RuleSetName, Goal)],
    moves: usize,
    nodes: Option<u64>,
) -> Accuracy {
    let mut accuracy = Accuracy::default();
    for (game, played) in kinds.iter().flat_map(|&kind| moves_of(strength, kind, 9000).take(moves))
    {
        accuracy.add(judged(&game, played, nodes).loss);
    }
    accuracy
}
