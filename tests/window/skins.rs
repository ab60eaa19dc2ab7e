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

fn settings(desktop: &Desktop) -> String {
    fs::read_to_string(desktop.path("data/settings.toml")).unwrap_or_default()
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dropped_part_changes_alone_and_files_dropped_together_are_a_whole_skin() {
    let desktop = Desktop::start();
    desktop.write_settings("[display]\nskin = 'contrast'");
    let paths = ["blue.png", "background.png", "tiles/blue.png"].map(|name| desktop.path(name));
    paths
        .iter()
        .zip([MAGENTA, LIME, MAGENTA])
        .for_each(|(path, colour)| media::write_square(path, colour));
    let game = play(&desktop, &[]);
    game.drop_file(&desktop.path("tiles"));
    await_corner(&game, MAGENTA);
    game.drop_file(&paths[1]);
    game.await_picture("the background", |shot| {
        shot.count(LIME) > 10_000 && shot.count(MAGENTA) > 0
    });
    let parts = ["skin = 'contrast'", "tiles = \"tiles\"", "background = \"background\""];
    eventually("the parts", || {
        parts.iter().all(|line| settings(&desktop).contains(line)).then_some(())
    });

    game.drop_files(&[&paths[0], &paths[1]]);
    let whole = ["skin = \"blue\"", "tiles = \"\"", "background = \"\""];
    eventually("one skin", || {
        whole.iter().all(|line| settings(&desktop).contains(line)).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_part_is_chosen_on_the_skin_page_and_its_skin_is_removed_after_a_question() {
    let desktop = Desktop::start();
    media::write_square(&desktop.path("data/skins/zinc/blue.png"), MAGENTA);
    let mut game = desktop.open_title();
    eventually("the skin loader", || game.log().traces.contains(&Trace::SkinWatched).then_some(()));
    game.go(&(home_entry("Settings") + " Prior"), Skins);
    game.keys("Down Right Up Up Return");
    game.await_picture("its tiles", |shot| shot.count(MAGENTA) > 0);
    eventually("the choice", || settings(&desktop).contains("tiles = \"zinc\"").then_some(()));
    game.go("Delete", DeleteQuestion);
    game.go("Escape", Skins);
    assert!(desktop.path("data/skins/zinc").exists());
    game.go("Delete Return", Skins);
    game.await_picture("other tiles", |shot| shot.count(MAGENTA) == 0);
    game.close();
    assert_eq!(fs::read_dir(desktop.path("data/skins")).unwrap().count(), 0);
    assert!(!settings(&desktop).contains("zinc"));
}

#[test]
#[ignore = "needs Xvfb"]
fn what_is_put_into_assets_shows_or_the_game_says_why_not() {
    let desktop = Desktop::start();
    media::write_square(&desktop.path("assets/tiles/blue.png"), MAGENTA);
    let mut game = play(&desktop, &[]);
    await_corner(&game, MAGENTA);
    for (name, why) in [
        ("tiles/purpel.png", "Did you mean tiles/purple.png?"),
        ("blue.png", "tiles/blue.png is used instead"),
    ] {
        media::write_square(&desktop.path("assets").join(name), LIME);
        game.await_warning(why);
    }
    // The whole folder is swapped, for one with a bad file in it.
    fs::remove_dir_all(desktop.path("assets")).unwrap();
    game.await_picture("the built-in tiles", |shot| shot.count(MAGENTA) == 0);
    media::write_square(&desktop.path("new/tiles/blue.png"), MAGENTA);
    fs::write(desktop.path("new/music.ogg"), "no music").unwrap();
    fs::rename(desktop.path("new"), desktop.path("assets")).unwrap();
    game.await_warning("music.ogg");
    await_corner(&game, MAGENTA);

    desktop.write_settings("[skin_parts]\ntiles = 'lcd'");
    game.await_picture("other tiles", |shot| shot.count(MAGENTA) == 0);
    fs::write(desktop.path("assets/claer.wav"), "").unwrap();
    game.await_warning("Did you mean sounds/clear.wav?");
    desktop.write_settings("[display]\nskin = 'lcd'");
    game.await_trace(&Trace::Music(None));
    media::write_square(&desktop.path("assets/background.png"), LIME);
    game.await_warning("another skin is chosen");
}
