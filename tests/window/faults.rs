//! The game plays on when something that it needs is missing or damaged.

use std::fs;

use crate::desktop::{Desktop, eventually};
use crate::game::{Game, Log};
use crate::support::scores;
use crate::trace::ScreenId::*;
use crate::{CLEARING_SCORE, CLEARING_SEED, media};

fn clear_a_row(mut game: Game) -> Log {
    game.await_screen(Play);
    game.clear_a_row();
    game.close()
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_sound_card_it_plays_silently() {
    let desktop = Desktop::start();
    let mut command = desktop.command();
    command.args(["play", "--seed", CLEARING_SEED]).env("SDL_AUDIODRIVER", "none such");
    assert_eq!(clear_a_row(desktop.launch_with(&mut command)).messages.len(), 1);
    assert_eq!(scores(&desktop.path("data"))[0]["score"], CLEARING_SCORE);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_folder_that_cannot_be_written_is_named() {
    let desktop = Desktop::start();
    fs::write(desktop.path("data"), "a file in the folder's place").unwrap();
    let log = clear_a_row(desktop.launch(&["play", "--seed", CLEARING_SEED]));
    assert!(log.has_warned_of(desktop.path("data").to_str().unwrap()), "{log:?}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_newer_scores_file_is_named_and_left_alone() {
    let (desktop, content) = (Desktop::start(), r#"{"version": 99, "records": []}"#);
    fs::create_dir(desktop.path("data")).unwrap();
    fs::write(desktop.path("data/scores.json"), content).unwrap();
    assert!(
        clear_a_row(desktop.launch(&["play", "--seed", CLEARING_SEED]))
            .has_warned_of("scores.json")
    );
    assert_eq!(fs::read_to_string(desktop.path("data/scores.json")).unwrap(), content);
}

#[test]
#[ignore = "needs Xvfb"]
fn damaged_scores_are_set_aside_and_the_last_good_copy_is_used() {
    let desktop = Desktop::start();
    clear_a_row(desktop.launch(&["play", "--seed", CLEARING_SEED]));
    fs::write(desktop.path("data/scores.json"), "damaged").unwrap();
    assert!(
        clear_a_row(desktop.launch(&["play", "--seed", CLEARING_SEED]))
            .has_warned_of("scores.json.damaged-1")
    );
    assert_eq!(fs::read_to_string(desktop.path("data/scores.json.damaged-1")).unwrap(), "damaged");
    assert_eq!(scores(&desktop.path("data")).len(), 2);
}

#[test]
#[ignore = "needs Xvfb"]
fn each_damaged_file_of_a_skin_is_named_and_falls_back() {
    let desktop = Desktop::start();
    let names = ["tiles/blue.png", "background.png", "sounds/clear.wav", "font.ttf", "skin.toml"];
    for name in names {
        let path = desktop.path("skin").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "not what its name says").unwrap();
    }
    let speaker = desktop.path("speaker.raw");
    let mut command = desktop.command();
    command.args(["play", "--seed", CLEARING_SEED, "--assets", "skin"]);
    let mut game = desktop
        .launch_with(command.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", &speaker));
    game.await_screen(Play);
    game.clear_a_row();
    game.await_picture("the built-in blue", |shot| {
        shot.find(|pixel| matches!(pixel, [0..80, 0..150, 180..=255]))
            .any(|[_, y]| y * 4 / shot.height == 3)
    });
    // D6 is the last bell of the built-in clear.
    eventually("the built-in clear", || {
        media::holds_tone(&media::recording(&speaker), 1174.7).then_some(())
    });
    let log = game.close();
    for name in names {
        assert!(log.has_warned_of(&format!("skin/{name}")), "{name}: {log:?}");
    }
}
