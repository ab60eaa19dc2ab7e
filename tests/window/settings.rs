use std::fs;

use crate::CLEARING_SEED;
use crate::desktop::Desktop;
use crate::game::home_entry;
use crate::media::ACCENT;
use crate::trace::ScreenId::*;
use crate::trace::Trace;

#[test]
#[ignore = "needs Xvfb"]
fn keys_rebound_on_the_screen_work_in_the_next_run() {
    let desktop = Desktop::start();
    desktop.write_settings("# my own\n[handling]\nDAS_MS = \"133\"\n");
    let mut game = desktop.open_title();
    game.go(
        &(home_entry("Settings")
            + " Tab Down Left Tab Down Down Return j Down Down Down Return Up"),
        Conflict,
    );
    game.keys("Return Down Down Down Down Down Return Alt_L+n Escape q");
    game.await_exit();
    let saved = fs::read_to_string(desktop.path("data/settings.toml")).unwrap();
    for line in [
        "# my own",
        "DAS_MS = 132",
        r#"left = ["J", "A"]"#,
        r#"hard = ["Up"]"#,
        r#"cw = ["X", "W", "K"]"#,
        r#"pause = ["Alt+N", "P"]"#,
    ] {
        assert!(saved.contains(line), "{line} is not in {saved}");
    }

    let mut game = desktop.open(&["play", "--seed", CLEARING_SEED], Play);
    game.keys("Left space j j Up Alt_L+n");
    assert_eq!(game.await_lock(), "I 1,0");
    game.await_screen(Pause);
}

#[test]
#[ignore = "needs Xvfb"]
fn ctrl_z_undoes_in_zen_and_rotates_nothing() {
    let desktop = Desktop::start();
    let mut game =
        desktop.open(&["play", "--mode", "zen", "--no-gravity", "--seed", CLEARING_SEED], Play);
    game.keys("ctrl+z space Left space ctrl+z space");
    for lock in ["I 3,0", "J 2,1", "J 3,1"] {
        assert_eq!(game.await_lock(), lock);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_mouse_works_the_menus() {
    let desktop = Desktop::without_effects();
    let mut game = desktop.open_title();
    // The focus shows where Modes is.
    let [on_play, on_modes] = game.move_focus_down();
    let modes = on_modes.gained(ACCENT, &on_play);
    game.keys("Up");
    game.await_picture("the focus on Play", |shot| *shot == on_play);
    // Without the focus it is narrower.
    game.click([modes[0][0] + 100, modes[modes.len() / 2][1]]);
    game.await_screen(Modes);
    // The third of the six cards.
    let before = game.await_still("the cards", |shot| *shot != on_play && *shot != on_modes);
    game.click([before.width * 5 / 12, before.height / 3]);
    game.await_still("another card", |shot| *shot != before);
    game.click([before.width * 5 / 12, before.height / 3]);
    assert_eq!(game.await_start(), "modern ultra 1");
    game.await_screen(Countdown);
    game.await_screen(Play);
}

#[test]
#[ignore = "needs Xvfb"]
fn numbers_are_typed_with_real_keys() {
    let desktop = Desktop::start();
    let game = desktop.open_title();
    game.keys(
        &(home_entry("Settings") + " Tab Down 8 3 period 5 Down 0 Down Down 0 Return Escape q"),
    );
    game.await_exit();
    let saved = fs::read_to_string(desktop.path("data/settings.toml")).unwrap();
    for line in ["das_ms = 83.5", "arr_ms = 0", "soft_drop = 0"] {
        assert!(saved.contains(line), "{line} is not in {saved}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn settings_that_cannot_be_parsed_are_kept_and_the_player_is_told() {
    let desktop = Desktop::start();
    desktop.write_settings("[handling\n");
    let mut game = desktop.open(&["play", "--seed", CLEARING_SEED], Play);
    game.clear_a_row();
    assert!(game.log().has_warned_of("settings.toml"));
    // Full screen is a setting, which cannot be written now.
    game.keys("F11");
    game.await_warning("settings.toml");
    assert_eq!(fs::read_to_string(desktop.path("data/settings.toml")).unwrap(), "[handling\n");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_renderer_changes_at_once() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["--renderer", "software"], Title);
    game.keys(&(home_entry("Settings") + " Prior Prior Up Up Up Right"));
    game.await_trace(&Trace::Renderer { is_gpu: true });
    game.close();
    desktop.launch(&["play"]).await_trace(&Trace::Renderer { is_gpu: true });
}

#[test]
#[ignore = "needs Xvfb"]
fn the_language_changes_at_once_and_stays() {
    let desktop = Desktop::without_effects();
    let title_in = |code| {
        let game = desktop.open(&["--mute", "--lang", code], Title);
        game.await_still("the title", |shot| shot.count(ACCENT) > 0)
    };
    let (english, chinese) = (title_in("en"), title_in("zh-CN"));
    assert!(english != chinese);
    let mut game = desktop.open_title();
    game.go(&home_entry("Language"), GeneralSettings);
    game.go("Right Escape Down Down", Title);
    game.await_picture("the title in Chinese", |shot| *shot == chinese);
    game.close();
    desktop.open_title().await_picture("the title in Chinese", |shot| *shot == chinese);
}
