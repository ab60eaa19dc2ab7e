use serde_json::json;

use crate::desktop::Desktop;
use crate::support::scores;

#[test]
#[ignore = "needs Xvfb"]
fn a_watched_sprint_is_finished_and_replays_but_is_no_record() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["play", "--bot", "7", "--mode", "sprint"]);
    game.keys("Up Up Up Up");
    game.await_log("screen: game over");
    game.close();
    let state = desktop.state(&["replay", "verify", desktop.printed(&["replay", "list"]).trim()]);
    assert_eq!(state["over"], "finished");
    assert_eq!(json!(scores(&desktop.path("data"))), json!([]));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_title_opens_a_bots_game_that_can_be_paused_and_taken_over() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["--mute"]);
    game.keys("Up Up Up Up Return");
    game.await_log("lock:");
    game.keys("space");
    game.await_log("screen: watch paused");
    game.keys("Return");
    game.await_log("screen: pause");
    game.keys("Return space");
    game.await_log("lock:");
}

#[test]
#[ignore = "needs Xvfb"]
fn another_program_plays_in_the_window_and_one_that_dies_forfeits() {
    let desktop = Desktop::start();
    let mut game =
        desktop.launch(&["play", "--bot", &format!("'{}' tbp", env!("CARGO_BIN_EXE_minofall"))]);
    game.keys("Up Up Up Up");
    (0..20).for_each(|_| _ = game.await_log("lock:"));
    assert!(!game.close().contains("forfeits"));
    desktop.launch(&["play", "--bot", "false"]).await_log("false forfeits: it ended without");
}
