//! Files that are only a part of a skin, alone and together.

use std::fs;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::pictures::{CLEAR, Picture, put};
use crate::skin_bench::{Bench, RED, fixture, jstris_sheet, photo};
use crate::{stderr, stdout};

fn taken_for(name: &str, bytes: &[u8]) -> String {
    let bench = Bench::new();
    put(&bench.path(name), bytes);
    let account = stdout(&bench.run(&format!("check {name}")).success());
    account.lines().nth(2).unwrap().split_once(": ").unwrap().1.to_owned()
}

#[test]
fn a_photo_of_any_shape_is_the_background_and_a_large_tile_is_not() {
    for (width, height) in [(1920, 1080), (800, 800), (450, 1000), (320, 180)] {
        assert_eq!(taken_for("a.png", &photo(width, height)), "background", "{width} × {height}");
    }
    let gradient = Picture::paint(1080, 2400, |_, y| [(y / 10) as u8, 0, 90, 255]).png();
    for (name, bytes) in
        [("Blue.png", photo(640, 360)), ("a.jfif", photo(640, 360)), ("a.png", gradient)]
    {
        assert_eq!(taken_for(name, &bytes), "background", "{name}");
    }
    let shaded =
        Picture::paint(600, 600, |x, y| [((x + y) / 5) as u8, ((x + y) / 5) as u8, 200, 255]);
    assert_eq!(taken_for("a.png", &shaded.png()), "one tile, tinted for each colour");
    assert_eq!(taken_for("sheet.png", &photo(800, 800)), "one tile, tinted for each colour");
}

#[test]
fn a_picture_that_came_with_other_files_is_not_the_background() {
    let (cover, beep) = (photo(600, 600), fixture("beep.ogg"));
    for other in ["A song.ogg", "sounds/clear.ogg"] {
        let bench = Bench::with(&[("cover.png", &cover), (other, &beep)]);
        assert!(stdout(&bench.run("check skin").success()).contains("Not used:\n  cover.png"));
    }
}

#[test]
fn parts_that_are_installed_one_by_one_combine_until_a_whole_skin_is() {
    let (bench, beep, picture) = (Bench::new(), fixture("beep.ogg"), photo(640, 360));
    put(&bench.path("data/settings.toml"), "[display]\nskin = 'lcd'");
    put(&bench.path("blocks.png"), jstris_sheet(RED));
    put(&bench.path("beach.png"), &picture);
    put(&bench.path("album/A song.ogg"), &beep);
    for words in ["blocks.png --part tiles", "beach.png --part background", "album --part music"] {
        bench.run(&format!("install {words}")).success();
    }
    bench.run("export out").success();
    assert_eq!(Picture::read(&bench.path("out/tiles/blue.png")), Picture::flat(8, RED));
    assert_eq!(fs::read(bench.path("out/background.png")).unwrap(), picture);
    assert_eq!(fs::read(bench.path("out/music/A song.ogg")).unwrap(), beep);
    assert!(fs::read_to_string(bench.path("out/skin.toml")).unwrap().contains("#b4c1a0"));
    assert!(bench.path("out/sounds/go.flac").exists());

    assert!(stderr(&bench.run("install beach.png --part music").code(1)).contains("no music"));
    bench.run("install blocks.png").success();
    bench.run("export whole").success();
    assert!(bench.path("whole/scenes/1.jpg").exists() && bench.path("whole/music/1.ogg").exists());
}

#[test]
fn a_part_whose_skin_has_gone_is_named_and_the_base_skins_is_used() {
    let bench = Bench::new();
    put(
        &bench.path("data/settings.toml"),
        "[display]\nskin = 'lcd'\n[skin_parts]\nsounds = 'gone'",
    );
    assert!(stderr(&bench.run("export out").success()).contains("gone"));
    assert!(bench.path("out/sounds/go.flac").exists());
}

#[test]
fn several_files_are_one_skin() {
    let (bench, beep, picture) = (Bench::new(), fixture("beep.ogg"), photo(640, 360));
    put(&bench.path("sea-blocks.png"), jstris_sheet(RED));
    put(&bench.path("sea-view.png"), &picture);
    put(&bench.path("sea-shanty.ogg"), &beep);
    put(&bench.path("sea-sounds/harddrop.ogg"), &beep);
    bench.run("install sea-blocks.png sea-view.png sea-shanty.ogg sea-sounds").success();
    assert_eq!(bench.installed(), ["sea"]);
    bench.run("export out").success();
    assert_eq!(Picture::read(&bench.path("out/tiles/blue.png")), Picture::flat(8, RED));
    assert_eq!(fs::read(bench.path("out/background.png")).unwrap(), picture);
    for name in ["out/music/sea-shanty.ogg", "out/sounds/drop.ogg"] {
        assert_eq!(fs::read(bench.path(name)).unwrap(), beep);
    }
}

fn data_url(picture: &[u8]) -> String {
    let escaped = picture.iter().map(|byte| format!("%{byte:02x}"));
    "data:image/png,".to_owned() + &String::from_iter(escaped)
}

#[test]
fn a_tpse_gives_its_two_sheets_and_nothing_else() {
    let minos = Picture::paint(1024, 1024, |_, y| if y < 576 { RED } else { CLEAR });
    let ghost = Picture::paint(512, 512, |x, y| if x < 384 && y < 288 { [255; 4] } else { CLEAR });
    let settings = json!({
        "skin": data_url(&minos.png()), "ghost": data_url(&ghost.png()),
        "musicGraph": "[]", "customCss": "body {}", "backgrounds": [{"id": 1}],
    });
    let bench = Bench::new();
    put(&bench.path("mine.TPSE"), format!("\u{feff}{settings:#}"));
    assert_eq!(bench.red_of("mine.TPSE"), Picture::flat(48, RED));
    let kept = fs::read_dir(bench.path("data/skins/mine")).unwrap();
    assert_eq!(kept.count(), 2);
}

#[test]
fn a_bad_tpse_is_named_with_its_cause_and_a_bad_ghost_falls_back_alone() {
    let bench = Bench::new();
    let good_skin = json!({"skin": data_url(&jstris_sheet(RED)), "ghost": 7}).to_string();
    for (text, cause) in [
        ("{\n\"skin\": \"data:", "damaged or incomplete"),
        ("[1, 2, 3]", "not a TETR.IO PLUS export"),
        (r#"{"music": []}"#, "holds no skin"),
        (r#"{"skin": "file:///skin.png"}"#, "“skin” is not a picture inside the file"),
        (r#"{"skin": "data:text/html,<script>"}"#, "not a picture"),
        (&good_skin, "“ghost” is not a picture inside the file"),
    ] {
        put(&bench.path("bad.tpse"), text);
        let message = stderr(&bench.run("check bad.tpse").code(1));
        assert!(message.contains("bad.tpse") && message.contains(cause), "{message}");
    }
    assert_eq!(bench.red_of("bad.tpse"), Picture::flat(8, RED));
}

#[test]
fn a_skin_that_was_installed_under_a_name_that_is_now_built_in_is_still_the_one_used() {
    let bench = Bench::new();
    put(&bench.path("data/skins/neon/sheet.png"), jstris_sheet(RED));
    let sheet_of = |name: &str, out: &str| {
        put(&bench.path("data/settings.toml"), format!("[display]\nskin = '{name}'"));
        bench.run(&format!("export {out}")).success();
        Picture::read(&bench.path(out).join("tiles/red.png"))
    };
    assert_eq!(sheet_of("neon", "mine"), Picture::flat(8, RED));
    assert_ne!(sheet_of("built-in/neon", "ours"), Picture::flat(8, RED));
}

#[test]
fn any_files_are_used_the_same_way_once_they_are_installed() {
    let (beep, tile) = (fixture("beep.ogg"), Picture::flat(4, RED).png());
    let (sheet, picture) = (jstris_sheet([9, 9, 200, 255]), photo(320, 180));
    let files: [(&str, &[u8]); 12] = [
        ("blocks.png", &sheet),
        ("sheet.png", &sheet),
        ("red.png", &tile),
        ("tiles/ghost.png", &tile),
        ("beach.png", &picture),
        ("scenes/1.png", &picture),
        ("background.png", &tile),
        ("harddrop.ogg", &beep),
        ("sounds/clear.ogg", &beep),
        ("A song.ogg", &beep),
        ("music/Another.ogg", &beep),
        ("skin.toml", b"author = 'me'"),
    ];
    let roles = |ran: assert_cmd::assert::Assert| {
        let account = stdout(&ran);
        let used = account.lines().skip(2).take_while(|line| line.starts_with(' '));
        let mut roles =
            Vec::from_iter(used.map(|line| line.rsplit(": ").next().unwrap().to_owned()));
        roles.sort();
        roles
    };
    let mut random = rand_pcg::Pcg32::seed_from_u64(19);
    for _ in 0..16 {
        let count = random.random_range(1..5);
        let picked = Vec::from_iter(files.sample(&mut random, count).copied());
        let bench = Bench::with(&picked);
        let mut tops = Vec::from_iter(
            picked.iter().map(|file| bench.path("skin").join(file.0.split('/').next().unwrap())),
        );
        tops.dedup();
        let run = |command: &str| {
            assert_cmd::Command::from(crate::support::minofall(&bench.path("data")))
                .args(["skin", command])
                .args(&tops)
                .assert()
                .success()
        };
        run("install");
        let installed = bench.skin("check", format!("data/skins/{}", bench.installed()[0]));
        assert_eq!(roles(installed.success()), roles(run("check")), "{tops:?}");
    }
}

#[test]
fn songs_stay_songs_beside_a_pack_a_playlist_file_or_lyrics() {
    let (bench, beep) = (Bench::new(), fixture("beep.ogg"));
    for name in ["pack/harddrop", "pack/clearline", "pack/allclear", "album/Ghost", "album/Rain"] {
        put(&bench.path(format!("{name}.ogg")), &beep);
    }
    put(&bench.path("album/Music.m3u"), "Rain.ogg");
    put(&bench.path("album/Ghost.lrc"), "[00:01] Boo");
    for paths in ["album", "pack album"] {
        let account = stdout(&bench.run(&format!("check {paths}")).success());
        assert_eq!(account.matches(".ogg: song").count(), 2, "{account}");
    }
}
