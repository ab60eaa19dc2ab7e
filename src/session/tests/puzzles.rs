//! Puzzles played through the real engine.

use std::path::Path;

use super::*;
use crate::bot::{BotController, BotWorker, Verdict, solve};
use crate::engine::Handling;
use crate::store::{Puzzle, PuzzleStore};

fn player(puzzle: &Puzzle, bot_controller: Option<BotController>) -> Player {
    let (now, settings) = (Instant::now(), Settings::default());
    let handling = if bot_controller.is_some() {
        BotController::handling_for_solutions()
    } else {
        Handling::default()
    };
    Player {
        solo: Solo::of_position(puzzle.start(handling).unwrap(), bot_controller, &settings, now),
        now,
        settings,
    }
}

fn puzzle(text: &str) -> Puzzle {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    Puzzle::load(Path::new(file.path())).unwrap()
}

#[test]
fn each_of_our_thirty_is_solved_by_keys_with_gravity_or_without() {
    let ours: Vec<_> = PuzzleStore::ours().map(|entry| entry.puzzle.unwrap()).collect();
    assert_eq!(ours.len(), 30);
    let unsolved = ours
        .into_iter()
        .flat_map(|puzzle| [Puzzle { gravity: true, ..puzzle.clone() }, puzzle])
        .filter(|puzzle| {
            let Verdict::Solved(moves) =
                solve(&puzzle.start(Handling::default()).unwrap(), &|| false)
            else {
                return true;
            };
            let mut player = player(
                puzzle,
                Some(BotController::new(BotWorker::scripted(moves), Micros::from_millis(2000))),
            );
            player.wait(60_000);
            player.game().ending() != Some(Ending::Finished) || puzzle.hint.is_empty()
        });
    assert_eq!(unsolved.map(|puzzle| puzzle.name).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_held_piece_comes_last_and_then_the_pieces_run_out_until_an_undo() {
    let mut player = player(&puzzle("queue = 'IO'\ngoal = { lines = 1 }"), None);
    player.tap(&[Hold, Hard, Hold]);
    assert_eq!(
        (player.game().piece().map(|piece| piece.kind()), player.game().position().hold),
        (Some(Kind::I), None)
    );
    player.tap(&[Hard]);
    assert_eq!(player.game().ending(), Some(Ending::OutOfPieces));
    assert!(player.travel(-1) && player.game().ending().is_none());
    assert!(player.solo.record().is_none());
}

#[test]
fn only_what_the_goal_names_counts() {
    let slot = "queue = 'TO'\nboard = ['LLLL......', 'XXX...XXXX', 'XXXX.XXXXX']";
    let spin = [&[Clockwise][..], &[Soft; 19], &[Clockwise, Hard]].concat();
    for (goal, by_a_spin, by_a_drop) in [
        ("lines = 1", true, true),
        ("lines = 2", true, false),
        ("spin_lines = 1", true, false),
        ("spin_lines = 3", false, false),
        ("clear_garbage = true", true, false),
        ("empty_well = true", false, false),
        ("survive = 1", true, true),
        ("survive = 2", false, false),
    ] {
        let solved = [&spin[..], &[Clockwise, Hard]].map(|keys| {
            let mut player = player(&puzzle(&format!("{slot}\ngoal = {{ {goal} }}")), None);
            player.tap(keys);
            player.game().ending() == Some(Ending::Finished)
        });
        assert_eq!(solved, [by_a_spin, by_a_drop], "{goal}");
    }
}
