use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;

use crate::CLEARING_SEED;
use crate::desktop::{Desktop, eventually};
use crate::game::Game;
use crate::game::home_entry;
use crate::media::{self, MAGENTA, PANEL, Rgb};
use crate::trace::ScreenId::*;
use crate::trace::Trace;

const LIME: Rgb = [0, 255, 0];
const CONTRAST_PANEL: Rgb = [0, 0, 0];
const LCD_PANEL: Rgb = [0xb4, 0xc1, 0xa0];

/// A game with one blue tile, in the bottom left corner.
fn play<'a>(desktop: &'a Desktop, arguments: &[&str]) -> Game<'a> {
    let mut game = desktop.launch(&[&["play", "--seed", CLEARING_SEED], arguments].concat());
    game.await_trace(&Trace::SkinWatched);
    eventually("the game", || game.log().has_shown(Play).then_some(()));
    game.clear_a_row();
    game
}

fn await_corner(game: &Game, colour: Rgb) {
    game.await_picture(&format!("a tile of {colour:?}"), |shot| {
        shot.lowest_square(colour).is_some()
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dropped_folder_is_used_in_mid_game_follows_its_edits_and_is_remembered() {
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
    game.await_warning("blue.png");
    media::write_square(&folder.join("tiles/red.png"), MAGENTA);
    game.await_trace(&Trace::SkinApplied);
    fs::remove_file(folder.join("tiles/blue.png")).unwrap();
    game.await_trace(&Trace::SkinApplied);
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
    game.await_warning("blue.png");
    fs::write(desktop.path("notes.txt"), "no skin").unwrap();
    game.drop_file(&desktop.path("notes.txt"));
    game.await_warning("notes.txt");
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
    let mut game = desktop.open_title();
    eventually("the skin loader", || game.log().traces.contains(&Trace::SkinWatched).then_some(()));
    let panels = [PANEL, CONTRAST_PANEL, LCD_PANEL];
    let await_panels = |game: &Game, wanted: Rgb| {
        game.await_picture(&format!("panels of {wanted:?}"), |shot| {
            panels.into_iter().max_by_key(|&colour| shot.count(colour)) == Some(wanted)
        })
    };
    game.go(&(home_entry("Settings") + " Prior"), Skins);
    game.keys("Down Down");
    await_panels(&game, CONTRAST_PANEL);
    game.go("Escape", Title);
    await_panels(&game, PANEL);
    game.go("Return Prior", Skins);
    game.go("Down Down Down Return Escape", Title);
    await_panels(&game, LCD_PANEL);
    game.close();
    assert!(
        fs::read_to_string(desktop.path("data/settings.toml")).unwrap().contains("skin = \"lcd\"")
    );
}
