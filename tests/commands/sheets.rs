//! A sheet of each layout, in which every cell has a colour of its own, through `skin export`.

use std::path::{Path, PathBuf};

use tempfile::{TempDir, tempdir};

use crate::pictures::{CLEAR, Picture, Rgba, put};
use crate::{run, stderr, stdout};

const NAMES: [&str; 8] = ["red", "orange", "yellow", "green", "cyan", "blue", "purple", "grey"];

fn mark((column, row): (u32, u32)) -> Rgba {
    [column as u8 * 5, row as u8 * 10, 200, 255]
}

/// Cells of `side` at a pitch of `pitch`, in the top left `used` cells of the picture.
fn sheet(size: (u32, u32), (side, pitch): (u32, u32), used: (u32, u32)) -> Picture {
    Picture::paint(size.0, size.1, |x, y| {
        let cell = (x / pitch, y / pitch);
        if cell.0 < used.0 && cell.1 < used.1 && x % pitch < side { mark(cell) } else { CLEAR }
    })
}

fn exported(picture: &Picture, layout: &str) -> (PathBuf, TempDir) {
    let scratch = tempdir().unwrap();
    let (file, out) = (scratch.path().join("downloaded.png"), scratch.path().join("out"));
    put(&file, picture.png());
    let account =
        stdout(&run(scratch.path(), &["skin", "check", file.to_str().unwrap()], "").success());
    assert!(account.contains(&format!("downloaded.png: {layout}")), "{account}");
    export(&file, &out);
    (out, scratch)
}

fn export(skin: &Path, out: &Path) {
    run(
        &out.with_extension("data"),
        &["--assets", skin.to_str().unwrap(), "skin", "export", out.to_str().unwrap()],
        "",
    )
    .success();
}

fn tile(out: &Path, name: &str) -> Picture {
    Picture::read(&out.join(format!("tiles/{name}.png")))
}

#[test]
fn every_tile_of_every_plain_layout_at_two_scales() {
    let in_a_row = |columns: [u32; 8]| columns.map(|column| (column, 0));
    let techmino = [(0, 0), (2, 0), (3, 0), (6, 0), (0, 1), (2, 1), (5, 1), (3, 2)];
    for (layout, size, cell, used, cells, ghost) in [
        ("jstris", (63, 7), (7, 7), (9, 1), in_a_row([2, 3, 4, 5, 6, 7, 8, 0]), Some(1)),
        ("four-tris", (300, 30), (30, 30), (10, 1), in_a_row([0, 1, 2, 3, 4, 5, 6, 7]), Some(8)),
        ("ltris2", (360, 30), (30, 30), (12, 1), in_a_row([4, 5, 0, 3, 1, 6, 2, 11]), None),
        ("tetrio-old", (372, 30), (30, 31), (12, 1), in_a_row([0, 1, 2, 3, 4, 5, 6, 9]), Some(7)),
        (
            "tetrio",
            (256, 256),
            (48, 48),
            (5, 2),
            [(0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (0, 1), (1, 1), (3, 1)],
            None,
        ),
        ("nullpomino", (688, 16), (16, 16), (43, 1), in_a_row([2, 3, 4, 5, 6, 7, 8, 1]), None),
        ("techmino", (240, 90), (30, 30), (8, 3), techmino, None),
        ("techmino", (240, 135), (30, 30), (8, 3), techmino, None),
    ] {
        for scale in [1, 4] {
            let picture =
                sheet((size.0 * scale, size.1 * scale), (cell.0 * scale, cell.1 * scale), used);
            let (out, _scratch) = exported(&picture, &format!("{layout} sheet"));
            if let Some(column) = ghost {
                assert_eq!(tile(&out, "ghost").at(0, 0)[..3], mark((column, 0))[..3], "{layout}");
            }
            for (name, place) in NAMES.into_iter().zip(cells) {
                assert!(
                    tile(&out, name) == Picture::flat(cell.0 * scale, mark(place)),
                    "{layout} × {scale}: {name}"
                );
            }
        }
    }
}

/// The cell for a colour, by its place in `NAMES`, when it is open up 1, down 2, left 4 and right 8.
type Place = fn(u32, u32) -> (u32, u32);

#[test]
fn every_joined_form_of_every_connected_layout() {
    let jstris: Place = |colour, open| ((colour + 2) % 9, open);
    let nullpomino: Place = |colour, open| (open, if colour == 7 { 1 } else { colour + 2 });
    let tetrio: Place = |colour, open| {
        let (x, y) =
            [(0, 0), (4, 0), (8, 0), (12, 0), (0, 6), (4, 6), (8, 6), (16, 0)][colour as usize];
        (x + [0, 3, 1, 2][open as usize / 4], y + [3, 2, 0, 1][open as usize % 4])
    };
    for (layout, picture, side, place) in [
        ("jstris-connected", sheet((72, 160), (8, 8), (9, 16)), 8, jstris),
        ("nullpomino-connected", sheet((400, 304), (16, 16), (25, 19)), 16, nullpomino),
        ("tetrio-connected", sheet((1024, 1024), (48, 48), (20, 12)), 48, tetrio),
    ] {
        let (out, scratch) = exported(&picture, layout);
        // An export of the export still joins.
        let again = scratch.path().join("again");
        export(&out, &again);
        let joined = Picture::read(&again.join("sheet.png"));
        for (colour, name) in (0..).zip(NAMES) {
            assert!(
                tile(&out, name) == Picture::flat(side, mark(place(colour, 0))),
                "{layout}: {name}"
            );
            for open in 0..16 {
                let (column, row) = jstris(colour, open);
                assert_eq!(
                    joined.at(column * side, row * side + side - 1),
                    mark(place(colour, open)),
                    "{layout}: {name} {open}"
                );
            }
        }
    }
}

#[test]
fn a_square_that_is_no_sheet_is_tinted_for_each_colour() {
    let bead = Picture::paint(256, 256, |x, y| {
        if x.abs_diff(128) + y.abs_diff(128) < 120 { [200, 200, 200, 255] } else { CLEAR }
    });
    let (out, _scratch) = exported(&bead, "one tile, tinted");
    assert!(matches!(tile(&out, "red").at(128, 128), [200..=255, 0..100, 0..100, 255]));
    assert!(matches!(tile(&out, "blue").at(128, 128), [0..100, 0..120, 200..=255, 255]));
    assert_eq!(tile(&out, "blue").at(0, 0)[3], 0);
}

#[test]
fn a_pair_is_checked_and_installed_as_minos_and_ghost() {
    let scratch = tempdir().unwrap();
    let folder = scratch.path().join("pair");
    put(&folder.join("minos.png"), sheet((256, 256), (48, 48), (5, 2)).png());
    put(&folder.join("ghost.png"), sheet((128, 128), (48, 48), (2, 1)).png());
    let skin = |command: &str, path: &Path| {
        stdout(&run(scratch.path(), &["skin", command, path.to_str().unwrap()], "").success())
    };
    skin("install", &folder);
    for path in [folder, scratch.path().join("skins/pair")] {
        let account = skin("check", &path);
        assert!(
            account.contains(": tetrio sheet\n") && account.contains(": tetrio-ghost sheet\n"),
            "{account}"
        );
    }
}

#[test]
fn a_picture_of_no_known_shape_is_refused_with_the_reason() {
    let scratch = tempdir().unwrap();
    let file = scratch.path().join("downloaded.png");
    put(&file, Picture::paint(110, 10, |_, _| [255; 4]).png());
    let message =
        stderr(&run(scratch.path(), &["skin", "check", file.to_str().unwrap()], "").code(1));
    assert!(message.contains("downloaded.png: no known sheet is 110 × 10"), "{message}");
}

#[test]
fn the_manifest_overrules_the_guess() {
    let scratch = tempdir().unwrap();
    put(&scratch.path().join("skin/mine.png"), sheet((90, 9), (9, 9), (10, 1)).png());
    put(&scratch.path().join("skin/skin.toml"), "sheet_format = \"Jstris\"");
    export(&scratch.path().join("skin"), &scratch.path().join("out"));
    assert_eq!(tile(&scratch.path().join("out"), "red").at(0, 0), mark((2, 0)));
}
