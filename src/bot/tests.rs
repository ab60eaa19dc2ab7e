//! What the search makes of some positions.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::budget::Meter;
use super::objective::{Evaluation, Objective};
use super::observation::{Bag, Observation};
use super::route::play_at_once;
use super::search::{Search, Variation};
use super::turn_based::{TurnPlayer, end_round};
use super::*;
use crate::engine::arbitrary::{built_in_rules, valid_rules};
use crate::engine::{
    Attack, Board, Button, Ending, Event, Game, Goal, Handling, Input, Kind, Lock, MODERN_PIECES,
    Micros, Mode, Position, RuleSetName, Seed, Setup, Spin,
};

fn kinds(letters: &str) -> Vec<Kind> {
    letters.chars().map(|letter| letter.to_string().parse().unwrap()).collect()
}

fn versus(board: &[&str], queue: &str) -> Game {
    let setup =
        Setup { board: Board::from_text(board).unwrap(), queue: kinds(queue), ..Setup::default() };
    let mut position = Position::set_up(RuleSetName::MODERN.original(), Seed(0), setup).unwrap();
    (position.goal, position.gravity) = (Goal::Versus, false);
    let mut game = Game::new(position, Handling::default());
    game.advance_to(Goal::Versus.countdown());
    game
}

fn best(game: &Game, nodes: u64) -> Variation {
    let observation = Observation::of(game).unwrap();
    Search::new(&observation)
        .run(&mut Meter::start(Budget::Nodes(nodes), &|| false), |_| Some(Evaluation(0)))
        .unwrap()
}

fn play(game: &mut Game, pieces: usize) -> Vec<Lock> {
    for _ in 0..pieces {
        assert!(play_at_once(game, best(game, 20_000).first));
    }
    game.take_events().iter().filter_map(Event::lock).cloned().collect()
}

#[test]
fn it_spins_a_t_into_its_slot() {
    let mut game =
        versus(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX", "XXXX.XXXXX", ".XXXXXXXXX"], "TOSZLJ");
    assert!(
        play(&mut game, 5).iter().any(|lock| (lock.clear.spin, lock.clear.rows) == (Spin::Full, 2))
    );
}

#[test]
fn it_holds_its_way_to_a_perfect_clear() {
    let mut game = versus(&["XXXX......", "XXXX......"], "SOJJZT");
    assert!(play(&mut game, 3)[2].clear.perfect_clear);
}

#[test]
fn it_keeps_a_combo_going() {
    let board = [&["XXX....XXX"; 12][..], &["XXXXXX.XXX"]].concat();
    let mut game = versus(&board, "JLTSZOI");
    let mut position = game.position().clone();
    position.tally.chain.combo = 6;
    game = Game::new(position, Handling::default());
    game.advance_to(Goal::Versus.countdown());
    assert!(play(&mut game, 4).iter().all(|lock| lock.clear.rows > 0));
}

#[test]
fn it_cancels_garbage_that_would_top_it_out() {
    let mut game = versus(&["XXXXXXXXX."; 16], "OISZOS");
    game.apply(Input::Garbage(Attack { rows: 6, hole: 0 }));
    game.advance_to(game.now() + Micros::from_millis(500));
    assert_eq!(play(&mut game, 1)[0].clear.rows, 4);
}

#[test]
fn it_sees_neither_past_the_previews_nor_the_holes_of_waiting_garbage() {
    let [first, second] = [("TOSZLJIII", 0), ("TOSZLJOSZ", 7)].map(|(queue, hole)| {
        let mut game = versus(&[], queue);
        game.apply(Input::Garbage(Attack { rows: 4, hole }));
        Observation::of(&game).unwrap()
    });
    assert_eq!((first.bag, first.incoming), (None, 4));
    assert_eq!(first, second);
}

#[test]
fn a_bag_is_followed_forwards_and_back() {
    let mut bags = vec![Bag::full(&MODERN_PIECES)];
    for kind in kinds("TSILOJZIS") {
        bags.push(bags[bags.len() - 1].after(kind).unwrap());
        assert!(bags[bags.len() - 1].before(kind).kinds().eq(bags[bags.len() - 2].kinds()));
    }
    assert_eq!(bags[6].kinds().collect::<Vec<_>>(), kinds("Z"));
    assert_eq!(bags[9].after(Kind::I), None);
}

/// Pins whole numbers, so a machine or a change that gives another answer is noticed.
#[test]
fn a_node_budget_gives_the_same_line_everywhere_and_is_kept() {
    let observation = Observation::of(
        &TurnPlayer::new(RuleSetName::MODERN.original(), Goal::Versus, Seed(1)).game,
    )
    .unwrap();
    let mut meter = Meter::start(Budget::Nodes(30_000), &|| false);
    let line = Search::new(&observation).run(&mut meter, |_| Some(Evaluation(0))).unwrap();
    assert_eq!((line.evaluation, line.then.len(), meter.nodes), (Evaluation(-11170), 5, 30048));
}

#[test]
fn it_does_well_at_each_objective_under_the_rules_that_it_was_tuned_for() {
    let games = tuning::TRAINING_RULES.into_iter().flat_map(|rules| {
        [Mode::MARATHON, Mode::SPRINT, Mode::DIG].map(|mode| (rules, mode.goal()))
    });
    for (rules, goal) in games.chain([(RuleSetName::MODERN, Goal::Versus)]) {
        let mut players = [TurnPlayer::new(rules.original(), goal, Seed(3))];
        let objective = Objective::of(players[0].game.position());
        while players[0].game.ending().is_none() && players[0].game.position().tally.pieces < 200 {
            assert!(players[0].play(best(&players[0].game, 2000).first));
            end_round(&mut players);
        }
        let (game, tally) = (&players[0].game, players[0].game.position().tally);
        let does_well = match objective {
            Objective::Attack | Objective::Points => players[0].attack > 120,
            Objective::RowPoints => tally.lines > 60,
            Objective::Lines => tally.pieces <= 112,
            Objective::Dig => {
                tally.pieces <= if rules.original().has(Button::Hold) { 60 } else { 130 }
            }
        };
        let ending = goal.finish_line().map(|_| Ending::Finished);
        assert!(
            does_well && game.ending() == ending,
            "{} {objective}: {tally:?}, {:?}",
            rules.as_str(),
            game.ending()
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn it_plays_legally_under_any_rules(
        rules in prop_oneof![1 => built_in_rules(), 3 => valid_rules()],
        goal in prop::sample::select(&[Goal::Survive, Goal::Lines(4), Goal::Garbage(2), Goal::Versus]),
        seed: u64,
    ) {
        let mut players = [TurnPlayer::new(rules, goal, Seed(seed))];
        players[0].game.apply(Input::Garbage(Attack { rows: 3, hole: 0 }));
        for _ in 0..12 {
            players[0].game.await_piece();
            if players[0].game.ending().is_none() {
                prop_assert!(players[0].play(best(&players[0].game, 200).first));
            }
            end_round(&mut players);
        }
    }
}
