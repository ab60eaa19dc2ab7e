//! What a player puts into the `assets` folder, beside the stock files.

use std::fs;
use std::path::Path;

use crate::pictures::{Picture, put};
use crate::skin_bench::{Bench, RED, fixture, jstris_sheet, photo};
use crate::stdout;

fn assets_with(files: &[(&str, &[u8])]) -> Bench {
    let (bench, stock) =
        (Bench::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("src/skin/builtin/default"));
    for file in walkdir::WalkDir::new(&stock).into_iter().map(Result::unwrap) {
        if file.file_type().is_file() {
            put(
                &bench.path("assets").join(file.path().strip_prefix(&stock).unwrap()),
                fs::read(file.path()).unwrap(),
            );
        }
    }
    files.iter().for_each(|(name, bytes)| put(&bench.path("assets").join(name), bytes));
    bench
}

/// Of the skin that the game would use there.
fn exported(files: &[(&str, &[u8])]) -> Bench {
    let bench = assets_with(files);
    bench.run("export out").success();
    bench
}

#[test]
fn a_sound_beside_the_stock_one_is_used_for_every_clear() {
    let beep = fixture("beep.mp3");
    let bench = exported(&[("sounds/clear.mp3", &beep)]);
    for name in ["clear.mp3", "quad.mp3", "spin.mp3"] {
        assert_eq!(fs::read(bench.path("out/sounds").join(name)).unwrap(), beep, "{name}");
    }
    let has = |name: &str| bench.path("out/sounds").join(name).exists();
    assert_eq!(["clear.wav", "double.ogg", "garbage.ogg"].map(has), [false, false, true]);
}

#[test]
fn a_sheet_under_any_name_takes_the_place_of_the_stock_tiles() {
    for name in ["sheet.png", "downloaded (1).png"] {
        let bench = exported(&[(name, &jstris_sheet(RED))]);
        assert_eq!(
            Picture::read(&bench.path("out/tiles/blue.png")),
            Picture::flat(8, RED),
            "{name}"
        );
    }
}

#[test]
fn a_picture_takes_the_place_of_the_scenes_if_it_is_named_so_or_is_a_photo() {
    for (name, bytes) in [("background.jpg", fixture("red.jpg")), ("holiday.png", photo(640, 360))]
    {
        let bench = exported(&[(name, &bytes)]);
        let background =
            Path::new("out/background").with_extension(Path::new(name).extension().unwrap());
        assert_eq!(fs::read(bench.path(background)).unwrap(), bytes);
        assert!(!bench.path("out/scenes").exists());
    }
}

#[test]
fn a_scene_of_the_players_loses_the_stock_layers_that_were_drawn_for_another() {
    let bench = exported(&[("scenes/2.png", &photo(64, 36))]);
    let has = |name: &str| bench.path("out/scenes").join(name).exists();
    assert_eq!(
        ["2.png", "2.jpg", "2-flash.png", "lights.png", "3-flash.png"].map(has),
        [true, false, false, false, true]
    );
}

#[test]
fn a_song_takes_the_place_of_the_stock_pieces() {
    for name in ["music/Summer rain.ogg", "Summer rain.ogg"] {
        let bench = exported(&[(name, &fixture("beep.ogg"))]);
        let has = |name: &str| bench.path("out/music").join(name).exists();
        assert_eq!(
            ["Summer rain.ogg", "1.ogg", "menu.ogg"].map(has),
            [true, false, true],
            "{name}"
        );
    }
}

#[test]
fn of_two_files_of_the_players_the_unused_one_is_named() {
    let beep = fixture("beep.ogg");
    let bench = assets_with(&[("sounds/clear.wav", &beep), ("sounds/clear.ogg", &beep)]);
    let account = stdout(&bench.run("check assets").success());
    assert!(account.contains("sounds/clear.ogg: sounds/clear.wav is used instead"), "{account}");
}

#[test]
fn an_export_of_the_default_skin_still_counts_as_stock() {
    let bench = Bench::new();
    bench.run("export assets").success();
    put(&bench.path("assets/sheet.png"), jstris_sheet(RED));
    bench.run("export out").success();
    assert_eq!(Picture::read(&bench.path("out/tiles/blue.png")), Picture::flat(8, RED));
}

#[test]
fn a_pack_hides_neither_a_song_nor_a_photo_nor_a_misspelt_sound() {
    let (beep, song, picture) =
        (fixture("beep.ogg"), fixture("silence-of-a-minute.flac"), photo(640, 360));
    let pack = ["harddrop", "clearline", "allclear", "zenith", "lokc"]
        .map(|name| format!("sounds/{name}.ogg"));
    let pack = pack.iter().map(|name| (name.as_str(), &beep[..]));
    let bench = assets_with(&Vec::from_iter(
        pack.chain([("My song.flac", &song[..]), ("beach.png", &picture)]),
    ));
    let account = stdout(&bench.run("check assets").success());
    for line in [
        "My song.flac: song",
        "beach.png: background",
        "lokc.ogg: did you mean sounds/lock.wav?",
        "1 of the pack's",
    ] {
        assert!(account.contains(line), "{line} is not in {account}");
    }
}

#[test]
fn a_logo_or_a_font_under_the_wrong_name_is_told_the_right_one() {
    let bench =
        assets_with(&[("logo.png", &photo(800, 200)), ("Comic.ttf", notosans::REGULAR_TTF)]);
    let account = stdout(&bench.run("check assets").success());
    for line in ["logo.png: did you mean ui/logo.png?", "Comic.ttf: did you mean font.ttf?"] {
        assert!(account.contains(line), "{line} is not in {account}");
    }
}

#[test]
fn what_was_exported_from_another_built_in_skin_yields_too() {
    let bench = Bench::new();
    put(&bench.path("data/settings.toml"), "[display]\nskin = 'lcd'");
    bench.run("export mine").success();
    put(&bench.path("mine/music/A song.ogg"), fixture("beep.ogg"));
    put(&bench.path("mine/background.jpg"), fixture("red.jpg"));
    let account = stdout(&bench.run("check mine").success());
    assert!(account.contains("A song.ogg: song") && !account.contains("Not used"), "{account}");
}
