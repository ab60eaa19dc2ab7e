//! TETR.IO's pairs of sheets, and ghosts that are drawn to be faded.

use super::*;
use crate::gfx::Rgba;
use crate::skin::role::Role;

/// The minos, which are red in the Z's cells, and a white ghost with a red top-out mark.
fn pair(is_connected: bool, scale: u32) -> [Picture; 2] {
    let (side, (across, down)) = if is_connected { (512, (4, 6)) } else { (128, (1, 1)) };
    let z_or = |z, other| move |column, row| if column < across && row < down { z } else { other };
    [
        tetrio(2 * side * scale, 48 * scale, (5 * across, 2 * down), z_or(RED, BLUE)),
        tetrio(side * scale, 48 * scale, (2 * across, down), z_or(WHITE, RED)),
    ]
}

fn is_faded_red(ghost: Pixel) -> bool {
    matches!(ghost, [240..=255, 0..70, 0..70, 90..115])
}

fn taken_for(report: &Report, role: Role) -> Option<(&str, &str)> {
    let used = report.used.iter().find(|used| used.role == role)?;
    Some((&used.name, used.taken_for.as_deref()?.trim_end_matches(" sheet")))
}

fn assert_is_pair(files: [(&str, Vec<u8>); 2], layout: &str) {
    let (tiles, report) = load(&files);
    assert_eq!(taken_for(&report, Role::Sheet), Some((files[0].0, layout)));
    assert_eq!(
        taken_for(&report, Role::GhostSheet),
        Some((files[1].0, &*format!("{layout}-ghost")))
    );
    assert_eq!((report.used.len(), &report.problems[..]), (2, &[][..]));
    assert_eq!(middle(&tiles, Face::Solid(lone(Colour::Red))), RED);
    assert!(is_faded_red(red_ghost(&tiles)), "{:?}", red_ghost(&tiles));
}

#[test]
fn a_pair_is_told_apart_at_any_scale_under_any_names() {
    let names = [
        ["a.png", "b.png"],
        ["b.png", "a.png"],
        ["minos.png", "ghost.png"],
        ["sheet.png", "ghost-sheet.png"],
    ];
    for (layout, scale) in
        [("tetrio", 1), ("tetrio", 2), ("tetrio", 3), ("tetrio", 4), ("tetrio-connected", 1)]
    {
        let [minos, ghost] = pair(layout != "tetrio", scale).map(|sheet| png(&sheet));
        for [first, second] in names {
            assert_is_pair([(first, minos.clone()), (second, ghost.clone())], layout);
        }
    }
}

#[test]
fn a_connected_ghost_as_large_as_a_sheet_of_minos_is_told_by_its_partner_or_its_grey() {
    let [minos, ghost] = pair(true, 2).map(|sheet| png(&sheet));
    assert_is_pair([("b.png", minos.clone()), ("a.png", ghost.clone())], "tetrio-connected");
    let role_of = |files: &Files, name| {
        load(files).1.used.iter().find(|used| used.name == name).map(|used| used.role)
    };
    assert_eq!(role_of(&[("a.png", ghost)], "a.png"), Some(Role::GhostSheet));

    let coloured = png(&tetrio(1024, 96, (8, 6), |_, _| BLUE));
    assert_eq!(role_of(&[("a.png", coloured.clone())], "a.png"), Some(Role::Sheet));
    assert_eq!(
        role_of(&[("my ghost.png", coloured.clone())], "my ghost.png"),
        Some(Role::GhostSheet)
    );
    assert_eq!(role_of(&[("a.png", coloured), ("b.png", minos)], "a.png"), Some(Role::GhostSheet));
}

#[test]
fn a_name_or_a_partner_tells_a_sheet_with_a_signature_in_its_empty_area() {
    let signed = |sheet: &Picture| {
        let mut sheet = sheet.clone();
        sheet.pixels_mut().iter_mut().rev().take(500).for_each(|pixel| *pixel = WHITE);
        png(&sheet)
    };
    let [minos, ghost] = pair(false, 2);
    assert_is_pair([("a.png", signed(&minos)), ("b.png", png(&ghost))], "tetrio");
    for [first, second] in
        [["X_Unconnected_Minos.png", "x_unconnected_ghost.png"], ["sheet.png", "ghost-sheet.png"]]
    {
        assert_is_pair([(first, signed(&minos)), (second, signed(&ghost))], "tetrio");
    }
}

#[test]
fn a_ghost_sheet_alone_is_the_ghost_over_the_built_in_tiles() {
    let (built_in, red) = (load(&[("skin.toml", b"#".into())]).0, Face::Solid(lone(Colour::Red)));
    for (is_connected, scale, name) in
        [(false, 1, "ghost.png"), (false, 2, "a.png"), (true, 1, "sheet.png")]
    {
        let folder = folder_of(&[(name, png(&pair(is_connected, scale)[1]))]);
        for (tiles, report) in [folder.path(), &folder.path().join(name)].map(open) {
            assert_eq!(report.file_for(Role::GhostSheet), Some(name));
            assert_eq!((report.used.len(), report.problems.len()), (1, 0));
            assert_eq!(middle(&tiles, red), middle(&built_in, red));
            assert!(matches!(red_ghost(&tiles), [240..=255, 0..150, 0..150, 80..115]));
        }
    }
}

#[test]
fn a_bad_half_is_named_and_falls_back_alone() {
    let minos = png(&pair(false, 1)[0]);
    for (name, ghost, reason) in [
        ("ghost-sheet.png", png(&paint(90, 10, |_, _| WHITE)), "is square"),
        ("z_unconnected_ghost.png", minos[..60].to_vec(), "damaged"),
    ] {
        let (tiles, report) = load(&[("a.png", minos.clone()), (name, ghost)]);
        let [problem] = &Vec::from_iter(report.problems.iter().map(ToString::to_string))[..] else {
            panic!("{name}")
        };
        assert!(problem.contains(name) && problem.contains(reason), "{problem}");
        assert_eq!(red_ghost(&tiles), [255, 0, 0, 97]);
    }
}

#[test]
fn only_a_ghost_that_would_look_locked_is_faded() {
    let ghost_of = |ghost: Pixel, manifest: &str| {
        let files = [("sheet.png", png(&jstris(|_, _| ghost))), ("skin.toml", manifest.into())];
        red_ghost(&load(&files).0)
    };
    assert!(
        is_faded_red(ghost_of(WHITE, "#")) && is_faded_red(ghost_of([110, 110, 110, 255], "#"))
    );
    assert_eq!(ghost_of([0, 200, 0, 255], "#"), [0, 200, 0, 102]);
    assert_eq!(ghost_of(WHITE, "ghost_color = 'own'"), WHITE);
    for fine in [[255, 255, 255, 120], [30, 30, 30, 255]] {
        assert_eq!(ghost_of(fine, "#"), fine);
    }
    let outline = jstris(|x, y| if x % 9 == 0 || y % 9 == 0 { WHITE } else { CLEAR });
    let tiles = load(&[("sheet.png", png(&outline))]).0;
    assert_eq!(
        tiles.render(Face::Ghost(lone(Colour::Red)).into(), Size::new(10, 10)).pixels()[0],
        WHITE
    );
    assert_eq!(red_ghost(&load(&[("ghost.png", png(&paint(128, 128, |_, _| WHITE)))]).0), WHITE);
}

#[test]
fn the_ghost_follows_a_tiles_new_colour_unless_it_has_its_own() {
    for (ghost, expected) in
        [(CLEAR, [0, 255, 0]), (WHITE, [40, 255, 40]), ([30, 30, 30, 255], [30; 3])]
    {
        let tiles = load(&[("sheet.png", png(&jstris(|_, _| ghost)))]).0;
        let green = |face: Face| TileImage { colour: Some(Rgba::hex(0x00ff00)), ..face.into() };
        assert_eq!(middle(&tiles, green(Face::Solid(lone(Colour::Red)))), [0, 255, 0, 255]);
        assert_eq!(middle(&tiles, green(Face::Ghost(lone(Colour::Red))))[..3], expected);
    }
}

#[test]
fn a_sheet_that_the_skins_own_files_hide_is_not_reported_as_used() {
    let tile = png(&paint(8, 8, |_, _| BLUE));
    let (tiles, report) = load(&[("tiles/ghost.png", tile), ("a.png", png(&pair(false, 1)[1]))]);
    assert_eq!((red_ghost(&tiles), report.file_for(Role::GhostSheet)), (BLUE, None));
}

#[test]
fn among_tiles_that_are_outlines_an_outlined_ghost_is_as_faint_as_any() {
    let ghost = paint(128, 128, |x, y| if x < 96 && y < 6 { WHITE } else { CLEAR });
    let minos = paint(256, 256, |x, y| if x < 240 && y < 96 && y % 48 < 6 { RED } else { CLEAR });
    let tiles = load(&[("a.png", png(&minos)), ("b.png", png(&ghost))]).0;
    let ghost = tiles.render(Face::Ghost(lone(Colour::Red)).into(), Size::new(48, 48));
    assert!(is_faded_red(ghost.pixels()[0]), "{:?}", ghost.pixels()[0]);
}
