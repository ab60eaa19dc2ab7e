use serde_json::json;

use crate::desktop::Desktop;
use crate::game::home_entry;
use crate::support::scores;
use crate::trace::ScreenId::*;

#[test]
#[ignore = "needs Xvfb"]
fn a_watched_sprint_is_finished_and_replays_but_is_no_record() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play", "--bot", "7", "--mode", "sprint"], Watch);
    game.go("Up Up Up Up", GameOver);
    game.close();
    let state = desktop.state(&["replay", "verify", desktop.printed(&["replay", "list"]).trim()]);
    assert_eq!(state["over"], "finished");
    assert_eq!(json!(scores(&desktop.path("data"))), json!([]));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_title_opens_a_bots_game_that_can_be_paused_and_taken_over() {
    let desktop = Desktop::start();
    let mut game = desktop.open_title();
    game.go(&(home_entry("Learn") + " Down Down Return"), Watch);
    game.await_lock();
    game.go("space", WatchPaused);
    game.go("Return", Pause);
    game.go("Return", Play);
    game.keys("space");
    game.await_lock();
}

#[test]
#[ignore = "needs Xvfb"]
fn another_program_plays_in_the_window_and_one_that_dies_forfeits() {
    let desktop = Desktop::start();
    let mut game = desktop
        .open(&["play", "--bot", &format!("'{}' tbp", env!("CARGO_BIN_EXE_minofall"))], Watch);
    game.keys("Up Up Up Up");
    (0..20).for_each(|_| _ = game.await_lock());
    assert!(!game.close().has_warned_of(""));
    desktop.launch(&["play", "--bot", "false"]).await_warning("false");
}
