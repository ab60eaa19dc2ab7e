//! Keyboard layouts, window managers, and a disk that fails.

use std::fs;

use crate::CLEARING_SEED;
use crate::desktop::{Desktop, eventually};
use crate::game::Game;
use crate::game::home_entry;
use crate::media::ACCENT;
use crate::support::scores;
use crate::trace::ScreenId::*;

fn await_size(game: &Game, size: [usize; 2]) {
    eventually(&format!("a window of {size:?}"), || (game.place()[2..] == size).then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn esc_is_the_key_that_the_layout_calls_esc() {
    const OLD_ESC: &str = "9";
    const CAPS_LOCK: &str = "66";
    for (option, keys) in
        [("caps:swapescape", [CAPS_LOCK; 2]), ("caps:escape", [CAPS_LOCK, OLD_ESC])]
    {
        let desktop = Desktop::start();
        // The first made-up key brings a layout of its own.
        desktop.xdotool("key shift");
        desktop.tool("setxkbmap", &format!("-option {option}"));
        let mut game = desktop.open(&["play"], Play);
        for (key, screen) in keys.into_iter().zip([Pause, Play]) {
            // A leading zero makes it a key's number, and no digit.
            game.go(&format!("0{key}"), screen);
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_keypad_has_arrows_while_num_lock_is_off() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play", "--seed", CLEARING_SEED], Play);
    game.keys("83 83 space Num_Lock 83 space");
    assert_eq!(game.await_lock(), "I 1,0");
    assert_eq!(game.await_lock(), "J 3,1");
}

#[test]
#[ignore = "needs Xvfb"]
fn alt_enter_and_f11_change_full_screen_even_after_the_window_manager_has() {
    let desktop = Desktop::without_effects();
    let game = desktop.open_title();
    let by_manager =
        |change| desktop.tool("wmctrl", &format!("-i -r {} -b {change},fullscreen", game.window));
    let (usual, full) = ([960, 720], [1440, 960]);
    let first = game.await_still("the title", |shot| shot.count(ACCENT) > 0);
    // The game has seen a change of size once it has drawn the title at that size.
    let await_drawn = |size| {
        await_size(&game, size);
        game.await_picture("the title at its new size", |shot| match size == usual {
            true => *shot == first,
            false => shot.count(ACCENT) > first.count(ACCENT) * 5 / 4,
        });
    };
    game.keys("alt+Return");
    await_drawn(full);
    by_manager("remove");
    await_drawn(usual);
    game.keys("F11");
    await_drawn(full);
    game.keys("F11");
    await_drawn(usual);
    by_manager("add");
    await_drawn(full);
    game.keys("F11");
    await_drawn(usual);
    assert!(!game.close().has_shown(Play));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_opens_as_it_was_left_and_leaves_the_compositor_alone() {
    let desktop = Desktop::start();
    let mut game = desktop.open_title();
    assert!(
        !desktop
            .tool("xprop", &format!("-id {}", game.window))
            .contains("BYPASS_COMPOSITOR(CARDINAL) = 1")
    );
    desktop.xdotool(&format!(
        "windowmove --sync {0} 70 90 windowsize --sync {0} 800 600",
        game.window
    ));
    await_size(&game, [800, 600]);
    let left = game.place();
    for _ in 0..2 {
        game.keys("q");
        game.await_exit();
        game = desktop.open_title();
        eventually(&format!("the window at {left:?}"), || (game.place() == left).then_some(()));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn quitting_names_what_is_unsaved_and_saves_it_once_it_can() {
    let desktop = Desktop::start();
    fs::write(desktop.path("data"), "a file in the folder's place").unwrap();
    let mut game = desktop.open(&["play", "--mute"], Play);
    game.go(&"space ".repeat(20), GameOver);
    desktop.tool("wmctrl", &format!("-i -c {}", game.window));
    game.await_screen(Unsaved);
    game.go("Return Escape", GameOver);
    game.leave_results();
    game.go("q", Unsaved);
    fs::remove_file(desktop.path("data")).unwrap();
    game.keys("Return");
    game.await_exit();
    assert!(scores(&desktop.path("data"))[0]["replay"].is_string());
}

#[test]
#[ignore = "needs Xvfb"]
fn older_unfinished_games_are_ended_together() {
    let desktop = Desktop::start();
    for seed in ["1", "2", "3"] {
        let mut game = desktop.open(&["play", "--seed", seed], Play);
        game.keys("space");
        game.await_lock();
        game.close();
    }
    let latest = desktop.state(&["resume", "--print"]);
    let mut game = desktop.open_title();
    game.go(&(home_entry("Profile") + " Prior"), Saves);
    game.go("e", EndOlderQuestion);
    game.go("Return", Saves);
    game.close();
    assert_eq!(desktop.state(&["resume", "--print"]), latest);
    assert_eq!(fs::read_dir(desktop.path("data/unfinished")).unwrap().count(), 1);
    assert_eq!(desktop.printed(&["replay", "list"]).lines().count(), 2);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_sound_card_costs_one_line() {
    let desktop = Desktop::start();
    let mut command = desktop.command();
    command
        .env("SDL_AUDIODRIVER", "alsa")
        .env("AUDIODEV", "hw:99")
        .env("SDL_AUDIO_ALSA_DEFAULT_DEVICE", "hw:99");
    let log = desktop.launch_with(&mut command).close();
    assert!(matches!(&log.messages[..], [line] if line.starts_with("minofall: ")), "{log:?}");
}
