use crate::desktop::{Desktop, eventually};
use crate::support::scores;

#[test]
#[ignore = "needs Xvfb"]
fn a_mistake_is_found_tried_again_kept_and_practised_until_it_is_right() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["play", "--seed", "42"]);
    // The J lies well, and the L is dropped with its flat side up, one column out.
    game.keys("space Left Left Left space Right Right Right e space Escape Up Up Return");
    game.await_results();
    game.keys("v");
    game.await_log("at move 3: mistake");
    eventually("the mistake's file", || {
        desktop.path("data/mistakes.practice").exists().then_some(())
    });
    game.keys("space Return Right Right Right Right space");
    game.await_log("screen: trial passed");
    let puzzle = desktop.path("data/puzzles/modern-marathon-move-3.toml");
    assert_eq!(desktop.state(&["puzzle", "check", puzzle.to_str().unwrap()])["piece"]["type"], "L");

    game.keys("Escape Escape Escape Down Down Down Down Down Return Left Return Right Right Right e space");
    game.await_log("screen: trial failed");
    game.keys("Return Right Right Right Right space");
    game.await_log("screen: trial passed");
    game.keys("Return");
    game.await_log("screen: puzzles");
    game.keys("Return Escape");
    game.await_log("screen: title");
    assert_eq!(game.close().matches("screen: trial\n").count(), 3);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_hint_outlines_a_move_and_the_game_is_not_ranked() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["play", "--mode", "zen", "--no-gravity", "--seed", "42"]);
    game.keys("h");
    let is_outlined =
        |shot: &crate::media::Screenshot| (331..630).any(|x| shot.at(x, 694) == [0xff, 0xc8, 0x57]);
    game.await_picture("the outline", is_outlined);
    game.keys("space");
    game.await_picture("no outline", |shot| !is_outlined(shot));
    game.keys("Escape Up Up Return");
    game.await_results();
    game.close();
    assert!(scores(&desktop.path("data")).is_empty());
}
