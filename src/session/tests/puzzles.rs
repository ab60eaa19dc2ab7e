//! Puzzles played through the real engine.

use std::path::Path;

use super::*;
use crate::bot::{Verdict, solve};
use crate::engine::Handling;
use crate::formats::Puzzle;
use crate::store::PuzzleStore;

fn player(puzzle: &Puzzle) -> Player<PuzzleMode> {
    Player::of(Session::puzzle(puzzle.clone(), Handling::default()).unwrap())
}

fn puzzle(text: &str) -> Puzzle {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    Puzzle::load(Path::new(file.path())).unwrap()
}

#[test]
fn each_of_our_thirty_is_solved_by_keys_with_gravity_or_without() {
    let ours: Vec<_> = PuzzleStore::built_in().map(|entry| entry.puzzle.unwrap()).collect();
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
            let mut player = player(puzzle);
            player.session.show_solution(moves);
            player.wait(60_000);
            player.game().ending() != Some(Ending::Finished) || puzzle.hint.is_empty()
        });
    assert_eq!(unsolved.map(|puzzle| puzzle.name).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_held_piece_comes_last_and_then_the_pieces_run_out_until_an_undo() {
    let mut player = player(&puzzle("queue = 'IO'\ngoal = { lines = 1 }"));
    player.tap(&[Hold, Hard, Hold]);
    assert_eq!(
        (player.game().piece().map(|piece| piece.kind()), player.game().position().hold),
        (Some(Kind::I), None)
    );
    player.tap(&[Hard]);
    assert_eq!(player.game().ending(), Some(Ending::OutOfPieces));
    assert!(player.undo_or_redo(-1) && player.game().ending().is_none());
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
            let mut player = player(&puzzle(&format!("{slot}\ngoal = {{ {goal} }}")));
            player.tap(keys);
            player.game().ending() == Some(Ending::Finished)
        });
        assert_eq!(solved, [by_a_spin, by_a_drop], "{goal}");
    }
}

#[test]
fn league_and_master_puzzles_are_solved_by_their_own_rules() {
    let s_slot = "queue = 'S'\nboard = ['XXXXX..XXX', 'XXXX..XXXX']\ngoal = { spin_lines = 2 }";
    let puzzles = [
        format!("rules = 'league'\n{s_slot}"),
        "rules = 'master'\nqueue = 'OO'\nboard = ['....XXXXXX', '....XXXXXX']\ngoal = { lines = 2 }".into(),
        "rules = 'master'\nqueue = 'OO'\nboard = ['XX........', '....XXXXXX', '....XXXXXX']\ngoal = { lines = 2 }".into(),
    ];
    let verdict = |puzzle: &Puzzle| solve(&puzzle.start(Handling::default()).unwrap(), &|| false);
    assert_eq!(verdict(&puzzle(s_slot)), Verdict::Impossible);
    for (text, gravity) in puzzles.iter().flat_map(|text| [(text, true), (text, false)]) {
        let puzzle = Puzzle { gravity, ..puzzle(text) };
        let Verdict::Solved(moves) = verdict(&puzzle) else { panic!("{text}") };
        let mut player = player(&puzzle);
        player.session.show_solution(moves);
        player.wait(60_000);
        assert_eq!(player.game().ending(), Some(Ending::Finished), "{text}, gravity {gravity}");
    }
}
