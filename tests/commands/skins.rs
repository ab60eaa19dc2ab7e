//! `skin check`, `install` and `export`, on files as people make them and on bad ones.

use std::fs;
use std::path::Path;

use png::{BitDepth, ColorType};

use crate::pictures::{CLEAR, Picture, png_of, put};
use crate::skin_bench::{Bench, RED, fixture};
use crate::{stderr, stdout};

#[test]
fn any_picture_format_under_any_name() {
    for name in [
        "red.jpg",
        "red.webp",
        "red.gif",
        "red.bmp",
        "red.tga",
        "red.tiff",
        "red.xpm",
        "red.svg",
        "red-interlaced.png",
    ] {
        let tile = Bench::with(&[("Tiles/Red.PNG", &fixture(name))]).red_of("skin");
        assert!(
            tile.width == 8
                && tile.at(4, 4).iter().zip(RED).all(|(got, want)| got.abs_diff(want) < 6),
            "{name}: {:?}",
            tile.at(4, 4)
        );
    }
}

#[test]
fn every_kind_of_png() {
    let grey = [90, 90, 90, 255];
    let kind = |colour, depth, data: &[u8], clear: &'static [u8]| {
        png_of(2, 1, data, |encoder| {
            encoder.set_color(colour);
            encoder.set_depth(depth);
            if colour == ColorType::Indexed {
                encoder.set_palette(&[0xc8, 0x32, 0x14, 0, 0, 0][..]);
            }
            if !clear.is_empty() {
                encoder.set_trns(clear);
            }
        })
    };
    for (file, colour) in [
        (kind(ColorType::Indexed, BitDepth::One, &[0b0100_0000], &[255, 0]), RED),
        (kind(ColorType::Grayscale, BitDepth::Eight, &[90, 0], &[0, 0]), grey),
        (
            kind(
                ColorType::GrayscaleAlpha,
                BitDepth::Sixteen,
                &[90, 90, 255, 255, 0, 0, 0, 0],
                &[],
            ),
            grey,
        ),
        (
            kind(
                ColorType::Rgb,
                BitDepth::Sixteen,
                &[0xc8, 0, 0x32, 0, 0x14, 0, 0, 0, 0, 0, 0, 0],
                &[0; 6],
            ),
            RED,
        ),
    ] {
        assert_eq!(Bench::with(&[("red.png", &file)]).red_of("skin").pixels, [colour, CLEAR]);
    }
}

#[test]
fn a_colour_key_is_off_unless_asked_for() {
    let white = [255; 4];
    let tile = Picture::paint(2, 1, |x, _| if x == 0 { RED } else { white }).png();
    assert_eq!(Bench::with(&[("red.png", &tile)]).red_of("skin").pixels, [RED, white]);
    assert_eq!(
        Bench::with(&[("red.png", &tile), ("skin.toml", b"color_key = '#ffffff'")])
            .red_of("skin")
            .pixels,
        [RED, CLEAR]
    );
}

#[test]
fn a_smoothed_edge_against_the_colour_key_leaves_no_fringe() {
    let tile =
        Picture::paint(3, 1, |x, _| [[255, 0, 0, 255], [255, 153, 153, 255], [255; 4]][x as usize])
            .png();
    let keyed =
        Bench::with(&[("red.png", &tile), ("skin.toml", b"color_key = '#fff'")]).red_of("skin");
    assert_eq!(keyed.pixels, [[255, 0, 0, 255], [255, 0, 0, 102], CLEAR]);
}

#[test]
fn a_skin_is_found_beside_other_folders_and_notes() {
    let tile = Picture::flat(4, RED).png();
    let bench = Bench::with(&[
        ("Skin/tiles/red.png", &tile),
        ("Skin/music.txt", b"credits"),
        ("Screenshots/1.png", &tile),
    ]);
    bench.skin("check", "skin").success();
    assert_eq!(bench.red_of("skin"), Picture::flat(4, RED));
}

#[test]
fn any_sound_format_under_any_name_whole_but_not_cut_short() {
    let wav = fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("src/skin/builtin/default/sounds/clear.wav"),
    )
    .unwrap();
    for sound in
        ["beep.ogg", "beep.mp3", "beep.flac", "beep.opus"].map(fixture).into_iter().chain([wav])
    {
        let account = stdout(
            &Bench::with(&[("CLEAR.wav", &sound), ("music.xyz", &sound)])
                .skin("check", "skin")
                .success(),
        );
        for line in
            ["CLEAR.wav: clear sound", "music.xyz: music", "sounds/quad.wav: from the clear sound"]
        {
            assert!(account.contains(line), "{account}");
        }
        // A plain MP3 does not state its length, so a part of one is only a shorter sound.
        if sound != fixture("beep.mp3") {
            assert!(
                stderr(
                    &Bench::with(&[("clear.wav", &sound[..sound.len() / 8])])
                        .skin("check", "skin")
                        .code(1)
                )
                .contains("clear.wav: the sound is incomplete")
            );
        }
    }
}

#[test]
fn check_accounts_for_every_file() {
    let tile = Picture::flat(4, RED).png();
    let bench = Bench::with(&[
        ("tiles/red.png", &tile),
        ("red.png", &tile),
        ("tiles/purpel.png", &tile),
        ("notes\u{1b}[2J.txt", b""),
    ]);
    let account = stdout(&bench.skin("check", "skin").success());
    for part in [
        "Used:\n  tiles/red.png: red tile\n",
        "Falls back to the built-in skin:\n  tiles/cyan.png\n",
        "  tiles/purpel.png: did you mean tiles/purple.png?\n",
        "  red.png: tiles/red.png is used instead\n",
        "  notes [2J.txt\n",
    ] {
        assert!(account.contains(part), "{part} is not in {account}");
    }
}

#[test]
fn a_background_is_used_and_exported_in_place_of_the_scenes() {
    let picture = Picture::flat(4, RED).png();
    let bench = Bench::with(&[("background.png", &picture), ("scenes/1.png", &picture)]);
    let account = stdout(&bench.skin("check", "skin").success());
    assert!(account.contains("scenes/1.png: background.png is used instead"), "{account}");
    bench.skin("install", "skin").success();
    bench.skin("export", "out").success();
    assert_eq!(fs::read(bench.path("out/background.png")).unwrap(), picture);
    assert!(!bench.path("out/scenes").exists());
}

#[test]
fn a_skin_with_a_layer_and_no_scenes_exports_the_default_scenes_under_it() {
    let layer = Picture::flat(4, RED).png();
    let bench = Bench::with(&[("scenes/lights.png", &layer)]);
    bench.skin("install", "skin").success();
    bench.skin("export", "out").success();
    assert_eq!(fs::read(bench.path("out/scenes/lights.png")).unwrap(), layer);
    assert!(
        bench.path("out/scenes/5.jpg").exists() && bench.path("out/scenes/3-fall.png").exists()
    );
}

#[test]
fn a_bad_file_is_named_with_its_cause() {
    let (png, jpeg) =
        (Picture::paint(64, 64, |x, y| [x as u8, (x * y) as u8, 0, 255]).png(), fixture("red.jpg"));
    let dots = Picture::paint(80, 80, |x, y| if x % 2 + y % 2 == 0 { RED } else { CLEAR }).png();
    let mut huge = png.clone();
    huge[16..24].copy_from_slice(&[20_000u32.to_be_bytes(); 2].concat());
    for (name, bytes, cause) in [
        ("red.png", &b""[..], "it is empty"),
        ("red.png", &png[..png.len() / 2], "incomplete"),
        ("background.jpg", &jpeg[..jpeg.len() - 4], "incomplete"),
        ("background.png", &huge, "20000 × 20000, and the limit is 36 megapixels"),
        ("scenes/2.png", &png[..png.len() / 2], "incomplete"),
        ("scenes/lights.png", &dots, "1,000 separate shapes"),
        ("font.ttf", b"no font", "not a font"),
        ("font.ttf", &notosans::REGULAR_TTF[..5000], "incomplete"),
        ("music.ogg", b"no music", "not music"),
        (
            "sounds/clear.flac",
            &fixture("silence-of-a-minute.flac"),
            "60 seconds, and the limit is 30",
        ),
        (
            "skin.toml",
            b"name = 'x'\nscaling = 'sharp'",
            "line 2: scaling must be one of smooth, pixel",
        ),
    ] {
        let message = stderr(&Bench::with(&[(name, bytes)]).skin("check", "skin").code(1));
        assert!(message.contains(name) && message.contains(cause), "{message}");
    }
}

#[test]
fn a_zip_installs_from_inside_its_folder_and_writes_nothing_outside() {
    let bench = Bench::new();
    let names = [
        "My Skin/tiles/red.png",
        "My Skin/LICENSE",
        "__MACOSX/My Skin/tiles/._red.png",
        "../../../escaped.png",
        "My Skin/../../escaped.png",
        "..\\escaped.png",
    ];
    bench.zip(names.map(|name| (name.to_owned(), Picture::flat(4, RED).png())));
    assert_eq!(bench.red_of("skin.zip"), Picture::flat(4, RED));
    let files = walkdir::WalkDir::new(bench.path("data/skins"))
        .sort_by_file_name()
        .into_iter()
        .map(Result::unwrap);
    let files: Vec<_> =
        files.filter(|file| file.file_type().is_file()).map(walkdir::DirEntry::into_path).collect();
    assert_eq!(
        files,
        ["LICENSE", "tiles/red.png"].map(|name| bench.path("data/skins/skin").join(name))
    );
    assert!(!bench.path("escaped.png").exists() && !bench.path("data/escaped.png").exists());
}

#[test]
fn a_zip_past_a_limit_or_of_no_use_is_refused_and_leaves_nothing() {
    let bench = Bench::new();
    let refuse = |cause: &str| {
        let message = stderr(&bench.skin("install", "skin.zip").code(1));
        assert!(message.contains("skin.zip") && message.contains(cause), "{message}");
        assert!(bench.installed().is_empty() && !bench.path("data/settings.toml").exists());
    };
    bench.zip((0..2001).map(|index| (format!("{index}.txt"), Vec::new())));
    refuse("limit of 2,000 entries");
    bench.zip([("notes.txt".to_owned(), b"hello".to_vec())]);
    refuse("no skin files");
    let mut zip = fs::read(bench.path("skin.zip")).unwrap();
    let directory = zip.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    zip[directory + 24..][..4].copy_from_slice(&(1u32 << 30).to_le_bytes());
    put(&bench.path("skin.zip"), &zip);
    refuse("limit of 256 MB");
    put(&bench.path("skin.zip"), &zip[..40]);
    refuse("damaged");
}

#[test]
fn a_second_skin_of_the_same_name_does_not_replace_the_first() {
    let bench = Bench::with(&[("red.png", &Picture::flat(4, RED).png())]);
    bench.skin("install", "skin").success();
    bench.skin("install", "skin").success();
    assert_eq!(bench.installed(), ["skin"]);
    put(&bench.path("skin/red.png"), Picture::flat(5, RED).png());
    assert_eq!(bench.red_of("skin").width, 5);
    assert_eq!(bench.installed(), ["skin", "skin-2"]);
}

#[test]
#[cfg(target_os = "linux")]
fn paths_with_spaces_chinese_and_bytes_that_are_not_utf_8() {
    use std::os::unix::ffi::OsStrExt;
    let (bench, name) =
        (Bench::new(), std::ffi::OsStr::from_bytes(b"my \xe7\x9a\xae\xe8\x82\xa4 \xff"));
    put(&bench.path(name).join("red.png"), Picture::flat(4, RED).png());
    assert_eq!(bench.red_of(name), Picture::flat(4, RED));
    assert_eq!(bench.installed(), ["my-皮肤"]);
}

#[test]
fn each_built_in_skin_exports_whole_and_an_export_overwrites_nothing() {
    for name in ["default", "contrast", "lcd", "paper", "neon", "pixel"] {
        let bench = Bench::new();
        put(&bench.path("data/settings.toml"), format!("[display]\nskin = '{name}'"));
        assert_eq!(stderr(&bench.skin("export", "out").success()), "");
        let account = stdout(&bench.skin("check", "out").success());
        let rest = account.replace("Falls back to the built-in skin:\n  font.ttf\n", "");
        assert!(
            ["Falls back", "Not used", "Remarks"].iter().all(|part| !rest.contains(part)),
            "{account}"
        );
        put(&bench.path("mine/tiles/red.png"), "my own");
        assert!(stderr(&bench.skin("export", "mine").code(1)).contains("red.png"));
        assert_eq!(fs::read_dir(bench.path("mine")).unwrap().count(), 1);
    }
}

#[test]
fn an_exported_skin_gains_the_newer_sounds_only_if_it_had_no_sounds() {
    let (tile, beep) = (Picture::flat(4, RED).png(), fixture("beep.ogg"));
    let exported = |name, bytes: &[u8]| {
        let bench = Bench::with(&[(name, bytes)]);
        bench.skin("install", "skin").success();
        bench.skin("export", "out").success();
        ["quad", "double", "garbage"]
            .map(|name| bench.path(format!("out/sounds/{name}.ogg")).exists())
    };
    assert_eq!(exported("red.png", &tile), [true, true, true]);
    assert_eq!(exported("hold.ogg", &beep), [true, true, false]);
    assert_eq!(exported("clear.ogg", &beep), [true, false, false]);
}

#[test]
fn each_piece_of_music_is_checked_and_a_single_file_replaces_the_numbered_ones() {
    let beep = fixture("beep.ogg");
    let bench =
        Bench::with(&[("music/1.ogg", &beep), ("music/menu.ogg", &beep), ("music.ogg", &beep)]);
    let account = stdout(&bench.skin("check", "skin").success());
    for line in ["music/menu.ogg: menu music", "music/1.ogg: music.ogg is used instead"] {
        assert!(account.contains(line), "{account}");
    }
    let cut = &beep[..beep.len() / 8];
    let bench = Bench::with(&[("music/1.ogg", &beep), ("music/2.ogg", cut), ("music/3.ogg", b"")]);
    let faults = stdout(&bench.skin("check", "skin").code(1));
    for fault in ["2.ogg: the sound is incomplete", "3.ogg: it is empty"] {
        assert!(faults.contains(fault), "{faults}");
    }
}

#[test]
fn doctor_names_the_skin_in_use_and_needs_no_display() {
    let bench = Bench::with(&[("skin.toml", b"name = 'Mine'")]);
    bench.skin("install", "skin").success();
    let facts = stdout(&crate::run(&bench.path("data"), &["doctor"], "").success());
    assert!(
        facts.contains("Mine (") && facts.contains("SDL_mixer") && facts.contains("settings.toml"),
        "{facts}"
    );
}
