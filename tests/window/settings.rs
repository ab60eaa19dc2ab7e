use std::fs;

use crate::desktop::{Desktop, eventually};
use crate::media::{self, ACCENT};
use crate::{CLEARING_KEYS, CLEARING_SEED};

/// From the title.
const OPEN_SETTINGS: &str = "Up Up Return";

fn write_settings(desktop: &Desktop, text: &str) {
    fs::create_dir_all(desktop.path("data")).unwrap();
    fs::write(desktop.path("data/settings.toml"), text).unwrap();
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_rebound_on_the_screen_work_in_the_next_run() {
    let desktop = Desktop::start();
    write_settings(&desktop, "# my own\n[handling]\nDAS_MS = \"133\"\n");
    let mut game = desktop.launch(&["--mute"]);
    game.keys(&format!("{OPEN_SETTINGS} Down Left Tab Down Return j Down Down Down Return Up"));
    game.await_log("screen: conflict");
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

    let mut game = desktop.launch(&["play", "--seed", CLEARING_SEED]);
    game.keys("Left space j j Up Alt_L+n");
    assert!(game.await_log("lock:").contains("I North at 1,0"));
    game.await_log("screen: pause");
}

#[test]
#[ignore = "needs Xvfb"]
fn ctrl_z_undoes_in_zen_and_turns_nothing() {
    let desktop = Desktop::start();
    let mut game =
        desktop.launch(&["play", "--mode", "zen", "--no-gravity", "--seed", CLEARING_SEED]);
    game.keys("ctrl+z space Left space ctrl+z space");
    for lock in ["I North at 3,0", "J North at 2,1", "J North at 3,1"] {
        assert!(game.await_log("lock:").contains(lock));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_mouse_works_the_menus() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["--mute"]);
    let window = game.window.clone();
    let click = |x, y| desktop.xdotool(&format!("mousemove --window {window} {x} {y} click 1"));
    click(490, 260);
    game.await_picture("the focus on Mode", |shot| shot.at(250, 260) == ACCENT);
    click(200, 220);
    game.await_log("start: modern sprint");
    game.await_log("screen: countdown");
    game.await_log("screen: play");
}

#[test]
#[ignore = "needs Xvfb"]
fn settings_that_cannot_be_parsed_are_kept_and_the_player_is_told() {
    let desktop = Desktop::start();
    write_settings(&desktop, "[handling\n");
    let mut game = desktop.launch(&["play", "--seed", CLEARING_SEED]);
    assert!(
        game.await_log("The default settings are used")
            .contains("settings.toml is damaged (line 1")
    );
    game.keys(&format!("{CLEARING_KEYS} F11"));
    game.await_log("Settings are not kept");
    assert_eq!(fs::read_to_string(desktop.path("data/settings.toml")).unwrap(), "[handling\n");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_renderer_changes_at_once() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["--renderer", "software"]);
    game.keys(&format!("{OPEN_SETTINGS} Tab Tab Tab Up Up Up Right"));
    game.await_log("renderer: opengl");
    game.close();
    desktop.launch(&["--mute"]).await_log("renderer: opengl");
}

#[test]
#[ignore = "needs Xvfb"]
fn music_loops_in_play_and_obeys_its_volume() {
    for (volume, heard) in [(100, true), (0, false)] {
        let desktop = Desktop::start();
        write_settings(&desktop, &format!("[sound]\nmusic_volume = {volume}"));
        media::write_tone(&desktop.path("assets/music.wav"), 3000.0);
        let speaker = desktop.path("speaker.raw");
        let mut command = desktop.command();
        let _game = desktop.launch_with(
            command.arg("play").env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", &speaker),
        );
        // Well past the end of the tone's first round.
        let late = eventually("a second of sound", || {
            media::recording(&speaker).get(40_000..44_100).map(<[f32]>::to_vec)
        });
        assert_eq!(media::holds_tone(&late, 3000.0), heard);
    }
}
