use super::stack::Stack;
use super::trials::{accuracy, judged, kinds_of_game, moves_of};
use super::*;
use crate::bot::{Evaluation, Placement, Strength};
use crate::engine::{
    Board, Event, Game, Goal, Handling, Kind, Level, Position, RuleSetName, Seed, Setup, Spin,
};

const QUICK: Option<u64> = Some(6000);
const SPRINT: Goal = Goal::Lines(40);

fn game(rules: RuleSetName, goal: Goal, level: u32, board: &[&str], queue: &str) -> Game {
    let queue = queue.chars().map(|letter| letter.to_string().parse().unwrap()).collect();
    let setup = Setup {
        board: Board::from_text(board).unwrap(),
        queue,
        level: Some(Level(level)),
        ..Setup::default()
    };
    let mut position = Position::set_up(rules.original(), Seed(0), setup).unwrap();
    position.goal = goal;
    Game::new(position, Handling::default()).with_buttons_up()
}

fn modern(goal: Goal, board: &[&str], queue: &str) -> Game {
    game(RuleSetName::MODERN, goal, 1, board, queue)
}

fn verdict(game: &Game, keys: &str) -> Judgement {
    let mut played = game.clone();
    keys.split(' ').for_each(|key| played.tap(key.parse().unwrap()));
    judged(
        game,
        Placement::of(played.take_events().iter().find_map(Event::lock).unwrap()),
        Some(20_000),
    )
}

#[test]
fn a_fault_is_named_for_what_it_did() {
    let quad_ready = ["XXXXXXXXX."; 4];
    let tower = ["...XXXX..."; 19];
    let cases = [
        (modern(SPRINT, &["XXXX.XXXX."], "OLJTSZ"), "hard", Reason::CoveredHoles(1)),
        (
            modern(Goal::Survive, &quad_ready, "OLJTSI"),
            "right right right right hard",
            Reason::BlockedWell,
        ),
        (modern(Goal::Survive, &tower, "OOLJTS"), "hard", Reason::ToppedOut),
    ];
    for (game, keys, reason) in cases {
        let judgement = verdict(&game, keys);
        assert_eq!(
            (judgement.reason(), judgement.loss.grade() >= Grade::Mistake),
            (Some(reason), true),
            "{judgement:?}"
        );
    }
}

#[test]
fn a_t_dropped_into_its_slot_without_a_spin_has_missed_one() {
    let game =
        modern(Goal::Versus, &["XXXX......", "XXX...XXXX", "XXXX.XXXXX", "XXXX.XXXXX"], "TOSZLJ");
    let missed = verdict(&game, "cw hard");
    let (Reason::MissedClear(Prize { clear, .. }) | Reason::MissedSetup(Prize { clear, .. }, _)) =
        missed.reason().unwrap()
    else {
        panic!("{missed:?}")
    };
    assert_eq!((clear.spin, clear.rows), (Spin::Full, 2));
    assert!(
        verdict(&game, &format!("cw {}cw hard", "soft ".repeat(19))).loss.grade() <= Grade::Good
    );
}

#[test]
fn a_surface_knows_which_pieces_it_has_a_place_for() {
    let stack = |rows: &[&str]| Stack::of(Board::from_text(rows).unwrap().rows());
    let places = |stack: Stack| {
        [Kind::S, Kind::Z, Kind::O]
            .map(|kind| stack.has_place_for(&RuleSetName::MODERN.original(), kind))
    };
    assert_eq!(places(stack(&[])), [false, false, true]);
    assert_eq!(places(stack(&["X.X.X.X.X."])), [true, true, false]);
    let roofed = stack(&["XXX..XXX..", "X....X.X.."]);
    assert_eq!((roofed.covered(), roofed.sealed()), (3, 1));
}

#[test]
fn building_for_a_quad_is_no_fault_in_a_sprint() {
    let game = modern(SPRINT, &["XXXXXXXXX."; 3], "JLOTSI");
    assert!(verdict(&game, "left left left hard").loss.grade() <= Grade::Good);
}

#[test]
fn the_same_move_is_judged_by_the_aim_of_its_mode() {
    let [sprint, marathon] = [SPRINT, Goal::Survive].map(|goal| {
        // A plain double, where the O could have made a roof for a T-spin.
        verdict(&modern(goal, &["XXX...XXXX", "XXXX.XXXXX", "XXXXXXXXX."], "TOILJS"), "flip hard")
            .loss
            .grade()
    });
    assert!(sprint <= Grade::Good && marathon > Grade::Good, "{sprint} {marathon}");
}

#[test]
fn pieces_beyond_the_previews_change_nothing() {
    for rules in [RuleSetName::MODERN, RuleSetName::STEADY] {
        let seen = &"OTSZLJ"[..=rules.original().previews];
        let [first, second] = ["IIII", "SZSZ"].map(|unseen| {
            let judgement = verdict(
                &game(rules, Goal::Survive, 1, &["XXXX.XXXX."; 4], &format!("{seen}{unseen}")),
                "hard",
            );
            (judgement.loss, judgement.best)
        });
        assert_eq!(first, second);
    }
}

#[test]
fn it_advises_nothing_that_gravity_puts_out_of_reach() {
    let board = [&["........X."; 4][..], &[".XXXXXXXXX"; 12]].concat();
    let [slow, fast] = [0, 29].map(|level| {
        Coach::at(&game(RuleSetName::CLASSIC, Goal::Survive, level, &board, "IO"))
            .unwrap()
            .advice()
            .unwrap()
    });
    assert!(slow.piece.right() == 0 && fast.piece.right() > 0, "{slow:?} {fast:?}");
}

#[test]
fn a_good_sprint_keeps_its_worth_as_the_finish_nears() {
    let moves = moves_of(Strength::ALL[6], (RuleSetName::MODERN, SPRINT), 1).take(90).step_by(8);
    let evaluations: Vec<_> = moves
        .map(|(game, played)| judged(&game, played, QUICK).evaluation.0 / Evaluation::ROW.0)
        .collect();
    assert!(evaluations.iter().all(|evaluation| evaluation.abs() <= 2), "{evaluations:?}");
}

#[test]
fn a_stronger_bot_is_more_accurate() {
    let percents = [0, 2, 4, 6]
        .map(|index| accuracy(Strength::ALL[index], &kinds_of_game()[..2], 40, QUICK).percent());
    assert!(percents.is_sorted_by(|a, b| a < b), "{percents:?}");
}

#[test]
fn every_reason_comes_with_a_loss_and_both_lines_can_be_played() {
    for kind in kinds_of_game() {
        for (game, played) in moves_of(Strength::ALL[0], kind, 3).take(40) {
            let judgement = judged(&game, played, Some(1500));
            assert_eq!(judgement.reason().is_some(), judgement.loss.grade() > Grade::Good);
            assert_eq!(judgement.played == judgement.best, judgement.loss == Loss(0));
            for line in [&judgement.played, &judgement.best] {
                assert!(
                    forecast(&game, line).next().unwrap().0.piece.coincides_with(&line[0].piece)
                );
            }
        }
    }
}

#[test]
fn at_20g_it_advises_no_piece_over_a_wall_that_it_cannot_climb() {
    let board = [&["........X."; 4][..], &["XXXXXXXXX."; 4]].concat();
    let advice = |level| {
        let game = game(RuleSetName::MASTER, Goal::Survive, level, &board, "IO");
        Coach::at(&game).unwrap().with_nodes(6000).advice().unwrap().piece.right()
    };
    assert_eq!(advice(0), 9);
    assert!(advice(500) < 8);
}
