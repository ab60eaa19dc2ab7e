use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use super::*;
use crate::bot::{HoldUse, PcSolver, PlacementFinder, Supply};
use crate::engine::{Purpose, RandomStream};
use crate::formats::PcSetup;

/// Set-ups whose rates players know, and how many queues of each have a solution.
const KNOWN: [(&str, &str, i8, u64); 7] = [
    ("XXXXX...../XXXXXX..../XXXXXXX.../XXXXXX....", "I,*p4", 4, 711),
    ("XXXXX....X/XXXXXX...X/XXXXXXX..X/XXXXXX...X", "*p4", 4, 514),
    ("XXXXXX..../XXXXXX..../XXXXXX..../XXXXXX....", "T,*p4", 4, 744),
    ("XXXX....../XXXX....../XXXX....../XXXX......", "*p7", 4, 5040),
    (".......XXX/........XX/XX....XXXX/XX.....XXX", "*p7", 4, 4374),
    (".........X/...XX..XXX", "*p7", 3, 2368),
    ("XXXX.....X/XX......XX/XXX....XXX/XXX.....XX", "[OSZTLJ]p6", 4, 702),
];

fn question(rows: &str, queues: &str) -> PcQuestion {
    PcQuestion::new(
        RuleSetName::MODERN.latest(),
        PcSetup { board: board(rows), hold: None },
        pattern(queues),
    )
}

fn count((rows, queues, height, _): (&str, &str, i8, u64)) -> u64 {
    PcQuestion { rows: height, ..question(rows, queues) }
        .count(&AtomicU64::default(), &|| false)
        .unwrap()
        .solved
}

fn trainer(setup: PcSetup, queues: Option<Pattern>) -> Player<Trainer<PcExercise>> {
    let exercise =
        PcExercise::prepare(setup.clone(), queues, Seed(1), Arc::new(|| ())).wait().unwrap();
    Player::training(Drill::PerfectClear(setup), exercise)
}

#[test]
fn the_known_set_ups_have_their_known_rates() {
    assert_eq!(KNOWN.map(count), KNOWN.map(|known| known.3));
}

/// Tries every move, with no pruning and nothing kept.
fn can_be_cleared(finder: &PlacementFinder, board: &Board, rows: i8, supply: Supply) -> bool {
    supply.choices().any(|(kind, rest)| {
        finder.placements(board.rows(), kind).into_iter().filter(|it| it.piece.top() < rows).any(
            |played| {
                let mut after = board.clone();
                after.place(played.piece);
                let cleared = after.clear_full_rows().iter().count() as i8;
                after.rows().height() == 0 || can_be_cleared(finder, &after, rows - cleared, rest)
            },
        )
    })
}

#[test]
fn the_solver_agrees_with_trying_every_move_on_seeded_set_ups() {
    let (rules, mut random) =
        (RuleSetName::MODERN.latest(), RandomStream::new(Seed(7), Purpose::Pieces));
    let (finder, mut solver, mut solved) =
        (PlacementFinder::new(&rules), PcSolver::with_180(&rules, &|| false), 0);
    for _ in 0..400 {
        // Twelve cells are dug out of a block, from the top of a few columns.
        let (mut heights, first) = ([4; WIDTH as usize], random.below(6));
        while heights.iter().sum::<usize>() > 28 {
            let column = first + random.below(5);
            heights[column] = heights[column].saturating_sub(1);
        }
        let row = |y| heights.map(|height| if height > y { "X" } else { "." }).concat();
        let mut board = board(&[3, 2, 1, 0].map(row).join("/"));
        let rows = 4 - board.clear_full_rows().iter().count() as i8;
        let supply = Supply::new(pattern("*,*,*,*").random_queue(&mut random), HoldUse::Free);
        let expected = can_be_cleared(&finder, &board, rows, supply);
        assert_eq!(
            solver.is_solvable(board.rows(), rows, supply),
            Ok(expected),
            "{:?} {supply:?}",
            board.to_text()
        );
        solved += u32::from(expected);
    }
    assert!((20..380).contains(&solved), "{solved}");
}

#[test]
fn each_standard_set_up_deals_queues_whose_solution_empties_the_board() {
    for setup in STANDARD_PC_SETUPS {
        let mut player = trainer(setup.setup(), None);
        for _ in 0..2 {
            player.session.show_solution();
            assert_eq!((player.await_attempt(), player.board().len()), (Attempt::Passed, 0));
            player.session.deal_anew();
            while player.session.mode.is_dealing {
                player.wait(1);
            }
        }
    }
}

#[test]
fn it_names_the_piece_that_lost_the_chance() {
    let setup = PcSetup { board: board("XXXX....XX/XXXX....XX"), hold: None };
    let mut player = trainer(setup, Some(pattern("OO")));
    player.tap(&[Hard, Right, Right, Hard]);
    assert_eq!((player.await_attempt(), player.score()), (Attempt::Passed, (1, 1)));
    player.session.retry();
    player.tap(&[Right, Hard]);
    assert_eq!(player.await_attempt(), Attempt::Failed(ChanceGone(1)));
}

#[test]
fn a_set_up_is_cleared_within_a_height_that_pieces_can_fill() {
    let heights = [
        "",
        "XXXXXX..../XXXXXX..../XXXXXX....",
        "X........./X........./X........./X........./XX........",
    ];
    assert_eq!(heights.map(|rows| question(rows, "*p7").rows), [4, 3, 5]);
}

#[test]
fn a_count_that_cannot_be_made_is_refused_with_its_cause() {
    let refusal = |rows, queues| {
        PcCount::begin(question(rows, queues), Arc::new(|| ())).err().unwrap().to_string()
    };
    assert_eq!(refusal("", "*p7,*p7"), "the pattern has more than the limit of 5,000,000 queues");
    assert_eq!(refusal("XX........", "I"), "it takes at least 2 pieces");
    assert_eq!(
        refusal("X.........", "*p7"),
        "whole pieces cannot fill the empty cells of 8 rows or fewer"
    );
}

mod benchmarks {
    use super::*;

    #[test]
    #[ignore = "a benchmark"]
    fn perfect_clear_rates() {
        for known in KNOWN {
            let began = Instant::now();
            assert_eq!(count(known), known.3);
            println!("{} {}: {:.1?}", known.0, known.1, began.elapsed());
        }
    }
}
