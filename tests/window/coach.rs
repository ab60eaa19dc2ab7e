use crate::desktop::{Desktop, eventually};
use crate::media::{ACCENT, Screenshot};
use crate::support::scores;
use crate::trace::ScreenId::*;
use crate::trace::Trace;

#[test]
#[ignore = "needs Xvfb"]
fn a_mistake_is_found_tried_again_kept_and_practised_until_it_is_right() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play", "--mode", "sprint", "--seed", "42"], Play);
    // The J lies well, and the L is dropped with its flat side up, one column out.
    game.keys("space Left Left Left space Right Right Right e space");
    game.give_up();
    game.press_until("v", &Trace::Screen(Reviewing));
    // In a sprint, what it costs depends on how fast the keys came.
    game.await_next("the mistake", |trace| {
        matches!(trace, Trace::Reviewing { piece: 3, grade } if ["mistake", "blunder"].contains(&&**grade)).then_some(())
    });
    eventually("the mistake's file", || {
        desktop.path("data/mistakes.practice").exists().then_some(())
    });
    game.go("space Return", Trial);
    game.go("Right Right Right Right space", TrialPassed);
    let puzzle = desktop.path("data/puzzles/modern-sprint-40-move-3.toml");
    eventually("the puzzle's file", || puzzle.exists().then_some(()));
    assert_eq!(desktop.state(&["puzzle", "check", puzzle.to_str().unwrap()])["piece"]["type"], "L");

    game.go("Escape Escape Escape", Title);
    game.go("Down Down Down Return", Learn);
    game.go("Left Up Return", Trial);
    game.go("Right Right Right e space", TrialFailed);
    game.go("Return", Trial);
    game.go("Right Right Right Right space", TrialPassed);
    game.go("Return", Learn);
    game.go("Return Escape", Title);
    let traces = game.close().traces;
    assert_eq!(traces.iter().filter(|&trace| *trace == Trace::Screen(Trial)).count(), 3);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_hint_outlines_a_move_and_the_game_is_not_ranked() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play", "--mode", "zen", "--no-gravity", "--seed", "42"], Play);
    game.keys("h");
    // The floor of the board is low in the middle of the window.
    let is_outlined = |shot: &Screenshot| {
        let mut accents = shot.find(|pixel| pixel == ACCENT);
        accents.any(|[x, y]| x * 3 / shot.width == 1 && y * 4 / shot.height == 3)
    };
    game.await_picture("the outline", is_outlined);
    game.keys("space");
    game.await_picture("no outline", |shot| !is_outlined(shot));
    game.give_up();
    game.close();
    assert!(scores(&desktop.path("data")).is_empty());
}
