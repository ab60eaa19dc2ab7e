use std::thread::sleep;
use std::time::Duration;

use crate::desktop::{Desktop, eventually};
use crate::media::{self, MAGENTA};
use crate::support::scores;
use crate::{CLEARING_KEYS, CLEARING_SCORE, CLEARING_SEED};

#[test]
#[ignore = "needs Xvfb"]
fn a_swapped_skin_is_seen_and_heard_and_the_high_score_is_kept() {
    let desktop = Desktop::start();
    media::write_square(&desktop.path("assets/tiles/blue.png"), MAGENTA);
    media::write_tone(&desktop.path("assets/sounds/clear.wav"), 3210.0);
    let speaker = desktop.path("speaker.raw");
    let mut command = desktop.command();
    command
        .args(["play", "--seed", CLEARING_SEED])
        .env("SDL_AUDIODRIVER", "disk")
        .env("SDL_DISKAUDIOFILE", &speaker);
    let mut game = desktop.launch_with(&mut command);
    assert!(!media::holds_tone(&media::recording(&speaker), 3210.0));

    game.keys(CLEARING_KEYS);
    game.await_log("rows 1");
    game.await_picture("what is left of the J", |shot| {
        shot.cell(0, 0) == MAGENTA && shot.cell(1, 0) != MAGENTA
    });
    eventually("the clear sound", || {
        media::holds_tone(&media::recording(&speaker), 3210.0).then_some(())
    });

    game.keys(&"space ".repeat(20));

    game.await_results();
    game.keys("Escape q");
    game.await_exit();
    let records = scores(&desktop.path("data"));
    assert_eq!(
        (records.len(), &records[0]["lines"], &records[0]["seed"]),
        (1, &1.into(), &42.into())
    );
    assert!(records[0]["score"].as_u64().unwrap() > CLEARING_SCORE);
}

#[test]
#[ignore = "needs Xvfb"]
fn enter_plays_what_the_title_has_chosen() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["--mute"]);
    game.keys("Return");
    game.await_log("start: modern marathon, level 1");
    game.keys("Escape Up Up Return");
    game.await_log("screen: title");
    game.keys("Down Down Right Down Right Right Return");
    game.await_log("start: classic marathon, level 2");
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_act_by_position_under_another_layout() {
    let desktop = Desktop::start();
    desktop.tool("setxkbmap", "fr");
    let mut game = desktop.launch(&["play", "--seed", CLEARING_SEED]);
    // The key that a French keyboard marks Q is where a US one has A.
    game.keys("q q space");
    game.await_log("lock: I North at 1,0");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_key_never_repeats_through_the_system() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["play"]);
    desktop.xdotool("keydown space sleep 1.2 keyup space key p");
    game.await_log("screen: pause");
    assert_eq!(game.log().matches("lock:").count(), 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_focus_pauses_and_leaves_no_key_stuck() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["play", "--seed", CLEARING_SEED]);
    desktop.xdotool("keydown Left");
    let other = desktop.launch(&["--mute"]);
    game.await_log("screen: pause");
    desktop.xdotool("keyup Left");
    other.close();
    desktop.xdotool(&format!("windowactivate --sync {}", game.window));
    game.keys("p space");
    game.await_log("lock: I");
    // Long enough for a stuck key to carry the next piece to the wall.
    sleep(Duration::from_millis(400));
    game.keys("space");
    game.await_log("lock: J North at 3,");
}

#[test]
#[ignore = "needs Xvfb"]
fn r_restarts_a_short_game_and_asks_about_a_long_one() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["play", "--seed", CLEARING_SEED]);
    game.await_log("start:");
    game.keys("c r");
    game.await_log("start:");
    game.keys(&format!("{CLEARING_KEYS} {} r", "space ".repeat(7)));
    game.await_log("rows 1");
    game.await_log("screen: restart?");
    game.keys("Escape");
    game.await_log("screen: play");
    assert_eq!(game.log().matches("start:").count(), 2);
    game.keys("r r");
    game.await_log("screen: restart?");
    sleep(Duration::from_millis(200));
    game.keys("r");
    game.await_log("start:");
    game.close();
    assert_eq!(scores(&desktop.path("data"))[0]["pieces"], 10);
}
