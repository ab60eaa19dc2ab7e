//! Games to try the coach on, and play-outs to check it against. Tests use a few, and benchmarks many.

use std::time::Duration;

use super::{Accuracy, Coach, Judgement};
use crate::bot::{
    Bot, Budget, Evaluation, Meter, Observation, Placement, Search, Strength, TurnPlayer, end_round,
};
use crate::engine::{Game, GarbageHoles, Goal, Input, Mode, RuleSetName, Seed, Spin};

const LONGEST_GAME: u32 = 100;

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
    match nodes {
        Some(nodes) => coach.with_nodes(nodes),
        None => coach,
    }
    .judge(played)
    .unwrap()
}

/// The same piece, dropped from the top so many columns to the right.
pub fn misdrop(game: &Game, meant: Placement, dx: i8) -> Option<Placement> {
    let rows = game.position().board.rows();
    let above = meant.piece.moved(dx, (rows.height() - meant.piece.bottom()).max(0));
    let dropped = Placement { piece: rows.slid(above, 0, -1), spin: Spin::None };
    (rows.fits(&above) && Observation::of(game)?.allows(dropped)).then_some(dropped)
}

/// In lines of attack.
#[derive(Clone, Copy, Debug)]
pub struct PlayOutLoss {
    pub mean: f64,
    pub standard_error: f64,
}

/// How much less a small search sends after one move of a match than after another, over many orders
/// of the unseen pieces. It counts what was sent, and asks no evaluation how things stand.
pub fn play_out_loss(game: &Game, played: Placement, other: Placement, queues: u64) -> PlayOutLoss {
    let difference =
        |seed| f64::from(play_out(game, other, Seed(seed)) - play_out(game, played, Seed(seed)));
    let (losses, count) = (Vec::from_iter((0..queues).map(difference)), queues as f64);
    let mean = losses.iter().sum::<f64>() / count;
    let variance = losses.iter().map(|loss| (loss - mean).powi(2)).sum::<f64>() / (count - 1.0);
    PlayOutLoss { mean, standard_error: (variance / count).sqrt() }
}

/// An opponent sends a little all the while, so that a high stack has its price.
fn play_out(game: &Game, first: Placement, seed: Seed) -> i32 {
    const PIECES: u32 = 30;
    const NODES: u64 = 1000;
    const LOSS_OF_A_ROUND: i32 = 10;
    let game = game.with_buttons_up().with_gravity(false).reshuffled(seed);
    let mut players =
        [TurnPlayer { game, holes: GarbageHoles::new(seed), attack: 0, unsent: Vec::new() }];
    let mut holes = GarbageHoles::new(seed);
    for piece in 0..PIECES {
        let [player] = &mut players;
        let choose = |observation| {
            let mut meter = Meter::start(Budget::Nodes(NODES), &|| false);
            Some(Search::new(&observation).run(&mut meter, |_| Some(Evaluation(0)))?.first)
        };
        let chosen =
            if piece == 0 { Some(first) } else { Observation::of(&player.game).and_then(choose) };
        let Some(chosen) = chosen else { return player.attack as i32 - LOSS_OF_A_ROUND };
        player.lock_at_once(chosen);
        if piece % 10 == 6 {
            player.game.apply(Input::Garbage(holes.attack(4)));
        }
        end_round(&mut players);
    }
    players[0].attack as i32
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
