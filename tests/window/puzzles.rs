use std::fs;
use std::path::Path;

use crate::desktop::{Desktop, eventually};
use crate::game::Game;
use crate::media::{self, MAGENTA, Screenshot};
use crate::trace::ScreenId::*;

/// Finds the editor's board by a row of magenta garbage, which it then takes back. Gives the
/// xdotool command that points at a column of the bottom row.
fn find_bottom_row(game: &Game) -> impl Fn(usize) -> String + use<> {
    game.keys("Right f");
    let (shown, window) = (|shot: &Screenshot| shot.longest_line(MAGENTA), game.window.clone());
    let shot = game.await_still("the row", |shot| shown(shot).is_some_and(|line| line.1 > 100));
    game.keys("ctrl+z Left");
    // The line runs through the eight cells to the right of the hole.
    let ([left, bottom], length) = shown(&shot).unwrap();
    let cell = length / 8;
    move |column| {
        let (x, y) = (left + column * cell - cell * 3 / 2, bottom - cell / 2);
        format!("mousemove --window {window} {x} {y}")
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_level_is_painted_saved_played_and_solved() {
    let desktop = Desktop::start();
    media::write_square(&desktop.path("assets/grey.png"), MAGENTA);
    let mut game = desktop.open(&["puzzle", "edit"], Editor);
    let at = find_bottom_row(&game);
    desktop.xdotool(&format!(
        "{} mousedown 1 {} mouseup 1 {} mousedown 3 {} mouseup 3",
        at(0),
        at(9),
        at(4),
        at(5)
    ));
    // By keys: a second row with one hole, widened; then the queue and the goal.
    game.go(
        "Up 3 f Down Left Delete Tab Down Down Return o Return Down Down Down Right b",
        Solvable,
    );
    game.go("Escape t", Puzzle);
    game.go("Left space Escape", Editor);
    game.keys("ctrl+s");
    let file = desktop.path("data/puzzles/my-puzzle.toml");
    let saved = eventually("the file", || fs::read_to_string(&file).ok());
    assert!(
        saved.ends_with(
            "queue = \"O\"\ngoal = { lines = 2 }\nboard = \"\"\"\nOOOO..OOOO\nXXXX..XXXX\n\"\"\"\n"
        ),
        "{saved}"
    );

    game.go("Escape", Title);
    game.go("Down Down Down Return Down Return", Puzzles);
    game.go("Prior Right Return", Puzzle);
    game.go("Right space", PuzzleFailed);
    game.go("ctrl+z space", PuzzleSolved);
    game.close();
    assert!(
        fs::read_to_string(desktop.path("data/solved.json")).unwrap().contains("\"solved\":[\"")
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_draft_survives_a_kill_and_its_save_overwrites_nothing_unasked() {
    let desktop = Desktop::start();
    let theirs = desktop.path("data/puzzles/my-puzzle.toml");
    fs::create_dir_all(theirs.parent().unwrap()).unwrap();
    fs::write(&theirs, "someone's").unwrap();
    let game = desktop.open(&["puzzle", "edit"], Editor);
    game.keys("Right f");
    eventually("the draft", || desktop.path("data/draft.toml").exists().then_some(()));
    game.kill();
    let mut game = desktop.open(&["puzzle", "edit"], Editor);
    game.go("ctrl+c v ctrl+v ctrl+s", OverwriteQuestion);
    game.go("Return", Editor);
    eventually("the draft to go", || (!desktop.path("data/draft.toml").exists()).then_some(()));
    game.close();
    assert_eq!(fs::read_to_string(theirs).unwrap(), "someone's");
    assert!(
        fs::read_to_string(desktop.path("data/puzzles/my-puzzle-2.toml"))
            .unwrap()
            .contains("\nX.XXXXXXXX\n")
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dropped_puzzle_opens_and_shows_its_solution_and_a_game_opens_in_the_editor() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play", "--seed", "42"], Play);
    game.go("space Escape", Pause);
    game.go("Up Up Up Up Return Return", Sandbox);
    game.go("Escape Up Up Return", Editor);
    game.keys("ctrl+s");
    let saved = eventually("the file", || {
        fs::read_to_string(desktop.path("data/puzzles/from-a-game.toml")).ok()
    });
    assert!(saved.contains("queue = \"JLT") && saved.contains("\n...IIII...\n"), "{saved}");
    game.drop_file(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/puzzle-v1.toml").as_ref());
    game.await_screen(Puzzle);
    game.go("Escape Down Down Return", SolutionShown);
    game.close();
    assert!(!desktop.path("data/solved.json").exists());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_pasted_puzzle_is_not_saved_over_the_open_file_and_an_edit_reaches_the_puzzle_in_play() {
    let desktop = Desktop::start();
    let file = desktop.path("first.toml");
    fs::write(&file, "queue = 'O'\ngravity = false\ngoal = { lines = 1 }\nboard = 'XXXX...XXX'")
        .unwrap();
    let mut game = desktop.open(&["puzzle", "play", "first.toml"], Puzzle);
    let await_row = |file: &Path, row: &str| {
        eventually(row, || fs::read_to_string(file).ok().filter(|text| text.contains(row)));
    };
    game.go("Escape Up Up Return", Editor);
    game.keys("ctrl+c Right Right Right Right Right Right space ctrl+s");
    await_row(&file, "XXXX..XXXX");
    game.keys("ctrl+v ctrl+s");
    await_row(&desktop.path("data/puzzles/first.toml"), "XXXX...XXX");
    game.go("Escape", Puzzle);
    game.go("space", PuzzleSolved);
    assert!(fs::read_to_string(file).unwrap().contains("XXXX..XXXX"));
}
