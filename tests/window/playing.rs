use crate::desktop::{Desktop, eventually};
use crate::media::{self, MAGENTA};
use crate::support::scores;
use crate::trace::ScreenId::*;
use crate::trace::Trace;
use crate::{CLEARING_SCORE, CLEARING_SEED};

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
    game.await_screen(Play);
    assert!(!media::holds_tone(&media::recording(&speaker), 3210.0));

    game.clear_a_row();
    game.await_picture("what is left of the J", |shot| shot.lowest_square(MAGENTA).is_some());
    eventually("the clear sound", || {
        media::holds_tone(&media::recording(&speaker), 3210.0).then_some(())
    });

    game.go(&"space ".repeat(20), GameOver);
    game.leave_results();
    game.keys("q");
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
    let mut game = desktop.open_title();
    game.keys("Return");
    assert_eq!(game.await_start(), "modern marathon 1");
    game.go("Escape", Pause);
    game.go("Up Up Return", Title);
    game.keys("Down Return Down Down Right Right Down Right Right Return");
    assert_eq!(game.await_start(), "classic marathon 2");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_typed_length_is_played_to_its_end_and_has_records_of_its_own() {
    let desktop = Desktop::start();
    let mut game = desktop.open_title();
    game.go("Down Return Right Right Down 2 Return", Modes);
    // Soft drop, held through the countdown, scores the points that a record needs.
    desktop.xdotool("key Return keydown Down");
    assert_eq!(game.await_start(), "modern ultra-2 1");
    game.await_screen(GameOver);
    desktop.xdotool("keyup Down");
    game.close();
    let record = &scores(&desktop.path("data"))[0];
    assert_eq!((&record["mode"], &record["time_ms"]), (&"ultra-2".into(), &2000.into()));
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_act_by_position_under_another_layout() {
    let desktop = Desktop::start();
    desktop.tool("setxkbmap", "fr");
    let mut game = desktop.open(&["play", "--seed", CLEARING_SEED], Play);
    // The key that a French keyboard marks Q is where a US one has A.
    game.keys("q q space");
    assert_eq!(game.await_lock(), "I 1,0");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_key_never_repeats_through_the_system() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play"], Play);
    desktop.xdotool("keydown space sleep 1.2 keyup space key p");
    game.await_screen(Pause);
    assert_eq!(game.log().locks(), 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_focus_pauses_and_leaves_no_key_stuck() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play", "--seed", CLEARING_SEED], Play);
    desktop.xdotool("keydown Left");
    let other = desktop.open_title();
    game.await_screen(Pause);
    desktop.xdotool("keyup Left");
    other.close();
    desktop.xdotool(&format!("windowactivate --sync {}", game.window));
    game.go("p", Play);
    game.keys("space");
    assert!(game.await_lock().starts_with('I'));
    // A key held for this long gives a stuck one the time to carry the next piece to the wall.
    desktop.xdotool("keydown F9 sleep 0.4 keyup F9 key space");
    assert!(game.await_lock().starts_with("J 3,"));
}

#[test]
#[ignore = "needs Xvfb"]
fn r_restarts_a_short_game_and_asks_about_a_long_one() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play", "--seed", CLEARING_SEED], Play);
    game.keys("c r");
    game.await_start();
    game.clear_a_row();
    game.go(&format!("{} r", "space ".repeat(7)), RestartQuestion);
    game.go("Escape", Play);
    let is_a_start = |trace: &&Trace| matches!(trace, Trace::Started { .. });
    assert_eq!(game.log().traces.iter().filter(is_a_start).count(), 2);
    // A second press that comes at once is a bounce, and no answer.
    game.go("r r", RestartQuestion);
    game.press_until(
        "r",
        &Trace::Started { rules: "modern".into(), mode: "marathon".into(), level: 1 },
    );
    game.close();
    assert_eq!(scores(&desktop.path("data"))[0]["pieces"], 10);
}
