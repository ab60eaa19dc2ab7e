//! What the search makes of some positions.

use proptest::prelude::*;
use strum::VariantArray;

use super::budget::Meter;
use super::objective::{Evaluation, Objective};
use super::observation::Observation;
use super::odds::Odds;
use super::route::play_at_once;
use super::search::{Search, SearchResult};
use super::turn_based::{TurnPlayer, end_round};
use super::*;
use crate::engine::arbitrary::{built_in_rules, seeded, valid_rules};
use crate::engine::{
    Attack, Board, Button, Ending, Event, Game, Goal, Handling, Input, Kind, Lock, Micros, Mode,
    Position, RandomizerKind, RuleSetName, Seed, Setup, Spin,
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

fn best(game: &Game, nodes: u64) -> SearchResult {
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
    assert_eq!((first.odds, first.incoming), (Odds::Even, 4));
    assert_eq!(first, second);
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
    assert_eq!((line.evaluation, line.then.len(), meter.nodes), (Evaluation(1169), 5, 30008));
}

#[test]
fn a_search_of_a_dig_raises_rows_as_the_game_does() {
    let mut player = TurnPlayer::new(RuleSetName::MODERN.original(), Goal::Garbage(14), Seed(2));
    while let Some(observation) = Observation::of(&player.game) {
        let played = best(&player.game, 5000).first;
        let foreseen = Search::new(&observation).outcome(played).state;
        assert!(player.play(played));
        let board = &player.game.position().board;
        assert_eq!(foreseen.garbage.count_ones(), board.garbage_rows().len());
        assert_eq!(foreseen.columns.filled(), Columns::of(board.rows()).filled());
    }
    assert!(player.game.position().tally.pieces < 40, "{:?}", player.game.position().tally);
}

#[test]
fn it_does_well_at_each_objective_under_each_rule_set() {
    let games = RuleSetName::all().into_iter().flat_map(|rules| {
        [Mode::MARATHON, Mode::SPRINT, Mode::DIG].map(|mode| (rules, mode.goal()))
    });
    for (rules, goal) in
        games.chain([RuleSetName::MODERN, RuleSetName::LEAGUE].map(|rules| (rules, Goal::Versus)))
    {
        let mut players = [TurnPlayer::new(rules.original(), goal, Seed(3))];
        let objective = Objective::of(players[0].game.position());
        while players[0].game.ending().is_none() && players[0].game.position().tally.pieces < 200 {
            assert!(players[0].play(best(&players[0].game, 3000).first));
            end_round(&mut players);
            players[0].game.await_piece();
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

#[test]
fn it_lasts_under_each_randomizer_with_few_previews_or_none() {
    let games = [
        (RuleSetName::MODERN, Goal::Survive, 0),
        (RuleSetName::MODERN, Goal::Versus, 2),
        (RuleSetName::CLASSIC, Goal::Survive, 1),
    ];
    for (name, goal, previews) in games {
        for &randomizer in RandomizerKind::VARIANTS {
            let mut rules = (*name.latest()).clone();
            (rules.previews, rules.randomizer) = (previews, randomizer);
            rules.hold = RuleSetName::CLASSIC.latest().hold;
            let mut players = [TurnPlayer::new(rules.into(), goal, Seed(3))];
            for _ in 0..100 {
                assert!(players[0].play(best(&players[0].game, 3000).first));
                end_round(&mut players);
            }
            let tally = players[0].game.position().tally;
            assert!(tally.lines >= 26, "{name} {goal:?} {randomizer:?}: {tally:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(300, 2))]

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

mod benchmarks {
    use std::time::Duration;

    use super::*;
    use crate::bot::chooser::MoveChooser;
    use crate::bot::eval::{RuleClass, Weights};

    struct ByWeights(Weights, RuleClass);

    impl MoveChooser for ByWeights {
        fn choose(&mut self, observation: &Observation) -> Result<Placement, BotError> {
            let search = Search::with_weights(observation, (self.0, self.1));
            let line = search
                .run(&mut Meter::start(Budget::Nodes(30_000), &|| false), |_| Some(Evaluation(0)));
            Ok(line.map_or_else(|| observation.straight_down(), |line| line.first))
        }
    }

    #[test]
    #[ignore = "a benchmark"]
    fn bot_by_league_weights_against_modern_weights() {
        let arena = Arena {
            bots: [Strength::FULL; 2].map(Bot::BuiltIn),
            rules: RuleSetName::LEAGUE.latest(),
            time: Duration::ZERO,
            nodes: None,
            longest: 1000,
        };
        let sides = [(Weights::League, RuleClass::League), (Weights::Attack, RuleClass::Modern)];
        let mut standings = Standings::default();
        for seed in 1..=200 {
            let start = |side: usize| Ok(Box::new(ByWeights(sides[side].0, sides[side].1)) as _);
            standings.add(&arena.play_with(Seed(seed), start));
        }
        let attack = [0, 1].map(|side| standings.attack_per_piece(side));
        println!(
            "league's weights won {:?} with {} drawn, at {attack:.2?} APP",
            standings.wins, standings.draws
        );
    }
}
