use std::fs;

use crate::desktop::{Desktop, eventually};

/// The middle of a cell of the editor's board, for xdotool.
fn cell(window: &str, x: i32, y: i32) -> String {
    format!("mousemove --window {window} {} {}", 334 + 27 * x, 631 - 27 * y)
}

#[test]
#[ignore = "needs Xvfb"]
fn a_level_is_painted_saved_played_and_solved() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["puzzle", "edit"]);
    let at = |x, y| cell(&game.window, x, y);
    desktop.xdotool(&format!(
        "{} mousedown 1 {} mouseup 1 {} mousedown 3 {} mouseup 3",
        at(0, 0),
        at(9, 0),
        at(4, 0),
        at(5, 0)
    ));
    // By keys: a second row with one hole, widened; then the queue and the goal.
    game.keys("Up 3 f Down Left Delete Tab Down Down Return o Return Down Down Down Right b");
    game.await_log("screen: solvable");
    game.keys("Escape t");
    game.await_log("screen: puzzle");
    game.keys("Left space Escape ctrl+s");
    let file = desktop.path("data/puzzles/my-puzzle.toml");
    let saved = eventually("the file", || fs::read_to_string(&file).ok());
    assert!(
        saved.ends_with(
            "queue = \"O\"\ngoal = { lines = 2 }\nboard = \"\"\"\nOOOO..OOOO\nXXXX..XXXX\n\"\"\"\n"
        ),
        "{saved}"
    );

    game.keys("Escape Down Down Down Down Down Return Tab Down Down Return");
    game.await_log("screen: puzzles");
    game.await_log("screen: puzzle");
    game.keys("Right space");
    game.await_log("screen: puzzle failed");
    game.keys("ctrl+z space");
    game.await_log("screen: puzzle solved");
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
    let game = desktop.launch(&["puzzle", "edit"]);
    game.keys("Right f");
    eventually("the draft", || desktop.path("data/draft.toml").exists().then_some(()));
    game.kill();
    let mut game = desktop.launch(&["puzzle", "edit"]);
    game.keys("ctrl+c v ctrl+v ctrl+s");
    game.await_log("screen: overwrite?");
    game.keys("Return");
    game.await_log("screen: editor");
    game.close();
    assert_eq!(fs::read_to_string(theirs).unwrap(), "someone's");
    assert!(
        fs::read_to_string(desktop.path("data/puzzles/my-puzzle-2.toml"))
            .unwrap()
            .contains("\nX.XXXXXXXX\n")
    );
    assert!(!desktop.path("data/draft.toml").exists());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dropped_puzzle_opens_and_shows_its_solution_and_a_game_opens_in_the_editor() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["play", "--seed", "42"]);
    game.keys("space Escape Up Up Up Up Return ctrl+s");
    let saved = eventually("the file", || {
        fs::read_to_string(desktop.path("data/puzzles/from-a-game.toml")).ok()
    });
    assert!(saved.contains("queue = \"JLT") && saved.contains("\n...IIII...\n"), "{saved}");
    game.drop_file(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/puzzle-v1.toml").as_ref());
    game.await_log("screen: puzzle");
    game.keys("Escape Down Down Return");
    game.await_log("screen: solution shown");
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
    let mut game = desktop.launch(&["puzzle", "play", "first.toml"]);
    game.keys("Escape Up Up Return ctrl+c Right Right Right Right Right Right space ctrl+s ctrl+v ctrl+s Escape space");
    game.await_log("screen: puzzle solved");
    assert!(fs::read_to_string(file).unwrap().contains("XXXX..XXXX"));
    assert!(
        fs::read_to_string(desktop.path("data/puzzles/first.toml")).unwrap().contains("XXXX...XXX")
    );
}
