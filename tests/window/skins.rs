use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;

use crate::desktop::{Desktop, Game};
use crate::media::{self, MAGENTA, PANEL, Rgb};
use crate::{CLEARING_KEYS, CLEARING_SEED};

const LIME: Rgb = [0, 255, 0];

/// A game with one blue tile, in the bottom left corner.
fn play<'a>(desktop: &'a Desktop, arguments: &[&str]) -> Game<'a> {
    let mut game = desktop.launch(&[&["play", "--seed", CLEARING_SEED], arguments].concat());
    game.await_log("watching for changes");
    game.keys(CLEARING_KEYS);
    game
}

fn await_corner(game: &Game, colour: Rgb) {
    game.await_picture(&format!("a tile of {colour:?}"), |shot| shot.cell(0, 0) == colour);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dropped_folder_is_worn_in_mid_game_follows_its_edits_and_is_remembered() {
    let desktop = Desktop::start();
    let folder = desktop.path("").join(OsStr::from_bytes(b"my skin \xff"));
    media::write_square(&folder.join("tiles/blue.png"), MAGENTA);
    let mut game = play(&desktop, &[]);
    game.drop_file(&folder);
    await_corner(&game, MAGENTA);
    media::write_square(&folder.join("tiles/blue.png"), LIME);
    await_corner(&game, LIME);
    // Neither a broken file, however long it stays so, nor a missing one reaches the kept copy.
    fs::write(folder.join("tiles/blue.png"), "broken").unwrap();
    game.await_log("blue.png: it is not a picture");
    media::write_square(&folder.join("tiles/red.png"), MAGENTA);
    game.await_log("wearing");
    fs::remove_file(folder.join("tiles/blue.png")).unwrap();
    game.await_log("wearing");
    game.close();
    fs::remove_dir_all(folder).unwrap();
    await_corner(&play(&desktop, &[]), LIME);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_half_written_file_and_a_useless_drop_leave_the_skin_as_it_was() {
    let desktop = Desktop::start();
    let tile = desktop.path("skin/blue.png");
    media::write_square(&tile, MAGENTA);
    let mut game = play(&desktop, &["--assets", "skin"]);
    fs::write(&tile, &fs::read(&tile).unwrap()[..40]).unwrap();
    game.await_log("blue.png: the picture is damaged or cut short");
    fs::write(desktop.path("notes.txt"), "no skin").unwrap();
    game.drop_file(&desktop.path("notes.txt"));
    game.await_log("notes.txt: it is not a picture");
    await_corner(&game, MAGENTA);
    media::write_square(&tile, LIME);
    await_corner(&game, LIME);
}

#[test]
#[ignore = "needs Xvfb"]
fn an_install_from_the_command_line_reaches_a_running_game() {
    let desktop = Desktop::start();
    media::write_square(&desktop.path("skin/blue.png"), MAGENTA);
    let game = play(&desktop, &[]);
    assert!(desktop.command().args(["skin", "install", "skin"]).output().unwrap().status.success());
    await_corner(&game, MAGENTA);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_skin_screen_previews_and_only_enter_chooses() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["--mute"]);
    game.await_log("watching for changes");
    let await_footer =
        |colour| game.await_picture("the footer's colour", |shot| shot.at(80, 680) == colour);
    game.keys("Up Up Return Prior Prior Down Down");
    await_footer([0, 0, 0]);
    game.keys("Escape");
    await_footer(PANEL);
    game.keys("Return Prior Prior Down Down Down Return Escape");
    await_footer([0xb4, 0xc1, 0xa0]);
    game.close();
    assert!(
        fs::read_to_string(desktop.path("data/settings.toml")).unwrap().contains("skin = \"lcd\"")
    );
}
